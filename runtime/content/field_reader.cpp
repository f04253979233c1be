#include "content/field_reader.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace assay {
namespace {

bool isWithin(double value, const NumberRange& range)
{
    return value >= range.low && value <= range.high && (!range.whole || value == std::floor(value));
}

std::string whatIsWrong(double value, const NumberRange& range)
{
    if (value < range.low)
        return fmt::format("the least allowed is {}", range.low);
    return value > range.high ? fmt::format("the most allowed is {}", range.high) : "it must be a whole number";
}

} // namespace

FieldReader::FieldReader(const DataRegistry& data, Diagnostics& problems) : m_data(data), m_problems(problems)
{
    for (const Diagnostic& known : data.diagnostics()) {
        if (known.severity != Severity::Error)
            continue;
        m_faulted.insert(known.address);
        m_mayLackRows |= known.code == Code::Syntax || known.code == Code::File || known.code == Code::Shape;
    }
}

void FieldReader::report(Code code, const DataValue& at, std::string message, Severity severity)
{
    const std::string_view parent = std::string_view(at.address()).substr(0, at.address().rfind('/'));
    if (m_faulted.contains(at.address()) || (at.empty() && m_faulted.contains(parent)))
        return;
    if (severity == Severity::Error)
        m_faulted.insert(at.address());
    m_problems.push_back(m_data.problem(code, at, std::move(message), severity));
}

double FieldReader::number(const DataValue& field, const NumberRange& range)
{
    if (!field.empty() && !field.raw().is_number())
        report(Code::GameRule, field, fmt::format("{} must be a number", quote(field.key())));
    return fitted(field.number(range.low), range, field, {});
}

int FieldReader::whole(const DataValue& field, int low, int high)
{
    return static_cast<int>(number(field, {static_cast<double>(low), static_cast<double>(high), true}));
}

Series FieldReader::series(const DataValue& field, const FormulaDomain& domain, const NumberRange& range,
                           std::string_view fallbackFormula, int stride)
{
    const nlohmann::json& written = field.json();
    if (!written.is_string() && (!field.empty() || fallbackFormula.empty()))
        return Series(number(field, range));
    if (m_runaways.areTooMany())
        return Series(range.low);

    const std::string_view formula = written.is_string() ? written.get_ref<const std::string&>() : fallbackFormula;
    Result<std::vector<double>> values = evaluateFormula(formula, domain);
    if (!values) {
        report(Code::Formula, field, values.error() + std::string(m_runaways.note(values.error())));
        return Series(range.low);
    }
    int argument = domain.first;
    for (double& value : *values) {
        if (const int since = (argument - domain.first) % stride; since != 0)
            value = (*values)[static_cast<std::size_t>(argument - domain.first - since)];
        else if (!isWithin(value, range))
            value = fitted(value, range, field, fmt::format(" at {} {}", domain.variable, argument));
        ++argument;
    }
    return {std::move(*values), domain.first};
}

Color FieldReader::color(const DataValue& field)
{
    const std::string text = field.text();
    const char* end = text.data() + text.size();
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        report(Code::GameRule, field, fmt::format("{} is no colour; write one like \"#3fa7d6\"", quote(text)));
        return {};
    }
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

std::size_t FieldReader::choice(const DataValue& field, std::span<const std::string_view> names)
{
    const std::string text = field.text();
    const auto found = std::ranges::find(names, text);
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    report(Code::GameRule, field,
           fmt::format("{} is not one of {}{}", quote(text), fmt::join(names, ", "), didYouMean(text, names)));
    return 0;
}

std::optional<std::uint32_t> FieldReader::resolve(const NameTable& names, std::string_view name, const DataValue& at)
{
    const Result<std::uint32_t> index = names.require(name);
    if (index)
        return *index;
    // A file that could not be read may well hold the name, and has its own error.
    if (!m_mayLackRows || names.size() != 0)
        report(Code::UnknownReference, at, index.error());
    return std::nullopt;
}

double FieldReader::fitted(double value, const NumberRange& range, const DataValue& field, std::string_view whence)
{
    if (isWithin(value, range))
        return value;
    report(whence.empty() ? Code::GameRule : Code::Formula, field,
           fmt::format("{} is {}{}, but {}", quote(field.key()), value, whence, whatIsWrong(value, range)));
    return range.low;
}

} // namespace assay
