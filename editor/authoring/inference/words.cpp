#include "authoring/inference/words.h"

#include <QString>

#include <algorithm>

namespace assay::inference {
namespace {

/// Not always the true singular, but the same for a word and its plural.
std::string stemOf(QString word)
{
    if (word.size() > 4 && word.endsWith("ies"))
        word.replace(word.size() - 3, 3, "y");
    else if (word.endsWith("sses") || word.endsWith("uses") || word.endsWith("xes") || word.endsWith("hes") ||
             word.endsWith("oes"))
        word.chop(2);
    else if (word.size() > 2 && word.endsWith('s') && !word.endsWith("ss") && !word.endsWith("us"))
        word.chop(1);
    return word.toStdString();
}

} // namespace

Words wordsOf(std::string_view name)
{
    Words words;
    QString word;
    for (const QChar letter : QString::fromUtf8(name.data(), std::ssize(name)) + ' ') {
        const bool startsWord = letter.isUpper() && !word.isEmpty() && word.back().isLower();
        if ((startsWord || !letter.isLetter()) && !word.isEmpty())
            words.push_back(stemOf(std::exchange(word, {}).toLower()));
        if (letter.isLetter())
            word += letter;
    }
    return words;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, word) != choices.end();
}

bool isIdWord(std::string_view word)
{
    return isOneOf(word, {"id", "slug", "key", "uid", "uuid", "guid", "identifier", "ident", "code", "ref", "nr",
                          "kennung", "clave", "código", "codigo", "identifiant", "код", "编号"});
}

bool isNameWord(std::string_view word)
{
    return isOneOf(
        word, {"name", "nom", "nombre", "nome", "naam", "namn", "nazwa", "имя", "название", "名前", "名称", "이름"});
}

bool isInputWord(std::string_view word)
{
    return isOneOf(
        word, {"in", "input", "ingredient", "component", "reagent", "consume", "consumed", "cost", "take", "need"});
}

bool isOutputWord(std::string_view word)
{
    return isOneOf(word, {"out", "output", "result", "product", "byproduct", "produce", "yield", "give", "make"});
}

bool isInheritanceName(std::string_view name)
{
    const Words words = wordsOf(name);
    return !words.empty() && words.size() <= 2 &&
           isOneOf(words[0], {"extend", "inherit", "copy", "parent", "base", "based", "template", "prototype"});
}

bool isBlandName(std::string_view name)
{
    return std::ranges::all_of(wordsOf(name), [](const std::string& word) {
        return isOneOf(word, {"data",   "json",  "db",         "database", "config", "asset", "content",
                              "src",    "def",   "definition", "table",    "list",   "row",   "entry",
                              "record", "value", "game",       "gamedata", "re",     "static"});
    });
}

} // namespace assay::inference
