#include "cli/lab/lab_output.h"

#include "analysis/lab/reports.h"
#include "analysis/lab/shards.h"
#include "base/text.h"
#include "cli/output.h"
#include "cli/report.h"
#include "io/safe_write.h"

#include <fmt/format.h>

#include <unistd.h>

namespace assay::cli {
namespace {

namespace fs = std::filesystem;

Result<> checkOutputFile(const std::string& file, bool isShard)
{
    std::error_code error;
    const fs::path path = fs::absolute(file, error);
    if (access(path.parent_path().c_str(), W_OK) != 0)
        return Failure{fmt::format("cannot write {}: {}", file, std::generic_category().message(errno))};
    if (!fs::exists(path, error))
        return {};
    const auto old = readFile(path);
    if (!old)
        return Failure{fmt::format("cannot write {}: {}", file, old.error())};
    const std::string ending = asciiLower(path.extension().string());
    const bool isOwn = isShard ? looksLikeShard(*old) : ending == ".csv" || ending == ".html" || ending == ".htm";
    return isOwn || old->empty() ? Result<>() : Failure{file + " holds something else, and will not be replaced"};
}

Result<> writeOutputFile(const std::string& file, std::string_view text)
{
    return writeFileAt({.path = file, .bytes = text, .overwritesOthers = true});
}

std::string summaryAsJson(const MetricSummary& one)
{
    const Interval interval = one.summary.interval.value_or(Interval{never, never});
    std::string json = fmt::format(R"({{"mean": {}, "low": {}, "high": {})", jsonNumber(one.summary.mean),
                                   jsonNumber(interval.low), jsonNumber(interval.high));
    if (const auto& ranks = one.summary.percentiles)
        json += fmt::format(R"(, "p10": {}, "p50": {}, "p90": {})", jsonNumber(ranks->p10), jsonNumber(ranks->p50),
                            jsonNumber(ranks->p90));
    if (one.reached)
        json += fmt::format(R"(, "reached": {}, "never": {})", one.runs - one.neverCount, one.neverCount);
    return json + '}';
}

std::string batchAsJsonMembers(const Batch& batch, std::span<const std::string> patterns)
{
    std::vector<std::string> metrics;
    for (const MetricSummary& one : summarise(batch)) {
        if (isNamedBy(patterns, one.metric))
            metrics.push_back(fmt::format("    {}: {}", jsonString(one.metric.name), summaryAsJson(one)));
    }
    return fmt::format("  \"runs\": {},\n  \"seed\": {},\n  \"bot\": {},\n  \"skill\": {},\n  \"hash\": \"{:016x}\",\n"
                       "  \"metrics\": {{\n{}\n  }}",
                       batch.runs.size(), batch.plan.firstSeed, jsonString(batch.plan.bot), batch.plan.skill,
                       batch.hash(), fmt::join(metrics, ",\n"));
}

void printProblems(const Diagnostics& problems, const Snapshot* snapshot)
{
    if (snapshot)
        return printTextReport(*snapshot, problems, stderr);
    for (const Diagnostic& problem : problems)
        print(printableLine(toLine(problem)) + '\n', stderr);
}

} // namespace

void LabOutput::addTo(const Command& command)
{
    command.flag("--all", showsAll, "Print every row of the results");
    command.option("--csv", csvFile, "Also write the results to this CSV file");
    command.option("--html", htmlFile, "Also write them, with charts, to this self-contained page");
}

void LabOutput::addBatchOptionsTo(const Command& command)
{
    command.option("--runs-csv", runsCsvFile, "Also write each run's metrics to this CSV file");
    command.option("--out", shardFile, "Also write the runs to this file, for assay report");
}

Result<> LabOutput::check() const
{
    for (const std::string* file : {&csvFile, &htmlFile, &runsCsvFile, &shardFile}) {
        if (auto writable = file->empty() ? Result<>() : checkOutputFile(*file, file == &shardFile); !writable)
            return writable;
    }
    return {};
}

ExitStatus LabOutput::deliver(LabResult result, bool asJson, const Snapshot* snapshot) const
{
    ExitStatus status = result.hasFailed || hasErrors(result.problems) ? ExitStatus::Problems : ExitStatus::Clean;
    if (!csvFile.empty())
        result.otherFiles.emplace_back(csvFile, reportAsCsv(result.report));
    if (!htmlFile.empty())
        result.otherFiles.emplace_back(htmlFile, reportAsHtml(result.report));
    // The files come first, since a closed pipe ends the program at the printing.
    for (const auto& [file, text] : result.otherFiles) {
        if (const auto written = writeOutputFile(file, text); !written)
            status = fail(ExitStatus::CouldNotRun, written.error());
    }
    if (asJson) {
        print(fmt::format("{{\n{},\n  \"interrupted\": {},\n  \"diagnostics\": {}\n}}\n",
                          result.jsonMembers.empty() ? reportAsJsonMembers(result.report) : result.jsonMembers,
                          result.isInterrupted, jsonReport(result.problems)));
    } else {
        print(reportAsText(result.report, !showsAll));
        std::fflush(stdout);
        printProblems(result.problems, snapshot);
    }
    return result.isInterrupted ? fail(ExitStatus::CouldNotRun, "incomplete; the results are of the runs that finished")
                                : status;
}

LabResult LabOutput::resultOf(const Batch& batch, std::span<const std::string> patterns) const
{
    LabResult result{reportOf(batch, patterns), batch.diagnostics(), batch.isInterrupted, false,
                     batchAsJsonMembers(batch, patterns)};
    if (!shardFile.empty())
        result.otherFiles.emplace_back(shardFile, shardText(batch));
    if (!runsCsvFile.empty())
        result.otherFiles.emplace_back(runsCsvFile, runsAsCsv(batch));
    return result;
}

} // namespace assay::cli
