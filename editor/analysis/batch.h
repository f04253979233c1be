#pragma once

#include "analysis/statistics.h"
#include "base/diagnostic.h"
#include "bots/bot.h"

#include <memory>

namespace assay {

struct BatchPlan {
    std::uint64_t firstSeed = 1; ///< Each further run takes the next.
    std::size_t runs = 1;
    std::int64_t tickLimit = 0;
    std::size_t threads = 0; ///< Zero means one for each core.
    BotChoice bot;           ///< Must be one that `makeBot` accepts.
};

struct MetricSummary {
    std::string_view name;
    Summary summary;
};

struct BatchResult {
    std::uint64_t hash = 0; ///< Of every run's whole final state, in seed order.
    std::vector<MetricSummary> metrics;
    Diagnostics notices; ///< Each failed script or limit reached, once, from the first run that met it.
};

/// Plays each run with the bot, to its end or the limit. The result does not depend on the number of threads.
BatchResult runBatch(const std::shared_ptr<const Content>& content, const BatchPlan& plan);

} // namespace assay
