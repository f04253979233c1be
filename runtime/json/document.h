#pragma once

#include "json/line_index.h"
#include "json/reading.h"
#include "json/splice.h"
#include "json/value.h"

#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace assay {

class Document;
using DocumentPtr = std::shared_ptr<const Document>;

/// The part of a document that was read again after an edit. Outside it, every value is as it was, moved by `growth`
/// if it lies after the part.
struct TouchedPart {
    ByteRange before;
    ByteRange after;

    /// Wraps around for a text that shrank, and wraps back when added to an offset.
    [[nodiscard]] ByteOffset growth() const { return after.end - before.end; }
    /// Where a range that does not overlap `before` now stands.
    [[nodiscard]] ByteRange moved(ByteRange range) const
    {
        return range.begin < before.end ? range : ByteRange{range.begin + growth(), range.end + growth()};
    }
};

/// A file's bytes and where each key and value stands in them. Immutable, and safe to share between threads.
class Document {
public:
    static DocumentPtr read(std::string text);

    /// Prefer `read`; this is public for std::make_shared.
    Document(std::string text, Reading reading);

    /// The document after the splices. Only the values around them are read again, unless they change the structure.
    [[nodiscard]] DocumentPtr spliced(std::span<const Splice> splices) const;

    /// What differs from `older`, if this came straight from it by `spliced` and not all of it had to be read again.
    [[nodiscard]] std::optional<TouchedPart> touchedSince(const Document& older) const;

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const Reading& reading() const { return m_reading; }
    [[nodiscard]] bool hasSyntaxErrors() const { return !m_reading.errors.empty(); }

    /// No value if nothing could be read.
    [[nodiscard]] JsonValue root() const { return m_reading.nodes.empty() ? JsonValue() : valueAt(0); }
    [[nodiscard]] JsonValue valueAt(NodeIndex index) const { return {m_text.data(), &m_reading.nodes[index]}; }
    [[nodiscard]] NodeIndex indexOf(JsonValue value) const
    {
        return static_cast<NodeIndex>(&value.node() - m_reading.nodes.data());
    }

    [[nodiscard]] TextPosition positionOf(ByteOffset offset) const;
    [[nodiscard]] Location locate(std::string file, ByteRange range) const;

private:
    std::string m_text;
    Reading m_reading;
    std::uint64_t m_revision;
    std::uint64_t m_parentRevision = 0;
    TouchedPart m_touched;
    mutable std::once_flag m_linesCounted;
    mutable std::optional<LineIndex> m_lines;
};

inline bool isWellFormed(const DocumentPtr& document)
{
    return document && !document->hasSyntaxErrors();
}

} // namespace assay
