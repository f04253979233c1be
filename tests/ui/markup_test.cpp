#include "support/marked_up_project.h"
#include "support/suite.h"
#include "ui/random_user.h"

#include <QtWidgets>

using namespace assay;
using namespace assay::test;

/// Looks through the window for a mark from the data in any place where Qt would take it for a tag or a shortcut.
class MarkupTest : public QObject {
    Q_OBJECT

    const QString m_mark = "<u>R&D";
    QSet<QString> m_faults;
    QSet<QString> m_placesSeen;

    void note(const char* place, const QObject& owner, const QString& text, bool isSafe)
    {
        if (text.contains("R&"))
            m_placesSeen << place;
        if (!isSafe)
            m_faults
                << QString("%1 of %2 %3: %4").arg(place, owner.metaObject()->className(), owner.objectName(), text);
    }

    void checkRich(const char* place, const QObject& owner, const QString& text)
    {
        note(place, owner, text, !text.contains("<u>"));
    }

    void checkMnemonic(const char* place, const QObject& owner, const QString& text)
    {
        note(place, owner, text, !text.contains("R&D"));
    }

    void checkItems(const QAbstractItemView& view, const QModelIndex& parent = {})
    {
        const QAbstractItemModel& model = *view.model();
        const auto* header = qobject_cast<const QHeaderView*>(&view);
        for (int section = 0; header && section < header->count(); ++section) {
            checkRich("header tip", view, model.headerData(section, header->orientation(), Qt::ToolTipRole).toString());
            // A heading has no shortcut letter, so it would show a doubled mark as it is.
            const QString heading = model.headerData(section, header->orientation()).toString();
            note("heading", view, heading, !heading.contains("&&"));
        }
        for (int row = 0; !header && row < std::min(model.rowCount(parent), 8); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column)
                checkRich("item tip", view, model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            if (view.inherits("QTreeView"))
                checkItems(view, model.index(row, 0, parent));
        }
    }

    void checkScene(const QGraphicsView& view)
    {
        for (const QGraphicsItem* item : view.items()) {
            checkRich("shape tip", view, item->toolTip());
            if (const auto* text = qgraphicsitem_cast<const QGraphicsTextItem*>(item))
                note("chart text", view, text->toPlainText(), !text->toHtml().contains("underline"));
        }
    }

    void checkWidget(const QWidget& widget)
    {
        checkRich("tip", widget, widget.toolTip());
        for (const QAction* action : widget.actions())
            checkMnemonic("action", widget, action->text());
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            note("label", widget, label->text(),
                 label->textFormat() == Qt::PlainText || !label->text().contains("<u>"));
            if (label->buddy())
                checkMnemonic("label", widget, label->text());
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            checkMnemonic("button", widget, button->text());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                checkMnemonic("tab", widget, tabs->tabText(tab));
                checkRich("tip", widget, tabs->tabToolTip(tab));
            }
        } else if (const auto* items = qobject_cast<const QAbstractItemView*>(&widget); items && items->model()) {
            checkItems(*items);
        } else if (const auto* scene = qobject_cast<const QGraphicsView*>(&widget)) {
            checkScene(*scene);
        }
    }

    void checkEverything()
    {
        for (const QWidget* widget : QApplication::allWidgets())
            checkWidget(*widget);
    }

    static void openContextMenu(QWidget& widget)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, widget.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&widget, &event);
    }

    void expectNoFaultIn(const QStringList& places)
    {
        QCOMPARE(QStringList(m_faults.values()).join('\n'), QString());
        for (const QString& place : places)
            QVERIFY2(m_placesSeen.contains(place), qPrintable("the mark was in no " + place));
    }

private Q_SLOTS:
    void init()
    {
        m_faults.clear();
        m_placesSeen.clear();
    }

    void inGridsPanelsMenusAndDialogs()
    {
        const std::string mark = m_mark.toStdString();
        const TempProject project = markedUpProject(mark, true);
        EditorDriver editor(project.path());
        editor.playtest().session().setPaused(true);
        editor.window.resize(1000, 640);
        RandomUser user(editor, 1);
        user.onDialog = [this](QWidget&) { checkEverything(); };
        const std::string cell = "notes" + mark + '/' + mark + '/' + mark;
        editor.clickCell(cell);
        const QList<QAction*> actions = editor.grid().findChildren<QAction*>(QRegularExpression("^(?!import|export)."));
        QStringList names;
        std::ranges::transform(actions, std::back_inserter(names), &QObject::objectName);
        for (const QString& name : names) {
            editor.clickCell(cell);
            editor.grid().findChild<QAction*>(name)->trigger();
            user.pause();
            checkEverything();
            editor.window.session().history().setIndex(0);
        }
        editor.clickCell(cell);
        editor.enter(m_mark);
        checkEverything();
        user.pause();
        for (QAbstractItemView* view : editor.window.findChildren<QAbstractItemView*>()) {
            if (view->isVisible())
                openContextMenu(view->contextMenuPolicy() == Qt::CustomContextMenu ? *view : *view->viewport());
        }
        editor.clickCell(cell);
        editor.enter("3");
        for (const QKeySequence& keys : {QKeySequence(Qt::Key_F8), QKeySequence("Ctrl+U"), QKeySequence("Ctrl+P"),
                                         QKeySequence("Ctrl+G"), QKeySequence(Qt::Key_F5)}) {
            user.choose(keys);
            user.pause();
            checkEverything();
        }
        expectNoFaultIn({"label", "tab", "action", "item tip", "header tip"});
    }

    void inViewsChartsAndTheLab()
    {
        const std::string mark = m_mark.toStdString();
        const TempProject project = markedUpProject(mark, false);
        EditorDriver editor(project.path());
        editor.playtest().session().setPaused(true);
        editor.window.resize(1000, 640);
        for (const auto& [cell, view] : {std::pair("enemies/moth" + mark + "/hp", "curves"),
                                         std::pair("materials/clay" + mark + "/terrain_hp", "recipes"),
                                         std::pair("materials/clay" + mark + "/terrain_hp", "layers"),
                                         std::pair("materials/clay" + mark + "/terrain_hp", "graph")}) {
            editor.clickCell(cell);
            editor.find<QAction>(view).trigger();
            QTest::qWait(50);
            checkEverything();
        }
        QTRY_VERIFY_WITH_TIMEOUT((checkEverything(), m_placesSeen.contains("shape tip")), 60'000);

        editor.find<QAction>("lab").trigger();
        auto& lab = editor.find<QTabWidget>("lab");
        for (QSpinBox* box : lab.findChildren<QSpinBox*>(QRegularExpression("labRunCount|labSeconds")))
            box->setValue(box->objectName() == "labSeconds" ? 15 : 2);
        for (const int page : {0, lab.count() - 1}) {
            lab.setCurrentIndex(page);
            lab.currentWidget()->findChild<QPushButton*>("labRun")->click();
            QTRY_VERIFY_WITH_TIMEOUT(lab.currentWidget()->findChild<QPushButton*>("labStop")->isHidden(), 120'000);
            QCoreApplication::processEvents();
            checkEverything();
        }
        expectNoFaultIn({"label", "chart text", "shape tip"});
    }
};

ASSAY_TEST_SUITE(MarkupTest)
#include "markup_test.moc"
