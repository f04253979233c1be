#include "ui/cells/cell_display.h"

#include "authoring/typed_text.h"
#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFont>

#include <algorithm>

namespace assay::ui {
namespace {

constexpr std::size_t longestSummary = 300;

void appendSummary(JsonValue value, bool isNested, std::string& out)
{
    if (!value.isContainer()) {
        out += shorten(value.isString() ? value.string() : std::string(value.source()), longestSummary);
        return;
    }
    out += isNested ? "(" : "";
    std::string_view separator;
    for (const JsonValue child : value.children()) {
        if (out.size() > longestSummary) {
            out += "…";
            break;
        }
        out += std::exchange(separator, ", ");
        // A name or an id speaks for itself.
        if (const std::string key = child.key();
            child.hasKey() && !(child.isString() && (key == "name" || key == "id")))
            out += key + ' ';
        appendSummary(child, child.childCount() > 1 || child.hasKey(), out);
    }
    out += isNested ? ")" : "";
}

std::optional<QColor> swatchOf(JsonValue value)
{
    const bool hasTheForm = value.isString() && value.source().size() == 9 && value.source()[1] == '#';
    const QColor colour = hasTheForm ? QColor(qt(value.string())) : QColor();
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

QVariant textColourOf(const CellInfo& info)
{
    if (!info.isOwn())
        return colours::dim;
    if (!info.rows.tables.empty())
        return colours::reference;
    return info.isFormula() && info.value.isString() ? QVariant(colours::formula) : QVariant();
}

} // namespace

QVariant cellData(const ShownProject& project, const CellInfo& info, int role)
{
    const JsonValue shown = info.shown();
    switch (role) {
    case Qt::DisplayRole:
        if (info.isFlag())
            return {};
        return shown ? summaryOf(shown) : info.help.defaultText;
    case Qt::AccessibleTextRole: return summaryOf(shown);
    case Qt::CheckStateRole: return info.isFlag() ? QVariant(shown.isTrue() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::DecorationRole: return swatchOf(shown) ? QVariant(*swatchOf(shown)) : QVariant();
    case Qt::ForegroundRole: return textColourOf(info);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(!info.isOwn());
        return font;
    }
    case Qt::ToolTipRole: return plainToolTip(explanationOf(project, info));
    case CellOfIndex: return QVariant::fromValue(info.cell);
    case IsUnsaved: return project.isChanged(info.cell);
    case WorstProblem: {
        const auto worst = worstOf(project.problemsAt(project.addressOf(info.cell)));
        return worst ? QVariant::fromValue(*worst) : QVariant();
    }
    default: return {};
    }
}

QString summaryOf(JsonValue value)
{
    std::string text;
    if (value)
        appendSummary(value, false, text);
    return qt(text).replace('\n', u'↵');
}

QString helpText(const FieldHelp& help)
{
    QStringList facts;
    if (!help.range.isEmpty())
        facts << QObject::tr("Range: %1.").arg(help.range);
    if (!help.unit.isEmpty())
        facts << QObject::tr("Unit: %1.").arg(help.unit);
    if (!help.defaultText.isEmpty())
        facts << QObject::tr("Default: %1.").arg(help.defaultText);
    return (help.description + '\n' + facts.join(' ')).trimmed();
}

QString explanationOf(const ShownProject& project, const CellInfo& info)
{
    constexpr std::size_t mostListed = 3;
    const auto problems = project.problemsAt(project.addressOf(info.cell));
    QStringList lines;
    for (const Diagnostic* problem : std::span(problems).first(std::min(problems.size(), mostListed)))
        lines << (problem->severity == Severity::Error ? QObject::tr("Error: %1") : QObject::tr("Warning: %1"))
                     .arg(qt(problem->message));
    if (info.isInherited)
        lines << QObject::tr("Inherited from another row.");
    lines << helpText(info.help);
    return lines.join('\n').trimmed();
}

} // namespace assay::ui
