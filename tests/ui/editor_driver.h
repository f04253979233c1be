#pragma once

#include "playtest/playtest_panel.h"
#include "ui/grid/grid_view.h"
#include "ui/inspector/field_form.h"
#include "ui/window/main_window.h"

#include <QMessageBox>

#include <functional>

namespace assay::test {

/// The real window, worked with keys and mouse as a user would. A step that cannot be done throws, which fails the
/// test.
class EditorDriver {
public:
    /// Without a folder, the window is on its start page.
    explicit EditorDriver(const std::optional<std::filesystem::path>& folder, const OpenOptions& options = {});

    ui::MainWindow window;

    template <typename Widget>
    Widget& find(const char* name = nullptr)
    {
        auto* found = window.findChild<Widget*>(name);
        require(found != nullptr, name ? name : "a widget");
        return *found;
    }

    QWidget& page();
    ui::GridView& grid();
    ui::FieldTree& inspector();
    PlaytestPanel& playtest() { return find<PlaytestPanel>(); }

    void clickTable(const QString& name);
    /// Opens the address's table and clicks its cell in the grid, or in the form for settings.
    void clickCell(const std::string& address);
    void clickInInspector(const std::string& address, ui::FieldModel::Column column);
    /// Clicks the line that adds to the container at `address`.
    void clickAddInInspector(const std::string& address);
    static void click(QAbstractItemView& view, const QModelIndex& index);

    /// These go to whatever has the keyboard.
    static void type(const QString& text);
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void enter(const QString& text);

    /// Runs `gesture`, which must open a dialog, and hands that to `respond`.
    void withDialog(const std::function<void()>& gesture, const std::function<void(QWidget&)>& respond);
    /// The same for a message box. Returns its text.
    QString answer(const std::function<void()>& gesture, QMessageBox::StandardButton button);

    /// The same for a preview: types `text` into its field and applies it. Returns the lines that it showed.
    QStringList preview(const std::function<void()>& gesture, const QString& text = {});

    /// The JSON at an address, with unsaved edits; empty if there is none.
    std::string jsonAt(const std::string& address);
    QStringList problems();

private:
    static void require(bool holds, const std::string& what);
    ui::Cell cellAt(const std::string& address);
    void activate();
};

} // namespace assay::test
