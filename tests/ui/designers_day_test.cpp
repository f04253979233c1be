#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QClipboard>

using namespace assay;
using test::EditorDriver;

class DesignersDayTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> filesOf(const test::TempProject& project)
    {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project.path())) {
            if (entry.is_regular_file())
                files[entry.path()] = test::readBytes(entry.path());
        }
        return files;
    }

private Q_SLOTS:
    void addPasteRetuneRenameAndUndoItAll()
    {
        const auto project = test::TempProject::sample();
        const auto original = filesOf(project);
        EditorDriver editor(project.path());
        const auto paste = [&] { editor.press(Qt::Key_V, Qt::ControlModifier); };
        QString materials = "id\tName\n";
        QString recipes = "id\tinput_materials\tresult/id\n";
        for (int number = 0; number < 30; ++number) {
            materials += QString("alloy_%1\tAlloy %1\n").arg(number);
            recipes += QString("mix_%1\t2 Stone, 1 copper_ore\talloy_%1\n").arg(number);
        }
        editor.clickTable("materials");
        QGuiApplication::clipboard()->setText(materials);
        QCOMPARE(editor.preview(paste).size(), 30);
        editor.clickTable("recipes");
        QGuiApplication::clipboard()->setText(recipes);
        QCOMPARE(editor.preview(paste).size(), 30);

        editor.clickCell("materials/dirt/material_tier");
        QGuiApplication::clipboard()->setText("0\t7,5\n0\t9\n");
        paste();
        COMPARE_TEXT(editor.jsonAt("materials/dirt/terrain_hp") + editor.jsonAt("materials/roots/terrain_hp"),
                     "7.59.0");
        editor.clickCell("enemies/blob/hp");
        const std::string curve = editor.jsonAt("enemies/blob/hp");
        editor.preview([&] { editor.press(Qt::Key_Equal, Qt::ControlModifier); }, "value * 2");
        COMPARE_TEXT(editor.jsonAt("enemies/blob/hp"), "\"(" + curve.substr(1, curve.size() - 2) + ") * 2\"");
        editor.clickCell("materials/stone/display_name");
        editor.preview([&] { editor.press(Qt::Key_R, Qt::ControlModifier); }, "flint");
        COMPARE_TEXT(editor.jsonAt("recipes/mix_29/input_materials/flint"), "2");
        QVERIFY(!hasErrors(editor.window.session().project()->diagnostics()));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(filesOf(project) != original);

        QCOMPARE(editor.window.session().history().count(), 5);
        for (int step = 0; step < 5; ++step)
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(filesOf(project) == original);
    }
};

ASSAY_TEST_SUITE(DesignersDayTest)
#include "designers_day_test.moc"
