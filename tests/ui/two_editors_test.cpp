#include "support/failing_disk.h"
#include "support/suite.h"
#include "ui/editor_driver.h"

#include <QtWidgets>

#include <nlohmann/json.hpp>

#include <future>

using namespace assay;
using namespace assay::test;

class TwoEditorsTest : public QObject {
    Q_OBJECT

    static TempProject mobsAndZones()
    {
        return TempProject(
            {{"project.assay", R"({"tables": {"mobs": {"files": ["mobs.json"]}, "zones": {"files": ["zones.json"]}},
                                   "references": [{"table": "zones", "path": "/mob", "to": ["mobs"]}]})"},
             {"mobs.json", R"({"imp": {"hp": 4}, "orc": {"hp": 9}})"},
             {"zones.json", R"({"pit": {"mob": "imp"}})"}});
    }

    static void enterIn(EditorDriver& editor, const std::string& address, const QString& text)
    {
        bringUp(editor);
        editor.clickCell(address);
        editor.enter(text);
    }

    static void bringUp(EditorDriver& editor)
    {
        editor.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window));
    }

    static void save(EditorDriver& editor)
    {
        bringUp(editor);
        editor.press(Qt::Key_S, Qt::ControlModifier);
    }

private Q_SLOTS:
    void editsToOneFileInTwoWindowsAreBothKept()
    {
        const TempProject project = mobsAndZones();
        EditorDriver first(project.path());
        EditorDriver second(project.path());
        enterIn(first, "mobs/imp/hp", "5");
        enterIn(second, "mobs/orc/hp", "8");
        save(first);
        save(second);
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 5}, "orc": {"hp": 8}})");
        QTRY_COMPARE(first.jsonAt("mobs/orc/hp"), std::string("8"));
    }

    void theSameCellInTwoWindowsIsAskedBeforeAnythingIsWritten()
    {
        const TempProject project = mobsAndZones();
        EditorDriver first(project.path());
        EditorDriver second(project.path());
        enterIn(first, "mobs/imp/hp", "5");
        enterIn(second, "mobs/imp/hp", "6");
        std::string onDiskWhenAsked;
        second.withDialog(
            [&] {
                save(first);
                if (second.window.isWindowModified() && onDiskWhenAsked.empty())
                    save(second);
            },
            [&](QWidget& dialog) {
                onDiskWhenAsked = project.read("mobs.json");
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
        COMPARE_TEXT(onDiskWhenAsked, R"({"imp": {"hp": 5}, "orc": {"hp": 9}})");
        COMPARE_TEXT(second.jsonAt("mobs/imp/hp"), "6");
    }

    void aWindowAndTheCommandLineSavingAtOnceLoseNothing()
    {
        const TempProject project = mobsAndZones();
        EditorDriver editor(project.path());
        constexpr int fieldCount = 25;
        auto commands = std::async(std::launch::async, [&] {
            std::size_t written = 0;
            for (int field = 0; field < fieldCount; ++field)
                written += runAssay({"set", project.path(), fmt::format("mobs/orc/f{}", field), "1"}).status == 0;
            return written;
        });
        QTimer decline;
        decline.callOnTimeout([] {
            if (QWidget* question = QApplication::activeModalWidget())
                question->close();
        });
        decline.start(10);
        int hp = 10;
        do {
            enterIn(editor, "mobs/imp/hp", QString::number(++hp));
            save(editor);
        } while (commands.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
        save(editor);
        const auto mobs = nlohmann::json::parse(project.read("mobs.json"));
        QCOMPARE(mobs["imp"]["hp"].get<int>(), hp);
        QCOMPARE(mobs["orc"].size(), 1 + commands.get());
    }

    void aWindowNeverShowsHalfOfAKilledCommand()
    {
        const TempProject project = mobsAndZones();
        EditorDriver editor(project.path());
        killRenameMidway(project, "mobs/imp", "elf", {"mobs.json", "zones.json"});
        QTRY_COMPARE(editor.window.session().history().count(), 1);
        COMPARE_TEXT(editor.jsonAt("zones/pit/mob"), R"("elf")");
        QCOMPARE(editor.problems(), QStringList());
    }
};

ASSAY_TEST_SUITE(TwoEditorsTest)
#include "two_editors_test.moc"
