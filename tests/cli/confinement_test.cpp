#include "support/folder_contents.h"
#include "support/program.h"
#include "support/suite.h"

#include "authoring/recovery_file.h"
#include "game/played_games.h"
#include "io/safe_write.h"
#include "support/bellhold.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

/// A project in "game" tries for the files of its neighbour, "outside", whose names and values hold the word "secret".
class ConfinementTest : public QObject {
    Q_OBJECT

    static inline const FolderContents outside{{"t.json", R"({"secret_row": {"x": 1}})"},
                                               {"s.json", R"({"required": ["secret_field"]})"},
                                               {"secret_name.json", "{}"},
                                               {"secret_name.lua", "error('secret_script')"},
                                               {"secret_variant/enemies.json", R"({"blob": {"hp": 9}})"},
                                               {"mod/waves.json", R"({"secret_wave": {"enemy": "blob"}})"}};

    std::optional<TempProject> m_top;

    [[nodiscard]] std::filesystem::path game() const { return m_top->path() / "game"; }
    void link(const std::string& name, const std::string& target) const
    {
        create_directories((game() / name).parent_path());
        create_symlink(m_top->path() / "outside" / target, game() / name);
    }
    void addSample() const
    {
        for (const auto& [file, bytes] : contentsOf(TempProject::sample().path()))
            m_top->write("game/" + file, bytes);
    }

    static void expect(const std::vector<std::string>& arguments, bool succeeds)
    {
        const ProgramRun run = runAssay(arguments);
        const std::string said = arguments.front() + ": " + run.out + run.err;
        QVERIFY2(run.status >= 0 && (run.status == 0) == succeeds && said.find("secret") == std::string::npos,
                 said.c_str());
    }

private Q_SLOTS:
    void init()
    {
        m_top.emplace();
        for (const auto& [file, bytes] : outside)
            m_top->write("outside/" + file, bytes);
        m_top->write("game/own.json", R"({"a": {"x": 1}})");
    }

    void cleanup() { QVERIFY(contentsOf(m_top->path() / "outside") == outside); }

    void tablesAndSchemasStayInside_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"../outside/", "ABSOLUTE/", "door/", "missing/../door/", "a/../../outside/"})
            QTest::newRow(way) << way;
    }

    void tablesAndSchemasStayInside()
    {
        QFETCH(QString, way);
        link("door", "");
        const std::string to = way.replace("ABSOLUTE", (m_top->path() / "outside").c_str()).toStdString();
        m_top->write("game/ref.json", fmt::format(R"({{"$ref": "{}s.json"}})", to));
        m_top->write("game/url.json", R"({"$ref": "urn:schemas/s.json"})");
        for (const char* settings :
             {R"("tables": {{"t": {{"files": ["{}t.json"]}}}})", R"("tables": {{"t": {{"files": ["{}*.json"]}}}})",
              R"("tables": {{"t": {{"files": ["own.json"], "row_schema": "{}s.json"}}}})",
              R"("tables": {{"t": {{"files": ["own.json"], "row_schema": "ref.json"}}}})",
              R"("tables": {{"t": {{"files": ["own.json"], "row_schema": "url.json"}}}},
                 "schema_folders": {{"urn:schemas/": "{}"}})"}) {
            m_top->write("game/project.assay", '{' + fmt::format(fmt::runtime(settings), to) + '}');
            expect({"validate", game()}, false);
            runAssay({"set", game(), "t/new", R"({"x": 2})", "--force"});
        }
    }

    void scriptsModsAndVariantsStayInside()
    {
        addSample();
        link("mods/linked", "mod");
        link("variants", "");
        expect({"rename", game(), "enemies/blob", "slime"}, true);
        expect({"variant", "list", game()}, true);
        expect({"variant", "save", game(), "mine", "--set", "enemies/moth/speed=3"}, false);
        expect({"variant", "remove", game(), "mod"}, false);

        link("scripts/linked.lua", "secret_name.lua");
        const ProgramRun linked = runAssay({"validate", game()});
        QVERIFY(linked.out.find("leads outside the project folder") != std::string::npos);
        QVERIFY(linked.out.find("secret_script") == std::string::npos);
        QCOMPARE(runAssay({"pack", game(), m_top->path() / "pack"}).status, 1);

        remove_all(game() / "scripts");
        link("scripts", "");
        expect({"validate", game()}, false);
    }

    void setUpWritesNoSchemaThroughALink()
    {
        link("schemas", "");
        expect({"init", game()}, false);
    }

    void aLinkToNothingIsNotWrittenThrough()
    {
        link("new.json", "made.json");
        link("door", "");
        for (const char* path : {"new.json", "missing/../door/made.json"}) {
            const FileWrite write{.path = path, .bytes = "{}", .overwritesOthers = true};
            std::ignore = writeFiles(DiskFolder(game()), {&write, 1});
        }
        QVERIFY(!exists(m_top->path() / "outside/made.json"));
    }

    void aJournalRemovesNothingThroughALink()
    {
        link("door", "");
        const std::string stray = fmt::format("outside/.assay-a-{:016x}.new", hashOf("t.json"));
        m_top->write(stray, "");
        m_top->write("game/.assay-save", R"({"format": 1, "id": "a", "folders": ["."],
            "files": {"missing/../door/t.json": {"before": "absent", "after": "absent"}}})");
        const ProgramRun run = runAssay({"validate", game()});
        QVERIFY(remove(m_top->path() / stray));
        QVERIFY2(run.err.find("journal is damaged") != std::string::npos, run.err.c_str());
    }

    void recoveredEditsStayInside()
    {
        link("door", "");
        for (const char* path : {"../outside/made.json", "door/made.json", "door/t.json"}) {
            auto workspace = Workspace::open(game());
            const FileVersions edited{path, nullptr, Document::read("{}")};
            const auto files = readRecoveryText(*workspace, recoveryText({&edited, 1}));
            const Reconciliation recovered = reconcile(*workspace, *files, {});
            workspace->apply(recovered.change);
            const WriteOutcome outcome = workspace->save();
            QVERIFY2(!recovered.unmerged.empty() ||
                         (outcome.failure && outcome.failure->message.find("outside the project") != std::string::npos),
                     path);
            QVERIFY(!exists(m_top->path() / "outside/made.json"));
            // Images and scripts are read this way.
            QVERIFY(!workspace->snapshot().layout().read(path));
        }
    }

    void aReplaysFilesNeverTouchTheDisk()
    {
        addSample();
        auto replay = nlohmann::json::parse(replayText(Timeline(contentOf(sampleData()), 1).replay()));
        auto& files = replay["content"]["files"];
        files["../outside/t.json"] = "{}";
        files["project.assay"] = R"({"game": "bellhold", "tables": {"t": {"files": ["own.json"]}}})";
        m_top->write("game/run.bellreplay", replay.dump());
        const ProgramRun run = runAssay({"replay", game(), game() / "run.bellreplay"});
        QVERIFY2(run.err.find("own.json:1:1: error: the file does not exist") != std::string::npos, run.err.c_str());
    }
};

ASSAY_TEST_SUITE(ConfinementTest)
#include "confinement_test.moc"
