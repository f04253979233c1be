#include "support/suite.h"

#include "script/script.h"

#include <fmt/format.h>

#include <future>

using namespace assay;

namespace {

/// Gives the script one function, which notes its arguments.
class NotingHost : public ScriptHost {
public:
    std::string notes;

    Result<ScriptValue> get(ScriptObject /*object*/, std::string_view /*field*/) override
    {
        return Failure{"no fields"};
    }
    Result<> set(ScriptObject /*object*/, std::string_view /*field*/, const ScriptValue& /*value*/) override
    {
        return Failure{"no fields"};
    }
    Result<ScriptValue> call(ScriptObject /*function*/, std::span<const ScriptValue> arguments) override
    {
        for (const ScriptValue& value : arguments) {
            const auto* number = std::get_if<double>(&value);
            notes += number ? fmt::format("{} ", *number) : fmt::format("{} ", std::get<std::string_view>(value));
        }
        return ScriptValue();
    }
};

/// What the script's `run` noted, then its error if it had one.
std::string outcomeOf(const Script& script)
{
    NotingHost host;
    const ScriptValue note = ScriptObject();
    const auto error = script.call("run", host, {&note, 1});
    return host.notes + (error ? fmt::format("line {}: {}", error->line, error->message) : "");
}

/// `body` stands on line 2.
std::string outcomeOfBody(const std::string& body)
{
    return outcomeOf(Script("test.lua", "return {run = function(note)\n" + body + "\nend}"));
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasNoFilesProcessesClockOrWayRoundItsBudget()
    {
        for (const char* name :
             {"io",          "os",           "require",      "dofile", "loadfile",  "load",           "package",
              "debug",       "print",        "pcall",        "xpcall", "coroutine", "collectgarbage", "string",
              "utf8",        "setmetatable", "getmetatable", "rawset", "next",      "tostring",       "_G",
              "math.random", "table.unpack", "table.concat"}) {
            const std::string outcome = outcomeOfBody(fmt::format("local it = {}", name));
            QVERIFY2(outcome.starts_with("line 2: unknown name"), name);
        }
        QVERIFY(outcomeOfBody("('a'):find('.-.-.-b')").starts_with("line 2: attempt to index a string"));
    }

    void isStoppedAndNamedByLine_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << body << expected;
        };
        row("endless loop", "while true do end", "endless loop");
        row("endless tail calls", "local function f() return f() end f()", "endless loop");
        row("endless recursion", "local function f() return 1 + f() end f()", "endless recursion");
        row("table hog", "local t = {} for i = 1, 1e9 do t[i] = {i, i, i, i} end", "memory");
        row("garbage hog", "for i = 1, 1e9 do local t = {1, 2, 3, 4, 5, 6, 7, 8} end", "memory");
        row("string hog", "local s = 'x' while true do s = s .. s end", "memory");
        row("loop in the library", "local t = {1} table.insert(t, -1e15 // 1, 0)", "endless loop");
        row("many walks", "local t = {} for i = 1, 2000 do t[i] = i end while true do pairs(t) end", "budget");
        row("runtime error", "local x = nil + 1", "arithmetic on a nil value");
        row("own error", "error('out of cheese')", "out of cheese");
        row("error that is no text", "error({})", "not text");
        row("syntax", "local = 1", "expected");
        row("global", "count = 1", R"(cannot set "count")");
        row("library changed", "math.pi = 3", R"(cannot set "pi")");
        row("unordered key", "for k in pairs({[{}] = 1}) do end", "fixed order");
        row("not a number", "note(0 / 0)", "not finite");
        row("host's refusal", "local x = note.field", "no fields");
    }

    void isStoppedAndNamedByLine()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const QString outcome = QString::fromStdString(outcomeOfBody(body.toStdString()));
        QVERIFY2(outcome.startsWith("line 2: ") && outcome.contains(expected), qPrintable(outcome));
        QCOMPARE(outcomeOfBody("note(1)"), "1 ");
    }

    void deepRecursionEndsTheSameWayOnAFreshThreadAndAUsedOne()
    {
        const auto recurse = [](int depth) {
            return outcomeOfBody(
                fmt::format("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end note(f({}))", depth));
        };
        QCOMPARE(recurse(150), "150 ");
        const auto [first, second] = std::async(std::launch::async, [&] {
                                         return std::pair{recurse(7000), recurse(7000)};
                                     }).get();
        QCOMPARE(first, second);
        QVERIFY2(first.find("200 nested calls") != std::string::npos, first.c_str());
    }

    void manyShortStringsCostTheSameOnAFreshThreadAndAUsedOne()
    {
        const std::string body =
            "local t = {} for i = 1, 12000 do t[i] = 'a_long_prefix_for_the_key_' .. i end note(#t)";
        const auto [first, second] = std::async(std::launch::async, [&] {
                                         return std::pair{outcomeOfBody(body), outcomeOfBody(body)};
                                     }).get();
        QCOMPARE(first, "12000 ");
        QCOMPARE(second, first);
    }

    void precompiledCodeIsRefused()
    {
        QVERIFY(outcomeOf(Script("test.lua", "\x1bLua")).find("binary chunk") != std::string::npos);
    }

    void aByteOrderMarkIsAllowed()
    {
        QCOMPARE(outcomeOf(Script("test.lua", "\xEF\xBB\xBFreturn {run = function(note) note(1) end}")), "1 ");
    }

    void noUpvalueOrEnvironmentOutlivesACall()
    {
        const Script script("test.lua", R"(
            local calls, seen = 0, {}
            return {run = function(note)
                calls = calls + 1
                seen[#seen + 1] = true
                note(calls, #seen, floor(pi))
                _ENV = {floor = floor, pi = 9}
            end})");
        QCOMPARE(outcomeOf(script), "1 1 3 ");
        QCOMPARE(outcomeOf(script), "1 1 3 ");
        QCOMPARE(std::async(std::launch::async, [&] { return outcomeOf(script); }).get(), "1 1 3 ");
    }

    void aFunctionThatIsKeptBetweenCallsActsAsIfTheFileHadRunAgain_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* source, const char* expected) {
            QTest::newRow(name) << source << expected;
        };
        row("sees nothing", "return {run = function(note) note(1) end}", "1 ");
        row("sees the library", "return {run = function(note) note(max(1, 2)) end}", "2 ");
        row("spoils its globals", "return {run = function(note) note(abs(-3)); _ENV = {} end}", "3 ");
        row("has globals of its own", "_ENV = {n = 3} return {run = function(note) n = n + 1; note(n) end}", "4 ");
        row("has a local too", "local n = 4 return {run = function(note) n = abs(n) + 1; note(n) end}", "5 ");
        row("has a local first", "local n = 5 return {run = function(note) n = n + abs(1); note(n) end}", "6 ");
    }

    void aFunctionThatIsKeptBetweenCallsActsAsIfTheFileHadRunAgain()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const Script script("test.lua", source.toStdString());
        for (int call = 0; call < 3; ++call)
            QCOMPARE(outcomeOf(script), expected.toStdString());
    }

    void iteratesInAFixedOrder()
    {
        QCOMPARE(outcomeOfBody(
                     "for k in pairs({pear = 1, Fig = 1, apple = 1, [10] = 1, [-1.5] = 1, [2] = 1}) do note(k) end"),
                 "-1.5 2 10 Fig apple pear ");
    }

    void hasListFunctions()
    {
        QCOMPARE(outcomeOfBody("local t = {3, 1} table.insert(t, 2) table.insert(t, 1, 9) table.sort(t) "
                               "note(table.remove(t, 2), table.remove(t), #t, t[1], t[2])"),
                 "2 9 2 1 3 ");
    }
};

ASSAY_TEST_SUITE(ScriptTest)
#include "script_test.moc"
