#include "authoring/edit_scope.h"

namespace assay {
namespace {

JsonPath firstSteps(const JsonPath& path, std::size_t count)
{
    return JsonPath() + std::span(path).first(count);
}

} // namespace

EditScope scopeAround(const CheckedProject& project, const Place& place)
{
    const Snapshot& snapshot = project.snapshot();
    if (const auto row = rowAround(snapshot, place)) {
        const std::size_t depth = snapshot.table(row->table).partOf(row->row).pattern->steps().size();
        return {firstSteps(place.path, depth), row, project.rowSchema(*row)};
    }
    for (const TableIndex table : snapshot.layout().tablesOfFile[place.file]) {
        const PathPattern* rows = snapshot.table(table).partIn(place.file)->pattern;
        const std::size_t depth = rows ? rows->steps().size() : 0;
        if (depth > 0 && depth <= place.path.size() && rows->matches(firstSteps(place.path, depth)))
            return {firstSteps(place.path, depth), std::nullopt, project.rowSchema(table, place.path[depth - 1])};
    }
    return {};
}

Result<DocumentPtr> withOwnContainers(const Snapshot& snapshot, DocumentPtr document, const JsonPath& target,
                                      const EditScope& scope)
{
    for (std::size_t depth = scope.rowPath.size() + 1; depth < target.size(); ++depth) {
        const JsonPath path = firstSteps(target, depth);
        if (follow(document->root(), path))
            continue;
        const bool canInherit = scope.row && depth == scope.rowPath.size() + 1;
        const JsonValue inherited =
            canInherit ? snapshot.table(scope.row->table).inheritedField(scope.row->row, path.back()) : JsonValue();
        const JsonValue implied = inherited ? inherited : scope.schema().at(path).annotation("default");
        const auto copied = implied.isContainer() ? withValue(document, path, implied) : document;
        if (!copied)
            return copied.failure();
        document = *copied;
    }
    return document;
}

} // namespace assay
