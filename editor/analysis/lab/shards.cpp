#include "analysis/lab/shards.h"

#include "base/text.h"
#include "game/replay.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay {
namespace {

using nlohmann::json;

constexpr std::string_view shardMark = R"({"assay_runs":)";
constexpr int shardFormat = 1;

std::uint64_t checksumOf(const json& body)
{
    return hashOf(body.dump(-1, ' ', false, json::error_handler_t::replace));
}

json planAsJson(const BatchPlan& plan)
{
    return {{"seed", plan.firstSeed}, {"runs", plan.runs},   {"seconds", plan.seconds},   {"bot", plan.bot},
            {"skill", plan.skill},    {"trial", plan.trial}, {"shards", plan.shard.count}};
}

BatchPlan planFrom(const json& plan, std::size_t shardNumber)
{
    return {plan.at("seed"),
            plan.at("runs"),
            plan.at("seconds"),
            plan.at("bot"),
            plan.at("skill"),
            plan.at("trial"),
            {shardNumber, plan.at("shards")}};
}

json noticeAsJson(const RunNotice& notice)
{
    const auto& [code, severity, where, address, message] = notice.problem;
    return json::array({notice.seed, code, severity, where.file, where.line, where.column, where.byteOffset,
                        where.byteCount, address, message});
}

RunNotice noticeFrom(const json& parts)
{
    const Location where{parts.at(3), parts.at(4), parts.at(5), parts.at(6), parts.at(7)};
    return {parts.at(0), {parts.at(1), parts.at(2), where, parts.at(8), parts.at(9)}};
}

Batch batchFrom(const json& body)
{
    Batch batch{.plan = planFrom(body.at("plan"), body.at("shard")),
                .dataVersion = body.at("data"),
                .isInterrupted = body.at("interrupted")};
    for (const json& metric : body.at("metrics"))
        batch.metrics.push_back({metric.at(0), metric.at(1), metric.at(2)});
    for (const json& run : body.at("runs")) {
        RunRecord& record = batch.runs.emplace_back(RunRecord{run.at(0), run.at(1)});
        record.values.reserve(batch.metrics.size());
        for (std::size_t metric = 0; metric < batch.metrics.size(); ++metric)
            record.values.push_back(run.at(2).at(metric).is_null() ? never : run.at(2).at(metric).get<double>());
    }
    for (const json& notice : body.at("notices"))
        batch.notices.push_back(noticeFrom(notice));
    return batch;
}

Result<> checkBelongsWith(const NamedShard& shard, const NamedShard& first)
{
    if (shard.batch.dataVersion != first.batch.dataVersion || shard.batch.metrics != first.batch.metrics)
        return Failure{fmt::format("{} was played on other data than {}", shard.name, first.name)};
    const json plan = planAsJson(shard.batch.plan);
    const json firstPlan = planAsJson(first.batch.plan);
    for (const auto& [option, value] : plan.items()) {
        if (value != firstPlan[option])
            return Failure{fmt::format("{} differs from {} in its {}: {} against {}", shard.name, first.name, option,
                                       value.dump(), firstPlan[option].dump())};
    }
    return {};
}

Result<> checkComplete(const std::map<std::size_t, const NamedShard*>& byNumber, std::size_t count)
{
    for (std::size_t number = 1; number <= count; ++number) {
        if (!byNumber.contains(number)) {
            const std::size_t others = count - byNumber.size() - 1;
            return Failure{fmt::format("shard {}/{} is missing{}", number, count,
                                       others > 0 ? ", and " + counted(others, "other") : "")};
        }
        if (byNumber.at(number)->batch.isInterrupted)
            return Failure{byNumber.at(number)->name + " was interrupted"};
    }
    return {};
}

} // namespace

std::string shardText(const Batch& batch)
{
    json body{{"rules", rulesVersion},
              {"data", batch.dataVersion},
              {"plan", planAsJson(batch.plan)},
              {"shard", batch.plan.shard.number},
              {"interrupted", batch.isInterrupted},
              {"metrics", json::array()},
              {"runs", json::array()},
              {"notices", json::array()}};
    for (const Metric& metric : batch.metrics)
        body["metrics"].push_back(json::array({metric.name, metric.kind, metric.group}));
    // nlohmann/json writes `never` as null, and every other number so that it is read back exactly.
    for (const RunRecord& run : batch.runs)
        body["runs"].push_back(json::array({run.seed, run.hash, run.values}));
    for (const RunNotice& notice : batch.notices)
        body["notices"].push_back(noticeAsJson(notice));
    const std::string text = body.dump(-1, ' ', false, json::error_handler_t::replace);
    return fmt::format(R"({}{},"checksum":{},"batch":{}}})"
                       "\n",
                       shardMark, shardFormat, hashOf(text), text);
}

bool looksLikeShard(std::string_view text)
{
    return text.starts_with(shardMark);
}

Result<Batch> parseShard(std::string_view text)
try {
    constexpr int deepest = 8;
    if (text.find("\"assay_runs\"") == std::string_view::npos)
        return Failure{"this is not a file from assay sim --out"};
    const json file = json::parse(text, [](int depth, json::parse_event_t, const json&) { return depth < deepest; });
    if (file.at("assay_runs") != shardFormat || file.at("batch").at("rules") != rulesVersion)
        return Failure{"it is from another version of Assay"};
    if (file.at("checksum") != checksumOf(file.at("batch")))
        return Failure{"it has been changed since it was written"};
    return batchFrom(file.at("batch"));
} catch (const json::exception&) {
    return Failure{"it is cut short or damaged"};
}

Result<Batch> joinShards(std::vector<NamedShard> shards, bool allowsGaps)
{
    if (shards.empty())
        return Failure{"there are no shards"};
    std::map<std::size_t, const NamedShard*> byNumber;
    for (const NamedShard& shard : shards) {
        if (const auto belongs = checkBelongsWith(shard, shards.front()); !belongs)
            return belongs.failure();
        const auto [number, count] = shard.batch.plan.shard;
        if (const auto [known, isNew] = byNumber.emplace(number, &shard); !isNew)
            return Failure{
                fmt::format("{} and {} are both shard {}/{}", known->second->name, shard.name, number, count)};
    }
    const Batch& first = shards.front().batch;
    const auto complete = checkComplete(byNumber, first.plan.shard.count);
    if (!complete && !allowsGaps)
        return complete.failure();

    Batch whole{
        .plan = first.plan, .dataVersion = first.dataVersion, .metrics = first.metrics, .isInterrupted = !complete};
    whole.plan.shard = {};
    for (NamedShard& shard : shards) {
        std::ranges::move(shard.batch.runs, std::back_inserter(whole.runs));
        for (const RunNotice& notice : shard.batch.notices)
            whole.addNotice(notice);
    }
    std::ranges::sort(whole.runs, {}, &RunRecord::seed);
    return whole;
}

} // namespace assay
