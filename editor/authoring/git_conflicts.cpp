#include "authoring/git_conflicts.h"

#include "authoring/file_merge.h"
#include "authoring/git.h"

#include <algorithm>

namespace assay {
namespace {

struct MarkedSides {
    std::string ours;
    std::string theirs;
};

/// Nothing if the file has no markers, or they are not in their order.
std::optional<MarkedSides> splitAtMarkers(const ProjectFile& file)
{
    enum class Part : std::uint8_t { Common, Ours, Base, Theirs };
    Part part = Part::Common;
    MarkedSides sides;
    bool hasConflict = false;
    std::string_view text =
        file.document && file.document->hasSyntaxErrors() ? file.document->text() : std::string_view();
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (part == Part::Common && line.starts_with("<<<<<<<")) {
            part = Part::Ours;
            hasConflict = true;
        } else if (part == Part::Ours && line.starts_with("|||||||")) {
            part = Part::Base;
        } else if ((part == Part::Ours || part == Part::Base) && line.starts_with("=======")) {
            part = Part::Theirs;
        } else if (part == Part::Theirs && line.starts_with(">>>>>>>")) {
            part = Part::Common;
        } else {
            sides.ours += part == Part::Common || part == Part::Ours ? line : "";
            sides.theirs += part == Part::Common || part == Part::Theirs ? line : "";
        }
    }
    return hasConflict && part == Part::Common ? std::optional(sides) : std::nullopt;
}

} // namespace

bool hasConflictMarkers(const ProjectFile& file)
{
    return splitAtMarkers(file).has_value();
}

Result<FileVersions> versionsInConflict(const Workspace& workspace, const ProjectFile& file)
{
    MarkedSides sides = splitAtMarkers(file).value_or(MarkedSides());
    FileVersions versions{file.path, nullptr, Document::read(std::move(sides.ours)),
                          Document::read(std::move(sides.theirs))};
    if (versions.ours->hasSyntaxErrors() || versions.theirs->hasSyntaxErrors())
        return Failure{"one side of " + file.path + " is not valid JSON"};

    const std::filesystem::path path = workspace.folder() / file.path;
    const auto staged = runGit(path.parent_path(), {{"cat-file", "blob", ":1:./" + QString(path.filename().c_str())}});
    versions.base = Document::read(staged ? staged->output.toStdString() : "");
    if (versions.base->hasSyntaxErrors())
        versions.base = emptyBaseFor(*versions.ours);

    const auto tables = workspace.written().tablesIn(*workspace.written().findFile(file.path));
    if (!mergeBothWays(*versions.base, *versions.ours, versions.theirs, tables).keepsComments)
        return Failure{"a new comment in " + file.path + " belongs to no value"};
    return versions;
}

} // namespace assay
