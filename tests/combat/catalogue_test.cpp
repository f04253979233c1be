#include "support/bellhold.h"
#include "support/suite.h"

#include <fmt/format.h>

using namespace assay;
using namespace assay::test;

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
