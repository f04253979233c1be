#include "support/reading_text.h"

#include <fmt/format.h>

namespace assay::test {

std::string readingText(const Document& document)
{
    std::string text;
    for (const Node& node : document.reading().nodes) {
        text += fmt::format("{} {} {} {} {} {} {} {} {}\n", node.start, +node.keyEnd, node.begin, node.end,
                            +node.subtreeSize, static_cast<int>(node.kind), +node.hasEscapes, +node.keyHasEscapes,
                            +node.isShadowed);
    }
    for (const auto [offset, liberty] : document.reading().liberties)
        text += fmt::format("{} at {}\n", describe(liberty), offset);
    for (const SyntaxError& error : document.reading().errors)
        text += fmt::format("{} at {}\n", error.message, error.range.begin);
    return text + std::to_string(document.reading().duplicates.size());
}

} // namespace assay::test
