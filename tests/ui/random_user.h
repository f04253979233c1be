#pragma once

#include "support/random_json.h"
#include "ui/editor_driver.h"

#include <QTimer>

namespace assay::test {

/// Does seeded things to the window, sensible or not, and answers whatever dialog comes up. It never saves or leaves
/// the project by itself, and answers "Discard" when asked about unsaved edits.
class RandomUser {
public:
    RandomUser(EditorDriver& editor, unsigned seed);

    /// One gesture.
    void act();
    /// Triggers the action of the window's menus that has this shortcut.
    void choose(const QKeySequence& keys);
    void showTable(TableIndex table);
    /// Lets events run, and ends any typing in a cell.
    void pause();

    RandomJson random;
    /// Called with each dialog and menu before it is answered.
    std::function<void(QWidget&)> onDialog;

private:
    template <typename List>
    auto anyOf(const List& list)
    {
        return list.isEmpty() ? typename List::value_type() : list[random.below(list.size())];
    }
    QString anyText();
    void enterAnyText();
    ui::GridView& anyGrid();
    void clickAnyItem(QAbstractItemView& view, Qt::KeyboardModifiers modifiers = {});
    void answerDialog();

    void typeInGrid();
    void typeInInspector();
    void useGridAction();
    void sortOrFilter();
    void useHistory();
    void moveDock();
    void openView();
    void clickInPanel();
    void play();

    EditorDriver& m_editor;
    QTimer m_dialogWatch;
};

} // namespace assay::test
