#pragma once

#include "json/document.h"

#include <string>
#include <string_view>

namespace assay {

/// How a file lays its JSON out, so that new text looks like the text around it.
class TextStyle {
public:
    /// Learns from the values in and after `near`, then from the start of the file.
    TextStyle(const Document& document, JsonValue near);

    [[nodiscard]] std::string_view lineBreak() const { return m_lineBreak; }
    [[nodiscard]] std::string_view indentStep() const { return m_indentStep.value_or("  "); }
    [[nodiscard]] std::string_view colon() const { return m_colon.value_or(": "); }
    /// What stands between two values on one line.
    [[nodiscard]] std::string_view comma() const { return m_comma.value_or(colon() == ":" ? "," : ", "); }
    /// What stands just inside the brackets of a container on one line.
    [[nodiscard]] std::string_view padding(JsonKind kind) const
    {
        return (kind == JsonKind::Object ? m_objectPadding : m_arrayPadding).value_or("");
    }

    /// Writes `value`, of any document, for a line that starts with `indent`. Its containers are spread over lines
    /// wherever those of `model`, a value of this document, are; with no model, when they are long and may be.
    [[nodiscard]] std::string write(JsonValue value, JsonValue model, std::string_view indent, bool mayBreak) const;

    /// The white space that starts the line on which `offset` stands.
    [[nodiscard]] std::string_view indentAt(ByteOffset offset) const;
    [[nodiscard]] bool startsLine(ByteOffset offset) const;
    /// Whether the container's children start on a line after its opening bracket.
    [[nodiscard]] bool isSpread(JsonValue container) const;

private:
    void learnFrom(JsonValue container);

    std::string_view m_text;
    std::string_view m_lineBreak = "\n";
    std::optional<std::string_view> m_indentStep;
    std::optional<std::string_view> m_colon;
    std::optional<std::string_view> m_comma;
    std::optional<std::string_view> m_objectPadding;
    std::optional<std::string_view> m_arrayPadding;
};

} // namespace assay
