#include "analysis/lab/knobs.h"

#include "authoring/cell_text.h"
#include "authoring/row_edits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace assay {
namespace {

/// Short enough to keep in a file, and free of binary noise.
std::string numberText(double value)
{
    return fmt::format("{:.10g}", value);
}

bool isPlayableWith(const Workspace& workspace, const Setting& setting)
{
    return contentWith(workspace, {&setting, 1}).ok();
}

/// Which cells take fractions and formulas is the rules' business, so the rules are asked.
std::optional<Knob> knobAt(const Workspace& workspace, RowRef row, const JsonPath& field, JsonValue value)
{
    constexpr double nudge = 0.001;
    Knob knob{workspace.snapshot().addressOf(row, field), strictText(value)};
    if (value.isNumber()) {
        knob.number = value.number();
        knob.isWhole = std::round(knob.number) == knob.number &&
                       !isPlayableWith(workspace, knob.setTo(knob.number + nudge)) &&
                       !isPlayableWith(workspace, knob.setTo(knob.number - nudge));
        return knob;
    }
    const bool mayBeFormula = workspace.edited().rowSchema(row).descend(field).annotation("x-formula").isTrue() ||
                              (field.size() == 3 && field.front() == "behaviours" && field.back() != "name");
    if (!value.isString() || !mayBeFormula)
        return std::nullopt;
    knob.formula = value.string();
    if (isPlayableWith(workspace, knob.scaledBy(1 + nudge)) || isPlayableWith(workspace, knob.scaledBy(1 - nudge)))
        return knob;
    knob.isWhole = true;
    return isPlayableWith(workspace, knob.scaledBy(1 + nudge)) ? std::optional(knob) : std::nullopt;
}

void collectKnobs(const Workspace& workspace, RowRef row, const JsonPath& field, JsonValue value,
                  std::vector<Knob>& out)
{
    std::size_t index = 0;
    for (const JsonValue child : value.children())
        collectKnobs(workspace, row, field + (value.isArray() ? std::to_string(index++) : child.key()), child, out);
    if (auto knob = value.isContainer() ? std::nullopt : knobAt(workspace, row, field, value))
        out.push_back(std::move(*knob));
}

std::vector<double> evenSteps(double low, double high, int steps)
{
    std::vector<double> values;
    values.reserve(steps);
    for (int step = 0; step < steps; ++step)
        values.push_back(*parseNumber(fmt::format("{:.6g}", std::lerp(low, high, step / (steps - 1.0)))));
    return values;
}

} // namespace

