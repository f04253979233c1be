#pragma once

#include "base/result.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace assay {

/// A JSON Schema regular expression, matched on UTF-8 directly. Safe to use from several threads.
class Pattern {
public:
    static Result<Pattern> compile(std::string source);

    [[nodiscard]] const std::string& source() const { return m_source; }

    /// Whether it matches anywhere in `text`, which must be valid UTF-8. Nothing if finding out would take too long
    /// for a text of that length, so that a file full of such texts still takes time in proportion to its size.
    [[nodiscard]] std::optional<bool> isFoundIn(std::string_view text) const;

private:
    std::string m_source;
    std::shared_ptr<void> m_code;
    std::shared_ptr<void> m_meteredCode; ///< Reports each of its steps.
    bool m_isMachineCode = false;
};

} // namespace assay
