#include "authoring/usages.h"

#include <algorithm>

namespace assay {

std::vector<Usage> usagesOf(const Snapshot& snapshot, RowRef row)
{
    return usagesOf(snapshot, row.table, {&row.row, 1});
}

std::vector<Usage> usagesOf(const Snapshot& snapshot, TableIndex target, std::span<const RowIndex> rows)
{
    std::vector<Usage> usages;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index) {
        const ReferenceFinder finder(snapshot, index);
        const auto canReach = [&](const ReferenceFinder::Rule& rule) {
            return std::ranges::count(rule.targets, target, &ReferenceFinder::Target::table) > 0;
        };
        if (std::ranges::none_of(finder.rules(), canReach))
            continue;
        const Table& table = snapshot.table(index);
        finder.forEachIn(0, table.rowCount(), [&](const Reference& reference) {
            if (reference.target && reference.target->table == target &&
                std::ranges::binary_search(rows, reference.target->row)) {
                usages.push_back({{index, reference.row},
                                  PathCursor(table.row(reference.row)).pathTo(reference.range.begin),
                                  reference.rule.path.meansKeys(),
                                  reference.range,
                                  &reference.rule});
            }
        });
    }
    return usages;
}

Location locate(const Snapshot& snapshot, const Usage& usage)
{
    return snapshot.file(snapshot.table(usage.row.table).partOf(usage.row.row).file).locate(usage.range);
}

} // namespace assay
