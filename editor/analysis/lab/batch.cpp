#include "analysis/lab/batch.h"

#include "analysis/lab/run_end.h"
#include "analysis/lab/run_meter.h"
#include "analysis/lab/summaries.h"
#include "analysis/lab/weapon_trials.h"
#include "base/parallel.h"

#include <fmt/format.h>

#include <mutex>

namespace assay {
namespace {

/// Nothing if `goesOn` stopped it.
std::optional<PlayedRun> playGame(const ContentPtr& content, std::uint64_t seed, const BatchPlan& plan,
                                  const std::function<bool()>& goesOn)
{
    Game game(content, seed);
    const std::unique_ptr<Bot> bot = plan.botFor(seed);
    RunMeter meter(game);
    while (!isRunOver(game, plan)) {
        if (game.tick() % ticksBetweenPolls == 0 && !goesOn())
            return std::nullopt;
        playWithBot(game, *bot, game.tick() + 1);
        meter.observe();
        meter.addWait(bot->waitingFor());
    }
    return PlayedRun{game.hash(), meter.read(), {game.arena().notices().begin(), game.arena().notices().end()}};
}

std::optional<PlayedRun> playRun(const ContentPtr& content, std::uint64_t seed, const BatchPlan& plan,
                                 const std::function<bool()>& goesOn)
{
    return plan.trial == Trial::Games ? playGame(content, seed, plan, goesOn)
                                      : playWeaponTrial(content, seed, plan.seconds, goesOn);
}

class BatchPlayer {
public:
    BatchPlayer(std::span<const ContentPtr> contents, const BatchPlan& plan, const Monitor& monitor)
        : m_contents(contents), m_plan(plan), m_monitor(monitor),
          m_total((plan.runs + plan.shard.count - plan.shard.number) / plan.shard.count * contents.size())
    {
        for (const ContentPtr& content : contents)
            m_batches.push_back({plan, content->version(), metricsOf(content, plan.trial)});
    }

    std::vector<Batch> play() &&
    {
        // The rounds depend on nothing but the count, so that where it stops is the same on any number of threads.
        constexpr std::size_t leastRound = 50;
        for (std::size_t first = 0; first < m_plan.runs && !m_isStopped && !isNarrowEnough();) {
            const std::size_t round = m_plan.until ? std::max(leastRound, first / 4) : m_plan.runs;
            playRuns(first, std::min(first + round, m_plan.runs));
            first += round;
        }
        for (Batch& batch : m_batches)
            batch.isInterrupted = m_isStopped;
        return std::move(m_batches);
    }

private:
    [[nodiscard]] bool isNarrowEnough() const
    {
        return m_plan.until && std::ranges::all_of(m_batches, [&](const Batch& batch) {
                   const auto margin = summarise(batch, *findMetric(batch.metrics, m_plan.until->metric)).margin();
                   return margin && *margin <= m_plan.until->margin;
               });
    }

    bool goesOn()
    {
        const std::lock_guard lock(m_mutex);
        m_isStopped = m_isStopped || (m_monitor && !m_monitor(m_done, m_total));
        return !m_isStopped;
    }

    void playRuns(std::size_t first, std::size_t end)
    {
        const auto playOne = [&](std::size_t job) {
            const std::size_t run = first + job / m_contents.size();
            const std::size_t side = job % m_contents.size();
            if (!m_plan.shard.holds(run) || !goesOn())
                return;
            if (auto played = playRun(m_contents[side], m_plan.firstSeed + run, m_plan, [&] { return goesOn(); }))
                keep(m_batches[side], m_plan.firstSeed + run, std::move(*played));
        };
        parallelFor((end - first) * m_contents.size(), playOne, m_plan.threads);
        for (Batch& batch : m_batches)
            std::ranges::sort(batch.runs, {}, &RunRecord::seed);
    }

    void keep(Batch& batch, std::uint64_t seed, PlayedRun played)
    {
        played.measured.values.shrink_to_fit();
        const std::lock_guard lock(m_mutex);
        ++m_done;
        batch.runs.push_back({seed, played.hash, std::move(played.measured.values)});
        for (Diagnostic& problem : played.notices)
            batch.addNotice({seed, std::move(problem)});
    }

