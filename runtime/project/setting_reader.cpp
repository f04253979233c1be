#include "project/setting_reader.h"

#include "base/spelling.h"
#include "base/text.h"
#include "io/folder.h"

#include <algorithm>

namespace assay {

Location SettingReader::locate(JsonValue value) const
{
    return m_document.locate(std::string(projectFileName), value.range());
}

void SettingReader::report(JsonValue at, std::string message)
{
    // A value that the reader could not read has its syntax error already.
    if (!at.is(JsonKind::Invalid))
        m_problems.push_back({.code = Code::Project, .where = locate(at), .message = std::move(message)});
}

bool SettingReader::expectObject(JsonValue value, std::initializer_list<std::string_view> required,
                                 std::initializer_list<std::string_view> optional)
{
    std::vector<std::string_view> known = required;
    known.insert(known.end(), optional);
    const std::size_t problemsBefore = problemCount();
    for (const JsonValue member : members(value)) {
        Node key{};
        if (std::ranges::find(known, member.key()) == known.end())
            report(member.keyAsValue(key), "unknown setting " + quote(member.key()) + didYouMean(member.key(), known));
    }
    const auto* missing = std::ranges::find_if(required, [&](std::string_view name) { return !value.member(name); });
    if (missing != required.end() && problemCount() == problemsBefore)
        report(value, quote(*missing) + " is missing");
    return value.isObject() && missing == required.end();
}

std::vector<JsonValue> SettingReader::members(JsonValue value)
{
    std::vector<JsonValue> found;
    if (value && !value.isObject()) {
        report(value, "expected an object, found " + describe(value));
        return found;
    }
    for (const JsonValue member : value.children()) {
        if (!isNoteKey(member.key()))
            found.push_back(member);
    }
    return found;
}

std::vector<JsonValue> SettingReader::elements(JsonValue value)
{
    if (!value || value.isArray())
        return oneOrMany(value);
    report(value, "expected an array, found " + describe(value));
    return {};
}

std::vector<JsonValue> SettingReader::oneOrMany(JsonValue value)
{
    std::vector<JsonValue> found;
    if (value.isArray())
        std::ranges::copy(value.children(), std::back_inserter(found));
    else if (value)
        found.push_back(value);
    return found;
}

std::string SettingReader::text(JsonValue value)
{
    if (value.isString())
        return value.string();
    if (value)
        report(value, "expected a string, found " + describe(value));
    return {};
}

std::vector<std::string> SettingReader::texts(JsonValue value)
{
    std::vector<std::string> found;
    for (const JsonValue one : oneOrMany(value)) {
        if (std::string written = text(one); one.isString())
            found.push_back(std::move(written));
    }
    return found;
}

std::string SettingReader::filePath(JsonValue value)
{
    std::string written = text(value);
    std::ranges::replace(written, '\\', '/');
    const auto path = containedPath(written);
    if (value.isString() && !path)
        report(value, quote(written) + " is not a path inside the project folder");
    return path.value_or("");
}

PathPattern SettingReader::pattern(JsonValue value)
{
    const auto parsed = PathPattern::parse(text(value));
    if (parsed)
        return *parsed;
    report(value, parsed.error());
    return {};
}

std::vector<Condition> SettingReader::conditions(JsonValue value)
{
    std::vector<Condition> read;
    for (const JsonValue condition : members(value)) {
        const bool isAnyValue = condition.isString() && condition.string() == "*";
        if (condition.isArray() && !condition.hasChildren())
            report(condition, R"(list at least one value, or write "*" for any)");
        read.push_back({fieldPath(condition.key()), isAnyValue ? std::vector<JsonValue>() : oneOrMany(condition)});
    }
    return read;
}

Filter SettingReader::filter(JsonValue owner)
{
    return {conditions(owner.member("where")), conditions(owner.member("unless"))};
}

std::string SettingReader::tableName(JsonValue value, const std::vector<std::string>& tables)
{
    std::string name = text(value);
    if (value.isString() && std::ranges::count(tables, name) == 0)
        report(value, "no table " + quote(name) + didYouMean(name, tables));
    return name;
}

std::vector<std::string> SettingReader::tableNames(JsonValue value, const std::vector<std::string>& tables)
{
    std::vector<std::string> names;
    for (const JsonValue name : oneOrMany(value))
        names.push_back(tableName(name, tables));
    if (value && names.empty())
        report(value, "name at least one table");
    return names;
}

JsonPath SettingReader::fieldPath(const std::string& text)
{
    if (text.empty())
        return {};
    return text.starts_with('/') ? splitSteps(text.substr(1)) : JsonPath{text};
}

} // namespace assay
