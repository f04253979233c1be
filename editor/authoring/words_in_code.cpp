#include "authoring/words_in_code.h"

#include <cctype>

namespace assay {
namespace {

bool isWordLetter(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

} // namespace

std::vector<ByteOffset> offsetsOfWord(std::string_view text, std::string_view word)
{
    std::vector<ByteOffset> offsets;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isWordLetter(text[at - 1])) && (end == text.size() || !isWordLetter(text[end])))
            offsets.push_back(static_cast<ByteOffset>(at));
    }
    return offsets;
}

} // namespace assay
