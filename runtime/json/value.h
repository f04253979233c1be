#pragma once

#include "json/node.h"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace assay {

class JsonChildren;

/// A value in a Document, or no value at all. Valid for as long as the Document lives. The tests and lookups may be
/// called on no value; the rest need one.
class JsonValue {
public:
    JsonValue() = default;
    JsonValue(const char* documentText, const Node* node) : m_text(documentText), m_node(node) {}

    explicit operator bool() const { return m_node != nullptr; }
    bool operator==(const JsonValue& other) const { return m_node == other.m_node; }

    [[nodiscard]] const Node& node() const { return *m_node; }
    [[nodiscard]] JsonKind kind() const { return m_node->kind; }
    [[nodiscard]] bool is(JsonKind wanted) const { return m_node && kind() == wanted; }
    [[nodiscard]] bool isObject() const { return is(JsonKind::Object); }
    [[nodiscard]] bool isArray() const { return is(JsonKind::Array); }
    [[nodiscard]] bool isString() const { return is(JsonKind::String); }
    [[nodiscard]] bool isNumber() const { return is(JsonKind::Integer) || is(JsonKind::Float); }
    [[nodiscard]] bool isContainer() const { return isObject() || isArray(); }
    [[nodiscard]] bool isTrue() const { return is(JsonKind::Boolean) && m_text[m_node->begin] == 't'; }

    [[nodiscard]] ByteRange range() const { return {m_node->begin, m_node->end}; }
    [[nodiscard]] ByteRange keyRange() const { return {m_node->start, m_node->keyEnd}; }
    /// The value together with its key.
    [[nodiscard]] ByteRange memberRange() const { return {m_node->start, m_node->end}; }

    /// What a message points at: a plain value, or a container's key or bracket, as all of it would show nothing.
    [[nodiscard]] ByteRange mark() const
    {
        if (!isContainer())
            return range();
        return hasKey() ? keyRange() : ByteRange{m_node->begin, m_node->begin + 1};
    }

    /// The value exactly as it is written.
    [[nodiscard]] std::string_view source() const { return {m_text + m_node->begin, range().size()}; }
    [[nodiscard]] double number() const;

    /// A string's characters: a view of the document or, when there are escapes to decode, of `scratch`.
    [[nodiscard]] std::string_view string(std::string& scratch) const
    {
        return contents(range(), m_node->hasEscapes, scratch);
    }
    [[nodiscard]] std::string string() const;

    [[nodiscard]] bool hasKey() const { return m_node->keyEnd != m_node->start; }
    [[nodiscard]] std::string_view key(std::string& scratch) const
    {
        return hasKey() ? contents(keyRange(), m_node->keyHasEscapes, scratch) : std::string_view();
    }
    [[nodiscard]] std::string key() const;

    /// The key, seen as a string value whose node is kept in `storage`.
    [[nodiscard]] JsonValue keyAsValue(Node& storage) const;

    /// Members or elements in the order of the text, without members that a later duplicate overrides.
    [[nodiscard]] JsonChildren children() const;
    /// The same with the overridden members, for code that edits the text.
    [[nodiscard]] JsonChildren writtenChildren() const;
    [[nodiscard]] std::size_t childCount() const;
    [[nodiscard]] bool hasChildren() const { return m_node && m_node->subtreeSize > 1; }

    [[nodiscard]] JsonValue member(std::string_view name) const;
    [[nodiscard]] JsonValue element(std::size_t index) const;
    /// A member by key or an element by its index in digits: one step of a JSON Pointer.
    [[nodiscard]] JsonValue child(std::string_view step) const;

private:
    static std::string_view decode(std::string_view escaped, std::string& scratch);

    std::string_view contents(ByteRange quoted, bool hasEscapes, std::string& scratch) const
    {
        const std::string_view inner(m_text + quoted.begin + 1, quoted.size() - 2);
        return hasEscapes ? decode(inner, scratch) : inner;
    }

    const char* m_text = nullptr;
    const Node* m_node = nullptr;
};

/// A container's children. It is its own iterator.
class JsonChildren {
public:
    using value_type = JsonValue;
    using difference_type = std::ptrdiff_t;

    JsonChildren() = default;
    JsonChildren(const char* text, const Node* parent, bool withShadowed)
        : m_text(text), m_node(parent + 1), m_end(parent + parent->subtreeSize), m_withShadowed(withShadowed)
    {
        skipShadowed();
    }

    [[nodiscard]] JsonChildren begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }

    JsonValue operator*() const { return {m_text, m_node}; }
    JsonChildren& operator++()
    {
        m_node += m_node->subtreeSize;
        skipShadowed();
        return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t) const { return m_node == m_end; }

private:
    void skipShadowed()
    {
        while (m_node != m_end && m_node->isShadowed && !m_withShadowed)
            m_node += m_node->subtreeSize;
    }

    const char* m_text = nullptr;
    const Node* m_node = nullptr;
    const Node* m_end = nullptr;
    bool m_withShadowed = false;
};

inline JsonChildren JsonValue::children() const
{
    return m_node ? JsonChildren(m_text, m_node, false) : JsonChildren();
}

inline JsonChildren JsonValue::writtenChildren() const
{
    return m_node ? JsonChildren(m_text, m_node, true) : JsonChildren();
}

/// An array index as JSON Pointer writes it: digits, with no leading zero.
std::optional<std::size_t> parseIndex(std::string_view step);

/// Equality by meaning: 1 equals 1.0, and the order of members does not count.
bool sameValue(JsonValue left, JsonValue right);
/// Equal for values that `sameValue` calls equal.
std::size_t hashValue(JsonValue value);

/// For messages: `the string "12"`, `the number 4`, `a list`.
std::string describe(JsonValue value);

nlohmann::json toJson(JsonValue value);

/// `text` as a JSON string, with only the escapes that JSON needs.
std::string jsonString(std::string_view text);

/// The value as strict JSON on one line. Numbers and strings keep their spelling wherever it is strict already.
std::string strictText(JsonValue value);

} // namespace assay
