#include "project/snapshot.h"

#include "base/parallel.h"
#include "io/glob.h"
#include "project/loader.h"
#include "project/overlay.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

/// Whether the project's tables may be other ones now that a file has changed from `before` to `now`.
bool affectsLayout(const ProjectSpec& spec, const ProjectFile& before, const ProjectFile& now)
{
    // A project file that is half typed would take every table away.
    if (now.path == projectFileName)
        return !now.document || !now.document->hasSyntaxErrors();
    if (now.role != FileRole::Data)
        return now.role == FileRole::Schema;
    const auto takesItByGlob = [&](const TableSpec& table) {
        return table.takesFile(now.path) && std::ranges::any_of(table.files, isGlob);
    };
    const bool wasRepaired = !before.usableRoot() && now.usableRoot();
    return (before.isRemoved != now.isRemoved || wasRepaired) && std::ranges::none_of(spec.tables, takesItByGlob);
}

/// Whether a glob of the table has lost its last file or gained its first. One with none is a problem of the layout's.
bool hasGlobEmptiedOrFilled(const TableSpec& table, std::span<const ProjectFile> before,
                            std::span<const ProjectFile> now)
{
    return std::ranges::any_of(table.files, [&](const std::string& pattern) {
        const auto isMatch = [&](const ProjectFile& file) {
            return file.role == FileRole::Data && !file.isRemoved && matchesGlob(pattern, file.path);
        };
        return isGlob(pattern) && std::ranges::any_of(before, isMatch) != std::ranges::any_of(now, isMatch);
    });
}

} // namespace

Snapshot Snapshot::load(const std::filesystem::path& folder, LoadOptions options)
{
    options.defaultDialect = defaultDialectFor(folder);
    return load(std::make_shared<DiskFolder>(folder), options);
}

Snapshot Snapshot::load(std::shared_ptr<const Folder> folder, const LoadOptions& options)
{
    return from(loadFiles(std::move(folder), std::make_shared<LoadOptions>(options)));
}

Snapshot Snapshot::from(LoadedFiles loaded)
{
    Snapshot snapshot;
    snapshot.m_layout = std::make_shared<Layout>(std::move(loaded.layout));
    snapshot.m_files = std::make_shared<std::vector<ProjectFile>>(std::move(loaded.files));
    snapshot.buildAllTables();
    return snapshot;
}

Snapshot Snapshot::withChange(const Change& change) const
{
    Snapshot next = *this;
    auto files = std::make_shared<std::vector<ProjectFile>>(*m_files);
    next.m_files = files;
    std::set<TableIndex> touchedTables;
    bool needsLayout = false;
    bool addsOrRemovesFile = false;
    for (const FileChange& one : change) {
        if (!next.findFile(one.path)) {
            next.m_layout = std::make_shared<Layout>(withNewFile(*next.m_layout, one.path));
            files->push_back({.path = one.path, .isRemoved = true});
        }
        const FileIndex index = *next.findFile(one.path);
        ProjectFile& touched = (*files)[index];
        const ProjectFile before = touched;
        touched.isRemoved = !one.existsAfter;
        if (touched.isRemoved)
            touched.document = nullptr;
        else if (touched.document)
            touched.document = touched.document->spliced(one.splices);
        else
            touched.document = Document::read(applySplices("", one.splices));
        needsLayout = needsLayout || affectsLayout(spec(), before, touched);
        addsOrRemovesFile = addsOrRemovesFile || before.isRemoved != touched.isRemoved;
        const std::vector<TableIndex>& tables = next.m_layout->tablesOfFile[index];
        touchedTables.insert(tables.begin(), tables.end());
    }

    const auto changesAGlob = [&](TableIndex table) {
        return hasGlobEmptiedOrFilled(spec().tables[table], *m_files, *files);
    };
    if (needsLayout || (addsOrRemovesFile && std::ranges::any_of(touchedTables, changesAGlob)))
        return from(loadFiles(m_layout->folder, m_layout->options, std::move(*files)));
    if (next.m_layout != m_layout) {
        next.buildAllTables();
        return next;
    }
    for (const TableIndex index : touchedTables)
        next.m_tables[index] = next.buildTable(index, m_tables[index].get());
    return next;
}

