#include "analysis/lab/variants.h"

#include "authoring/mod_patch.h"
#include "base/spelling.h"
#include "base/text.h"
#include "io/glob.h"
#include "project/overlay.h"

#include <fmt/format.h>

#include <set>

namespace assay {
namespace {

const std::string variantsFolder = "variants";

/// A patch can only replace a whole list. This file has the data as it was, which tells what the variant changed in
/// one.
const std::string baseFile = ".base.json";

/// `ours`, with what has changed from `base` to `now` inside its lists. Nothing for a value that has gone.
std::optional<std::string> rebased(JsonValue ours, JsonValue base, JsonValue now, bool isInList)
{
    const auto isSame = [](JsonValue one, JsonValue other) {
        return one && other ? sameValue(one, other) : !one && !other;
    };
    const auto textOf = [](JsonValue value) { return value ? std::optional(strictText(value)) : std::nullopt; };
    if (isInList && isSame(ours, base))
        return textOf(now);
    const bool areLists = ours.isArray() && base.isArray() && now.isArray() && ours.childCount() == base.childCount();
    std::vector<std::string> parts;
    if (areLists && now.childCount() >= base.childCount()) {
        for (std::size_t index = 0; index < now.childCount(); ++index)
            parts.push_back(*rebased(ours.element(index), base.element(index), now.element(index), true));
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    if (!ours.isObject() || !base.isObject() || !now.isObject())
        return textOf(ours);
    std::set<std::string> done;
    for (const JsonValue side : {ours, isInList ? now : JsonValue()}) {
        for (const JsonValue member : side.children()) {
            const std::string key = member.key();
            const auto text = rebased(ours.member(key), base.member(key), now.member(key), isInList);
            if (done.insert(key).second && text)
                parts.push_back(jsonString(key) + ": " + *text);
        }
    }
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// The variant, brought up to date with the data of `current`.
Result<Mod> updatedFor(const Mod& variant, const Snapshot& current)
{
    const auto baseText = variant.folder->read(baseFile);
    const DocumentPtr bases = Document::read(baseText ? *baseText : "{}");
    FileTexts files;
    for (const std::string& path : expandGlob(*variant.folder, "**/*")) {
        const auto bytes = variant.folder->read(path);
        if (!bytes)
            return Failure{variant.pathOf(path) + ": " + bytes.error()};
        const DocumentPtr patch = Document::read(*bytes);
        const JsonValue base = bases->hasSyntaxErrors() ? JsonValue() : bases->root().member(path);
        const auto index = current.findFile(path);
        const JsonValue now = index ? current.file(*index).usableRoot() : JsonValue();
        const bool isOutdated = base && now && !patch->hasSyntaxErrors() && !sameValue(base, now);
        files[path] = isOutdated ? rebased(patch->root(), base, now, false).value_or(*bytes) : *bytes;
    }
    return Mod{variant.path, std::make_shared<MemoryFolder>(std::move(files))};
}

std::string pathOfVariant(const std::string& name)
{
    return variantsFolder + '/' + name;
}

Result<Mod> findVariant(const Workspace& workspace, const std::string& name)
{
    const std::vector<std::string> names = listVariants(workspace);
    if (std::ranges::count(names, name) == 0)
        return Failure{"no variant " + quote(name) + didYouMean(name, names)};
    const auto folder = DiskFolder(workspace.folder()).resolve(pathOfVariant(name));
    return folder ? Result(Mod{pathOfVariant(name), std::make_shared<DiskFolder>(*folder)}) : folder.failure();
}

/// Read from the disk again, with one more mod that is not yet applied.
Snapshot savedWith(const Workspace& workspace, const std::optional<Mod>& mod)
{
    const Layout& layout = workspace.written().layout();
    LoadOptions options = *layout.options;
    if (mod)
        options.mods.push_back(*mod);
    return Snapshot::load(layout.folder, options);
}

/// What leads from the data of `from` to that of `to`.
Result<Change> differenceInData(const Snapshot& from, const Snapshot& to)
{
    Change change;
    for (const ProjectFile& file : to.files()) {
        const auto index = from.findFile(file.path);
        const DocumentPtr old = index ? from.file(*index).document : nullptr;
        if (file.role == FileRole::Patch || (!old && !file.document) ||
            (old && file.document && old->text() == file.document->text()))
            continue;
        if (file.role != FileRole::Data || !old || old->hasSyntaxErrors() || !file.document ||
            file.document->hasSyntaxErrors())
            return Failure{"a variant holds only values in the tables' files, and cannot hold the change to " +
                           file.path};
        change.push_back({file.path, {differenceBetween(old->text(), file.document->text())}});
    }
    return change;
}

} // namespace

std::vector<std::string> listVariants(const Workspace& workspace)
{
    std::set<std::string> names;
    for (const std::string& path : expandGlob(DiskFolder(workspace.folder()), variantsFolder + "/*/**/*"))
        names.insert(std::next(std::filesystem::path(path).begin())->string());
    return {names.begin(), names.end()};
}

Result<FileTexts> planVariant(const Workspace& workspace, const std::string& name)
{
    // Where tables are found by looking, the variant's files would be taken for more of them.
    if (!workspace.state().gameData())
        return Failure{"variants are for the balance lab, and this project names no game"};
    if (name.empty() || name.starts_with('.') || trimmed(name) != name ||
        name.find_first_of("/\\:*?\"<>|\n") != std::string::npos)
        return Failure{quote(name) + " cannot be a folder's name"};
    if (std::ranges::count(listVariants(workspace), name) > 0)
        return Failure{"there is a variant " + quote(name) + " already"};
    const Snapshot written =
        savedWith(workspace, Mod{pathOfVariant(name), std::make_shared<MemoryFolder>(FileTexts())});
    const Snapshot shown = written.withMods();
    const auto wanted = differenceInData(shown, workspace.state().snapshot());
    if (wanted && wanted->empty())
        return Failure{"there are no edits to keep"};
    const auto patches = wanted ? changeInMod(written, shown, written.layout().mods.size() - 1, *wanted) : wanted;
    if (!patches)
        return patches.failure();

    const Snapshot patched = written.withChange(*patches);
    FileTexts files;
    std::vector<std::string> bases;
    for (const FileChange& edited : *wanted)
        bases.push_back(jsonString(edited.path) + ": " +
                        strictText(shown.file(*shown.findFile(edited.path)).usableRoot()));
    files[pathOfVariant(name) + '/' + baseFile] = fmt::format("{{{}}}\n", fmt::join(bases, ",\n"));
    for (const FileChange& patch : *patches)
        files[patch.path] = patched.file(*patched.findFile(patch.path)).document->text();
    return files;
}

Result<> saveVariant(const Workspace& workspace, const std::string& name)
{
    const auto files = planVariant(workspace, name);
    if (!files)
        return files.failure();
    std::vector<FileWrite> writes;
    for (const auto& [path, text] : *files)
        writes.push_back({path, text});
    const WriteOutcome outcome = writeFiles(DiskFolder(workspace.folder()), writes);
    return outcome.failure ? *outcome.failure : Result<>();
}

Result<ProjectState> openVariant(const Workspace& workspace, const std::string& name)
{
    const auto found = findVariant(workspace, name);
    const auto mod = found ? updatedFor(*found, savedWith(workspace, std::nullopt).withMods()) : found;
    return mod ? Result(ProjectState(savedWith(workspace, *mod).withMods())) : mod.failure();
}

ProjectState openSaved(const Workspace& workspace)
{
    return ProjectState(savedWith(workspace, std::nullopt).withMods());
}

Result<Change> changeToPromote(const Workspace& workspace, const std::string& name)
{
    const auto found = findVariant(workspace, name);
    const auto mod = found ? updatedFor(*found, workspace.snapshot()) : found;
    if (!mod)
        return mod.failure();
    const Snapshot& shown = workspace.snapshot();
    std::vector<Edit> edits;
    for (const std::string& path : expandGlob(*mod->folder, "**/*")) {
        const auto index = shown.findFile(path);
        const auto bytes = mod->folder->read(path);
        if (!index || shown.file(*index).role != FileRole::Data || !shown.file(*index).usableRoot() || !bytes)
            return Failure{mod->pathOf(path) + " patches none of the tables' files; move it by hand"};
        const ProjectFile patch{.path = mod->pathOf(path), .document = Document::read(*bytes)};
        const ProjectFile base{.path = path, .document = shown.file(*index).document};
        const ProjectFile merged = withPatches(base, {&patch, 1}, shown.tablesIn(*index));
        if (patch.document->hasSyntaxErrors() || !merged.usableRoot() ||
            (merged.overlay && hasErrors(merged.overlay->problems)))
            return Failure{patch.path + " has errors, or removes the whole file"};
        edits.emplace_back(SetValue{{*index, {}}, strictText(merged.usableRoot())});
    }
    return workspace.plan(edits);
}

Result<> removeVariant(const Workspace& workspace, const std::string& name)
{
    const auto mod = findVariant(workspace, name);
    if (!mod)
        return mod.failure();
    std::vector<FileWrite> writes{{.path = mod->pathOf(baseFile), .overwritesOthers = true}};
    for (const std::string& path : expandGlob(*mod->folder, "**/*.json"))
        writes.push_back({.path = mod->pathOf(path), .overwritesOthers = true});
    if (const WriteOutcome outcome = writeFiles(DiskFolder(workspace.folder()), writes); outcome.failure)
        return *outcome.failure;
    std::error_code isNotEmpty;
    std::filesystem::remove(workspace.folder() / mod->path, isNotEmpty);
    std::filesystem::remove(workspace.folder() / variantsFolder, isNotEmpty);
    return {};
}

} // namespace assay
