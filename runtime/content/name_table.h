#pragma once

#include "base/result.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace assay {

/// What a registry knows of an entry, whatever its family.
struct EntryInfo {
    std::string name; ///< Stable: saves, replays and other rows use it.
    std::string displayName;
    std::string description;
    int priority = 0;
    std::uint64_t fingerprint = 0; ///< Of whatever the factory was made from. It feeds the registry's version.
};

/// The half of a Registry that does not depend on its family: it interns each name as a dense index. The index of a
/// removed name is never given out again.
class NameTable {
public:
    /// `noun` is what messages call an entry, and must outlive the table.
    explicit NameTable(std::string_view noun) : m_noun(noun) {}

    Result<std::uint32_t> add(EntryInfo info);
    Result<std::uint32_t> replace(EntryInfo info);
    Result<> remove(std::uint32_t index);

    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;

    /// Like `find`, but a miss says so and names the near match.
    [[nodiscard]] Result<std::uint32_t> require(std::string_view name) const;

    /// Null if the index is stale.
    [[nodiscard]] const EntryInfo* info(std::uint32_t index) const
    {
        return index < m_entries.size() && m_entries[index].isLive ? &m_entries[index].info : nullptr;
    }

    /// Empty if the index is stale.
    [[nodiscard]] std::string_view name(std::uint32_t index) const;

    [[nodiscard]] Failure staleIndex(std::uint32_t index) const;
    [[nodiscard]] std::vector<std::uint32_t> inRegistrationOrder() const;
    [[nodiscard]] std::vector<std::uint32_t> byPriority() const;
    [[nodiscard]] std::size_t size() const { return m_indexes.size(); }
    [[nodiscard]] std::size_t indexCount() const { return m_entries.size(); }
    [[nodiscard]] std::uint64_t version() const;

private:
    struct Entry {
        EntryInfo info;
        bool isLive = true;
    };

    std::string_view m_noun;
    std::vector<Entry> m_entries;
    std::map<std::string, std::uint32_t, std::less<>> m_indexes;
};

} // namespace assay