    std::span<const ContentPtr> m_contents;
    const BatchPlan& m_plan;
    const Monitor& m_monitor;
    std::size_t m_total;
    std::mutex m_mutex; ///< For all below.
    std::vector<Batch> m_batches;
    std::size_t m_done = 0;
    bool m_isStopped = false;
};

} // namespace

std::string BatchPlan::player() const
{
    if (bot.empty())
        return "testers";
    return trial == Trial::Weapons ? "the tower alone" : fmt::format("the {} bot at skill {:g}", bot, skill);
}

std::unique_ptr<Bot> BatchPlan::botFor(std::uint64_t seed) const
{
    return std::move(*makeBot({bot, BotSkill::atLevel(skill)}, seed));
}

std::uint64_t Batch::hash() const
{
    Hasher hasher;
    for (const RunRecord& run : runs)
        hasher.add(run.hash);
    return hasher.value();
}

std::vector<double> Batch::valuesOf(std::size_t metric) const
{
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), [&](const RunRecord& run) { return run.values[metric]; });
    return values;
}

Diagnostics Batch::diagnostics() const
{
    Diagnostics problems;
    for (const RunNotice& notice : notices) {
        Diagnostic& problem = problems.emplace_back(notice.problem);
        if (problem.code == Code::Limit)
            problem.message += "; the run was ended there";
        problem.message += fmt::format(" (seed {})", notice.seed);
        // No one row is to blame for the limit on entities, but a report needs a file.
        if (problem.where.file.empty())
            problem.where.file = projectFileName;
    }
    sortByLocation(problems);
    return problems;
}

void Batch::addNotice(const RunNotice& notice)
{
    const auto known =
        std::ranges::find(notices, notice.problem.where, [](const RunNotice& one) { return one.problem.where; });
    if (known == notices.end())
        notices.push_back(notice);
    else if (notice.seed < known->seed)
        *known = notice;
}

std::vector<Metric> metricsOf(const ContentPtr& content, Trial trial)
{
    return playRun(content, 0, {.seconds = 0, .bot = "idle", .trial = trial}, [] { return true; })->measured.metrics;
}

Trial trialFor(std::string_view metric)
{
    return metric.ends_with("/strength") || metric.ends_with("/kill_speed") || metric.ends_with("hold_out_seconds")
               ? Trial::Weapons
               : Trial::Games;
}

Result<> checkPlan(const ContentPtr& content, const BatchPlan& plan)
{
    constexpr double mostSeconds = 1e6;
    constexpr std::size_t mostThreads = 1024;
    const auto isWithin = [](double value, double high) { return value >= 0 && value <= high; };
    if (plan.runs < 1 || plan.runs > BatchPlan::mostRuns)
        return Failure{fmt::format("runs must be from 1 to {}", BatchPlan::mostRuns)};
    if (plan.firstSeed + (plan.runs - 1) < plan.firstSeed)
        return Failure{"seed must leave room for the runs below 2^64"};
    if (!isWithin(plan.seconds, mostSeconds))
        return Failure{fmt::format("seconds must be from 0 to {}", mostSeconds)};
    if (plan.threads > mostThreads)
        return Failure{fmt::format("threads must be from 1 to {}, or 0 for one a core", mostThreads)};
    if (!isWithin(plan.skill, 1))
        return Failure{"skill must be from 0 to 1"};
    if (plan.shard.number < 1 || plan.shard.number > plan.shard.count || plan.shard.count > BatchPlan::mostRuns)
        return Failure{"shard must be I/N, with I from 1 to N"};
    if (plan.until && plan.shard.count > 1)
        return Failure{"until cannot go with shards, which do not know of each other's runs"};
    if (const auto bot = makeBot({plan.bot}, 0); !bot)
        return Failure{"bot: " + bot.error()};
    if (const auto metric =
            plan.until ? findMetric(metricsOf(content, plan.trial), plan.until->metric) : std::size_t{0};
        !metric)
        return Failure{"until: " + metric.error()};
    return {};
}

Batch runBatch(const ContentPtr& content, const BatchPlan& plan, const Monitor& monitor)
{
    return std::move(runBatches({&content, 1}, plan, monitor).front());
}

std::vector<Batch> runBatches(std::span<const ContentPtr> contents, const BatchPlan& plan, const Monitor& monitor)
{
    return BatchPlayer(contents, plan, monitor).play();
}

} // namespace assay
