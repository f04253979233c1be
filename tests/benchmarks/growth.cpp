#include "benchmarks/growth.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace assay::test {

std::vector<double> mediansInTurn(benchmark::State& state, const std::vector<std::function<double()>>& trials)
{
    std::vector<std::vector<double>> times(trials.size());
    for ([[maybe_unused]] auto round : state) {
        for (std::size_t index = 0; index < trials.size(); ++index)
            times[index].push_back(trials[index]());
    }
    std::vector<double> medians;
    for (std::vector<double>& some : times) {
        std::ranges::sort(some);
        medians.push_back(some.at(some.size() / 2));
    }
    return medians;
}

void measureGrowth(benchmark::State& state, const std::function<double(std::int64_t rows)>& trial)
{
    std::vector<std::function<double()>> trials;
    trials.reserve(rowCounts.size());
    for (const std::int64_t rows : rowCounts)
        trials.emplace_back([&trial, rows] { return trial(rows); });
    const std::vector<double> medians = mediansInTurn(state, trials);
    for (std::size_t index = 0; index < medians.size(); ++index)
        state.counters[fmt::format("ms_{}k", rowCounts.at(index) / 1000)] = medians[index];
    state.counters["time_growth"] = medians[2] / medians[1];
}

double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void inRounds(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(5)->UseRealTime()->Unit(benchmark::kSecond);
}

} // namespace assay::test
