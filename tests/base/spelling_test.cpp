#include "support/suite.h"

#include "base/spelling.h"

using namespace assay;

class SpellingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheNameThatWasMeant_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        const auto row = [](const char* name, const char* typed, const char* meant) {
            QTest::newRow(name) << typed << meant;
        };
        row("dropped letter", "irn_ore", "iron_ore");
        row("added letter", "coall", "coal");
        row("swapped letters", "caol", "coal");
        row("first letter", "uron_bar", "iron_bar");
        row("two slips", "iorn_br", "iron_bar");
        row("letter case", "IRON_ORE", "iron_ore");
        row("stray space", "ax ", "ax");
        row("nearer of two", "iron_oar", "iron_bar");
        row("two slips in a short word", "cxxl", "");
        row("unrelated", "diamond", "");
        row("too short to guess", "ox", "");
    }

    void findsTheNameThatWasMeant()
    {
        QFETCH(QString, typed);
        QFETCH(QString, meant);
        const std::vector<std::string_view> names{"iron_ore", "iron_bar", "iron", "coal", "ax"};
        QCOMPARE(std::string(Speller(names).closest(typed.toStdString()).value_or("")), meant.toStdString());
    }
};

ASSAY_TEST_SUITE(SpellingTest)
#include "spelling_test.moc"
