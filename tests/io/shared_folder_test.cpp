#include "support/failing_disk.h"
#include "support/suite.h"

#include "data/data_registry.h"

#include <nlohmann/json.hpp>

#include <future>

using namespace assay;
using namespace assay::test;

class SharedFolderTest : public QObject {
    Q_OBJECT

    static TempProject oresAndBars()
    {
        return TempProject(
            {{"project.assay", R"({"tables": {"ores": {"files": ["ores.json"]}, "bars": {"files": ["bars.json"]}},
                                   "references": [{"table": "bars", "path": "/ore", "to": ["ores"]}]})"},
             {"ores.json", R"({"tin": {"weight": 1}, "ore0": {"weight": 2}})"},
             {"bars.json", R"({"pewter": {"ore": "tin"}, "steel": {"ore": "ore0"}})"}});
    }

private Q_SLOTS:
    void aGameNeverLoadsHalfOfASave()
    {
        const TempProject project = oresAndBars();
        killRenameMidway(project, "ores/tin", "zinc", {"ores.json", "bars.json"});
        const DataRegistry data = DataRegistry::load(project.path());
        QVERIFY(!data.row("ores", "zinc").empty());
        COMPARE_TEXT(data.row("bars", "pewter")["ore"].text(), "zinc");
    }

    void aGameLoadsNothingOfASaveThatCannotBeSettled()
    {
        const TempProject project = oresAndBars();
        project.write(".assay-save", "{");
        const DataRegistry data = DataRegistry::load(project.path());
        QVERIFY(data.rows("ores").empty());
        QCOMPARE(data.diagnostics().size(), 1U);
        QVERIFY(data.diagnostics().front().message.find("journal is damaged") != std::string::npos);
    }

    void ofCommandsAtOnceEachIsKeptOrToldThatItWasNot()
    {
        constexpr int writerCount = 4;
        constexpr int rounds = 8;
        const TempProject project = oresAndBars();
        const auto retry = [](const std::vector<std::string>& arguments) {
            ProgramRun run = runAssay(arguments);
            while (run.status == 1 && run.err.find("another program has changed it") != std::string::npos)
                run = runAssay(arguments);
            return run.status == 0 ? "" : run.err;
        };
        std::vector<std::future<std::string>> writers;
        writers.reserve(writerCount);
        for (int writer = 0; writer < writerCount; ++writer) {
            writers.push_back(std::async(std::launch::async, [&, writer] {
                std::string errors;
                for (int round = 0; round < rounds; ++round) {
                    errors += writer == 0
                                  ? retry({"rename", project.path(), fmt::format("ores/ore{}", round),
                                           fmt::format("ore{}", round + 1)})
                                  : retry({"set", project.path(), fmt::format("ores/tin/w{}r{}", writer, round), "1"});
                    // A reader that saw one file of the rename without the other would find a broken reference.
                    if (const ProgramRun check = runAssay({"validate", project.path()}); check.status != 0)
                        errors += check.out;
                }
                return errors;
            }));
        }
        for (auto& writer : writers)
            COMPARE_TEXT(writer.get(), "");
        const auto ores = nlohmann::json::parse(project.read("ores.json"));
        QCOMPARE(std::ssize(ores["tin"]), 1 + (writerCount - 1) * rounds);
        QVERIFY(ores.contains(fmt::format("ore{}", rounds)));
    }
};

ASSAY_TEST_SUITE(SharedFolderTest)
#include "shared_folder_test.moc"
