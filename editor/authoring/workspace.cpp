#include "authoring/workspace.h"

#include "data/bellhold.h"

namespace assay {
namespace {

bool hasSameBytes(const DocumentPtr& one, const DocumentPtr& other)
{
    return one && other ? one->text() == other->text() : one == other;
}

std::optional<std::string_view> bytesOf(const DocumentPtr& document)
{
    return document ? std::optional<std::string_view>(document->text()) : std::nullopt;
}

} // namespace

Result<Workspace> Workspace::open(const std::filesystem::path& folder, const OpenOptions& options)
{
    std::error_code error;
    if (std::filesystem::is_regular_file(folder, error) && folder.filename() == projectFileName)
        return open(std::filesystem::absolute(folder, error).parent_path(), options);
    if (!std::filesystem::is_directory(folder, error))
        return Failure{folder.string() + (std::filesystem::exists(folder, error)
                                              ? " is a file; name the project's folder"
                                              : " does not exist")};

    LoadOptions load = optionsWithBellhold();
    load.dialect = options.dialect;
    ProjectState state(Snapshot::load(folder, std::move(load)));
    if (state.snapshot().tableCount() > 0)
        return Workspace(DiskFolder(folder), std::move(state));

    std::string message = folder.string() + " has no tables";
    if (state.diagnostics().empty())
        message += ": there is no JSON file in it or beneath it";
    for (const Diagnostic& diagnostic : state.diagnostics())
        message += '\n' + toLine(diagnostic);
    return Failure{std::move(message)};
}

Result<Change> Workspace::plan(std::span<const Edit> edits) const
{
    return planChange(m_state.checked(), edits);
}

Change Workspace::apply(const Change& change)
{
    Change inverse = snapshot().inverseOf(change);
    for (const FileChange& file : change)
        m_savedWhereUnsaved.try_emplace(file.path, currentDocument(file.path));
    m_state = ProjectState(snapshot().changed(change), &m_state);
    for (const FileChange& file : change) {
        if (hasSameBytes(m_savedWhereUnsaved.at(file.path), currentDocument(file.path)))
            m_savedWhereUnsaved.erase(file.path);
    }
    return inverse;
}

std::vector<std::string> Workspace::unsavedFiles() const
{
    std::vector<std::string> paths;
    for (const auto& [path, saved] : m_savedWhereUnsaved)
        paths.push_back(path);
    return paths;
}

DocumentPtr Workspace::savedDocument(const std::string& path) const
{
    const auto saved = m_savedWhereUnsaved.find(path);
    return saved == m_savedWhereUnsaved.end() ? currentDocument(path) : saved->second;
}

DocumentPtr Workspace::currentDocument(const std::string& path) const
{
    const auto file = snapshot().findFile(path);
    return file ? snapshot().file(*file).document : nullptr;
}

WriteOutcome Workspace::save(OnConflict onConflict)
{
    std::vector<FileWrite> writes;
    for (const auto& [path, saved] : m_savedWhereUnsaved)
        writes.push_back({path, bytesOf(currentDocument(path)), bytesOf(saved), onConflict == OnConflict::Overwrite});
    WriteOutcome outcome = writeFiles(m_folder, writes);
    for (const FileWrite& written : std::span(writes).first(outcome.written))
        m_savedWhereUnsaved.erase(written.path);
    return outcome;
}

} // namespace assay
