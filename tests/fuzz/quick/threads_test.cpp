// What is filled in on first use, asked for by several threads at once. ThreadSanitizer judges these best.

#include "support/bellhold.h"
#include "support/checked.h"
#include "support/suite.h"

#include "game/played_games.h"
#include "project/address.h"

#include <future>
#include <latch>

using namespace assay;

namespace {

/// Each answer comes from a thread of its own, and all start together.
template <typename Ask>
auto answersOfThreads(const Ask& ask)
{
    constexpr int threadCount = 4;
    std::latch ready(threadCount);
    std::vector<std::future<decltype(ask())>> pending(threadCount);
    for (auto& answer : pending) {
        answer = std::async(std::launch::async, [&] {
            ready.arrive_and_wait();
            return ask();
        });
    }
    std::set<decltype(ask())> answers;
    for (auto& answer : pending)
        answers.insert(answer.get());
    return answers;
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDocumentCountsItsLinesForAll()
    {
        const DocumentPtr document = Document::read(std::string(5000, '\n') + "1");
        QCOMPARE(answersOfThreads([&] { return document->positionOf(5000).line; }), std::set{5001});
    }

    void aTableSuggestsAnIdToAll()
    {
        const CheckedProject project = test::checked({{"ores.json", R"({"iron": {}, "gold": {}})"}});
        const auto answers = answersOfThreads([&] { return noSuchRow(project.snapshot().table(0), "iorn"); });
        QVERIFY(answers.size() == 1 && answers.begin()->ends_with(R"(did you mean "iron"?)"));
    }

    void oneRegistryGivesContentToAll()
    {
        const DataRegistry data = test::sampleData();
        QCOMPARE(answersOfThreads([&] { return test::contentOf(data)->version(); }).size(), 1U);
    }

    void gamesOnOneContentPlayAlike()
    {
        const auto content = test::contentOf(test::sampleData());
        QCOMPARE(answersOfThreads([&] { return test::playedBy("balanced", content, 1, 20).hash(); }).size(), 1U);
    }
};

ASSAY_TEST_SUITE(ThreadsTest)
#include "threads_test.moc"
