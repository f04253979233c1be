#include "rules/economy_rules.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace assay {
namespace {

class EconomyRules {
public:
    EconomyRules(const DataRegistry& data, Diagnostics& problems) : m_data(data), m_problems(problems) {}

    void checkLayersMeet();
    void checkSlotDefaults();
    void checkWeights();
    void checkMultipliers();
    void checkCodeKeys();
    void checkRequiredNames();
    void checkRecipeResults();

private:
    void report(const DataValue& at, std::string message)
    {
        if (!m_data.hasErrorWithin(at))
            m_problems.push_back(m_data.problem(Code::GameRule, at, std::move(message)));
    }

    /// Empty if the depths of any layer are faulty, since its neighbours would then seem wrong too.
    std::vector<DataValue> layersFromTheTop();
    void checkSum(const DataValue& weights, std::string_view consequence);
    void requireRow(std::string_view table, const DataValue& setting, std::string_view role);

    const DataRegistry& m_data;
    Diagnostics& m_problems;
};

std::vector<DataValue> EconomyRules::layersFromTheTop()
{
    std::vector<DataValue> layers(m_data.layers().begin(), m_data.layers().end());
    bool areSound = true;
    for (const DataValue& layer : layers) {
        const DataValue start = layer["depth_start"];
        const DataValue end = layer["depth_end"];
        if (start.empty() || end.empty() || m_data.hasErrorWithin(start) || m_data.hasErrorWithin(end)) {
            areSound = false;
        } else if (end.integer() <= start.integer()) {
            report(end, fmt::format("layer {} has no rows: it starts at depth {} and ends at {}", quote(layer.key()),
                                    start.integer(), end.integer()));
            areSound = false;
        }
    }
    std::ranges::stable_sort(layers, {}, [](const DataValue& layer) { return layer["depth_start"].integer(); });
    return areSound ? layers : std::vector<DataValue>();
}

void EconomyRules::checkLayersMeet()
{
    std::int64_t reached = 0;
    std::string above = "the surface";
    for (const DataValue& layer : layersFromTheTop()) {
        const DataValue start = layer["depth_start"];
        if (start.integer() != reached) {
            report(start, fmt::format("layer {} starts at depth {}, but {} ends at {}, so {}", quote(layer.key()),
                                      start.integer(), above, reached,
                                      start.integer() > reached ? "there is a gap" : "they overlap"));
        }
        if (const std::int64_t end = layer["depth_end"].integer(); end > reached) {
            reached = end;
            above = quote(layer.key());
        }
    }
}

void EconomyRules::checkSlotDefaults()
{
    // An item with a faulty slot or flag may be the very default that seems to be missing.
    const auto isFaulty = [&](const DataValue& item) {
        return item["slot"].empty() || m_data.hasErrorWithin(item["slot"]) || m_data.hasErrorWithin(item["default"]);
    };
    const bool mayHideOne = !m_data.isLoaded("cosmetics") || std::ranges::any_of(m_data.rows("cosmetics"), isFaulty);
    for (const DataValue& slot : m_data.rows("cosmetic_slots")) {
        const std::string first = m_data.defaultCosmeticForSlot(slot.key());
        if (first.empty() && !mayHideOne)
            report(slot, fmt::format(R"(slot {} has no item with "default": true)", quote(slot.key())));
        for (const DataValue& item : m_data.cosmeticsForSlot(slot.key())) {
            if (item["default"].flag() && item.key() != first)
                report(item["default"],
                       fmt::format("slot {} already has a default, {}", quote(slot.key()), quote(first)));
        }
    }
}

void EconomyRules::checkSum(const DataValue& weights, std::string_view consequence)
{
    if (std::ranges::none_of(weights.children(), [](const DataValue& weight) { return weight.number() > 0; }))
        report(weights, fmt::format("these weights sum to zero, so {}", consequence));
}

void EconomyRules::checkWeights()
{
    for (const DataValue& material : m_data.rows("materials")) {
        if (!material["yield_weights"].children().empty())
            checkSum(material["yield_weights"], "no drop can be chosen");
    }
    for (const DataValue& layer : m_data.layers()) {
        if (!layer["material_weights"].empty())
            checkSum(layer["material_weights"], "the layer is made of nothing");
    }

    std::set<std::string> visited;
    for (const DataValue& trade : m_data.rows("trades")) {
        if (trade["weight"].number() > 0 || m_data.hasErrorWithin(trade))
            visited.insert(trade["building"].text());
    }
    for (const DataValue& trade : m_data.rows("trades")) {
        if (const std::string building = trade["building"].text(); visited.insert(building).second) {
            report(trade["weight"],
                   fmt::format("the weights of the trades of {} sum to zero, so its villager has no offers",
                               quote(building)));
        }
    }
}

void EconomyRules::checkMultipliers()
{
    const auto check = [&](const DataValue& owner) {
        if (const DataValue multiplier = owner["speed_multiplier"]; !multiplier.empty() && multiplier.number(1) == 0)
            report(multiplier, "with a speed multiplier of zero, no order would ever be finished");
    };
    check(m_data.balance("crafting"));
    std::ranges::for_each(m_data.rows("machines"), check);
}

void EconomyRules::checkCodeKeys()
{
    constexpr std::size_t digitCount = 64;
    for (const DataValue& code : m_data.rows("codes")) {
        if (code.key().size() == digitCount && code.key().find_first_not_of("0123456789abcdef") == std::string::npos)
            continue;
        m_problems.push_back(m_data.problem(
            Code::GameRule, code,
            fmt::format("{} is no SHA-256 of 64 lower-case hex digits; if it is the code itself, write \"{}\"",
                        quote(code.key()), codeKey(code.key()))));
    }
}

void EconomyRules::requireRow(std::string_view table, const DataValue& setting, std::string_view role)
{
    // A name that is written is a reference, and has been checked as one.
    const std::string name = setting.text();
    if (!setting.empty() || !m_data.isLoaded("balance") || !m_data.isLoaded(table) || !m_data.row(table, name).empty())
        return;
    std::vector<std::string> names;
    std::ranges::transform(m_data.rows(table), std::back_inserter(names), &DataValue::key);
    report(setting, fmt::format("the game needs {} in {} as {}, unless {} names another{}", quote(name), table, role,
                                setting.address(), didYouMean(name, names)));
}

void EconomyRules::checkRequiredNames()
{
    const DataValue astrolabeName = m_data.balance("astrolabe")["machine"];
    requireRow("materials", m_data.balance("trading")["currency"], "its currency");
    requireRow("machines", astrolabeName, "the machine that wins it");

    const DataValue astrolabe = m_data.machine(astrolabeName.text());
    if (!astrolabe.empty() && !m_data.hasErrorWithin(astrolabe) && astrolabe["activation_costs"].children().empty())
        report(astrolabe["activation_costs"], "the astrolabe needs at least one entry in \"activation_costs\"");
}

void EconomyRules::checkRecipeResults()
{
    for (const DataValue& recipe : m_data.rows("recipes")) {
        const DataValue result = recipe["result"];
        if (result.empty() || m_data.hasErrorWithin(result) || m_data.hasErrorWithin(recipe["category"]))
            continue;
        const std::string category = recipe["category"].text();
        const bool namesItem = !result["id"].text().empty();
        if (category == "repair" && namesItem)
            report(result["id"], "a repair makes no item: remove the id, or change the category");
        else if (category != "repair" && !namesItem)
            report(result, fmt::format("the result needs the \"id\" of the {} that this recipe makes", category));
    }
}

} // namespace

void checkEconomy(const DataRegistry& data, Diagnostics& problems)
{
    EconomyRules rules(data, problems);
    rules.checkLayersMeet();
    rules.checkSlotDefaults();
    rules.checkWeights();
    rules.checkMultipliers();
    rules.checkCodeKeys();
    rules.checkRequiredNames();
    rules.checkRecipeResults();
}

} // namespace assay
