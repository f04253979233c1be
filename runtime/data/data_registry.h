#pragma once

#include "check/checked_project.h"
#include "data/data_value.h"

#include <filesystem>
#include <map>
#include <memory>
#include <span>

namespace assay {

/// The key under which codes.json holds a code: the SHA-256, in lower-case hex, of the trimmed and upper-cased text.
std::string codeKey(std::string_view typed);

/// The game's only way to its tuning data. Immutable, cheap to copy, and safe to read from any thread. A missing,
/// unreadable or broken file gives an empty table and a diagnostic, and the others load.
class DataRegistry {
public:
    /// Loads every *.json in the folder, with the mods laid over it in order. No project file is needed.
    /// It waits for a save that is under way, and first completes or rolls back one that was interrupted.
    static DataRegistry load(const std::filesystem::path& folder, std::span<const std::filesystem::path> mods = {});
    /// The same for files in memory, by relative path.
    static DataRegistry fromTexts(std::map<std::string, std::string> files);

    /// Reads a project as it stands, unsaved edits included. Unchanged tables are shared with `previous`.
    explicit DataRegistry(CheckedProject project, const DataRegistry* previous = nullptr);

    [[nodiscard]] const CheckedProject& project() const { return *m_project; }
    /// File, syntax, schema and reference problems, less those that the project ignores.
    [[nodiscard]] const Diagnostics& diagnostics() const { return *m_diagnostics; }

    /// In the order of the file. Empty for an unknown table.
    [[nodiscard]] std::span<const DataValue> rows(std::string_view table) const;
    /// Empty on a miss, and its fields then read as their defaults.
    [[nodiscard]] DataValue row(std::string_view table, std::string_view id) const;
    [[nodiscard]] DataValue balance(std::string_view section) const { return row("balance", section); }

    [[nodiscard]] DataValue material(std::string_view id) const { return row("materials", id); }
    [[nodiscard]] DataValue tool(std::string_view id) const { return row("tools", id); }
    [[nodiscard]] DataValue recipe(std::string_view id) const { return row("recipes", id); }
    [[nodiscard]] DataValue machine(std::string_view id) const { return row("machines", id); }
    [[nodiscard]] DataValue discovery(std::string_view id) const { return row("discoveries", id); }

    /// The row for a code as a player types it. See `codeKey`.
    [[nodiscard]] DataValue code(std::string_view typed) const { return row("codes", codeKey(typed)); }

    /// In seconds: the recipe's time over the balance table's multiplier. A multiplier of zero is left out.
    [[nodiscard]] double craftDuration(std::string_view recipeId) const;

    [[nodiscard]] std::span<const DataValue> layers() const { return rows("layers"); }
    /// The first layer that starts at or above `depth` and ends below it. Empty outside every layer.
    [[nodiscard]] DataValue layerAt(std::int64_t depth) const;
    [[nodiscard]] std::string layerIdAt(std::int64_t depth) const { return layerAt(depth).key(); }

    [[nodiscard]] DataValue cosmetic(std::string_view id) const { return row("cosmetics", id); }
    [[nodiscard]] DataValue dye(std::string_view id) const { return row("dyes", id); }
    [[nodiscard]] std::vector<std::string> cosmeticSlotOrder() const;
    /// In the order of the file. Each has its id as its `key()`.
    [[nodiscard]] std::vector<DataValue> cosmeticsForSlot(std::string_view slot) const;
    /// The id of the slot's first item with `"default": true`, or an empty string.
    [[nodiscard]] std::string defaultCosmeticForSlot(std::string_view slot) const;

    /// False if the table is empty only because one of its files is missing, unreadable, broken or wrongly typed.
    [[nodiscard]] bool isLoaded(std::string_view table) const;
    /// Whether one of `diagnostics()` is an error at `value` or inside it.
    [[nodiscard]] bool hasErrorWithin(const DataValue& value) const;

    /// A diagnostic at the place where `at`, or its nearest parent, is written.
    [[nodiscard]] Diagnostic problem(Code code, const DataValue& at, std::string message,
                                     Severity severity = Severity::Error) const;

    /// Another file of the project, such as a script.
    [[nodiscard]] Result<std::string> readFile(std::string_view relativePath) const;
    /// The files directly in one of the project's folders, by name. A mod's has the mod's path in front.
    [[nodiscard]] std::vector<std::string> filesIn(std::string_view folder) const;

private:
    struct LoadedTable;
    [[nodiscard]] const LoadedTable& loaded(TableIndex index) const;
    [[nodiscard]] DataValue missingRow(std::string_view table, std::string_view id) const;

    std::shared_ptr<const CheckedProject> m_project;
    std::shared_ptr<const Diagnostics> m_diagnostics;
    std::vector<std::shared_ptr<LoadedTable>> m_tables;
};

} // namespace assay
