#include "ui/cells/cell_summary.h"

#include "authoring/find_places.h"
#include "base/text.h"
#include "ui/text.h"

namespace assay::ui {
namespace {

class Summary {
public:
    Summary() = default;
    Summary(const ShownProject& project, RowRef row) : m_project(&project), m_row(row) {}

    QString of(JsonValue value, const JsonPath& field) &&
    {
        if (value)
            append(value, field, false);
        return qt(m_text).replace('\n', u'↵');
    }

private:
    static constexpr std::size_t longest = 300;

    static std::string plain(JsonValue value)
    {
        return shorten(value.isString() ? value.string() : std::string(value.source()), longest);
    }

    /// What the row is called that the value or its key refers to; nothing if it is no reference.
    [[nodiscard]] std::optional<std::string> nameFor(JsonValue value, const JsonPath& field, bool forKey) const
    {
        const bool canRefer = m_project && (forKey ? value.hasKey() : !value.isContainer());
        const auto* rule = canRefer ? m_project->references(m_row.table).ruleAt(m_row.row, field, forKey) : nullptr;
        if (!rule)
            return std::nullopt;
        const std::string id = forKey ? value.key() : plain(value);
        const auto target = m_project->references(m_row.table).resolve(*rule, id);
        const JsonValue title = target ? titleOf(m_project->table(target->table).row(target->row)) : JsonValue();
        return title && !title.string().empty() ? plain(title) : id;
    }

    /// An object of just one reference and one number reads as an amount of that row.
    [[nodiscard]] std::optional<std::string> asAmount(JsonValue object, const JsonPath& field) const
    {
        std::optional<std::string> name;
        JsonValue amount;
        for (const JsonValue child :
             object.isObject() && object.childCount() == 2 ? object.children() : JsonChildren()) {
            if (auto found = nameFor(child, field + child.key(), false))
                name = std::move(found);
            else
                amount = child;
        }
        return name && amount.isNumber() ? std::optional(plain(amount) + ' ' + *name) : std::nullopt;
    }

    void appendChild(JsonValue child, const JsonPath& field)
    {
        const auto keyName = nameFor(child, field, true);
        if (keyName && child.isNumber()) {
            m_text += plain(child) + ' ' + *keyName;
            return;
        }
        // A name or an id speaks for itself.
        if (const std::string key = child.key();
            child.hasKey() && !(child.isString() && (key == "name" || key == "id")))
            m_text += keyName.value_or(key) + ' ';
        if (const auto name = nameFor(child, field, false))
            m_text += *name;
        else
            append(child, field, child.childCount() > 1 || child.hasKey());
    }

    void append(JsonValue value, const JsonPath& field, bool isNested)
    {
        if (const auto whole = value.isContainer() ? asAmount(value, field) : plain(value)) {
            m_text += *whole;
            return;
        }
        m_text += isNested ? "(" : "";
        std::size_t position = 0;
        for (const JsonValue child : value.children()) {
            if (m_text.size() > longest) {
                m_text += "…";
                break;
            }
            m_text += position > 0 ? ", " : "";
            appendChild(child, field + (child.hasKey() ? child.key() : std::to_string(position)));
            ++position;
        }
        m_text += isNested ? ")" : "";
    }

    const ShownProject* m_project = nullptr;
    RowRef m_row;
    std::string m_text;
};

} // namespace

QString summaryOf(JsonValue value)
{
    return Summary().of(value, {});
}

QString summaryOf(const ShownProject& project, const CellInfo& info)
{
    return Summary(project, info.cell.row).of(info.shown(), info.cell.field);
}

} // namespace assay::ui
