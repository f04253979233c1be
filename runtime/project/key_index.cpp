#include "project/key_index.h"

#include "base/spelling.h"
#include "json/document.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include <mutex>

namespace assay {

std::optional<std::string_view> idText(JsonValue value, std::string& scratch)
{
    if (value.isString())
        return value.string(scratch);
    if (value.is(JsonKind::Integer) && !value.source().starts_with('0'))
        return value.source();
    if (value.isNumber())
        return scratch = fmt::format("{}", value.number());
    return std::nullopt;
}

std::string idAsJson(const std::string& id, JsonValue like)
{
    const DocumentPtr asWritten = Document::read(id);
    // As a number, "1e6" would be the id 1000000, which another row may have.
    std::string scratch;
    const bool isNumber = like.isNumber() && asWritten->root().isNumber() && strictText(asWritten->root()) == id &&
                          idText(asWritten->root(), scratch) == id;
    return isNumber ? id : jsonString(id);
}

void KeyList::add(std::string_view key, bool isStandIn)
{
    m_bytes += key;
    m_ends.push_back(m_bytes.size());
    m_standIns.push_back(isStandIn);
}

struct KeyIndex::Lookup {
    boost::unordered_flat_map<std::string_view, RowIndex> rows;
    std::once_flag spellerBuilt;
    std::optional<Speller> speller;
};

KeyIndex::KeyIndex(KeyList keys) : m_keys(std::move(keys)), m_lookup(std::make_unique<Lookup>())
{
    m_lookup->rows.reserve(m_keys.size());
    for (RowIndex row = 0; row < m_keys.size(); ++row) {
        const auto [entry, isNew] = m_lookup->rows.emplace(m_keys[row], row);
        if (isNew || m_keys.isStandIn(row))
            continue;
        if (!m_keys.isStandIn(entry->second))
            m_repeats.push_back({entry->second, row});
        entry->second = row;
    }
}

KeyIndex::~KeyIndex() = default;

std::optional<RowIndex> KeyIndex::find(std::string_view key) const
{
    const auto entry = m_lookup->rows.find(key);
    return entry == m_lookup->rows.end() ? std::nullopt : std::optional(entry->second);
}

const Speller& KeyIndex::speller() const
{
    std::call_once(m_lookup->spellerBuilt, [this] {
        std::vector<std::string_view> names;
        for (RowIndex row = 0; row < m_keys.size(); ++row) {
            if (!m_keys.isStandIn(row))
                names.push_back(m_keys[row]);
        }
        m_lookup->speller.emplace(names);
    });
    return *m_lookup->speller;
}

} // namespace assay
