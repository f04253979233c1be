#include "support/folder_contents.h"
#include "support/suite.h"
#include "ui/random_user.h"

#include <QtWidgets>

#include <malloc.h>

using namespace assay;
using namespace assay::test;

/// ASSAY_WALK_ACTIONS and ASSAY_WALK_SEED choose another walk. The playtest and background jobs follow the clock, so
/// two walks of one seed can part ways.
class RandomWalkTest : public QObject {
    Q_OBJECT

    struct Project {
        TempProject folder;
        FolderContents original = contentsOf(folder.path());
    };

    /// The game, and a folder with no project file whose texts take every liberty.
    std::array<Project, 2> m_projects{
        Project{TempProject::sample()},
        Project{TempProject(
            {{"mobs.json", "\xEF\xBB\xBF{\r\n\t\"imp\": {\"hp\": 4.0, \"drop\": \"tin\"}, // weak\r\n\t\"orc\": "
                           "{\"hp\": 1.50, \"drop\": \"gem\", \"tags\": [1, 2,],},\r\n}"},
             {"items.json", R"([{"id":"tin","price":9007199254740993},{"id":"gem","price":2,"parts":{"tin":2}}])"},
             {"zones/pit.json", "{\n  \"size\": 1\n}\n"},
             {"zones/bog.json", "{\n  \"size\": 2\n}\n"}})}};
    std::size_t m_open = 0;
    int m_undoneSteps = 0;

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static double heapMebibytes()
    {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
    }

    void undoAllAndSave(EditorDriver& editor, RandomUser& user)
    {
        QUndoStack& history = editor.window.session().history();
        m_undoneSteps += history.index();
        history.setIndex(0);
        user.choose(QKeySequence::Save);
        user.pause();
        const Project& project = m_projects.at(m_open);
        FolderContents now = contentsOf(project.folder.path());
        for (const auto& [file, bytes] : project.original) {
            QVERIFY2(now.contains(file), file.c_str());
            COMPARE_TEXT(now.extract(file).mapped(), bytes);
        }
        QVERIFY2(now.empty(), now.empty() ? "" : now.begin()->first.c_str());
    }

    /// The history does not outlast the project, so it is put to the test first.
    void leaveFor(std::size_t next, EditorDriver& editor, RandomUser& user)
    {
        undoAllAndSave(editor, user);
        user.act();
        if (next == std::exchange(m_open, next))
            user.choose(Qt::Key_F5);
        else
            editor.window.openProject(m_projects.at(next).folder.path());
        user.pause();
    }

    void saveAndMeetAnotherProgram(EditorDriver& editor, RandomUser& user)
    {
        user.choose(QKeySequence::Save);
        const std::string file = m_open == 0 ? "enemies.json" : "items.json";
        const TempProject& folder = m_projects.at(m_open).folder;
        if (!user.random.oneIn(4) || editor.window.session().hasUnsavedEdits())
            return;
        const std::string text = folder.read(file) + '\n';
        folder.write(file, text);
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.session().workspace()->currentDocument(file)->text() == text, 60'000);
    }

    /// With one table open in the first project, so that each measure is of the same state.
    double heapAtRest(EditorDriver& editor, RandomUser& user)
    {
        leaveFor(0, editor, user);
        while (editor.find<QTabWidget>("tabs").count() > 0)
            user.choose(Qt::CTRL | Qt::Key_W);
        user.showTable(0);
        editor.playtest().session().restart(); // Its timeline holds the data of every edit since it began.
        user.pause();
        QPixmapCache::clear(); // It has a limit of its own.
        return heapMebibytes();
    }

private Q_SLOTS:
    void endsWithTheOriginalBytesAndSteadyMemory()
    {
        const int actionCount = setting("ASSAY_WALK_ACTIONS", 210);
        const int stretch = std::clamp(actionCount / 3, 1, 1000);
        EditorDriver editor(m_projects[0].folder.path());
        // Without a graphics card, each frame costs in proportion to the whole window.
        editor.window.resize(1000, 640);
        RandomUser user(editor, setting("ASSAY_WALK_SEED", 1));
        int ticks = 0;
        const QObject listener;
        connect(&editor.playtest().session(), &PlaySession::ticked, &listener, [&ticks] { ++ticks; });

        std::vector<double> heaps;
        for (int action = 1; action <= actionCount && !QTest::currentTestFailed(); ++action) {
            if (user.random.oneIn(60))
                leaveFor(m_open == 0 && user.random.oneIn(2) ? 1 : 0, editor, user);
            else if (user.random.oneIn(25))
                saveAndMeetAnotherProgram(editor, user);
            else
                user.act();
            if (action % stretch == 0)
                qInfo("%d actions, %d steps undone, %d ticks: %.1f MiB of heap", action, m_undoneSteps, ticks,
                      heaps.emplace_back(heapAtRest(editor, user)));
        }
        undoAllAndSave(editor, user);
        QVERIFY(m_undoneSteps > 0 && ticks > 0);
        // Caches of glyphs and shaders go on filling for a while, and Qt 6.4 keeps the style of some widgets that have
        // gone.
        constexpr double cacheMebibytes = 16;
        QVERIFY(heaps.back() <= heaps.front() + cacheMebibytes);
    }
};

ASSAY_TEST_SUITE(RandomWalkTest)
#include "random_walk_test.moc"
