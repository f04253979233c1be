#include "project/references.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <forward_list>

namespace assay {
namespace {

/// Calls `found(key, range, owner)` for each value or key of the row that the rule speaks of.
template <typename Found>
void forEachKey(const ReferenceRule& rule, const Table& table, RowIndex row, std::string& scratch, const Found& found)
{
    rule.each.forEachMatch(table.row(row), [&](JsonValue owner, JsonValue) {
        if (!rule.filter.accepts(owner))
            return;
        if (rule.meansRowId)
            return found(table.id(row), table.idRange(row), owner);
        rule.path.forEachMatch(owner, [&](JsonValue value, JsonValue) {
            if (rule.path.meansKeys())
                found(value.key(scratch), value.keyRange(), owner);
            else if (value.is(JsonKind::Boolean))
                found(value.source(), value.range(), owner);
            else
                found(idText(value, scratch).value_or(""), value.range(), owner);
        });
    });
}

} // namespace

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
    forEachIn(row, row + 1, visit);
}

void ReferenceFinder::forEachIn(RowIndex first, RowIndex end, const std::function<void(const Reference&)>& visit) const
{
    constexpr std::size_t lookupsAtOnce = 64;
    std::vector<std::pair<const Rule*, Reference>> waiting;
    std::forward_list<std::string> decodedKeys;
    const auto visitWaiting = [&] {
        for (auto& [rule, reference] : waiting)
            reference.target = resolve(*rule, reference.key);
        for (const auto& [rule, reference] : waiting)
            visit(reference);
        waiting.clear();
        decodedKeys.clear();
    };
    std::string scratch;
    for (RowIndex row = first; row < end; ++row) {
        boost::unordered_flat_set<ByteOffset> claimed;
        for (const Rule& rule : m_rules) {
            forEachKey(*rule.spec, m_table, row, scratch, [&](std::string_view key, ByteRange range, JsonValue owner) {
                if (key.empty() || (rule.sharesValues && !claimed.insert(range.begin).second))
                    return;
                if (key.data() == scratch.data())
                    key = decodedKeys.emplace_front(key);
                waiting.emplace_back(&rule, Reference{*rule.spec, key, range, owner, {}, row});
                if (waiting.size() == lookupsAtOnce)
                    visitWaiting();
            });
        }
    }
    visitWaiting();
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
