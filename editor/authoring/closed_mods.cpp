#include "authoring/closed_mods.h"

#include "io/glob.h"

#include <algorithm>

namespace assay {
namespace {

/// A folder of the project, with the unsaved edits in place of what the disk holds.
class EditedFolder final : public Folder {
public:
    /// `prefix` is empty, or ends in a slash.
    EditedFolder(Snapshot written, std::string prefix, std::shared_ptr<const Folder> disk)
        : m_written(std::move(written)), m_prefix(std::move(prefix)), m_disk(std::move(disk))
    {
    }

    [[nodiscard]] bool contains(const std::string& path) const override
    {
        return edited(path) || m_disk->contains(path);
    }

    [[nodiscard]] Result<std::string> read(const std::string& path) const override
    {
        const DocumentPtr document = edited(path);
        return document ? document->text() : m_disk->read(path);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& directory, int depth) const override
    {
        return m_disk->list(directory, depth);
    }

private:
    [[nodiscard]] DocumentPtr edited(const std::string& path) const
    {
        const auto file = m_written.findFile(m_prefix + path);
        return file ? m_written.file(*file).document : nullptr;
    }

    Snapshot m_written;
    std::string m_prefix;
    std::shared_ptr<const Folder> m_disk;
};

} // namespace

std::vector<Snapshot> withEachClosedMod(const Workspace& workspace, std::string_view text)
{
    const Snapshot& written = workspace.written();
    const auto project = std::make_shared<EditedFolder>(written, "", written.layout().folder);
    std::set<std::string> folders;
    for (const std::string parent : {"mods/", "variants/"}) {
        for (const std::string& path : expandGlob(*project, parent + "*/**/*.json")) {
            const std::string folder = path.substr(0, path.find('/', parent.size()));
            const auto known = written.findFile(path);
            const bool isProjectData = known && !written.layout().tablesOfFile[*known].empty();
            if (written.layout().modOf(path) || isProjectData || !written.findFile(path.substr(folder.size() + 1)))
                continue;
            if (const auto bytes = project->read(path);
                bytes && (bytes->find(text) != std::string::npos || path.find(text) != std::string::npos))
                folders.insert(folder);
        }
    }
    std::vector<Snapshot> snapshots;
    for (const std::string& folder : folders) {
        LoadOptions options = *written.layout().options;
        for (Mod& open : options.mods)
            open.folder = std::make_shared<EditedFolder>(written, open.pathOf(""), open.folder);
        const auto disk = std::make_shared<DiskFolder>(workspace.folder() / folder);
        options.mods.push_back({folder, std::make_shared<EditedFolder>(written, folder + '/', disk)});
        snapshots.push_back(Snapshot::load(project, options));
    }
    return snapshots;
}

} // namespace assay
