#include "check/reference_checker.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// `no material "x"`, or `no row "x" in species` where a table has no noun.
std::string describeMiss(const Snapshot& snapshot, const Reference& reference)
{
    std::vector<std::string> nouns;
    std::string guess;
    // One number being close to another says nothing about what was meant.
    const bool isNumber = reference.key.find_first_not_of("-.0123456789") == std::string_view::npos;
    for (const std::string& name : reference.rule.to) {
        const Table& table = snapshot.table(*snapshot.findTable(name));
        nouns.push_back(table.spec().noun);
        if (guess.empty() && !isNumber)
            guess = didYouMean(reference.key, table.index(reference.rule.field).speller());
    }
    const std::string key =
        (reference.rule.field.empty() ? "" : "with " + reference.rule.field + ' ') + quote(reference.key);
    if (std::ranges::count(nouns, "") > 0)
        return fmt::format("no row {} in {}{}", key, joinWords(reference.rule.to, "or"), guess);
    return fmt::format("no {} {}{}", joinWords(nouns, "or"), key, guess);
}

Finding missFinding(const Snapshot& snapshot, const Reference& reference)
{
    for (const std::string& name : reference.rule.to) {
        if (const auto table = snapshot.findTable(name); !snapshot.table(*table).isComplete()) {
            return {.code = Code::UncheckedReference,
                    .severity = Severity::Warning,
                    .at = reference.range,
                    .brokenTable = table};
        }
    }
    return {.code = Code::UnknownReference, .at = reference.range, .message = describeMiss(snapshot, reference)};
}

void checkAgreement(const Snapshot& snapshot, const Reference& reference, Findings& out)
{
    const Table& table = snapshot.table(reference.target->table);
    for (const std::string& field : reference.rule.agree) {
        const JsonValue ours = reference.owner.member(field);
        const JsonValue theirs = table.inheritedField(reference.target->row, field);
        if (ours && !sameValue(ours, theirs)) {
            out.push_back(
                {.code = Code::MismatchedReference,
                 .at = ours.range(),
                 .message = fmt::format("the {} of {} is {}, not {}", field, snapshot.addressOf(*reference.target),
                                        theirs ? describe(theirs) : "missing", describe(ours))});
        }
    }
}

} // namespace

void checkReferences(const Snapshot& snapshot, const ReferenceFinder& finder, RowIndex first, RowIndex end,
                     Findings& out)
{
    finder.forEachIn(first, end, [&](const Reference& reference) {
        const std::size_t countBefore = out.size();
        if (!reference.target)
            out.push_back(missFinding(snapshot, reference));
        else if (!reference.rule.agree.empty())
            checkAgreement(snapshot, reference, out);
        for (Finding& finding : std::span(out).subspan(countBefore))
            finding.subject = finder.table().row(reference.row).memberRange();
    });
}

bool targetsDiffer(const Snapshot& now, const Snapshot& before, const ReferenceFinder& finder)
{
    return std::ranges::any_of(finder.rules(), [&](const ReferenceFinder::Rule& rule) {
        // An id that is a position changes with the rows before it.
        if (rule.spec->meansRowId) {
            const TableIndex own = *now.findTable(rule.spec->table);
            if (&now.table(own).ids() != &before.table(own).ids())
                return true;
        }
        return std::ranges::any_of(rule.targets, [&](const ReferenceFinder::Target& target) {
            const Table& table = now.table(target.table);
            const Table& old = before.table(target.table);
            return target.index != &old.index(rule.spec->field) || table.isComplete() != old.isComplete() ||
                   (!rule.spec->agree.empty() && &table != &old);
        });
    });
}

} // namespace assay
