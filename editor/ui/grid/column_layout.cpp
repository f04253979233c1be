#include "ui/grid/column_layout.h"

#include "ui/text.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QTimer>

namespace assay::ui {
namespace {

QString fieldName(const GridView& view, int column)
{
    return qt(view.grid().columnAt(column).name());
}

/// Name and width in turn, from left to right. A hidden column's width is 0.
QVariantList layoutOf(const GridView& view)
{
    QVariantList layout;
    for (int place = 0; place < view.horizontalHeader()->count(); ++place) {
        const int column = view.horizontalHeader()->logicalIndex(place);
        layout << fieldName(view, column) << view.columnWidth(column);
    }
    return layout;
}

void restoreLayout(GridView& view, const QVariantList& layout)
{
    QHeaderView& header = *view.horizontalHeader();
    QStringList names;
    for (int column = 0; column < header.count(); ++column)
        names << fieldName(view, column);
    int place = 0;
    for (qsizetype entry = 0; entry + 1 < layout.size(); entry += 2) {
        const auto column = static_cast<int>(names.indexOf(layout[entry].toString()));
        if (column < 0 || place == header.count())
            continue;
        header.moveSection(header.visualIndex(column), place++);
        header.showSection(column);
        if (const int width = layout[entry + 1].toInt(); width > 0)
            header.resizeSection(column, width);
        else if (header.hiddenSectionCount() + 1 < header.count())
            header.hideSection(column);
    }
    // A column that is new follows the one before it in the table.
    for (int column = 0; column < header.count() && !layout.empty(); ++column) {
        if (layout.contains(names[column]))
            continue;
        header.showSection(column);
        header.moveSection(header.visualIndex(column),
                           column == 0 ? 0 : std::min(header.visualIndex(column - 1) + 1, header.count() - 1));
        view.fitColumn(column);
    }
}

QStringList splitFieldsOf(const GridView& view)
{
    QStringList names;
    for (const JsonPath& field : view.grid().columns().splitFields())
        names << qt('/' + joinSteps(field));
    return names;
}

void restoreSplitFields(GridView& view, const QStringList& names)
{
    std::set<JsonPath> fields;
    for (const QString& name : names)
        fields.insert(splitSteps(name.mid(1).toStdString()));
    if (!fields.empty())
        view.grid().changeColumns([&](GridColumns& columns) { columns.setSplitFields(fields); });
}

void showColumnMenu(GridView& view, const QPoint& point)
{
    QHeaderView& header = *view.horizontalHeader();
    QMenu menu;
    if (const int clicked = header.logicalIndexAt(point); clicked >= 0)
        view.goToColumn(view.grid().columnAt(clicked).name());
    menu.addActions(view.findChild<QMenu*>("columnMenu")->actions());
    menu.addSeparator();
    const int current = view.currentColumn() ? view.grid().columnNamed(view.currentColumn()->name()) : -1;
    menu.addAction(GridView::tr("Hide the column"), &view, [&header, current] { header.hideSection(current); })
        ->setEnabled(current >= 0 && header.hiddenSectionCount() + 1 < header.count());
    QMenu* list = menu.addMenu(GridView::tr("Show"));
    for (int place = 0; place < header.count(); ++place) {
        const int column = header.logicalIndex(place);
        const QString title = view.model()->headerData(column, Qt::Horizontal).toString().section('\n', 0, 0);
        QAction* shown = list->addAction(plainMenuText(title), &view, [&header, column](bool isShown) {
            header.setSectionHidden(column, !isShown);
        });
        shown->setCheckable(true);
        shown->setChecked(!header.isSectionHidden(column));
        shown->setEnabled(!shown->isChecked() || header.hiddenSectionCount() + 1 < header.count());
    }
    menu.exec(header.mapToGlobal(point));
}

} // namespace

void manageColumns(const Session& session, GridView& view)
{
    const QString key =
        session.settingsGroup() + "/columns/" + qt(view.grid().table().name()).toUtf8().toPercentEncoding();
    restoreSplitFields(view, QSettings("Assay", "Assay").value(key + "%split").toStringList());
    restoreLayout(view, QSettings("Assay", "Assay").value(key).toList());

    QHeaderView* header = view.horizontalHeader();
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(header, &QWidget::customContextMenuRequested, &view,
                     [&view](const QPoint& point) { showColumnMenu(view, point); });

    // Dragging an edge changes the width many times a second.
    auto* pause = new QTimer(&view);
    pause->setSingleShot(true);
    pause->setInterval(200);
    QObject::connect(header, &QHeaderView::sectionMoved, pause, qOverload<>(&QTimer::start));
    QObject::connect(header, &QHeaderView::sectionResized, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, &view, [&view, key] {
        QSettings settings("Assay", "Assay");
        settings.setValue(key, layoutOf(view));
        settings.setValue(key + "%split", splitFieldsOf(view));
    });
    // A reset of the model forgets which columns were hidden or moved.
    const auto beforeReset = std::make_shared<QVariantList>();
    QObject::connect(view.model(), &QAbstractItemModel::modelAboutToBeReset, &view,
                     [&view, beforeReset] { *beforeReset = layoutOf(view); });
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view,
                     [&view, beforeReset] { restoreLayout(view, *beforeReset); });
}

} // namespace assay::ui