Snapshot Snapshot::withMods(std::optional<std::size_t> count) const
{
    const auto mods = std::span(m_layout->mods).first(count.value_or(m_layout->mods.size()));
    if (mods.empty())
        return *this;
    Snapshot next = *this;
    auto files = std::make_shared<std::vector<ProjectFile>>(*m_files);
    next.m_files = files;
    std::set<TableIndex> touchedTables;
    for (FileIndex index = 0; index < files->size(); ++index) {
        std::vector<ProjectFile> patches;
        for (const Mod& mod : mods) {
            if (const auto patch = findFile(mod.pathOf(file(index).path)); patch && !file(*patch).isRemoved)
                patches.push_back(file(*patch));
        }
        if (patches.empty() || file(index).role != FileRole::Data)
            continue;
        (*files)[index] = withPatches(file(index), patches, tablesIn(index));
        touchedTables.insert(m_layout->tablesOfFile[index].begin(), m_layout->tablesOfFile[index].end());
    }
    for (const TableIndex index : touchedTables)
        next.m_tables[index] = next.buildTable(index, m_tables[index].get());
    return next;
}

Change Snapshot::inverseOf(const Change& change) const
{
    Change inverse;
    for (const FileChange& one : change) {
        const auto index = findFile(one.path);
        const Document* document = index ? file(*index).document.get() : nullptr;
        inverse.push_back({one.path, inverseSplices(document ? document->text() : std::string_view(), one.splices),
                           document != nullptr});
    }
    return inverse;
}

void Snapshot::buildAllTables()
{
    m_tables.resize(spec().tables.size());
    parallelFor(m_tables.size(),
                [this](std::size_t index) { m_tables[index] = buildTable(static_cast<TableIndex>(index), nullptr); });
}

std::shared_ptr<const Table> Snapshot::buildTable(TableIndex index, const Table* previous) const
{
    const TableSpec& table = spec().tables[index];
    std::vector<std::string> fields;
    for (const ReferenceRule& rule : spec().references) {
        if (!rule.field.empty() && std::ranges::count(rule.to, table.name) > 0 &&
            std::ranges::count(fields, rule.field) == 0)
            fields.push_back(rule.field);
    }
    return std::make_shared<Table>(table, m_layout->filesOfTable[index], files(), fields, previous);
}

std::optional<FileIndex> Snapshot::findFile(std::string_view path) const
{
    const auto entry = m_layout->fileByPath.find(path);
    return entry == m_layout->fileByPath.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<TableIndex> Snapshot::findTable(std::string_view name) const
{
    const auto found = std::ranges::find(spec().tables, name, &TableSpec::name);
    if (found == spec().tables.end())
        return std::nullopt;
    return static_cast<TableIndex>(found - spec().tables.begin());
}

std::vector<const TableSpec*> Snapshot::tablesIn(FileIndex file) const
{
    std::vector<const TableSpec*> tables;
    for (const TableIndex index : m_layout->tablesOfFile[file])
        tables.push_back(&spec().tables[index]);
    return tables;
}

std::optional<RowRef> Snapshot::rowAt(FileIndex file, ByteOffset offset) const
{
    std::optional<RowRef> innermost;
    const auto sizeOf = [this](RowRef ref) { return table(ref.table).row(ref.row).range().size(); };
    for (const TableIndex index : m_layout->tablesOfFile[file]) {
        const auto [first, end] = table(index).rowsOverlapping(*table(index).partIn(file), {offset, offset + 1});
        if (first != end && (!innermost || sizeOf({index, first}) < sizeOf(*innermost)))
            innermost = {index, first};
    }
    return innermost;
}

std::string Snapshot::addressOf(RowRef row, std::span<const std::string> field) const
{
    return escapeStep(table(row.table).name()) + '/' + escapeStep(table(row.table).id(row.row)) +
           (field.empty() ? "" : '/' + joinSteps(field));
}

} // namespace assay
