#include "check/file_problems.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::string lineAndColumn(const Location& where)
{
    return fmt::format("line {}, column {}", where.line, where.column);
}

std::string otherLines(const Document& document, std::span<const ByteOffset> others)
{
    if (others.empty())
        return {};
    constexpr std::size_t mostListed = 3;
    std::vector<std::string> lines;
    for (const ByteOffset offset : others.first(std::min(others.size(), mostListed)))
        lines.push_back(std::to_string(document.positionOf(offset).line));
    return fmt::format(" (and {} more, on line {}{})", others.size(), fmt::join(lines, ", "),
                       others.size() > mostListed ? ", ..." : "");
}

Finding libertyFinding(const ProjectFile& file, Dialect dialect, Liberty liberty, std::span<const ByteOffset> offsets)
{
    const std::string what = std::string(describe(liberty)) + otherLines(*file.document, offsets.subspan(1));
    const ByteRange at{offsets.front(), offsets.front() + 1};
    if (liberty == Liberty::HugeInteger)
        return {
            .code = Code::Precision, .severity = Severity::Warning, .at = at, .message = what + ", which Godot rounds"};
    if (file.role == FileRole::Project)
        return {.code = Code::Syntax, .at = at, .message = what};
    const Dialect allowing = *std::ranges::find_if(allDialects, [&](Dialect one) {
        // Suggesting a dialect that forbids something this one allows would only trade one error for another.
        return allows(one, liberty) && (dialect == Dialect::Strict || one == Dialect::Lenient);
    });
    return {.code = Code::Syntax,
            .at = at,
            .message = fmt::format(R"({}, which the dialect "{}" forbids and "{}" allows)", what, dialectName(dialect),
                                   dialectName(allowing))};
}

void addInheritanceLoops(const Table& table, std::vector<Findings>& findingsByFile)
{
    // A walk that runs into its own trail has found a loop; one that meets an older trail has not.
    std::vector<std::optional<RowIndex>> walkThatPassed(table.rowCount());
    for (RowIndex walk = 0; walk < table.rowCount(); ++walk) {
        std::optional<RowIndex> row = walk;
        for (; row && !walkThatPassed[*row]; row = table.parentOf(*row))
            walkThatPassed[*row] = walk;
        if (!row || walkThatPassed[*row] != walk)
            continue;
        std::string chain(table.id(*row));
        for (auto next = table.parentOf(*row); next != row; next = table.parentOf(*next))
            chain += " -> " + std::string(table.id(*next));
        findingsByFile[table.partOf(*row).file].push_back(
            {.code = Code::InheritanceLoop,
             .at = table.row(*row).member(table.spec().inherits).range(),
             .message = fmt::format("this row inherits from itself: {} -> {}", shorten(chain, 200), table.id(*row))});
    }
}

/// What loading would say of the files that a table names, now that they have gone.
void addRemovedFiles(const Snapshot& snapshot, const TableSpec& table, std::vector<Findings>& findingsByFile)
{
    std::vector<std::string_view> named(table.files.begin(), table.files.end());
    named.insert(named.end(), {table.schema, table.rowSchema});
    for (const std::string_view path : named) {
        if (const auto file = snapshot.findFile(path); file && snapshot.file(*file).isRemoved)
            findingsByFile[*file].push_back({.code = Code::File, .message = "the file does not exist"});
    }
}

} // namespace

Findings readingFindings(const ProjectFile& file, Dialect dialect)
{
    if (file.isRemoved)
        return {};
    if (!file.document)
        return {{.code = file.readErrorCode, .message = file.readError}};
    if (file.role == FileRole::Project)
        dialect = Dialect::Jsonc;
    const Document& document = *file.document;

    Findings findings;
    for (const SyntaxError& error : document.reading().errors)
        findings.push_back({.code = error.code, .at = error.range, .message = error.message});

    std::map<Liberty, std::vector<ByteOffset>> forbidden;
    for (const auto [offset, liberty] : document.reading().liberties) {
        if (liberty == Liberty::HugeInteger ? dialect == Dialect::Godot : !allows(dialect, liberty))
            forbidden[liberty].push_back(offset);
    }
    for (const auto& [liberty, offsets] : forbidden)
        findings.push_back(libertyFinding(file, dialect, liberty, offsets));

    for (const DuplicateKey& duplicate : document.reading().duplicates) {
        const std::string key = document.text().substr(duplicate.later.begin, duplicate.later.size());
        // Notes are not data, and a file may well have several.
        if (isNoteKey(std::string_view(key).substr(1, key.size() - 2)))
            continue;
        findings.push_back({.code = Code::DuplicateKey,
                            .at = duplicate.later,
                            .message = fmt::format("the key {} is also at {}; this later one wins", shorten(key, 80),
                                                   lineAndColumn(file.locate(duplicate.earlier)))});
    }
    return findings;
}

std::optional<Finding> shapeFinding(const Snapshot& snapshot, FileIndex index)
{
    const ProjectFile& file = snapshot.file(index);
    const std::vector<TableIndex>& tables = snapshot.layout().tablesOfFile[index];
    if (!isWellFormed(file.document))
        return std::nullopt;
    const auto fits = [&](TableIndex table) { return snapshot.table(table).partIn(index)->pattern != nullptr; };
    // A file that a glob takes in need only fit one of its tables.
    const bool fitsAny = std::ranges::any_of(tables, fits);
    const auto misfit = std::ranges::find_if(tables, [&](TableIndex table) {
        return !fits(table) && (!fitsAny || std::ranges::count(snapshot.table(table).spec().files, file.path) > 0);
    });
    if (misfit == tables.end())
        return std::nullopt;

    const TableSpec& table = snapshot.table(*misfit).spec();
    std::vector<std::string> paths;
    paths.reserve(table.rows.size());
    for (const PathPattern& pattern : table.rows)
        paths.push_back(quote(pattern.text()));
    const JsonValue root = file.document->root();
    return Finding{.code = Code::Shape,
                   .at = root.mark(),
                   .message = fmt::format("the rows of {} should be at {}, but the file holds {}{}", table.name,
                                          joinWords(paths, "or"), describe(root),
                                          root.isContainer() ? " with no array or object there" : "")};
}

void addTableFindings(const Snapshot& snapshot, TableIndex index, std::vector<Findings>& findingsByFile)
{
    const Table& table = snapshot.table(index);
    // With mods, a file that is named may be one that a mod is to supply, or has removed.
    if (snapshot.layout().mods.empty())
        addRemovedFiles(snapshot, table.spec(), findingsByFile);
    for (const auto [earlier, later] : table.ids().repeats()) {
        const Location other = snapshot.file(table.partOf(earlier).file).locate(table.idRange(earlier));
        findingsByFile[table.partOf(later).file].push_back(
            {.code = Code::DuplicateId,
             .at = table.idRange(later),
             .message = fmt::format("{} has another row {}, in {} at {}", table.name(), quote(table.id(later)),
                                    other.file, lineAndColumn(other))});
    }
    if (!table.spec().inherits.empty())
        addInheritanceLoops(table, findingsByFile);
}

} // namespace assay
