#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/cell_text.h"

using namespace assay::test;

class CsvTest : public QObject {
    Q_OBJECT

    static constexpr const char* items = R"({
  "007": {"name": "=1+1", "rate": 1.50, "uid": 9007199254740993, "parts": {"ore": 2}},
  "ore": {"name": "Ore; \"raw\",\nwet", "rate": 0.30000000000000004, "rare": true},
  "gem": {"name": "", "rate": 2.0}
})";

    TempProject m_project;
    ProgramRun m_run;

    /// The table's file after importing `csv` into a fresh copy of it.
    std::string afterImport(const std::string& csv, const std::vector<std::string>& options = {})
    {
        m_project.write("game/items.json", items);
        m_project.write("sheet.csv", csv);
        std::vector<std::string> arguments{"import", m_project.path() / "game", "items",
                                           m_project.path() / "sheet.csv"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        m_run = runAssay(arguments);
        return m_project.read("game/items.json");
    }

    static std::string itemsWith(std::string_view before, std::string_view after)
    {
        std::string text = items;
        return text.replace(text.find(before), before.size(), after);
    }

private Q_SLOTS:
    void textThatLooksLikeADateOrADebtIsMarked()
    {
        for (const char* text : {"(1)", "May 5", "Jan-5", "september 9"})
            COMPARE_TEXT(assay::spreadsheetText(text), std::string("'") + text);
        COMPARE_TEXT(assay::spreadsheetText("Marble"), "Marble");
    }

    void textStaysTextAndAnUnchangedFileChangesNoByte()
    {
        m_project.write("game/items.json", items);
        const std::string csv = runAssay({"export", m_project.path() / "game", "items"}).out;
        COMPARE_TEXT(csv, "\xEF\xBB\xBF"
                          R"(id,name,rate,uid,parts,rare
'007,'=1+1,1.50,'9007199254740993,"{""ore"": 2}",
ore,"Ore; ""raw"",
wet",0.30000000000000004,,,true
gem,',2.0,,,
)");
        COMPARE_TEXT(afterImport(csv), items);
        COMPARE_TEXT(m_run.out, "Nothing to change.\n");
    }

    void whatASpreadsheetRespellsIsNoChange()
    {
        COMPARE_TEXT(afterImport("id,rate,rare\r\n'007,1.5,\r\nore,0.3,TRUE\r\ngem,2,\r\n"), items);
        QCOMPARE(m_run.status, 0);
    }

    void rowsMatchByIdAndNoneIsRemovedUnasked()
    {
        const std::string csv = "rate,id\n3,gem\n1.5,'007\n";
        COMPARE_TEXT(afterImport(csv), itemsWith("2.0}", "3.0}"));
        COMPARE_TEXT(m_run.out, "items/gem/rate: 2.0 -> 3\n");
        QVERIFY(afterImport(csv, {"--remove-missing"}).find("\"ore\": {") == std::string::npos);
    }

    void untidyFilesGiveTheSameResultAsACleanOne_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::newRow("clean") << "id,rate\ngem,2.125\n";
        QTest::newRow("semicolons and decimal commas") << "id;rate\r\ngem;2,125\r\n";
        QTest::newRow("tabs") << "id\trate\ngem\t2.125";
        QTest::newRow("mark, title and blank rows") << "\uFEFFItems, second draft\n,\n\nid,rate,\n\ngem,2.125,\n,,\n";
        QTest::newRow("a title that is a heading") << "ID\nid,rate\ngem,2.125\n";
        QTest::newRow("a line that names the separator") << "sep=;\nid;rate\ngem;2,125\n";
        QTest::newRow("notes and stray spaces") << "id,rate,# why\ngem, 2.125 ,too slow\n";
        QTest::newRow("no-break spaces") << "id\u00A0,\u00A0rate\ngem,2.125\n";
        QTest::newRow("Windows line ends in a cell")
            << "id,rate,name\r\ngem,2.125,'\r\nore,0.3,\"Ore; \"\"raw\"\",\r\nwet\"\r\n";
        QTest::newRow("headings in another case") << " ID , Rate \n gem , 2.125\n";
    }

    void untidyFilesGiveTheSameResultAsACleanOne()
    {
        QFETCH(QString, csv);
        COMPARE_TEXT(afterImport(csv.toStdString()), itemsWith("2.0}", "2.125}"));
    }

    void unicodeTextFromExcelIsRead()
    {
        const std::u16string text = u"\uFEFFid\tname\r\ngem\tÉté\r\n";
        COMPARE_TEXT(afterImport({reinterpret_cast<const char*>(text.data()), text.size() * 2}),
                     itemsWith(R"("name": "")", R"("name": "Été")"));
    }

    void headingsMatchInAnyAlphabetUnlessTwoColumnsFit()
    {
        const TempProject project({{"t.json", R"({"a": {"größe": 1, "hp": 1, "HP": 1}})"},
                                   {"one.csv", "ID,GRÖßE,HP\na,2,3\n"},
                                   {"two.csv", "id,Hp\na,4\n"}});
        QCOMPARE(runAssay({"import", project.path(), "t", project.path() / "one.csv"}).status, 0);
        const ProgramRun run = runAssay({"import", project.path(), "t", project.path() / "two.csv"});
        QVERIFY2(run.err.find(R"(cell B1: "Hp" could mean "hp" or "HP")") != std::string::npos, run.err.c_str());
        COMPARE_TEXT(project.read("t.json"), R"({"a": {"größe": 2, "hp": 1, "HP": 3}})");
    }

    void semicolonsGoOutWithDecimalCommasAndComeBackUnchanged()
    {
        m_project.write("game/items.json", items);
        const std::string csv = runAssay({"export", m_project.path() / "game", "items", "--semicolons"}).out;
        QVERIFY2(csv.find("'007;'=1+1;1,50;") != std::string::npos, csv.c_str());
        COMPARE_TEXT(afterImport(csv), items);
        QCOMPARE(m_run.status, 0);
    }

    void newRowsComeLastInTheirOrderAndNestedValuesAreJson()
    {
        COMPARE_TEXT(afterImport("id,name,rate,parts\nb,12,1,\na,'=x,,\"{\"\"gem\"\": 1}\"\n"),
                     itemsWith("2.0}", "2.0},\n  \"b\": {\"name\": \"12\", \"rate\": 1},\n  \"a\": {\"name\": \"=x\", "
                                       "\"parts\": {\"gem\": 1}}"));
    }

    void anEmptyTableTakesItsFirstRows()
    {
        const TempProject project(
            {{"project.assay", R"({"tables": {"t": {"files": "t.json", "key": "id", "row_schema": "s.json"}}})"},
             {"s.json", R"({"properties": {"hp": {"type": "integer"}}})"},
             {"t.json", "[]"},
             {"t.csv", "id,hp\na,1\nb,2\nc,\n"}});
        QCOMPARE(runAssay({"import", project.path(), "t", project.path() / "t.csv"}).status, 0);
        COMPARE_TEXT(project.read("t.json"), R"([
  {"id": "a", "hp": 1},
  {"id": "b", "hp": 2},
  {"id": "c"}
])");
    }

    void whatIsDoubtfulNamesItsCellAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* csv, const char* message) {
            QTest::newRow(message) << QByteArray(csv) << message;
        };
        row("id,rate\nore,9\ngem,\"1,500\"\n", "cell B3: 1,500 could mean 1500 or 1.500");
        row("id;rate\nore;9\ngem;1.500\n", "cell B3: \"1.500\" could have a decimal point or a thousands separator");
        row("id,rate\ngem,1,5\n", "cell C2: this value has no heading");
        row("id,rate\ngem,fast\n", "cell B2: \"fast\" is not like the number 2.0");
        row("id,rte\n", "cell B1: items has no column \"rte\"; did you mean \"rate\"?");
        row("id,rate\ngem,1\ngem,2\n", "cell A3: the id \"gem\" is in row 2 too");
        row("id,rate\nGem,1\n", "cell A2: \"Gem\" differs from the id \"gem\" only in letter case");
        row("name,rate\n", "no column is headed \"id\"");
        row("id,name\ngem,\"open\nore,x\n", "a quote opens in row 2");
        row("id,name\ngem,caf\xE9\n", "cell B2: the text is not UTF-8");
        row("id,rate\n7,1\n", "cell A2: \"7\" differs from the id \"007\" only in leading zeros");
        row("id,rate\ngem,1\nTotal,1\n", "cell A3: \"Total\" looks like a total or a note");
        row("id,rate\ngem,1\nSecond draft\n", "cell A3: \"Second draft\" looks like a total or a note");
        row("id,rate,ID\n", "cell C1: \"ID\" heads two columns");
    }

    void whatIsDoubtfulNamesItsCellAndChangesNothing()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, message);
        COMPARE_TEXT(afterImport(csv.toStdString()), items);
        QVERIFY2(m_run.status == 1 && m_run.err.find(message.toStdString()) != std::string::npos, m_run.err.c_str());
    }
};

ASSAY_TEST_SUITE(CsvTest)
#include "csv_test.moc"
