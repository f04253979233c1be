#include "authoring/edit.h"

#include "authoring/edit_scope.h"
#include "authoring/row_copies.h"
#include "authoring/text_style.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

namespace assay {
namespace {

/// Carries edits out on private copies of the documents.
class Draft {
public:
    Draft(const CheckedProject& project, bool copiesRows) : m_project(project), m_snapshot(project.snapshot())
    {
        if (copiesRows)
            m_rowCopies.emplace(m_snapshot);
    }

    Result<> operator()(const SetValue& edit) { return updateAt(edit.place, setter(edit.json)); }
    Result<> operator()(const SetField& edit) { return updateField(edit.row, edit.field, setter(edit.json)); }
    Result<> operator()(const RemoveField& edit)
    {
        return edit.field.empty() ? Failure{"a row is not one of its own fields"}
                                  : updateField(edit.row, edit.field, remover);
    }

    Result<> operator()(const InsertAfter& edit)
    {
        return updateAt(edit.place, [&](const DocumentPtr& document, const JsonPath& path, const EditScope&) {
            std::vector<DocumentPtr> values;
            std::vector<NewChild> siblings;
            for (const auto& [key, json] : edit.siblings) {
                auto value = readValueText(json);
                if (!value)
                    return value;
                siblings.push_back({key, values.emplace_back(*value)->root()});
            }
            return withValuesAfter(document, path, siblings);
        });
    }

    Result<> operator()(const RemoveRows& edit)
    {
        const Table& table = m_snapshot.table(edit.table);
        std::map<FileIndex, PathCursor> cursors;
        std::map<std::pair<FileIndex, JsonPath>, std::set<std::string>> stepsByContainer;
        for (const RowIndex row : edit.rows) {
            const TablePart& part = table.partOf(row);
            JsonPath path = cursors.try_emplace(part.file, part.document->root())
                                .first->second.pathTo(table.row(row).range().begin);
            // No steps at all stand for the file's top value.
            std::set<std::string>& steps =
                stepsByContainer[{part.file, JsonPath(path.begin(), path.end() - (path.empty() ? 0 : 1))}];
            if (!path.empty())
                steps.insert(std::move(path.back()));
        }
        for (const auto& entry : stepsByContainer) {
            const auto remove = [&entry](const DocumentPtr& document, const JsonPath& path, const EditScope&) {
                return entry.second.empty() ? nullptr : withoutChildren(document, path, entry.second);
            };
            if (const auto done = updateAt({entry.first.first, entry.first.second}, remove); !done)
                return done.failure();
        }
        return {};
    }

    Result<> operator()(const RenameKey& edit)
    {
        return updateField(edit.row, edit.field,
                           [&](const DocumentPtr& document, const JsonPath& path, const EditScope&) {
                               return withKey(document, path, edit.newKey);
                           });
    }

    Result<> operator()(const AddFile& edit)
    {
        const auto value = readValueText(edit.json);
        if (!value)
            return value.failure();
        putRowsBack();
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
        if (m_rowCopies)
            return m_rowCopies->change();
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

    using Step = std::function<Result<DocumentPtr>(const DocumentPtr&, const JsonPath&, const EditScope&)>;

    static Step setter(const std::string& json)
    {
        return [&json](const DocumentPtr& document, const JsonPath& path, const EditScope& scope) {
            const auto value = readValueText(json);
            return value ? withValue(document, path, (*value)->root(), scope.schema()) : value;
        };
    }

    static Result<DocumentPtr> remover(const DocumentPtr& document, const JsonPath& path, const EditScope&)
    {
        return withoutValue(document, path);
    }

    Result<> updateAt(const Place& place, const Step& step)
    {
        putRowsBack();
        const ProjectFile& file = m_snapshot.file(place.file);
        DocumentPtr& document = m_documents.try_emplace(file.path, file.document).first->second;
        return update(file, document, place.path, scopeAround(m_project, place), step);
    }

    Result<> updateField(RowRef row, const JsonPath& field, const Step& step)
    {
        const ProjectFile& file = m_snapshot.file(m_snapshot.table(row.table).partOf(row.row).file);
        if (DocumentPtr* copy = m_rowCopies && !file.document->hasSyntaxErrors() ? m_rowCopies->copyOf(row) : nullptr)
            return update(file, *copy, field, {{}, row, m_project.rowSchema(row)}, step);
        return updateAt(placeOf(m_snapshot, row, field), step);
    }

    void putRowsBack()
    {
        for (const FileChange& one : m_rowCopies ? m_rowCopies->change() : Change())
            m_documents[one.path] = m_snapshot.file(*m_snapshot.findFile(one.path)).document->spliced(one.splices);
        m_rowCopies.reset();
    }

    Result<> update(const ProjectFile& file, DocumentPtr& document, const JsonPath& path, const EditScope& scope,
                    const Step& step) const
    {
        if (!document)
            return Failure{
                fmt::format("cannot edit {}: {}", file.path, file.isRemoved ? "it has been removed" : file.readError)};
        if (document->hasSyntaxErrors()) {
            const SyntaxError& error = document->reading().errors.front();
            return Failure{fmt::format("cannot edit {} until line {} is repaired: {}", file.path,
                                       document->positionOf(error.range.begin).line, error.message)};
        }
        const Result<DocumentPtr> prepared = withOwnContainers(m_snapshot, document, path, scope);
        const Result<DocumentPtr> edited = prepared ? step(*prepared, path, scope) : prepared;
        if (!edited)
            return edited.failure();
        if (*edited && (*edited)->hasSyntaxErrors())
            return Failure{
                fmt::format("the edit would break {}: {}", file.path, (*edited)->reading().errors.front().message)};
        if (*edited && (*edited)->text().size() > maxFileBytes)
            return Failure{file.path + " would grow past " + fileSizeLimit()};
        document = *edited;
        return {};
    }

    const CheckedProject& m_project;
    const Snapshot& m_snapshot;
    std::optional<RowCopies> m_rowCopies; ///< Until the first edit that needs a whole document.
    std::map<std::string, DocumentPtr> m_documents;
};

} // namespace

Result<Change> planChange(const CheckedProject& project, std::span<const Edit> edits)
{
    // A lone edit stays in its document, where it can learn the layout from other rows too.
    Draft draft(project, edits.size() > 1);
    for (const Edit& edit : edits) {
        if (const Result<> done = std::visit(draft, edit); !done)
            return done.failure();
    }
    return draft.change();
}

} // namespace assay
