#include "analysis/progression/graph.h"

#include "analysis/recipe_figures.h"
#include "base/text.h"
#include "project/address.h"

namespace assay::progression {

void Graph::addTable(TableIndex table)
{
    if (!m_firstItems.try_emplace(table, static_cast<ItemId>(items.size())).second)
        return;
    for (RowIndex row = 0; row < m_snapshot.table(table).rowCount(); ++row)
        items.push_back({.name = titleOf(m_snapshot, {table, row}), .row = RowRef{table, row}});
}

ItemId Graph::itemOf(RowRef row)
{
    addTable(row.table);
    return m_firstItems[row.table] + row.row;
}

ItemId Graph::addMilestone(std::string name)
{
    items.push_back({.name = std::move(name), .isScenery = true});
    return static_cast<ItemId>(items.size() - 1);
}

void Graph::link()
{
    for (Item& item : items) {
        item.makers.clear();
        item.uses.clear();
    }
    for (WayId id = 0; id < ways.size(); ++id) {
        for (const Portion& output : ways[id].outputs) {
            if (auto& makers = items[output.item].makers; makers.empty() || makers.back() != id)
                makers.push_back(id);
        }
        for (std::uint32_t need = 0; need < ways[id].needs.size(); ++need) {
            for (const Portion& option : ways[id].needs[need].options)
                items[option.item].uses.push_back({id, need});
        }
    }
}

std::optional<ItemId> Graph::findItem(std::string_view table, std::string_view id) const
{
    if (!hasTable(table))
        return std::nullopt;
    const TableIndex index = *m_snapshot.findTable(table);
    const auto row = m_snapshot.table(index).find(id);
    return row ? std::optional(m_firstItems.at(index) + *row) : std::nullopt;
}

bool Graph::hasTable(std::string_view table) const
{
    const auto index = m_snapshot.findTable(table);
    return index && m_firstItems.contains(*index);
}

Origin Graph::originOf(ItemId item) const
{
    if (const auto row = items[item].row)
        return {{*row, m_snapshot.table(row->table).row(row->row)}};
    return items[item].makers.empty() ? Origin() : ways[items[item].makers.front()].origin;
}

std::string Graph::addressOf(const Origin& origin) const
{
    return origin.written.value ? m_snapshot.addressOf(origin.written.row, fieldOf(m_snapshot, origin.written))
                                : origin.address;
}

Diagnostic Graph::findingAt(const Origin& origin, Code code, std::string message) const
{
    Diagnostic finding{code, Severity::Warning, {}, addressOf(origin), std::move(message)};
    if (const auto [row, value] = origin.written; value) {
        const Table& table = m_snapshot.table(row.table);
        const ByteRange range = value == table.row(row.row) ? table.idRange(row.row)
                                : origin.isKey              ? value.keyRange()
                                                            : value.mark();
        finding.where = m_snapshot.file(table.partOf(row.row).file).locate(range);
    } else {
        finding.where = locateAddress(m_snapshot, origin.address);
    }
    return finding;
}

std::string Graph::mention(ItemId item) const
{
    return items[item].row ? quote(items[item].name) : items[item].name;
}

} // namespace assay::progression
