#include "authoring/pack.h"

#include "base/text.h"
#include "game/content_files.h"
#include "io/safe_write.h"

#include <QProcess>
#include <QTemporaryDir>

#include <dlfcn.h>
#include <fmt/format.h>

namespace assay {
namespace {

constexpr std::string_view launcherScript = R"sh(#!/bin/sh
# Starts the game on this pack's data, and keeps a replay of each run.
here=$(dirname "$(readlink -f "$0")")
case "$*" in *--seed*) ;; *) set -- --seed $(($(date +%s) % 1000000)) "$@" ;; esac
export LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$here/bin/assay-play" "$here/data" --record-in "$here/replays" "$@"
)sh";

constexpr std::string_view noteForTesters = R"(Bellhold, content {}

Run ./play to start in a new mine, or ./play --seed 7 for the same one each time.
Each run leaves a file in replays/. Send those to the designer, who can watch them.

The game needs OpenGL 3.3 and a few system libraries. On Debian 12:

    sudo apt install libqt6openglwidgets6 qt6-qpa-plugins libgl1-mesa-dri liblua5.4-0 libfmt9 fonts-dejavu-core
)";

std::string hashText(const Content& content)
{
    return fmt::format("{:016x}", content.version());
}

/// The name of the folder in the archive at `path`; empty if that is not an archive.
std::string archivedFolder(const std::filesystem::path& path)
{
    const std::string name = path.filename();
    for (const std::string_view ending : {".tar.gz", ".tgz"}) {
        if (asciiLower(name).ends_with(ending))
            return name.substr(0, name.size() - ending.size());
    }
    return {};
}

/// The player that was installed with this program, and the library that both run on.
Result<std::map<std::string, std::filesystem::path>> findPrograms()
{
    std::error_code error;
    const auto player = std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / "assay-play";
    if (!is_regular_file(player, error))
        return Failure{"a pack needs the player, and " + player.string() + " is not installed"};
    // The text lies in the library itself, where the address of a function might be this program's stub for it.
    Dl_info library{};
    if (dladdr(codeName(Code::File).data(), &library) == 0)
        return Failure{"the runtime library cannot be found"};
    const std::filesystem::path runtime = library.dli_fname;
    return std::map<std::string, std::filesystem::path>{{"bin/assay-play", player},
                                                        {"lib/" + runtime.filename().string(), runtime}};
}

Result<> fillFolder(const std::filesystem::path& folder, const Pack& pack)
{
    for (const auto& [path, source] : pack.programs) {
        create_directories((folder / path).parent_path());
        copy_file(source, folder / path);
    }
    std::vector<FileWrite> writes;
    writes.reserve(pack.texts.size());
    for (const auto& [path, bytes] : pack.texts)
        writes.push_back({path, bytes});
    if (const WriteOutcome outcome = writeFiles(DiskFolder(folder), writes); outcome.failure)
        return *outcome.failure;
    using enum std::filesystem::perms;
    permissions(folder / "play", owner_exec | group_exec | others_exec, std::filesystem::perm_options::add);

    const DataRegistry data = DataRegistry::load(folder / "data");
    const CheckedContent checked = checkContent(data);
    if (!checked.content)
        return Failure{"the packed data does not load on its own: " + whyUnplayable(data, checked)};
    return hashText(*checked.content) == pack.contentHash ? Result<>() : Failure{"the packed data has another hash"};
}

Result<> makeArchive(const std::filesystem::path& folder, const std::filesystem::path& archive)
{
    QProcess tar;
    tar.start("tar", {"--create", "--gzip", "--owner=0", "--group=0", "--file", archive.c_str(), "--directory",
                      folder.parent_path().c_str(), "--", folder.filename().c_str()});
    if (tar.waitForFinished(-1) && tar.exitStatus() == QProcess::NormalExit && tar.exitCode() == 0)
        return {};
    const QString said = tar.readAllStandardError().trimmed();
    return Failure{"tar failed: " + (said.isEmpty() ? tar.errorString() : said).toStdString()};
}

} // namespace

std::optional<std::string> whyUnpackable(const ProjectState& state)
{
    if (!state.gameData())
        return "only a Bellhold project can be packed, and project.assay names no game";
    if (!state.content())
        return "the data has errors: " + whyUnplayable(*state.gameData(), state.game());
    return std::nullopt;
}

Result<Pack> planPack(const Workspace& workspace, const std::filesystem::path& path)
{
    const ProjectState& state = workspace.state();
    if (path.empty())
        return Failure{"name a new folder or archive for the pack"};
    if (const auto reason = whyUnpackable(state))
        return Failure{*reason};
    std::error_code error;
    Pack pack{.path = absolute(path, error).lexically_normal(), .contentHash = hashText(*state.content())};
    if (!pack.path.has_filename())
        pack.path = pack.path.parent_path();
    if (exists(symlink_status(pack.path, error)))
        return Failure{path.string() + " exists already; name something new"};
    if (!is_directory(pack.path.parent_path(), error))
        return Failure{"there is no folder " + pack.path.parent_path().string()};
    if (containedPath(canonical(pack.path.parent_path(), error).lexically_relative(workspace.folder()).string()))
        return Failure{path.string() + " is inside the project; name a place outside it"};
    if (const std::string ending = asciiLower(pack.path.extension().string());
        archivedFolder(pack.path).empty() &&
        (ending == ".zip" || ending == ".tar" || ending == ".gz" || ending == ".xz" || ending == ".7z"))
        return Failure{"an archive's name must end in .tar.gz or .tgz"};
    auto programs = findPrograms();
    if (!programs)
        return programs.failure();
    pack.programs = std::move(*programs);

    for (auto& [file, text] : filesOf(*state.content()))
        pack.texts["data/" + file] = std::move(text);
    pack.texts["play"] = launcherScript;
    pack.texts["README.txt"] = fmt::format(noteForTesters, pack.contentHash);
    pack.texts["pack.json"] = fmt::format("{{\"format\": 1, \"content_hash\": \"{}\"}}\n", pack.contentHash);
    return pack;
}

Result<> writePack(const Pack& pack)
try {
    const QTemporaryDir staging((pack.path.parent_path() / ".assay-pack-XXXXXX").c_str());
    if (!staging.isValid())
        return Failure{"cannot write in " + pack.path.parent_path().string() + ": " +
                       staging.errorString().toStdString()};
    const std::filesystem::path top = staging.path().toStdString();
    const std::string archived = archivedFolder(pack.path);
    const std::filesystem::path finished = top / pack.path.filename();
    const std::filesystem::path folder = archived.empty() ? finished : top / archived;
    if (auto filled = fillFolder(folder, pack); !filled)
        return filled;
    if (auto made = archived.empty() ? Result<>() : makeArchive(folder, finished); !made)
        return made;
    rename(finished, pack.path);
    return {};
} catch (const std::filesystem::filesystem_error& error) {
    return Failure{"cannot write " + pack.path.string() + ": " + error.code().message()};
}

} // namespace assay
