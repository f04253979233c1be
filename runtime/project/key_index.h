#pragma once

#include "json/value.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

class Speller;
using RowIndex = std::uint32_t;

/// A string or number as an id, so that the key "3" matches the ids 3 and 3.0. Nothing for any other value.
std::optional<std::string_view> idText(JsonValue value, std::string& scratch);

/// The reverse: an id as JSON. It is a number if it can be one and `like`, another id of its kind, is one.
std::string idAsJson(const std::string& id, JsonValue like);

/// One key per row, packed together so that looking one up does not touch the document.
class KeyList {
public:
    /// A stand-in is a position or a blank, used for a row that has no key. It gives way to a real key.
    void add(std::string_view key, bool isStandIn = false);

    [[nodiscard]] std::size_t size() const { return m_ends.size(); }
    [[nodiscard]] bool isStandIn(RowIndex row) const { return m_standIns[row]; }
    [[nodiscard]] std::string_view operator[](RowIndex row) const
    {
        const std::size_t begin = row == 0 ? 0 : m_ends[row - 1];
        return {m_bytes.data() + begin, m_ends[row] - begin};
    }

    bool operator==(const KeyList&) const = default;

private:
    std::string m_bytes;
    std::vector<std::size_t> m_ends;
    std::vector<bool> m_standIns;
};

/// Finds rows by key. Snapshots share one for as long as the keys stay the same.
class KeyIndex {
public:
    explicit KeyIndex(KeyList keys);
    ~KeyIndex();

    struct Repeat {
        RowIndex earlier;
        RowIndex later;
    };

    [[nodiscard]] const KeyList& keys() const { return m_keys; }
    /// The last row with that key.
    [[nodiscard]] std::optional<RowIndex> find(std::string_view key) const;
    [[nodiscard]] std::span<const Repeat> repeats() const { return m_repeats; }
    /// Built on first use.
    [[nodiscard]] const Speller& speller() const;

private:
    struct Lookup;

    KeyList m_keys;
    std::vector<Repeat> m_repeats;
    std::unique_ptr<Lookup> m_lookup;
};

} // namespace assay
