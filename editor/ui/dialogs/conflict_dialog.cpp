#include "ui/dialogs/conflict_dialog.h"

#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

enum ConflictColumn { Where, Mine, OnDisk, Before };

bool isDecided(const QTreeWidget& list)
{
    for (int line = 0; line < list.topLevelItemCount(); ++line) {
        if (list.topLevelItem(line)->checkState(Mine) == list.topLevelItem(line)->checkState(OnDisk))
            return false;
    }
    return true;
}

QTreeWidget* makeConflictList(const FileConflicts& conflicts, const ConflictWording& wording)
{
    auto* list = new QTreeWidget;
    list->setHeaderLabels({QDialog::tr("Value"), wording.ours, wording.theirs, QDialog::tr("Before both")});
    list->setAccessibleName(QDialog::tr("Values changed in two places"));
    list->setRootIsDecorated(false);
    list->setSelectionBehavior(QAbstractItemView::SelectItems);
    list->setWordWrap(true);
    list->setAlternatingRowColors(true);
    const int width = list->fontMetrics().horizontalAdvance('0') * 31;
    list->header()->setDefaultSectionSize(width);
    const auto shown = [](const std::string& json) {
        return json.empty() ? QDialog::tr("(not there)") : qt(shorten(json, 1000)).simplified();
    };
    for (const auto& [path, inFile] : conflicts) {
        for (const MergeConflict& conflict : inFile) {
            auto* item = new QTreeWidgetItem(list, {qt(path + ": " + joinSteps(conflict.path)), shown(conflict.ours),
                                                    shown(conflict.theirs), shown(conflict.base)});
            for (const int column : {Where, Mine, OnDisk, Before}) {
                // A tree wraps its texts, but does not make room for them.
                const QRect room(0, 0, width - 2 * lineHeightIn(*list), 0);
                const int height =
                    list->fontMetrics().boundingRect(room, Qt::TextWordWrap, item->text(column)).height();
                item->setSizeHint(column, {width, height + lineHeightIn(*list) / 2});
                item->setToolTip(column, plainToolTip(item->text(column)));
            }
            item->setForeground(Before, colours::dim);
            item->setCheckState(Mine, wording.startsWithOurs ? Qt::Checked : Qt::Unchecked);
            item->setCheckState(OnDisk, Qt::Unchecked);
        }
    }
    QObject::connect(list, &QTreeWidget::itemChanged, list, [](QTreeWidgetItem* item, int column) {
        item->setCheckState(column == Mine ? OnDisk : Mine,
                            item->checkState(column) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    QObject::connect(list, &QTreeWidget::itemClicked, list, [](QTreeWidgetItem* item, int column) {
        if (column == Mine || column == OnDisk)
            item->setCheckState(column, Qt::Checked);
    });
    return list;
}

} // namespace

std::optional<ChosenConflicts> askWhichToKeep(QWidget& parent, const FileConflicts& conflicts,
                                              const ConflictWording& wording)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(wording.title);
    QLabel* question = makePlainLabel("question");
    question->setText(wording.question);
    QTreeWidget* list = makeConflictList(conflicts, wording);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QPushButton* merge = buttons->button(QDialogButtonBox::Ok);
    merge->setText(QDialog::tr("&Merge"));
    merge->setEnabled(isDecided(*list));
    // On a timer, since "All ours" changes every line.
    QTimer afterChanges;
    afterChanges.setSingleShot(true);
    afterChanges.callOnTimeout([merge, list] { merge->setEnabled(isDecided(*list)); });
    QObject::connect(list, &QTreeWidget::itemChanged, &afterChanges, qOverload<>(&QTimer::start));
    if (!wording.startsWithOurs)
        QObject::connect(buttons->addButton(QDialogButtonBox::Cancel), &QPushButton::clicked, &dialog,
                         &QDialog::reject);
    for (const ConflictColumn side : {Mine, OnDisk}) {
        QPushButton* tickAll =
            buttons->addButton(QDialog::tr("All &%1").arg((side == Mine ? wording.ours : wording.theirs).toLower()),
                               QDialogButtonBox::ResetRole);
        tickAll->setAutoDefault(false);
        QObject::connect(tickAll, &QPushButton::clicked, list, [list, side] {
            for (int line = 0; line < list->topLevelItemCount(); ++line)
                list->topLevelItem(line)->setCheckState(side, Qt::Checked);
        });
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{question, list, buttons})
        column->addWidget(part);
    dialog.resize(list->header()->length() + 2 * lineHeightIn(dialog), lineHeightIn(dialog) * 16);
    list->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    ChosenConflicts mine;
    int line = 0;
    for (const auto& [path, inFile] : conflicts) {
        for (const MergeConflict& conflict : inFile) {
            if (list->topLevelItem(line++)->checkState(Mine) == Qt::Checked)
                mine[path].insert(conflict.path);
        }
    }
    return mine;
}

AskedMerge reconcileAsking(QWidget& parent, const Workspace& workspace, std::span<const FileVersions> files)
{
    Reconciliation unasked = reconcile(workspace, files, {});
    if (unasked.conflicts.empty())
        return {std::move(unasked)};
    ChosenConflicts allMine;
    for (const auto& [path, inFile] : unasked.conflicts)
        allMine[path] = pathsOf(inFile);
    const ConflictWording wording{QDialog::tr("Changed in two places"),
                                  QDialog::tr("These values were changed both in the editor and on disk. Click the one "
                                              "to keep. All other changes from both sides are kept."),
                                  QDialog::tr("Yours"), QDialog::tr("On disk"), true};
    const auto chosen = askWhichToKeep(parent, unasked.conflicts, wording);
    return {reconcile(workspace, files, chosen.value_or(allMine)), !chosen};
}

} // namespace assay::ui
