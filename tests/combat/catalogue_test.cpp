#include "support/bellhold.h"
#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <fmt/format.h>

#include <fstream>

using namespace assay;
using namespace assay::test;

namespace {

std::string parameterLine(const Parameter& parameter)
{
    const NumberRange& range = parameter.range;
    const std::string values = !parameter.table.empty()
                                   ? fmt::format("a row of `{}`", parameter.table)
                                   : fmt::format("{}{}{}{}", range.whole ? "whole, " : "", range.low,
                                                 range.high < 1e6 ? fmt::format(" to {}", range.high) : " or more",
                                                 parameter.unit.empty() ? "" : ", in " + parameter.unit);
    return fmt::format("| `{}` | {} | {} | {} |\n", parameter.name,
                       parameter.defaultValue.empty() ? "its own" : '`' + parameter.defaultValue + '`', values,
                       parameter.description);
}

std::string referenceFor(const BehaviourCatalogue& catalogue)
{
    constexpr std::array headings{"For weapons and tower mods", "For enemies", "For statuses", "For pools",
                                  "For damage types"};
    std::string text;
    for (const Holder holder : allHolders()) {
        text += fmt::format("\n## {}\n", headings.at(static_cast<std::size_t>(holder)));
        for (const Behaviour& behaviour : catalogue.all()) {
            if (behaviour.holder != holder)
                continue;
            text +=
                fmt::format("\n### {}\n\n{}\n\n| Parameter | Default | Values | Meaning |\n| --- | --- | --- | --- |\n",
                            behaviour.name, behaviour.description);
            for (const Parameter& parameter : behaviour.parameters)
                text += parameterLine(parameter);
        }
    }
    return text;
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theManualListsExactlyTheCatalogue()
    {
        const std::filesystem::path file = sourceDir() / "docs/behaviours.md";
        const std::string page = readBytes(file);
        const std::string expected = page.substr(0, page.find("\n## For ")) + referenceFor(builtinBehaviours());
        if (qEnvironmentVariableIsSet("ASSAY_UPDATE_DOCS"))
            std::ofstream(file) << expected;
        QVERIFY2(readBytes(file) == expected, "run this test with ASSAY_UPDATE_DOCS=1 to rewrite docs/behaviours.md");
    }

    void everyBuiltInBehaviourPassesTheCheckerWithItsDefaults()
    {
        constexpr std::array tables{"weapons", "enemies", "statuses", "pools", "damage_types"};
        for (const Behaviour& behaviour : builtinBehaviours().all()) {
            const std::string patch =
                fmt::format(R"({{"{}": {{"test": {{"behaviours": [{{"name": "{}"}}]}}}}}})",
                            tables.at(static_cast<std::size_t>(behaviour.holder)), behaviour.name);
            QVERIFY2(checkContent(sampleData({patch})).content, behaviour.name.c_str());
        }
    }

    void listsTheProjectsScriptsEvenWhenTheDataHasErrors()
    {
        const CheckedContent checked = checkContent(sampleData({}, {{"enemies.json", "{"}}));
        const Behaviour* blink = checked.behaviours->find("blink");
        QVERIFY(blink && blink->holder == holderOfTable("enemies") && blink->scriptFile == "scripts/blink.lua");
        QVERIFY(blink->parameters[0].name == "angle" && blink->parameters[0].defaultValue == "45" &&
                blink->parameters[0].range.high == 180);
    }
};

ASSAY_TEST_SUITE(CatalogueTest)
#include "catalogue_test.moc"