Result<Setting> parseSetting(std::string_view text)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return Failure{"write it as ADDRESS=JSON"};
    return Setting{std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

Result<> applySetting(Workspace& workspace, const Setting& setting)
{
    const Result<Edit> edit = editToSet(workspace.snapshot(), setting.address, setting.json);
    const Result<Change> change = edit ? workspace.plan({&*edit, 1}) : edit.failure();
    if (!change)
        return change.failure();
    workspace.apply(*change);
    return {};
}

Result<ContentPtr> contentOf(const ProjectState& state)
{
    if (!state.gameData()) {
        // A project file that cannot be read may well name the game.
        const Diagnostics& problems = state.diagnostics();
        const auto fault = std::ranges::find_if(problems, [](const Diagnostic& problem) {
            return problem.severity == Severity::Error && problem.where.file == projectFileName;
        });
        return Failure{"there is no game to simulate: " +
                       (fault == problems.end() ? R"(project.assay needs "game": "bellhold")" : toLine(*fault))};
    }
    return state.content() ? Result(state.content()) : Failure{whyUnplayable(*state.gameData(), state.game())};
}

Result<ContentPtr> contentWith(Workspace workspace, std::span<const Setting> settings)
{
    // A mod above the layer that is being edited could hide the setting.
    workspace.setLayer(workspace.options().mods.size());
    for (const Setting& setting : settings) {
        if (const auto applied = applySetting(workspace, setting); !applied)
            return applied.failure();
    }
    return contentOf(workspace.state());
}

Setting Knob::setTo(double value) const
{
    return {address, numberText(isWhole ? std::round(value) : value)};
}

Setting Knob::scaledBy(double factor) const
{
    if (factor == 1)
        return {address, json};
    if (formula.empty())
        return setTo(number * factor);
    const std::string scaled = fmt::format("{} * ({})", numberText(factor), formula);
    return {address, jsonString(isWhole ? "round(" + scaled + ')' : scaled)};
}

Result<std::vector<Knob>> findKnobs(const Workspace& workspace, std::string_view address)
{
    const auto found = parseAddress(workspace.snapshot(), address);
    if (!found)
        return found.failure();
    const Table& table = workspace.snapshot().table(found->table);
    std::vector<Knob> knobs;
    if (found->rowId) {
        const TableCells cells(workspace.edited(), found->table);
        const JsonValue value = found->row ? cells.applying(*found->row, found->field) : JsonValue();
        if (!value)
            return valueAt(workspace.snapshot(), *found).failure();
        collectKnobs(workspace, {found->table, *found->row}, found->field, value, knobs);
    }
    for (RowIndex row = 0; !found->rowId && row < table.rowCount(); ++row)
        collectKnobs(workspace, {found->table, row}, {}, table.row(row), knobs);
    return knobs.empty() ? Failure{quote(address) + " holds no number or formula"} : Result(std::move(knobs));
}

Result<Knob> findKnob(const Workspace& workspace, std::string_view address)
{
    const auto knobs = findKnobs(workspace, address);
    if (!knobs)
        return knobs.failure();
    if (knobs->front().address != address)
        return Failure{fmt::format("{} is not one cell; name one such as {}", quote(address), knobs->front().address)};
    return knobs->front();
}

std::string Axis::label(double value) const
{
    return (isFactor ? "x" : "") + numberText(value);
}

Result<Axis> parseAxis(const Workspace& workspace, std::string_view text, int steps)
{
    constexpr int mostSteps = 100;
    const auto setting = parseSetting(text);
    if (!setting)
        return Failure{"write it as ADDRESS=LOW..HIGH or ADDRESS=A,B,C"};
    const auto knob = findKnob(workspace, setting->address);
    if (!knob)
        return knob.failure();
    Axis axis{.knob = *knob, .isFactor = setting->json.starts_with('x')};
    if (!axis.isFactor && !knob->formula.empty())
        return Failure{setting->address + " is a formula; give factors for it, such as x0.5..2"};
    auto values = parseNumbers(std::string_view(setting->json).substr(axis.isFactor ? 1 : 0));
    if (!values)
        return values.failure();
    if (steps < 2 || steps > mostSteps || values->size() > mostSteps)
        return Failure{fmt::format("there must be from 2 to {} steps", mostSteps)};
    const bool isRange = setting->json.find("..") != std::string::npos;
    axis.values = isRange ? evenSteps(values->front(), values->back(), steps) : *values;
    if (knob->isWhole && !axis.isFactor)
        std::ranges::transform(axis.values, axis.values.begin(), [](double value) { return std::round(value); });
    std::ranges::sort(axis.values);
    axis.values.erase(std::unique(axis.values.begin(), axis.values.end()), axis.values.end());
    return axis;
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWholeText = error == std::errc() && end == text.data() + text.size();
    return isWholeText && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Result<std::vector<double>> parseNumbers(std::string_view text)
{
    const bool isRange = text.find("..") != std::string_view::npos;
    const std::string_view separator = isRange ? ".." : ",";
    std::vector<double> numbers;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        const auto number = parseNumber(text.substr(begin, end - begin));
        if (!number)
            return Failure{quote(text.substr(begin, end - begin)) + " is not a number"};
        numbers.push_back(*number);
        begin = end + separator.size();
    }
    if (isRange && (numbers.size() != 2 || numbers.front() > numbers.back()))
        return Failure{quote(text) + " is not a range; write LOW..HIGH"};
    return numbers;
}

} // namespace assay
