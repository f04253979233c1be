#include "json/reread.h"

#include "base/memory.h"
#include "json/reader.h"

#include <algorithm>

namespace assay {
namespace {

/// The children of the innermost container around a change that the change touches.
struct TouchedChildren {
    std::vector<NodeIndex> ancestors; ///< From the root down to the container.
    ChildRun run;
    NodeIndex firstNode = 0;
    NodeIndex endNode = 0;
    std::vector<std::string> keys;
};

bool holdsBetweenBrackets(JsonValue value, ByteRange changed)
{
    return value.isContainer() && value.range().begin < changed.begin && changed.end < value.range().end;
}

void findTouchedChildren(const Document& old, JsonValue container, ByteRange changed, TouchedChildren& found)
{
    const NodeIndex index = old.indexOf(container);
    found.ancestors.push_back(index);
    found.run = {.range = {container.range().begin + 1, container.range().end - 1},
                 .containerKind = container.kind(),
                 .depth = static_cast<int>(found.ancestors.size())};
    found.firstNode = index + 1;
    found.endNode = index + container.node().subtreeSize;

    for (const JsonValue child : container.writtenChildren()) {
        if (holdsBetweenBrackets(child, changed))
            return findTouchedChildren(old, child, changed, found);
        if (child.range().end <= changed.begin) {
            found.run.range.begin = child.range().end;
            found.run.followsChild = true;
            found.firstNode = old.indexOf(child) + child.node().subtreeSize;
        } else if (child.memberRange().begin >= changed.end) {
            found.run.range.end = child.memberRange().begin;
            found.run.precedesChild = true;
            found.endNode = old.indexOf(child);
            return;
        } else if (child.hasKey()) {
            found.keys.push_back(child.key());
        }
    }
}

std::vector<Node> mergeNodes(const std::vector<Node>& old, const TouchedChildren& touched, const std::vector<Node>& run,
                             ByteOffset growth)
{
    std::vector<Node> nodes;
    reserveLarge(nodes, old.size() + run.size());
    nodes.insert(nodes.end(), old.begin(), old.begin() + touched.firstNode);
    nodes.insert(nodes.end(), run.begin(), run.end());
    nodes.insert(nodes.end(), old.begin() + touched.endNode, old.end());
    for (Node& later : std::span(nodes).subspan(growth == 0 ? nodes.size() : touched.firstNode + run.size())) {
        later.start += growth;
        later.keyEnd = later.keyEnd + growth;
        later.begin += growth;
        later.end += growth;
    }
    for (const NodeIndex ancestor : touched.ancestors) {
        nodes[ancestor].end += growth;
        nodes[ancestor].subtreeSize = nodes[ancestor].subtreeSize + nodes.size() - old.size();
    }
    return nodes;
}

std::vector<LibertyTaken> mergeLiberties(const std::vector<LibertyTaken>& old, TouchedPart part,
                                         const std::vector<LibertyTaken>& run)
{
    const auto firstFrom = [&](ByteOffset at) { return std::ranges::lower_bound(old, at, {}, &LibertyTaken::offset); };
    std::vector<LibertyTaken> liberties(old.begin(), firstFrom(part.before.begin));
    liberties.insert(liberties.end(), run.begin(), run.end());
    for (auto later = firstFrom(part.before.end); later != old.end(); ++later)
        liberties.push_back({later->offset + part.growth(), later->liberty});
    return liberties;
}

bool hasSameKeys(const std::string& text, const std::vector<Node>& run, const std::vector<std::string>& oldKeys)
{
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < run.size(); index += run[index].subtreeSize)
        keys.push_back(JsonValue(text.data(), &run[index]).key());
    return keys == oldKeys;
}

/// Whether a value's meaning may hang on text far from it, which a partial reading would miss.
bool hasDistantEffects(const Reading& reading)
{
    // Where a string over several lines ends depends on what follows it, and a repeated key hides another member.
    return !reading.errors.empty() || !reading.duplicates.empty() ||
           std::ranges::count(reading.liberties, Liberty::ControlCharacter, &LibertyTaken::liberty) > 0;
}

} // namespace

std::optional<Rereading> reread(const Document& old, ByteRange changed, const std::string& text)
{
    if (hasDistantEffects(old.reading()) || !holdsBetweenBrackets(old.root(), changed))
        return std::nullopt;

    TouchedChildren touched;
    findTouchedChildren(old, old.root(), changed, touched);
    const ByteRange before = touched.run.range;
    touched.run.range.end += static_cast<ByteOffset>(text.size() - old.text().size());
    const TouchedPart part{before, touched.run.range};

    const auto run = readChildRun(text, touched.run);
    if (!run)
        return std::nullopt;
    Reading reading{.nodes = mergeNodes(old.reading().nodes, touched, run->nodes, part.growth()),
                    .liberties = mergeLiberties(old.reading().liberties, part, run->liberties),
                    .duplicates = run->duplicates};
    if (touched.run.containerKind == JsonKind::Object && !hasSameKeys(text, run->nodes, touched.keys))
        findDuplicateKeys(text, touched.ancestors.back(), reading);
    if (hasDistantEffects(reading))
        return std::nullopt;
    return Rereading{std::move(reading), part};
}

} // namespace assay
