#include "ui/cells/cell_display.h"

#include "ui/cells/cell_pictures.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFont>
#include <QIcon>

#include <algorithm>

namespace assay::ui {
namespace {

QVariant pictureOf(const ShownProject& project, const CellInfo& info)
{
    if (const auto colour = colourIn(info.shown()))
        return *colour;
    const QPixmap thumbnail = thumbnailOf(project, info);
    return thumbnail.isNull() ? QVariant() : QIcon(thumbnail);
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
        return shown ? summaryOf(project, info) : info.help.defaultText;
    case Qt::AccessibleTextRole: return summaryOf(shown);
    case Qt::CheckStateRole: return info.isFlag() ? QVariant(shown.isTrue() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::DecorationRole: return pictureOf(project, info);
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
    if (const QString whole = summaryOf(project, info); whole.size() > 30)
        lines << whole;
    if (info.isInherited)
        lines << QObject::tr("Inherited from another row.");
    lines << helpText(info.help);
    return lines.join('\n').trimmed();
}

} // namespace assay::ui
