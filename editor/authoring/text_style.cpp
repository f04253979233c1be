#include "authoring/text_style.h"

#include <algorithm>

namespace assay {
namespace {

bool consistsOf(std::string_view text, std::string_view letters)
{
    return text.find_first_not_of(letters) == std::string_view::npos;
}

/// The value of the model that stands for `child`: the one with its key, else the first of its kind.
JsonValue modelFor(JsonValue child, JsonValue model)
{
    if (!child.isContainer())
        return {};
    if (const JsonValue same = model.member(child.key()); same.is(child.kind()))
        return same;
    for (const JsonValue candidate : model.children()) {
        if (candidate.is(child.kind()) && candidate.hasChildren())
            return candidate;
    }
    return {};
}

} // namespace

TextStyle::TextStyle(const Document& document, JsonValue near) : m_text(document.text())
{
    std::size_t lineEnd = m_text.find('\n', near.range().begin);
    if (lineEnd == std::string_view::npos)
        lineEnd = m_text.find('\n');
    if (lineEnd != std::string_view::npos && lineEnd > 0 && m_text[lineEnd - 1] == '\r')
        m_lineBreak = "\r\n";

    constexpr NodeIndex sampleSize = 400;
    const auto nodeCount = static_cast<NodeIndex>(document.reading().nodes.size());
    for (const NodeIndex first : {document.indexOf(near), NodeIndex{0}}) {
        for (NodeIndex index = first; index < std::min(nodeCount, first + sampleSize); ++index) {
            if (document.valueAt(index).hasChildren())
                learnFrom(document.valueAt(index));
        }
    }
}

void TextStyle::learnFrom(JsonValue container)
{
    const auto learn = [this](std::optional<std::string_view>& trait, ByteOffset begin, ByteOffset end,
                              std::string_view letters) {
        if (const std::string_view text = m_text.substr(begin, end - begin); !trait && consistsOf(text, letters))
            trait = text;
    };
    JsonChildren child = container.writtenChildren();
    const JsonValue first = *child;
    if (first.hasKey())
        learn(m_colon, first.keyRange().end, first.range().begin, ": ");
    if (++child != child.end())
        learn(m_comma, first.range().end, (*child).memberRange().begin, ", ");
    learn(container.isObject() ? m_objectPadding : m_arrayPadding, container.range().begin + 1,
          first.memberRange().begin, " ");

    if (!m_indentStep && isSpread(container)) {
        const std::string_view outer = indentAt(container.range().begin);
        const std::string_view inner = indentAt(first.memberRange().begin);
        if (inner.size() > outer.size() && inner.starts_with(outer))
            m_indentStep = inner.substr(outer.size());
    }
}

std::string TextStyle::write(JsonValue value, JsonValue model, std::string_view indent, bool mayBreak) const
{
    if (!value.hasChildren())
        return strictText(value);

    constexpr std::size_t longestLine = 80;
    const bool hasModel = model.is(value.kind()) && model.hasChildren();
    const bool spreads = hasModel ? isSpread(model) : mayBreak && strictText(value).size() > longestLine;
    const std::string innerIndent = std::string(indent).append(spreads ? indentStep() : "");
    const std::string gap = spreads ? std::string(m_lineBreak) + innerIndent : std::string(padding(value.kind()));

    std::string text = value.source().front() + gap;
    for (JsonChildren child = value.children(); child != child.end();) {
        if (value.isObject())
            text.append(jsonString((*child).key())).append(colon());
        text += write(*child, modelFor(*child, model), innerIndent, spreads);
        if (++child != child.end())
            text += spreads ? ',' + gap : std::string(comma());
    }
    return text + (spreads ? std::string(m_lineBreak).append(indent) : gap) + value.source().back();
}

std::string_view TextStyle::indentAt(ByteOffset offset) const
{
    const std::size_t lineStart = offset == 0 ? 0 : m_text.rfind('\n', offset - 1) + 1;
    const std::string_view line = m_text.substr(lineStart, offset - lineStart);
    return line.substr(0, line.find_first_not_of(" \t"));
}

bool TextStyle::startsLine(ByteOffset offset) const
{
    const std::size_t before = offset == 0 ? std::string_view::npos : m_text.find_last_not_of(" \t", offset - 1);
    return before != std::string_view::npos && m_text[before] == '\n';
}

bool TextStyle::isSpread(JsonValue container) const
{
    const ByteOffset open = container.range().begin;
    const ByteOffset first =
        container.hasChildren() ? (*container.writtenChildren()).memberRange().begin : container.range().end;
    return m_text.substr(open, first - open).find('\n') != std::string_view::npos;
}

} // namespace assay
