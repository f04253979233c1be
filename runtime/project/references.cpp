#include "project/references.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace assay {

ReferenceFinder::ReferenceFinder(const Snapshot& snapshot, TableIndex table)
    : m_snapshot(snapshot), m_table(snapshot.table(table))
{
    for (const ReferenceRule& spec : snapshot.spec().references) {
        if (spec.table != m_table.name())
            continue;
        Rule rule{&spec, spec.each.then(spec.path)};
        for (const std::string& name : spec.to) {
            const TableIndex target = *snapshot.findTable(name);
            rule.targets.push_back({target, &snapshot.table(target).index(spec.field)});
        }
        for (Rule& earlier : m_rules) {
            if (earlier.spec->meansRowId || spec.meansRowId || earlier.fromRow.canOverlap(rule.fromRow))
                earlier.sharesValues = rule.sharesValues = true;
        }
        m_rules.push_back(std::move(rule));
    }
}

void ReferenceFinder::forEachIn(RowIndex row, const std::function<void(const Reference&)>& visit) const
{
    boost::unordered_flat_set<ByteOffset> claimed;
    std::string scratch;
    for (const Rule& rule : m_rules) {
        const ReferenceRule& spec = *rule.spec;
        spec.each.forEachMatch(m_table.row(row), [&](JsonValue owner, JsonValue) {
            const auto found = [&](std::string_view key, ByteRange range) {
                if (!key.empty() && (!rule.sharesValues || claimed.insert(range.begin).second))
                    visit({spec, key, range, owner, resolve(rule, key)});
            };
            if (!spec.filter.accepts(owner))
                return;
            if (spec.meansRowId)
                return found(m_table.id(row), m_table.idRange(row));
            spec.path.forEachMatch(owner, [&](JsonValue value, JsonValue) {
                if (spec.path.meansKeys())
                    found(value.key(scratch), value.keyRange());
                else if (value.is(JsonKind::Boolean))
                    found(value.source(), value.range());
                else
                    found(idText(value, scratch).value_or(""), value.range());
            });
        });
    }
}

const ReferenceFinder::Rule* ReferenceFinder::ruleAt(RowIndex row, std::span<const std::string> field,
                                                     bool forKey) const
{
    for (const Rule& rule : m_rules) {
        if (!rule.spec->meansRowId && rule.fromRow.meansKeys() == forKey && rule.fromRow.matches(field) &&
            rule.spec->filter.accepts(follow(m_table.row(row), field.first(rule.spec->each.steps().size()))))
            return &rule;
    }
    return nullptr;
}

std::optional<RowRef> ReferenceFinder::resolve(const Rule& rule, std::string_view key) const
{
    for (const Target& target : rule.targets) {
        const auto row = target.index->find(key);
        // A row that merely lacks its id must not answer to its position.
        if (row && (!target.index->keys().isStandIn(*row) || m_snapshot.table(target.table).spec().keys.empty()))
            return RowRef{target.table, *row};
    }
    return std::nullopt;
}

} // namespace assay
