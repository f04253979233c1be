#pragma once

#include "check/checked_project.h"
#include "data/data_value.h"

#include <filesystem>
#include <map>
#include <memory>
#include <span>

namespace assay {

/// The game's only way to its tuning data. Immutable, cheap to copy, and safe to read from any thread. A missing,
/// unreadable or broken file gives an empty table and a diagnostic, and the others load.
class DataRegistry {
public:
    /// Loads every *.json in the folder. No project file is needed.
    static DataRegistry load(const std::filesystem::path& folder);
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

    /// A diagnostic at the place where `at`, or its nearest parent, is written.
    [[nodiscard]] Diagnostic problem(Code code, const DataValue& at, std::string message,
                                     Severity severity = Severity::Error) const;

    /// Another file of the project, such as a script.
    [[nodiscard]] Result<std::string> readFile(std::string_view relativePath) const;
    /// The sorted paths of the files directly in one of the project's folders.
    [[nodiscard]] std::vector<std::string> filesIn(std::string_view folder) const;

private:
    struct LoadedTable;
    [[nodiscard]] const LoadedTable& loaded(TableIndex index) const;

    std::shared_ptr<const CheckedProject> m_project;
    std::shared_ptr<const Diagnostics> m_diagnostics;
    std::vector<std::shared_ptr<LoadedTable>> m_tables;
};

} // namespace assay
