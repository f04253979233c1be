#pragma once

#include "json/node.h"

#include <string_view>
#include <vector>

namespace assay {

struct TextPosition {
    int line = 1;
    int column = 1;
};

/// Turns byte offsets into lines and columns in constant time, also in a file that is one enormous line.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    [[nodiscard]] TextPosition positionOf(ByteOffset offset) const;

private:
    std::string_view m_text;
    std::vector<TextPosition> m_blockStarts;
};

} // namespace assay
