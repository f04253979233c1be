#include "check/ignores.h"

#include "base/spelling.h"
#include "base/text.h"
#include "check/codes.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

bool covers(const IgnoreRule& rule, const Diagnostic& diagnostic)
{
    const std::string& address = diagnostic.address;
    const bool isBeneath =
        address.starts_with(rule.at) && (address.size() == rule.at.size() || address[rule.at.size()] == '/');
    return (isBeneath || rule.at == diagnostic.where.file) && rule.code == codeName(diagnostic.code);
}

std::string whyUnused(const IgnoreRule& rule)
{
    std::vector<std::string> names;
    for (const Code code : allCodes())
        names.emplace_back(codeName(code));
    if (std::ranges::count(names, rule.code) == 0)
        return "no problem has the code " + quote(rule.code) + didYouMean(rule.code, names);
    return fmt::format("there is no {} problem at {} to ignore", quote(rule.code), quote(rule.at));
}

} // namespace

Diagnostics removeIgnored(const ProjectSpec& spec, Diagnostics& diagnostics)
{
    Diagnostics unused;
    for (const IgnoreRule& rule : spec.ignore) {
        if (std::ranges::none_of(diagnostics, [&](const Diagnostic& one) { return covers(rule, one); }))
            unused.push_back({.code = Code::UnusedIgnore,
                              .severity = Severity::Warning,
                              .where = rule.declaredAt,
                              .message = whyUnused(rule)});
    }
    std::erase_if(diagnostics, [&](const Diagnostic& one) {
        return std::ranges::any_of(spec.ignore, [&](const IgnoreRule& rule) { return covers(rule, one); });
    });
    return unused;
}

} // namespace assay
