#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>

namespace assay::test {

constexpr std::array<std::int64_t, 3> rowCounts{1'000, 20'000, 200'000};

/// The median of the milliseconds that each of `trials` returns. They take turns, so that a machine whose speed drifts
/// treats them alike.
std::vector<double> mediansInTurn(benchmark::State& state, const std::vector<std::function<double()>>& trials);

/// Counts the milliseconds at each of `rowCounts`, and what the last tenfold step multiplies them by.
void measureGrowth(benchmark::State& state, const std::function<double(std::int64_t rows)>& trial);

double millisecondsOf(const std::function<void()>& work);

/// For a benchmark that reports through counters. Its own time is that of a whole round, set-up and all.
void inRounds(benchmark::internal::Benchmark* benchmark);

} // namespace assay::test
