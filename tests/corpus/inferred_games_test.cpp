#include "support/checked.h"
#include "support/corpus.h"
#include "support/suite.h"

#include "authoring/inference/infer.h"
#include "authoring/inference/setup.h"
#include "io/glob.h"
#include "project/references.h"

#include <random>

using namespace assay;

namespace {

/// One reference that finds its row, by where each is written.
struct Link {
    std::string file;
    ByteRange range;
    std::pair<std::string, ByteOffset> target;
};

/// By rule, in the order of the project file. A rule on the rows' own ids is not in the corpus's README.
std::vector<std::vector<Link>> linksOf(const Snapshot& snapshot)
{
    const std::vector<ReferenceRule>& rules = snapshot.spec().references;
    std::vector<std::vector<Link>> links(rules.size());
    const auto fileOf = [&](RowRef row) { return snapshot.file(snapshot.table(row.table).partOf(row.row).file).path; };
    for (TableIndex table = 0; table < snapshot.tableCount(); ++table) {
        const ReferenceFinder finder(snapshot, table);
        for (RowIndex row = 0; row < snapshot.table(table).rowCount(); ++row) {
            finder.forEachIn(row, [&](const Reference& reference) {
                if (const auto& to = reference.target; to && !reference.rule.meansRowId)
                    links[&reference.rule - rules.data()].push_back(
                        {fileOf({table, row}),
                         reference.range,
                         {fileOf(*to), snapshot.table(to->table).row(to->row).range().begin}});
            });
        }
    }
    std::erase_if(links, [](const auto& some) { return some.empty(); });
    return links;
}

/// With one wrong letter, or a number that no table has.
std::string withSlip(std::string written, std::mt19937& random)
{
    const bool isQuoted = written.starts_with('"');
    if (written.find_first_not_of("\"0123456789") == std::string::npos)
        return fmt::format(fmt::runtime(isQuoted ? "\"{}\"" : "{}"), 70'000 + random() % 9'999);
    char& letter = written[1 + random() % (written.size() - 2)];
    letter = letter == 'q' ? 'z' : 'q';
    return written;
}

int roundCount()
{
    return std::max(qEnvironmentVariableIntValue("ASSAY_CORPUS_ROUNDS"), 4);
}

struct Game {
    std::string name;
    std::string folder;
    Dialect dialect;

    [[nodiscard]] std::filesystem::path path() const { return *test::corpusDir() / "games" / name / folder; }

    [[nodiscard]] FileTexts texts() const
    {
        const DiskFolder disk(path());
        FileTexts texts;
        for (const std::string& file : expandGlob(disk, "**/*.json"))
            texts[file] = *disk.read(file);
        return texts;
    }

    /// With the project file that says what the README does.
    [[nodiscard]] Snapshot declared() const
    {
        FileTexts files = texts();
        files["project.assay"] = test::readBytes(test::sourceDir() / "tests/corpus/projects" / (name + ".assay"));
        return Snapshot::load(std::make_shared<MemoryFolder>(std::move(files)));
    }

    [[nodiscard]] ProjectState inferred(FileTexts files) const
    {
        return ProjectState(Snapshot::load(std::make_shared<MemoryFolder>(std::move(files)),
                                           {.dialect = dialect, .inferProject = inferDeclaration}));
    }
};

const std::vector<Game> games{{"open-world-survival", "", Dialect::Strict},
                              {"factoriolab", "src/data/1.1", Dialect::Strict},
                              {"factoriolab", "src/data/dsp", Dialect::Strict},
                              {"factoriolab", "src/data/pysalf", Dialect::Strict},
                              {"unciv", "android/assets/jsons/Civ V - Vanilla", Dialect::Lenient},
                              {"minecraft-data", "", Dialect::Strict},
                              {"tuxemon", "mods/tuxemon/db", Dialect::Strict},
                              {"vcmi", "config", Dialect::Jsonc},
                              {"cataclysm-dda", "json", Dialect::Strict}};

const Game& fetchedGame()
{
    QFETCH(int, game);
    return games.at(game);
}

bool hasFindingAt(const Diagnostics& problems, const std::string& file, ByteOffset offset, Severity severity)
{
    return std::ranges::any_of(problems, [&](const Diagnostic& one) {
        return one.where.file == file && one.where.byteOffset == offset && one.severity == severity;
    });
}

/// A field of a random row of a table that holds references.
std::pair<RowRef, JsonValue> someField(const Snapshot& snapshot, std::mt19937& random, bool (*isFit)(JsonValue))
{
    const std::vector<ReferenceRule>& rules = snapshot.spec().references;
    for (;;) {
        const TableIndex index = *snapshot.findTable(rules[random() % rules.size()].table);
        const Table& table = snapshot.table(index);
        const auto row = static_cast<RowIndex>(random() % table.rowCount());
        const JsonValue field = *std::ranges::next(table.row(row).children(),
                                                   random() % std::max<std::size_t>(table.row(row).childCount(), 1));
        if (table.row(row).isObject() && table.row(row).hasChildren() && field != table.idField(row) && isFit(field) &&
            table.spec().kind == TableKind::Rows && !field.key().starts_with("//") &&
            (table.spec().filter.where.empty() || table.spec().filter.where[0].path != JsonPath{field.key()}))
            return {{index, row}, field};
    }
}

} // namespace

class CorpusInferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void theListedReferencesAreInferred_data()
    {
        QTest::addColumn<int>("game");
        for (int index = 0; const Game& game : games)
            QTest::addRow("%s/%s", game.name.c_str(), game.folder.c_str()) << index++;
    }

    void theListedReferencesAreInferred()
    {
        const Game& game = fetchedGame();
        const ProjectState state = game.inferred(game.texts());
        std::map<std::pair<std::string, ByteOffset>, std::pair<std::string, ByteOffset>> inferred;
        for (const std::vector<Link>& links : linksOf(state.snapshot())) {
            for (const Link& link : links)
                inferred[{link.file, link.range.begin}] = link.target;
        }
        const auto listed = linksOf(game.declared());
        const auto found = std::ranges::count_if(listed, [&](const std::vector<Link>& links) {
            const auto isSame = [&](const Link& link) {
                return inferred[{link.file, link.range.begin}] == link.target;
            };
            return std::ranges::count_if(links, isSame) * 100 >= std::ssize(links) * 95;
        });
        qInfo("%td of %zu listed references; %u tables, %zu rules, %zu findings", found, listed.size(),
              state.snapshot().tableCount(), state.snapshot().spec().references.size(), state.diagnostics().size());
        QVERIFY(found * 10 >= std::ssize(listed) * 9);
        QVERIFY2(state.diagnostics().size() <= 25, test::lines(state.diagnostics()).c_str());
    }

    void aSlipIsReportedWhereItIs_data() { theListedReferencesAreInferred_data(); }

    // Each round puts one slip into every listed reference at once, and infers the project from the spoilt files.
    void aSlipIsReportedWhereItIs()
    {
        const Game& game = fetchedGame();
        const auto listed = linksOf(game.declared());
        const FileTexts clean = game.texts();
        std::mt19937 random(5);
        int reported = 0;
        int tries = 0;
        for (int round = 0; round < roundCount(); ++round) {
            std::map<std::string, std::map<ByteOffset, Splice>> slips;
            for (const std::vector<Link>& links : listed) {
                const Link& link = links[random() % links.size()];
                const std::string written = clean.at(link.file).substr(link.range.begin, link.range.size());
                slips[link.file][link.range.begin] = {link.range, withSlip(written, random)};
            }
            FileTexts spoilt = clean;
            std::vector<std::pair<std::string, ByteOffset>> places;
            for (const auto& [file, splices] : slips) {
                for (ByteOffset growth = 0; const auto& [offset, splice] : splices) {
                    spoilt[file].replace(offset + growth, splice.range.size(), splice.replacement);
                    places.emplace_back(file, offset + growth);
                    growth += splice.replacement.size() - splice.range.size();
                }
            }
            const ProjectState state = game.inferred(spoilt);
            for (const auto& [file, offset] : places) {
                ++tries;
                if (hasFindingAt(state.diagnostics(), file, offset, Severity::Warning))
                    ++reported;
                else
                    qInfo("missed in %s: %s", file.c_str(), spoilt[file].substr(offset, 40).c_str());
            }
        }
        qInfo("%d of %d slips reported", reported, tries);
        QVERIFY(reported * 100 >= tries * 95);
    }

    void afterInitPlantedMistakesAreErrors_data() { theListedReferencesAreInferred_data(); }

    void afterInitPlantedMistakesAreErrors()
    {
        const Game& game = fetchedGame();
        Workspace workspace = *Workspace::open(game.path(), {.dialect = game.dialect});
        const Diagnostics warned = workspace.state().diagnostics();
        workspace.apply(*planSetup(workspace, *proposeSetup(workspace), game.dialect));
        QVERIFY(!workspace.snapshot().spec().isInferred);
        // Confirming the guesses finds no new kind of fault in a table, though it lists each use of a missing id.
        for (const Diagnostic& problem : workspace.state().diagnostics()) {
            const auto isOfSameColumn = [&](const Diagnostic& warning) {
                return splitSteps(warning.address).front() == splitSteps(problem.address).front();
            };
            QVERIFY2(std::ranges::any_of(warned, isOfSameColumn), toLine(problem).c_str());
        }
        qInfo("%zu findings after init", workspace.state().diagnostics().size());

        const Snapshot snapshot = workspace.written();
        const auto listed = linksOf(game.declared());
        std::mt19937 random(9);
        const auto isCaught = [&](const std::string& file, ByteRange range, const std::string& text) {
            const CheckedProject spoilt(snapshot.withChange({{file, {{range, text}}}}), &workspace.state().checked());
            const Diagnostics errors = newErrors(workspace.state().checked().diagnostics(), spoilt.diagnostics());
            if (errors.empty())
                qInfo("missed in %s at %u: %s", file.c_str(), range.begin, text.c_str());
            return !errors.empty();
        };
        const auto fileOf = [&](RowRef row) {
            return snapshot.file(snapshot.table(row.table).partOf(row.row).file).path;
        };
        int caught = 0;
        for (int round = 0; round < roundCount(); ++round) {
            const auto [typed, value] =
                someField(snapshot, random, [](JsonValue one) { return !one.is(JsonKind::Null); });
            caught += isCaught(fileOf(typed), value.range(), value.is(JsonKind::Boolean) ? R"("yes")" : "true");
            const auto [named, field] =
                someField(snapshot, random, [](JsonValue one) { return !parseIndex(one.key()); });
            caught += isCaught(fileOf(named), field.keyRange(), withSlip(jsonString(field.key()), random));
            const std::vector<Link>& links = listed[random() % listed.size()];
            const Link& link = links[random() % links.size()];
            const std::string& text = snapshot.file(*snapshot.findFile(link.file)).document->text();
            caught +=
                isCaught(link.file, link.range, withSlip(text.substr(link.range.begin, link.range.size()), random));
        }
        qInfo("%d of %d planted mistakes caught", caught, 3 * roundCount());
        QVERIFY(caught * 10 >= 3 * roundCount() * 9);
    }

    void aGamesOwnSchemasAreUsedAndPassed()
    {
        const Game& game = *std::ranges::find(games, "minecraft-data", &Game::name);
        const ProjectState state = game.inferred(game.texts());
        const auto& tables = state.snapshot().spec().tables;
        QCOMPARE(std::ranges::count_if(tables, [](const TableSpec& one) { return one.schema.starts_with("schemas/"); }),
                 12);
        QCOMPARE(std::ranges::count(state.diagnostics(), Code::Schema, &Diagnostic::code), 0);
    }

    void settingCellsBackLeavesEveryByte_data() { theListedReferencesAreInferred_data(); }

    void settingCellsBackLeavesEveryByte()
    {
        Workspace workspace = *Workspace::open(fetchedGame().path());
        std::mt19937 random(3);
        for (int round = 0; round < 3 * roundCount(); ++round) {
            auto [row, value] = someField(workspace.snapshot(), random, [](JsonValue) { return true; });
            JsonPath field{value.key()};
            for (; value.hasChildren(); value = *value.children())
                field.push_back(value.isArray() ? "0" : (*value.children()).key());
            const std::string before(value.source());
            const std::string other = value.isNumber() ? "4242" : R"("other")";
            workspace.apply(*workspace.plan({{SetField{row, field, other}}}));
            QCOMPARE(workspace.unsavedFiles().size(), 1U);
            workspace.apply(*workspace.plan({{SetField{row, field, before}}}));
            QVERIFY2(workspace.unsavedFiles().empty(), workspace.snapshot().addressOf(row, field).c_str());
        }
    }
};

ASSAY_TEST_SUITE(CorpusInferenceTest)
#include "inferred_games_test.moc"
