#include "analysis/lab/shards.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

namespace assay::cli {
namespace {

struct ReportArguments {
    std::vector<std::string> files;
    std::vector<std::string> metrics;
    std::string format = "text";
    bool allowsGaps = false;
    LabOutput output;
};

Result<Batch> joinFiles(const ReportArguments& arguments)
{
    if (arguments.files.empty())
        return Failure{"name the files that assay sim --out wrote"};
    std::vector<NamedShard> shards;
    for (const std::string& file : arguments.files) {
        const auto text = readFile(file);
        auto batch = text ? parseShard(*text) : text.failure();
        if (!batch)
            return Failure{file + ": " + batch.error()};
        shards.push_back({file, std::move(*batch)});
    }
    return joinShards(std::move(shards), arguments.allowsGaps);
}

ExitStatus reportShards(const ReportArguments& arguments)
{
    const auto writable = arguments.output.check();
    const auto batch = writable ? joinFiles(arguments) : writable.failure();
    if (const auto known = batch ? checkMetricNames(batch->metrics, arguments.metrics) : batch.failure(); !known)
        return cannotRun(known.failure());
    return arguments.output.deliver(arguments.output.resultOf(*batch, arguments.metrics), arguments.format == "json",
                                    nullptr);
}

} // namespace

void addReport(const Command& program)
{
    const auto arguments = std::make_shared<ReportArguments>();
    const Command command = program.subcommand("report", "Join the shards of a batch, and report on it as sim does");
    command.option("FILE", arguments->files, "The files that sim --out wrote");
    command.choice("--format", arguments->format, {"text", "json"}, "The form of the results");
    command.option("--metric", arguments->metrics, "Report only this metric, in which * is any one step");
    command.flag("--partial", arguments->allowsGaps,
                 "Report what there is, though shards are missing or were interrupted");
    arguments->output.addTo(command);
    arguments->output.addBatchOptionsTo(command);
    command.onRun([arguments] { return reportShards(*arguments); });
}

} // namespace assay::cli
