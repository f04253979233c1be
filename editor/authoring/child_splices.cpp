#include "authoring/child_splices.h"

#include "authoring/text_style.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// What stands between the end of a child, or an opening bracket, and the next child or the closing bracket.
struct Gap {
    ByteOffset end = 0;
    std::optional<ByteOffset> comma;
    std::optional<ByteRange> lineBreak; ///< The first one outside a block comment.
    bool hasComment = false;

    [[nodiscard]] bool hasCommaOnNextLine() const { return comma && lineBreak && *comma > lineBreak->begin; }
};

Gap gapAfter(std::string_view text, ByteOffset offset)
{
    Gap gap;
    for (;; ++offset) {
        const std::string_view rest = text.substr(offset);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            gap.hasComment = true;
            offset += rest[1] == '/' ? rest.find_first_of("\r\n") - 1 : rest.find("*/", 2) + 1;
        } else if (rest.front() == ',') {
            gap.comma = offset;
        } else if (rest.front() == '\r' || rest.front() == '\n') {
            gap.lineBreak = gap.lineBreak.value_or(ByteRange{offset, offset + (rest.starts_with("\r\n") ? 2 : 1)});
        } else if (rest.front() != ' ' && rest.front() != '\t') {
            gap.end = offset;
            return gap;
        }
    }
}

Splice insertion(ByteOffset offset, std::string text)
{
    return {{offset, offset}, std::move(text)};
}

std::string keyText(const TextStyle& style, JsonValue container, std::string_view key)
{
    return container.isObject() ? jsonString(key).append(style.colon()) : std::string();
}

Splices spliceIntoEmpty(const Document& document, JsonValue container, std::string_view key, JsonValue value)
{
    const TextStyle style(document, container);
    const ByteRange inside{container.range().begin + 1, container.range().end - 1};
    const Gap gap = gapAfter(document.text(), inside.begin);
    const std::string_view outer = style.indentAt(container.range().begin);
    const std::string indent = std::string(outer).append(style.indentStep());
    const bool isRoot = container == document.root();
    const bool getsOwnLine =
        gap.lineBreak || (value.isObject() && (isRoot || style.startsLine(container.memberRange().begin)));
    const std::string member = keyText(style, container, key) + style.write(value, {}, indent, getsOwnLine);

    if (gap.lineBreak) {
        // After the comments, which introduce the contents rather than follow them.
        const ByteOffset at = style.startsLine(inside.end)
                                  ? document.text().find_last_not_of(" \t\r\n", inside.end - 1) + 1
                                  : inside.begin;
        return {insertion(at, fmt::format("{}{}{}", style.lineBreak(), indent, member))};
    }
    if (gap.hasComment)
        return {insertion(inside.begin, member)};
    if (getsOwnLine)
        return {{inside, fmt::format("{0}{1}{2}{0}{3}", style.lineBreak(), indent, member, outer)}};
    return {{inside, fmt::format("{0}{1}{0}", style.padding(container.kind()), member)}};
}

JsonValue lastChildBefore(JsonValue container, ByteOffset offset)
{
    JsonValue last;
    for (const JsonValue child : container.writtenChildren()) {
        if (child.range().end > offset)
            break;
        last = child;
    }
    return last;
}

ByteOffset startOfBlanksBefore(std::string_view text, ByteOffset offset)
{
    return static_cast<ByteOffset>(text.find_last_not_of(" \t", offset - 1) + 1);
}

Splices spliceOutOnlyChild(std::string_view text, JsonValue container, const Gap& after, Splices removal)
{
    const bool keepsComment = gapAfter(text, container.range().begin + 1).hasComment || after.hasComment;
    if (keepsComment)
        return removal;
    return {{{container.range().begin + 1, container.range().end - 1}, ""}};
}

} // namespace

Splices spliceIn(const Document& document, JsonValue container, JsonValue after, std::span<const NewChild> children)
{
    if (!container.hasChildren())
        return spliceIntoEmpty(document, container, children.front().key, children.front().value);

    const JsonValue anchor = after ? after : lastChildBefore(container, container.range().end);
    const TextStyle style(document, anchor);
    const ByteRange anchorRange = anchor.memberRange();
    const bool getsOwnLine = style.startsLine(anchorRange.begin);
    const std::string_view indent = style.indentAt(anchorRange.begin);
    std::vector<std::string> members;
    for (const auto& [key, value] : children)
        members.push_back(keyText(style, container, key) + style.write(value, anchor, indent, getsOwnLine));
    if (!getsOwnLine)
        return {insertion(anchorRange.end, fmt::format("{}{}", style.comma(), fmt::join(members, style.comma())))};

    const std::string newLine = std::string(style.lineBreak()).append(indent);
    const std::string line = fmt::format("{}{}", newLine, fmt::join(members, ',' + newLine));
    const Gap gap = gapAfter(document.text(), anchorRange.end);
    if (!gap.lineBreak || gap.hasCommaOnNextLine())
        return {insertion(anchorRange.end, ',' + line)};

    // The new line goes after the anchor's own comment.
    const bool isLast = gap.end == container.range().end - 1;
    Splices splices;
    if (!gap.comma)
        splices.push_back(insertion(anchorRange.end, ","));
    splices.push_back(insertion(gap.lineBreak->begin, gap.comma || !isLast ? line + ',' : line));
    return splices;
}

