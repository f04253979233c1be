#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QRegularExpression>

namespace fs = std::filesystem;

namespace {

/// A folder may include only itself and those before it.
const QStringList layers{"base", "io",        "json",     "project", "check",    "script", "ecs",
                         "data", "content",   "combat",   "economy", "mine",     "game",   "rules",
                         "bots", "authoring", "analysis", "cli",     "playtest", "player", "ui"};

struct SourceFile {
    QString path;
    QString layer;
    QString text;
};

std::vector<SourceFile> productSources()
{
    std::vector<SourceFile> sources;
    for (const char* half : {"runtime", "editor"}) {
        const fs::path root = assay::test::sourceDir() / half;
        for (const fs::path& path : fs::recursive_directory_iterator(root)) {
            if (path.extension() == ".cpp" || path.extension() == ".h") {
                const fs::path relative = path.lexically_relative(root);
                sources.push_back({relative.c_str(), relative.begin()->c_str(), assay::test::readBytes(path).c_str()});
            }
        }
    }
    return sources;
}

bool mayInclude(const QString& from, const QString& to)
{
    // What testers get must run without the editor's half.
    const bool isShippedToTesters = from == "playtest" || from == "player";
    if (isShippedToTesters && (to == "authoring" || to == "analysis" || to == "cli"))
        return false;
    return layers.contains(to) && layers.indexOf(to) <= layers.indexOf(from) && !(from == "ui" && to == "cli");
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderIncludesOnlyThoseBeforeIt()
    {
        const QRegularExpression include(R"(#include "([^"/]*)[/"])");
        QStringList breaches;
        int count = 0;
        for (const SourceFile& source : productSources()) {
            for (const QRegularExpressionMatch& match : include.globalMatch(source.text)) {
                ++count;
                if (!mayInclude(source.layer, match.captured(1)))
                    breaches << source.path + " includes " + match.captured(1);
            }
        }
        QVERIFY(count > 100);
        QCOMPARE(breaches.join('\n'), QString());
    }

    void theGenericHalfNamesNoTableOfTheGame()
    {
        const QRegularExpression gameWord(
            R"("(materials|weapons|enemies|waves|layers|balance|craft_time|input_materials)["/.])");
        const QStringList generic{"base", "io", "json", "project", "check", "authoring"};
        QStringList breaches;
        for (const SourceFile& source : productSources()) {
            if ((generic.contains(source.layer) || source.path.startsWith("ui/grid/")) &&
                source.text.contains(gameWord))
                breaches << source.path;
        }
        QCOMPARE(breaches.join('\n'), QString());
    }
};

ASSAY_TEST_SUITE(LayersTest)
#include "layers_test.moc"
