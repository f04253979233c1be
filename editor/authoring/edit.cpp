#include "authoring/edit.h"

#include "authoring/document_edits.h"
#include "authoring/text_style.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// Carries edits out on private copies of the documents.
class Draft {
public:
    explicit Draft(const CheckedProject& project) : m_project(project), m_snapshot(project.snapshot()) {}

    Result<> operator()(const SetValue& edit)
    {
        const auto value = readValueText(edit.json);
        if (!value)
            return value.failure();
        return update(edit.place, [&](const DocumentPtr& document) {
            return withValue(document, edit.place.path, (*value)->root(), schemaAround(edit.place));
        });
    }

    Result<> operator()(const InsertAfter& edit)
    {
        const auto value = readValueText(edit.json);
        if (!value)
            return value.failure();
        return update(edit.place, [&](const DocumentPtr& document) {
            return withValueAfter(document, edit.place.path, edit.key, (*value)->root());
        });
    }

    Result<> operator()(const RemoveValue& edit)
    {
        return update(edit.place, [&](const DocumentPtr& document) {
            return edit.place.path.empty() ? DocumentPtr() : withoutValue(document, edit.place.path);
        });
    }

    Result<> operator()(const RenameKey& edit)
    {
        return update(edit.place,
                      [&](const DocumentPtr& document) { return withKey(document, edit.place.path, edit.newKey); });
    }

    Result<> operator()(const AddFile& edit)
    {
        const auto value = readValueText(edit.json);
        if (!value)
            return value.failure();
        const auto known = m_snapshot.findFile(edit.path);
        if (known ? !m_snapshot.file(*known).isRemoved : m_snapshot.layout().folder->contains(edit.path))
            return Failure{edit.path + " exists already"};
        const DocumentPtr model =
            edit.model ? m_snapshot.file(*edit.model).document : Document::read("{\n  \"\": 0\n}");
        const TextStyle style(*model, model->root());
        m_documents[edit.path] =
            Document::read(style.write((*value)->root(), model->root(), "", true).append(style.lineBreak()));
        return {};
    }

    [[nodiscard]] Change change() const
    {
        Change change;
        for (const auto& [path, after] : m_documents) {
            const auto known = m_snapshot.findFile(path);
            const DocumentPtr before = known ? m_snapshot.file(*known).document : nullptr;
            if (Splice splice = differenceOf(before.get(), after.get());
                splice.range.size() + splice.replacement.size() > 0)
                change.push_back({path, {std::move(splice)}, after != nullptr});
        }
        return change;
    }

private:
    static Splice differenceOf(const Document* before, const Document* after)
    {
        const std::string_view oldText = before ? before->text() : std::string_view();
        const std::string_view newText = after ? after->text() : std::string_view();
        const auto touched = before && after ? after->touchedSince(*before) : std::nullopt;
        if (!touched)
            return differenceBetween(oldText, newText);
        Splice splice = differenceBetween(oldText.substr(touched->before.begin, touched->before.size()),
                                          newText.substr(touched->after.begin, touched->after.size()));
        splice.range = {splice.range.begin + touched->before.begin, splice.range.end + touched->before.begin};
        return splice;
    }

    template <typename Step>
    Result<> update(const Place& place, const Step& step)
    {
        const ProjectFile& file = m_snapshot.file(place.file);
        DocumentPtr& document = m_documents.try_emplace(file.path, file.document).first->second;
        if (!document)
            return Failure{
                fmt::format("cannot edit {}: {}", file.path, file.isRemoved ? "it has been removed" : file.readError)};
        if (document->hasSyntaxErrors()) {
            const SyntaxError& error = document->reading().errors.front();
            return Failure{fmt::format("cannot edit {} until line {} is repaired: {}", file.path,
                                       document->positionOf(error.range.begin).line, error.message)};
        }
        const Result<DocumentPtr> prepared = withOwnContainers(document, place);
        const Result<DocumentPtr> edited = prepared ? step(*prepared) : prepared;
        if (!edited)
            return edited.failure();
        if (*edited && (*edited)->hasSyntaxErrors())
            return Failure{
                fmt::format("the edit would break {}: {}", file.path, (*edited)->reading().errors.front().message)};
        if (*edited && (*edited)->text().size() > maxFileBytes)
            return Failure{file.path + " would grow past the limit of 256 MiB"};
        document = *edited;
        return {};
    }

    /// Changing one part of a container that a row only inherits, or has by default, must keep its other parts. So the
    /// row first gets a copy of it.
    [[nodiscard]] Result<DocumentPtr> withOwnContainers(DocumentPtr document, const Place& place) const
    {
        if (place.path.empty() || follow(document->root(), std::span(place.path).first(place.path.size() - 1)))
            return document;
        const auto row = rowAround(m_snapshot, place);
        const RowSchema schema = schemaAround(place);
        for (std::size_t depth = schema.depth + 1; depth < place.path.size(); ++depth) {
            const JsonPath path(place.path.begin(), place.path.begin() + static_cast<std::ptrdiff_t>(depth));
            if (follow(document->root(), path))
                continue;
            const JsonValue inherited = row && depth == schema.depth + 1
                                            ? m_snapshot.table(row->table).inheritedField(row->row, path.back())
                                            : JsonValue();
            const JsonValue implied = inherited ? inherited : schema.at(path).annotation("default");
            const auto copied = implied.isContainer() ? withValue(document, path, implied) : document;
            if (!copied)
                return copied.failure();
            document = *copied;
        }
        return document;
    }

    /// The schema of the row that holds the place or, failing that, of the one that would.
    [[nodiscard]] RowSchema schemaAround(const Place& place) const
    {
        if (const auto row = rowAround(m_snapshot, place))
            return {m_snapshot.table(row->table).partOf(row->row).pattern->steps().size(), m_project.rowSchema(*row)};
        for (const TableIndex table : m_snapshot.layout().tablesOfFile[place.file]) {
            const PathPattern* rows = m_snapshot.table(table).partIn(place.file)->pattern;
            const std::size_t depth = rows ? rows->steps().size() : 0;
            if (depth > 0 && depth <= place.path.size() && rows->matches(std::span(place.path).first(depth)))
                return {depth, m_project.rowSchema(table, place.path[depth - 1])};
        }
        return {};
    }

    const CheckedProject& m_project;
    const Snapshot& m_snapshot;
    std::map<std::string, DocumentPtr> m_documents;
};

} // namespace

Result<Change> planChange(const CheckedProject& project, std::span<const Edit> edits)
{
    Draft draft(project);
    for (const Edit& edit : edits) {
        if (const Result<> done = std::visit(draft, edit); !done)
            return done.failure();
    }
    return draft.change();
}

} // namespace assay
