#include "support/suite.h"

#include "base/spelling.h"

#include <random>
#include <set>

using namespace assay;

class SpellingTest : public QObject {
    Q_OBJECT

    static int slipsBetween(std::string_view one, std::string_view other, int most)
    {
        while (!one.empty() && !other.empty() && one.front() == other.front()) {
            one.remove_prefix(1);
            other.remove_prefix(1);
        }
        if (one.empty() || other.empty() || most == 0)
            return static_cast<int>(std::max(one.size(), other.size()));
        const auto after = [&](std::size_t ours, std::size_t theirs) {
            return 1 + slipsBetween(one.substr(ours), other.substr(theirs), most - 1);
        };
        const bool isSwap = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
        return std::min({after(1, 0), after(0, 1), after(1, 1), isSwap ? after(2, 2) : most + 1});
    }

private Q_SLOTS:
    void agreesWithTryingEveryName()
    {
        std::mt19937 random(5);
        const auto word = [&] {
            std::string letters(6 + random() % 3, 'a');
            std::ranges::generate(letters, [&] { return "aabbcde"[random() % 7]; });
            return letters;
        };
        std::set<std::string> names;
        while (names.size() < 150)
            names.insert(word());
        const assay::Speller speller(std::vector<std::string_view>(names.begin(), names.end()));
        int found = 0;
        for (int round = 0; round < 300; ++round) {
            const std::string typed = word();
            const auto slips = [&](const std::string& name) { return slipsBetween(typed, name, 2); };
            const std::string& nearest = *std::ranges::min_element(names, {}, slips);
            COMPARE_TEXT(speller.closest(typed).value_or(""), slips(nearest) <= 2 ? nearest : "");
            found += slips(nearest) <= 2 ? 1 : 0;
        }
        QVERIFY(found > 50 && found < 300);
    }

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
