#include "ui/dialogs/conflict_dialog.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

enum ConflictColumn { Where, Mine, OnDisk };

QTreeWidget* makeConflictList(const FileConflicts& conflicts, const ConflictWording& wording)
{
    auto* list = new QTreeWidget;
    list->setHeaderLabels({QDialog::tr("Value"), wording.ours, wording.theirs});
    list->setAccessibleName(QDialog::tr("Values changed in two places"));
    list->setRootIsDecorated(false);
    list->setSelectionBehavior(QAbstractItemView::SelectItems);
    list->setTextElideMode(Qt::ElideMiddle);
    const auto shown = [](const std::string& json) {
        return json.empty() ? QDialog::tr("(removed)") : qt(json).left(2000).simplified();
    };
    for (const auto& [path, inFile] : conflicts) {
        for (const MergeConflict& conflict : inFile) {
            auto* item = new QTreeWidgetItem(
                list, {qt(path + ": " + joinSteps(conflict.path)), shown(conflict.ours), shown(conflict.theirs)});
            for (const int column : {Where, Mine, OnDisk})
                item->setToolTip(column, plainToolTip(item->text(column)));
            item->setSizeHint(Where, {0, lineHeightIn(*list)});
            item->setCheckState(Mine, Qt::Checked);
            item->setCheckState(OnDisk, Qt::Unchecked);
        }
    }
    QObject::connect(list, &QTreeWidget::itemChanged, list, [](QTreeWidgetItem* item, int column) {
        item->setCheckState(column == Mine ? OnDisk : Mine,
                            item->checkState(column) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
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
    buttons->button(QDialogButtonBox::Ok)->setText(QDialog::tr("&Merge"));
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
    const int digit = dialog.fontMetrics().horizontalAdvance('0');
    list->setColumnWidth(Where, digit * 42);
    list->setColumnWidth(Mine, digit * 24);
    dialog.resize(digit * 96, lineHeightIn(dialog) * 13);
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

Reconciliation reconcileAsking(QWidget& parent, const Workspace& workspace, std::span<const FileVersions> files)
{
    Reconciliation unasked = reconcile(workspace, files, {});
    if (unasked.conflicts.empty())
        return unasked;
    ChosenConflicts allMine;
    for (const auto& [path, inFile] : unasked.conflicts)
        std::ranges::transform(inFile, std::inserter(allMine[path], allMine[path].end()), &MergeConflict::path);
    const ConflictWording wording{QDialog::tr("Changed in two places"),
                                  QDialog::tr("These values were changed both in the editor and on disk. Tick the one "
                                              "to keep. All other changes from both sides are kept."),
                                  QDialog::tr("Yours"), QDialog::tr("On disk")};
    return reconcile(workspace, files, askWhichToKeep(parent, unasked.conflicts, wording).value_or(allMine));
}

} // namespace assay::ui
