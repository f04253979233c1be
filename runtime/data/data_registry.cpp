#include "data/data_registry.h"

#include "base/text.h"
#include "check/ignores.h"
#include "data/bellhold.h"
#include "io/journal.h"
#include "project/address.h"

#include <QCryptographicHash>
#include <QString>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

namespace assay {
namespace {

LoadOptions optionsAssumingBellhold()
{
    LoadOptions options = optionsWithBellhold();
    options.assumedGame = bellholdName;
    return options;
}

/// Whether the files are whole, and their top values are of the type that the schema asks for.
bool isLoadable(const CheckedProject& project, const Table& table)
{
    return table.isComplete() && std::ranges::none_of(table.parts(), [&](const TablePart& part) {
               return part.document && !project.fileSchema(table.spec()).types().admits(part.document->root());
           });
}

nlohmann::json withInheritedFields(const Table& table, RowIndex row)
{
    nlohmann::json value = toJson(table.row(row));
    for (const JsonValue field : table.inheritedFields(row))
        value[field.key()] = toJson(field);
    return value;
}

} // namespace

std::string codeKey(std::string_view typed)
{
    const QByteArray code = QString::fromUtf8(typed).trimmed().toUpper().toUtf8();
    return QCryptographicHash::hash(code, QCryptographicHash::Sha256).toHex().toStdString();
}

/// Filled on first use, so that a large table which the game never reads costs nothing.
struct DataRegistry::LoadedTable {
    std::once_flag isFilled;
    std::vector<nlohmann::json> values;
    std::vector<DataValue> rows;
};

DataRegistry DataRegistry::load(const std::filesystem::path& folder, std::span<const std::filesystem::path> mods)
{
    LoadOptions options = optionsAssumingBellhold();
    std::set roots{DiskFolder(folder).root()};
    for (const std::filesystem::path& mod : mods) {
        options.mods.push_back(Mod::at(mod, folder));
        roots.insert(DiskFolder(mod).root());
    }
    const auto locks = settleAndLock(roots, FolderLocks::Reading);
    if (!locks) {
        DataRegistry empty = fromTexts({});
        empty.m_diagnostics = std::make_shared<Diagnostics>(
            Diagnostics{{.code = Code::File, .where = {std::string(projectFileName)}, .message = locks.error()}});
        return empty;
    }
    return DataRegistry(CheckedProject(Snapshot::load(folder, std::move(options)).withMods()));
}

DataRegistry DataRegistry::fromTexts(std::map<std::string, std::string> files)
{
    FileTexts texts;
    texts.merge(files);
    return DataRegistry(
        CheckedProject(Snapshot::load(std::make_shared<MemoryFolder>(std::move(texts)), optionsAssumingBellhold())));
}

DataRegistry::DataRegistry(CheckedProject project, const DataRegistry* previous)
    : m_project(std::make_shared<CheckedProject>(std::move(project)))
{
    const Snapshot& snapshot = m_project->snapshot();
    Diagnostics diagnostics = m_project->diagnostics();
    removeIgnored(snapshot.spec(), diagnostics);
    m_diagnostics = std::make_shared<Diagnostics>(std::move(diagnostics));

    const bool canShare = previous && m_project->hasSameSchemasAs(previous->project());
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index) {
        const bool isUnchanged = canShare && &previous->project().snapshot().table(index) == &snapshot.table(index);
        m_tables.push_back(isUnchanged ? previous->m_tables[index] : std::make_shared<LoadedTable>());
    }
}

const DataRegistry::LoadedTable& DataRegistry::loaded(TableIndex index) const
{
    LoadedTable& result = *m_tables[index];
    std::call_once(result.isFilled, [&] {
        const Snapshot& snapshot = m_project->snapshot();
        const Table& table = snapshot.table(index);
        if (!isLoadable(*m_project, table))
            return;
        result.values.reserve(table.rowCount());
        for (RowIndex row = 0; row < table.rowCount(); ++row) {
            result.rows.emplace_back(&result.values.emplace_back(withInheritedFields(table, row)),
                                     m_project->rowSchema({index, row}), std::string(table.id(row)),
                                     snapshot.addressOf({index, row}));
        }
    });
    return result;
}

std::span<const DataValue> DataRegistry::rows(std::string_view table) const
{
    const auto index = m_project->snapshot().findTable(table);
    return index ? loaded(*index).rows : std::span<const DataValue>();
}

DataValue DataRegistry::row(std::string_view table, std::string_view id) const
{
    const auto index = m_project->snapshot().findTable(table);
    const auto found = index ? m_project->snapshot().table(*index).find(id) : std::nullopt;
    if (found && *found < loaded(*index).rows.size())
        return loaded(*index).rows[*found];
    return missingRow(table, id);
}

DataValue DataRegistry::missingRow(std::string_view table, std::string_view id) const
{
    const auto index = m_project->snapshot().findTable(table);
    return {nullptr, index ? m_project->rowSchema(*index, id) : SchemaView(), std::string(id),
            escapeStep(table) + '/' + escapeStep(id)};
}

double DataRegistry::craftDuration(std::string_view recipeId) const
{
    const double seconds = recipe(recipeId)["craft_time"].number();
    const double multiplier = balance("crafting")["speed_multiplier"].number();
    return multiplier > 0 ? seconds / multiplier : seconds;
}

DataValue DataRegistry::layerAt(std::int64_t depth) const
{
    for (const DataValue& layer : layers()) {
        if (layer["depth_start"].integer() <= depth && depth < layer["depth_end"].integer())
            return layer;
    }
    return missingRow("layers", {});
}

std::vector<std::string> DataRegistry::cosmeticSlotOrder() const
{
    std::vector<std::string> slots;
    std::ranges::transform(rows("cosmetic_slots"), std::back_inserter(slots), &DataValue::key);
    return slots;
}

std::vector<DataValue> DataRegistry::cosmeticsForSlot(std::string_view slot) const
{
    std::vector<DataValue> items;
    std::ranges::copy_if(rows("cosmetics"), std::back_inserter(items),
                         [&](const DataValue& item) { return item["slot"].text() == slot; });
    return items;
}

std::string DataRegistry::defaultCosmeticForSlot(std::string_view slot) const
{
    for (const DataValue& item : cosmeticsForSlot(slot)) {
        if (item["default"].flag())
            return item.key();
    }
    return {};
}

bool DataRegistry::isLoaded(std::string_view table) const
{
    const auto index = m_project->snapshot().findTable(table);
    return index && isLoadable(*m_project, m_project->snapshot().table(*index));
}

bool DataRegistry::hasErrorWithin(const DataValue& value) const
{
    const std::string inside = value.address() + '/';
    return std::ranges::any_of(diagnostics(), [&](const Diagnostic& known) {
        return known.severity == Severity::Error &&
               (known.address == value.address() || known.address.starts_with(inside));
    });
}

Diagnostic DataRegistry::problem(Code code, const DataValue& at, std::string message, Severity severity) const
{
    return {code, severity, locateAddress(m_project->snapshot(), at.address()), at.address(), std::move(message)};
}

Result<std::string> DataRegistry::readFile(std::string_view relativePath) const
{
    return m_project->snapshot().layout().read(std::string(relativePath));
}

std::vector<std::string> DataRegistry::filesIn(std::string_view folder) const
{
    return m_project->snapshot().layout().list(std::string(folder));
}

} // namespace assay
