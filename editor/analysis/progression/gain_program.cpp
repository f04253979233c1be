#include "analysis/progression/gain_program.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <glpk.h>

#include <algorithm>
#include <memory>

namespace assay::progression {
namespace {

constexpr int millisecondsBetweenLooks = 1000;

/// GLPK keeps its state for each thread, and does not free it when the thread ends.
struct SolverOfThread {
    SolverOfThread() { glp_term_out(GLP_OFF); }
    ~SolverOfThread() { glp_free_env(); }
};

using Problem = std::unique_ptr<glp_prob, decltype(&glp_delete_prob)>;

Problem newProblem()
{
    thread_local const SolverOfThread solver;
    return {glp_create_prob(), glp_delete_prob};
}

/// The status of the solution; GLP_UNDEF if there is none.
int runSimplex(glp_prob* problem, const Patience& patience)
{
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.tm_lim = millisecondsBetweenLooks;
    int outcome = GLP_ETMLIM;
    while (outcome == GLP_ETMLIM && !patience.stop.stop_requested() &&
           std::chrono::steady_clock::now() < patience.deadline)
        outcome = glp_simplex(problem, &settings);
    return outcome == 0 ? glp_get_status(problem) : GLP_UNDEF;
}

// Starting with one of everything, gain as much as possible: there is a loop exactly if that has no bound. Starting
// with nothing would ask the same, but every constraint then meets at zero, where the solver stalls or errs on real
// data.
Problem programFor(const ConversionSet& conversions, StockRange wanted)
{
    Problem owner = newProblem();
    glp_prob* problem = owner.get();
    glp_set_obj_dir(problem, GLP_MAX);
    boost::unordered_flat_map<std::uint32_t, int> rowOfStock;
    for (const Conversion* conversion : conversions) {
        // GLPK counts from 1.
        std::vector<int> rows{0};
        std::vector<double> amounts{0};
        double gain = 0;
        for (const auto& [stock, amount] : conversion->changes) {
            const auto [entry, isNew] = rowOfStock.try_emplace(stock);
            if (isNew) {
                entry->second = glp_add_rows(problem, 1);
                glp_set_row_bnds(problem, entry->second, GLP_LO, -1, 0);
            }
            rows.push_back(entry->second);
            amounts.push_back(amount);
            gain += wanted.first <= stock && stock < wanted.end ? amount : 0;
        }
        const int column = glp_add_cols(problem, 1);
        glp_set_col_bnds(problem, column, GLP_LO, 0, 0);
        glp_set_obj_coef(problem, column, gain);
        glp_set_mat_col(problem, column, static_cast<int>(rows.size()) - 1, rows.data(), amounts.data());
    }
    glp_scale_prob(problem, GLP_SF_EQ);
    return owner;
}

std::vector<Run> endlessDirectionOf(glp_prob* problem, const ConversionSet& conversions)
{
    // GLPK numbers the rows' variables first, then the columns'.
    const int rowCount = glp_get_num_rows(problem);
    std::vector<int> variables(rowCount + 1);
    std::vector<double> rates(rowCount + 1);
    variables[0] = glp_get_unbnd_ray(problem);
    rates[0] = 1;
    const int count = glp_eval_tab_col(problem, variables[0], variables.data(), rates.data());

    std::vector<Run> runs;
    for (int index = 0; index <= count; ++index) {
        if (variables[index] > rowCount && rates[index] > 0)
            runs.push_back({conversions[variables[index] - rowCount - 1], rates[index]});
    }
    const double most = runs.empty() ? 0 : std::ranges::max(runs, {}, &Run::times).times;
    std::erase_if(runs, [&](const Run& run) { return run.times < most * 1e-14; });
    std::ranges::sort(runs, {}, &Run::conversion);
    return runs;
}

} // namespace

std::vector<Run> gainfulRuns(const ConversionSet& conversions, StockRange wanted, Patience& patience)
{
    const Problem problem = programFor(conversions, wanted);
    const int status = runSimplex(problem.get(), patience);
    if (status == GLP_UNBND && glp_get_unbnd_ray(problem.get()) > 0 &&
        (glp_bf_exists(problem.get()) != 0 || glp_factorize(problem.get()) == 0))
        return endlessDirectionOf(problem.get(), conversions);
    patience.hasRunOut = patience.hasRunOut || status != GLP_OPT;
    return {};
}

} // namespace assay::progression
