#include "analysis/lab/replays.h"

#include "analysis/lab/run_end.h"
#include "analysis/lab/run_meter.h"
#include "game/timeline.h"

namespace assay {

Replay replayOfRun(const ContentPtr& content, const BatchPlan& plan, std::uint64_t seed)
{
    Timeline timeline(content, seed);
    const std::unique_ptr<Bot> bot = plan.botFor(seed);
    while (!isRunOver(timeline.game(), plan))
        playWithBot(timeline, *bot, timeline.game().tick() + 1);
    return timeline.replay();
}

Result<Batch> measureReplays(const ContentPtr& content, std::span<const Replay> replays, const Monitor& monitor)
{
    Batch batch{
        .plan = {.runs = replays.size(), .bot = {}}, .dataVersion = content->version(), .metrics = metricsOf(content)};
    std::erase_if(batch.metrics, [](const Metric& metric) { return metric.group == MetricGroup::Waiting; });
    for (const Replay& replay : replays) {
        batch.isInterrupted = monitor && !monitor(batch.runs.size(), replays.size());
        if (batch.isInterrupted)
            break;
        Result<Timeline> timeline = Timeline::of(replay);
        if (!timeline)
            return timeline.failure();
        RunMeter meter(timeline->game());
        while (timeline->hasFuture()) {
            timeline->step();
            meter.observe();
        }
        const Measurements measured = meter.read();
        RunRecord& record = batch.runs.emplace_back(RunRecord{replay.seed, timeline->game().hash()});
        for (const Metric& metric : batch.metrics) {
            const auto own = std::ranges::find(measured.metrics, metric);
            const double ofAbsentRow = metric.kind == MetricKind::Milestone ? never : 0;
            record.values.push_back(own == measured.metrics.end() ? ofAbsentRow
                                                                  : measured.values[own - measured.metrics.begin()]);
        }
    }
    return batch;
}

} // namespace assay
