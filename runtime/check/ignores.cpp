#include "check/ignores.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

bool covers(const IgnoreRule& rule, const Diagnostic& diagnostic)
{
    const std::string& address = diagnostic.address;
    return rule.code == codeName(diagnostic.code) && address.starts_with(rule.at) &&
           (address.size() == rule.at.size() || address[rule.at.size()] == '/');
}

} // namespace

Diagnostics removeIgnored(const ProjectSpec& spec, Diagnostics& diagnostics)
{
    Diagnostics unused;
    for (const IgnoreRule& rule : spec.ignore) {
        if (std::ranges::any_of(diagnostics, [&](const Diagnostic& one) { return covers(rule, one); }))
            continue;
        unused.push_back(
            {.code = Code::Project,
             .severity = Severity::Warning,
             .where = rule.declaredAt,
             .message = fmt::format("there is no {} problem at {} to ignore", quote(rule.code), quote(rule.at))});
    }
    std::erase_if(diagnostics, [&](const Diagnostic& one) {
        return std::ranges::any_of(spec.ignore, [&](const IgnoreRule& rule) { return covers(rule, one); });
    });
    return unused;
}

} // namespace assay