Splices spliceInFirst(const Document& document, JsonValue container, JsonValue value, std::string_view key)
{
    const JsonValue first = *container.writtenChildren();
    const TextStyle style(document, first);
    const std::string_view indent = style.indentAt(first.memberRange().begin);
    const Gap gap = gapAfter(document.text(), container.range().begin + 1);
    const std::string element =
        keyText(style, container, key) + style.write(value, first, indent, gap.lineBreak.has_value());
    // Above any comment lines, which introduce the element that was first.
    if (gap.lineBreak)
        return {insertion(gap.lineBreak->end, fmt::format("{}{},{}", indent, element, style.lineBreak()))};
    return {insertion(first.memberRange().begin, element + std::string(style.comma()))};
}

Splices spliceOut(const Document& document, JsonValue container, JsonValue child)
{
    return spliceOut(document, container, lastChildBefore(container, child.memberRange().begin), child);
}

Splices spliceOut(const Document& document, JsonValue container, JsonValue previous, JsonValue child)
{
    const std::string_view text = document.text();
    const ByteRange member = child.memberRange();
    const Gap before = gapAfter(text, previous ? previous.range().end : container.range().begin + 1);
    const Gap after = gapAfter(text, member.end);
    const bool isLast = after.end == container.range().end - 1;
    const ByteOffset blanksBefore = startOfBlanksBefore(text, member.begin);
    const bool startsLine = text[blanksBefore - 1] == '\n';

    Splices splices;
    const auto erase = [&](ByteOffset begin, ByteOffset end) { splices.push_back({{begin, end}, ""}); };
    // A child takes its own comma with it. The last one usually has none, and takes the one before.
    const bool takesEarlierComma = isLast && !after.comma && before.comma;
    if (takesEarlierComma && !before.hasComment && !(startsLine && after.lineBreak)) {
        erase(previous.range().end, member.end);
        return splices;
    }
    if (takesEarlierComma)
        erase(*before.comma, *before.comma + 1);

    if (startsLine && after.lineBreak && !after.hasCommaOnNextLine()) {
        erase(blanksBefore, after.lineBreak->end);
    } else if (after.hasComment || after.hasCommaOnNextLine() || !after.comma) {
        erase(member.begin, member.end);
        if (after.comma)
            erase(*after.comma, *after.comma + 1);
    } else if (after.lineBreak || isLast) {
        erase(blanksBefore, *after.comma + 1);
    } else {
        erase(member.begin, after.end);
    }
    return !previous && isLast ? spliceOutOnlyChild(text, container, after, std::move(splices)) : splices;
}

std::optional<ChildLines> linesOf(std::string_view text, ByteOffset previousEnd, JsonValue child)
{
    const Gap before = gapAfter(text, previousEnd);
    const Gap after = gapAfter(text, child.range().end);
    if (!before.lineBreak || !after.lineBreak || before.hasCommaOnNextLine() || after.hasCommaOnNextLine())
        return std::nullopt;
    const auto start = static_cast<ByteOffset>(text.find_first_not_of(" \t\r\n", before.lineBreak->end));
    return ChildLines{{start, child.memberRange().begin},
                      {after.comma ? *after.comma + 1 : child.range().end, after.lineBreak->begin}};
}

Splices splicesToReorder(const Document& document, JsonValue container, std::span<const JsonValue> children,
                         std::span<const JsonValue> moved)
{
    const std::string& text = document.text();
    std::map<ByteOffset, std::optional<ChildLines>> lines;
    ByteOffset previousEnd = container.range().begin + 1;
    for (const JsonValue child : container.writtenChildren()) {
        if (child.range().end >= children.front().range().end && child.range().end <= children.back().range().end)
            lines[child.range().begin] = linesOf(text, previousEnd, child);
        previousEnd = child.range().end;
    }
    // A line comment that moved into the middle of a line would swallow the rest of it.
    const bool takesComments = std::ranges::all_of(lines, [](const auto& entry) { return entry.second.has_value(); });

    Splices splices;
    const auto put = [&](ByteRange to, ByteRange from) {
        splices.push_back({to, text.substr(from.begin, from.size())});
    };
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (!takesComments) {
            put(children[index].memberRange(), moved[index].memberRange());
            continue;
        }
        const ChildLines& to = *lines.at(children[index].range().begin);
        const ChildLines& from = *lines.at(moved[index].range().begin);
        put({to.above.begin, children[index].range().end}, {from.above.begin, moved[index].range().end});
        put(to.after, from.after);
    }
    return splices;
}

} // namespace assay
