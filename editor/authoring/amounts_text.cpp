#include "authoring/amounts_text.h"

#include "authoring/find_places.h"
#include "base/text.h"
#include "base/unicode.h"
#include "project/address.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

Result<std::string> idCalled(const Snapshot& snapshot, const ReferenceFinder::Rule& rule, const std::string& name)
{
    if (std::ranges::any_of(rule.targets, [&](const auto& target) { return target.index->find(name).has_value(); }))
        return name;
    const std::string wanted = looseForm(name);
    std::vector<std::string> ids;
    for (const auto& [index, keys] : rule.targets) {
        const Table& table = snapshot.table(index);
        for (RowIndex row = 0; row < table.rowCount(); ++row) {
            if (const JsonValue title = titleOf(table.row(row)); title && looseForm(title.string()) == wanted)
                ids.emplace_back(keys->keys()[row]);
        }
    }
    if (ids.size() > 1)
        return Failure{fmt::format("{} could be {}; write the id", quote(name), joinWords(ids, "or"))};
    return ids.empty() ? Failure{noSuchRow(snapshot.table(rule.targets.front().table), name)} : Result(ids.front());
}

} // namespace

Result<std::string> jsonFromAmounts(const Snapshot& snapshot, const ReferenceFinder::Rule& rule, std::string_view text)
{
    std::vector<std::string> members;
    while (!text.empty()) {
        const std::string_view entry = trimmed(text.substr(0, text.find(", ")));
        text.remove_prefix(std::min(text.find(", "), text.size() - 1) + 1);
        const std::size_t space = entry.find(' ');
        const DocumentPtr amount = Document::read(std::string(entry.substr(0, space)));
        if (space == std::string_view::npos || amount->hasSyntaxErrors() || !amount->root().isNumber())
            return Failure{quote(entry) + R"( is not an amount and a name, as in "3 ore, 1.5 coal")"};
        auto id = idCalled(snapshot, rule, std::string(trimmed(entry.substr(space))));
        if (!id)
            return id;
        members.push_back(jsonString(*id) + ": " + strictText(amount->root()));
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

} // namespace assay
