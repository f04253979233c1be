#include "authoring/workspace.h"

#include "authoring/file_versions.h"
#include "authoring/load_options.h"
#include "authoring/mod_patch.h"
#include "io/journal.h"

#include <algorithm>

namespace assay {
namespace {

namespace fs = std::filesystem;

std::optional<std::string_view> bytesOf(const DocumentPtr& document)
{
    return document ? std::optional<std::string_view>(document->text()) : std::nullopt;
}

Result<std::vector<DiskFolder>> distinctFolders(const std::vector<fs::path>& paths)
{
    std::vector<DiskFolder> folders;
    for (const fs::path& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error))
            return Failure{path.string() + (fs::exists(path, error) ? " is a file; name a folder" : " does not exist")};
        const DiskFolder folder(path);
        if (std::ranges::count(folders, folder.root(), &DiskFolder::root) > 0)
            return Failure{path.string() + " is named twice, as the project or as a mod"};
        folders.push_back(folder);
    }
    return folders;
}

/// Whether a file that the folder lacked when it was opened is the game's own text again, and so needs no file.
bool isBuiltInAgain(const Snapshot& written, const std::string& path)
{
    const auto index = written.findFile(path);
    if (!index || !written.file(*index).isBuiltIn)
        return false;
    return std::ranges::any_of(written.layout().options->games, [&](const GameDeclaration& game) {
        const auto builtIn = game.builtInFiles.find(path);
        return builtIn != game.builtInFiles.end() && bytesOf(written.file(*index).document) == builtIn->second;
    });
}

Failure noTables(const fs::path& folder, const Diagnostics& diagnostics)
{
    std::string message = folder.string() + " has no tables";
    if (diagnostics.empty())
        message += ": there is no JSON file in it or beneath it";
    for (const Diagnostic& diagnostic : diagnostics)
        message += '\n' + toLine(diagnostic);
    return {std::move(message)};
}

} // namespace

Result<Workspace> Workspace::open(const fs::path& folder, const OpenOptions& options)
{
    if (std::error_code error; folder.filename() == projectFileName && fs::is_regular_file(folder, error))
        return open(fs::absolute(folder, error).parent_path(), options);
    std::vector<fs::path> paths{folder};
    paths.insert(paths.end(), options.mods.begin(), options.mods.end());
    auto folders = distinctFolders(paths);
    if (!folders)
        return folders.failure();

    std::set<fs::path> roots;
    std::ranges::transform(*folders, std::inserter(roots, roots.end()), &DiskFolder::root);
    // Held while the files are read, so that none of them is from before another Assay's save and some from after.
    const auto locks = settleAndLock(roots, FolderLocks::Reading);
    if (!locks)
        return locks.failure();

    Workspace workspace(std::move(*folders), options, Snapshot::load(folder, loadOptionsFor(folder, options)));
    if (workspace.snapshot().tableCount() == 0)
        return noTables(folder, workspace.state().diagnostics());
    return workspace;
}

Workspace::Workspace(std::vector<DiskFolder> folders, OpenOptions options, Snapshot written)
    : m_folders(std::move(folders)), m_options(std::move(options)), m_written(std::move(written)),
      m_state(m_written.withMods()), m_layer(m_options.mods.size())
{
}

void Workspace::setLayer(std::size_t layer)
{
    m_layer = layer;
    if (layer == m_options.mods.size())
        m_belowTop.reset();
    else
        m_belowTop = CheckedProject(m_written.withMods(layer), &edited());
}

Result<Change> Workspace::plan(std::span<const Edit> edits) const
{
    const auto change = planChange(edited(), edits);
    return change && m_layer > 0 ? changeInMod(m_written, snapshot(), m_layer - 1, *change) : change;
}

Change Workspace::apply(const Change& change)
{
    for (const FileChange& file : change) {
        if (file.unreadBase && !currentDocument(file.path))
            m_written = m_written.withChange({changeBetween(file.path, nullptr, file.unreadBase)});
    }
    Change inverse = m_written.inverseOf(change);
    for (const FileChange& file : change)
        m_savedWhereUnsaved.try_emplace(file.path, currentDocument(file.path));
    m_written = m_written.withChange(change);
    m_state = ProjectState(m_written.withMods(), &m_state);
    setLayer(m_layer);
    for (const FileChange& file : change)
        noteOnDisk(file.path, savedDocument(file.path));
    return inverse;
}

std::vector<std::string> Workspace::unsavedFiles() const
{
    std::vector<std::string> paths;
    paths.reserve(m_savedWhereUnsaved.size());
    for (const auto& [path, saved] : m_savedWhereUnsaved)
        paths.push_back(path);
    return paths;
}

DocumentPtr Workspace::savedDocument(const std::string& path) const
{
    const auto saved = m_savedWhereUnsaved.find(path);
    return saved == m_savedWhereUnsaved.end() ? currentDocument(path) : saved->second;
}

void Workspace::noteOnDisk(const std::string& path, const DocumentPtr& document)
{
    if (isSameVersion(document, currentDocument(path)))
        m_savedWhereUnsaved.erase(path);
    else
        m_savedWhereUnsaved[path] = document;
}

DocumentPtr Workspace::currentDocument(const std::string& path) const
{
    const auto file = m_written.findFile(path);
    return file ? m_written.file(*file).document : nullptr;
}

WriteOutcome Workspace::save(std::span<const std::string> overwrite)
{
    const Layout& layout = m_written.layout();
    std::vector<FolderWrites> layers;
    for (std::size_t layer = 0; layer < m_folders.size(); ++layer)
        layers.push_back({m_folders[layer], {}, layer == 0 ? "" : layout.mods[layer - 1].pathOf("")});
    for (const auto& [path, saved] : m_savedWhereUnsaved) {
        const Mod* mod = layout.modOf(path);
        FolderWrites& layer = layers[mod ? mod - layout.mods.data() + 1 : 0];
        // Making the folder again would leave a few stray files, and the moved project without the edits.
        if (std::error_code error; !is_directory(layer.folder.root(), error))
            return {0,
                    cannotSave(path, layer.folder.root().string() + " has been moved or deleted; put it back first")};
        const auto bytes = isBuiltInAgain(m_written, path) ? std::nullopt : bytesOf(currentDocument(path));
        layer.writes.push_back(
            {path.substr(layer.prefix.size()), bytes, bytesOf(saved), std::ranges::count(overwrite, path) > 0});
    }
    WriteOutcome outcome = writeFolders(layers);
    if (!outcome.failure)
        m_savedWhereUnsaved.clear();
    return outcome;
}

} // namespace assay
