#include "ui/editor_driver.h"

#include "ui/problems/problem_list.h"
#include "ui/tables/table_list.h"
#include "ui/theme.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

namespace assay::test {

EditorDriver::EditorDriver(const std::optional<std::filesystem::path>& folder, const OpenOptions& options)
{
    if (qApp->styleSheet().isEmpty())
        ui::applyTheme();
    if (folder)
        window.openProject(*folder, options);
    window.show();
    require(QTest::qWaitForWindowExposed(&window), "the window on screen");
    activate();
}

// With no window manager, nothing else gives the window the keyboard.
void EditorDriver::activate()
{
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "the keyboard");
}

void EditorDriver::require(bool holds, const std::string& what)
{
    if (!holds)
        throw std::runtime_error("cannot get " + what);
}

QWidget& EditorDriver::page()
{
    return *find<QTabWidget>("tabs").currentWidget();
}

ui::GridView& EditorDriver::grid()
{
    auto* view = page().findChild<ui::GridView*>();
    require(view != nullptr, "a grid");
    return *view;
}

ui::FieldTree& EditorDriver::inspector()
{
    return *find<QWidget>("inspector").findChild<ui::FieldTree*>();
}

ui::Cell EditorDriver::cellAt(const std::string& address)
{
    const auto cell = window.session().project()->cellAt(address);
    require(cell.has_value(), address);
    return *cell;
}

void EditorDriver::clickTable(const QString& name)
{
    const auto table = window.session().project()->snapshot().findTable(name.toStdString());
    require(table.has_value(), name.toStdString());
    auto& list = find<ui::TableList>();
    click(list, list.model()->index(static_cast<int>(*table), 0));
}

void EditorDriver::clickCell(const std::string& address)
{
    clickTable(QString::fromStdString(splitSteps(address).front()));
    if (auto* form = page().findChild<ui::FieldTree*>())
        click(*form, form->fields().indexOf(cellAt(address)));
    else
        click(grid(), grid().grid().indexOf(cellAt(address)));
}

void EditorDriver::clickInInspector(const std::string& address, ui::FieldModel::Column column)
{
    click(inspector(), inspector().fields().indexOf(cellAt(address)).siblingAtColumn(column));
}

void EditorDriver::clickAddInInspector(const std::string& address)
{
    const ui::FieldModel& fields = inspector().fields();
    const QModelIndex container = fields.indexOf(cellAt(address)).siblingAtColumn(0);
    click(inspector(), fields.index(fields.rowCount(container) - 1, 0, container));
}

void EditorDriver::click(QAbstractItemView& view, const QModelIndex& index)
{
    require(index.isValid(), "the item to click");
    QCoreApplication::processEvents();
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    QCoreApplication::processEvents();
}

void EditorDriver::type(const QString& text)
{
    for (const QChar letter : text) {
        QTest::keyClick(static_cast<QWidget*>(nullptr), letter.toLatin1());
        QCoreApplication::processEvents();
    }
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
    QCoreApplication::processEvents();
}

void EditorDriver::enter(const QString& text)
{
    type(text);
    press(Qt::Key_Return);
}

void EditorDriver::withDialog(const std::function<void()>& gesture, const std::function<void(QWidget&)>& respond)
{
    bool hasResponded = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && !std::exchange(hasResponded, true))
            respond(*dialog);
    });
    watch.start(10);
    gesture();
    require(hasResponded, "a dialog");
    if (window.isVisible())
        activate();
}

QString EditorDriver::answer(const std::function<void()>& gesture, QMessageBox::StandardButton button)
{
    QString text;
    withDialog(gesture, [&](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        text = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
    return text;
}

QStringList EditorDriver::preview(const std::function<void()>& gesture, const QString& text)
{
    QStringList lines;
    withDialog(gesture, [&](QWidget& dialog) {
        if (!text.isEmpty())
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
        QTest::keyClick(&dialog, Qt::Key_Return);
        for (QTreeWidgetItemIterator line(dialog.findChild<QTreeWidget*>()); *line; ++line)
            lines << QStringList{(*line)->text(0), (*line)->text(1), (*line)->text(2)}.join(' ').trimmed();
        if (dialog.isVisible()) {
            lines << dialog.findChild<QLabel*>("previewSummary")->text();
            dialog.close();
        }
    });
    return lines;
}

std::string EditorDriver::jsonAt(const std::string& address)
{
    const Snapshot& snapshot = window.session().project()->snapshot();
    const auto value = valueAt(snapshot, *parseAddress(snapshot, address));
    return value ? strictText(*value) : "";
}

QStringList EditorDriver::problems()
{
    const QAbstractItemModel& list = *find<ui::ProblemList>().model();
    QStringList messages;
    for (int row = 0; row < list.rowCount(); ++row)
        messages << list.index(row, ui::ProblemList::Message).data().toString();
    return messages;
}

} // namespace assay::test
