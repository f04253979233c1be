#include "authoring/document_edits.h"

#include "authoring/text_style.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// Each added or removed child costs a pass over the file, so past this many the container is written afresh.
constexpr std::size_t mostChildrenSplicedSingly = 1000;

std::span<const std::string> parentPath(const JsonPath& path)
{
    return std::span(path).first(path.size() - 1);
}

Failure nothingAt(const JsonPath& path)
{
    return {path.empty() ? "the file's top value cannot be changed this way"
                         : "there is nothing at " + joinSteps(path)};
}

/// A string that was kept to ASCII by escapes stays so, since the game's reader may depend on that.
std::string spelledLike(JsonValue wanted, JsonValue old)
{
    const auto isAscii = [](JsonValue value) {
        return std::ranges::all_of(value.source(), [](unsigned char byte) { return byte < 0x80; });
    };
    const bool escapesAll = old.isString() && isAscii(old) && old.source().find("\\u") != std::string_view::npos;
    return escapesAll && !isAscii(wanted) ? toJson(wanted).dump(-1, ' ', true) : strictText(wanted);
}

/// Finds the splices that bring an existing value nearer to a new one. Changed scalars are all done at once. At most
/// one child is added or removed in each container, since two such splices could claim the same comma.
class Differ {
public:
    explicit Differ(const Document& document) : m_document(document) {}

    Splices splicesFor(JsonValue old, JsonValue wanted, const SchemaView& schema) &&
    {
        compare(old, wanted, schema);
        return std::move(m_splices);
    }

private:
    void compare(JsonValue old, JsonValue wanted, const SchemaView& schema)
    {
        if (old.isContainer() && old.kind() == wanted.kind())
            return compareChildren(old, wanted, schema);
        const bool keepsFloat = old.is(JsonKind::Float) && wanted.is(JsonKind::Integer) && wantsFloat(schema);
        if (sameValue(old, wanted) && (old.kind() == wanted.kind() || keepsFloat))
            return;
        replace(old, wanted, keepsFloat ? ".0" : "");
    }

    static bool wantsFloat(const SchemaView& schema)
    {
        return schema.types().has(SchemaType::Number) || !schema.types().has(SchemaType::Integer);
    }

    void replace(JsonValue old, JsonValue wanted, std::string_view suffix = {})
    {
        std::string text;
        if (wanted.hasChildren()) {
            const TextStyle style(m_document, old);
            text =
                style.write(wanted, old, style.indentAt(old.range().begin), style.startsLine(old.memberRange().begin));
        } else {
            text = spelledLike(wanted, old).append(suffix);
        }
        // A huge integer written as a float no longer equals itself, and would be written again for ever.
        if (text != old.source())
            m_splices.push_back({old.range(), std::move(text)});
    }

    void compareChildren(JsonValue old, JsonValue wanted, const SchemaView& schema)
    {
        const Pairing pairing = old.isObject() ? pairMembers(old, wanted) : pairElements(old, wanted);
        const std::size_t unpaired = pairing.onlyOld.size() + pairing.onlyWanted.size();
        if (unpaired > mostChildrenSplicedSingly)
            return replace(old, wanted);
        if (!pairing.onlyWanted.empty()) {
            const JsonValue added = pairing.onlyWanted.front();
            std::ranges::move(pairing.firstAddedLeads
                                  ? spliceInFirst(m_document, old, added)
                                  : spliceIn(m_document, old, pairing.beforeFirstAdded, added.key(), added),
                              std::back_inserter(m_splices));
        } else if (!pairing.onlyOld.empty()) {
            std::ranges::move(spliceOut(m_document, old, pairing.onlyOld.back()), std::back_inserter(m_splices));
        } else {
            for (std::size_t index = 0; const auto& [oldChild, wantedChild] : pairing.both)
                compare(oldChild, wantedChild, schema.child(old.isObject() ? oldChild.key() : std::to_string(index++)));
        }
    }

    struct Pairing {
        std::vector<std::pair<JsonValue, JsonValue>> both;
        std::vector<JsonValue> onlyOld;
        std::vector<JsonValue> onlyWanted;
        JsonValue beforeFirstAdded; ///< No value to add it last.
        bool firstAddedLeads = false;
    };

    static Pairing pairMembers(JsonValue old, JsonValue wanted)
    {
        Pairing pairing;
        std::map<std::string, JsonValue> unmatched;
        for (const JsonValue member : wanted.children())
            unmatched.emplace(member.key(), member);
        for (const JsonValue member : old.children()) {
            if (const auto match = unmatched.extract(member.key()))
                pairing.both.emplace_back(member, match.mapped());
            else
                pairing.onlyOld.push_back(member);
        }
        for (const JsonValue member : wanted.children()) {
            if (unmatched.contains(member.key()))
                pairing.onlyWanted.push_back(member);
        }
        return pairing;
    }

    /// Pairing elements with their equals, rather than by position, leaves each its comment when others come or go.
    static Pairing pairElements(JsonValue old, JsonValue wanted)
    {
        Pairing pairing;
        auto surplus = static_cast<std::ptrdiff_t>(old.childCount()) - static_cast<std::ptrdiff_t>(wanted.childCount());
        JsonChildren element = old.children();
        JsonChildren next = wanted.children();
        while (element != element.end() || next != next.end()) {
            const bool matches = element != element.end() && next != next.end() && sameValue(*element, *next);
            if (matches || surplus == 0) {
                pairing.both.emplace_back(*element, *next);
                ++element;
                ++next;
            } else if (surplus > 0) {
                pairing.onlyOld.push_back(*element);
                ++element;
                --surplus;
            } else {
                if (pairing.onlyWanted.empty() && old.hasChildren()) {
                    pairing.firstAddedLeads = pairing.both.empty();
                    pairing.beforeFirstAdded = pairing.both.empty() ? JsonValue() : pairing.both.back().first;
                }
                pairing.onlyWanted.push_back(*next);
                ++next;
                ++surplus;
            }
        }
        return pairing;
    }

    const Document& m_document;
    Splices m_splices;
};

/// `value` inside the containers that `steps` lead through.
DocumentPtr wrapped(std::span<const std::string> steps, JsonValue value, const SchemaView& schema)
{
    if (steps.empty())
        return Document::read(strictText(value));
    const std::string inner = wrapped(steps.subspan(1), value, schema.child(steps.front()))->text();
    const bool isArray = steps.front() == "-" || (steps.front() == "0" && schema.types().has(SchemaType::Array));
    return Document::read(isArray ? '[' + inner + ']' : '{' + jsonString(steps.front()) + ':' + inner + '}');
}

Result<DocumentPtr> withNewValue(const DocumentPtr& document, const JsonPath& path, JsonValue value,
                                 const RowSchema& schema)
{
    JsonValue container = document->root();
    std::size_t depth = 0;
    for (; container.child(path[depth]); ++depth)
        container = container.child(path[depth]);
    const std::string& step = path[depth];
    if (!container.isContainer())
        return Failure{fmt::format("{} cannot have a field {}", describe(container), quote(step))};
    if (container.isArray() && step != "-" && parseIndex(step) != container.childCount()) {
        return Failure{fmt::format(R"(the array has {}, so there is no element {}; "-" appends one)",
                                   counted(container.childCount(), "element"), quote(step))};
    }
    const DocumentPtr added =
        wrapped(std::span(path).subspan(depth + 1), value, schema.at(std::span(path).first(depth + 1)));
    if (added->hasSyntaxErrors())
        return Failure{added->reading().errors.front().message};
    return document->spliced(spliceIn(*document, container, {}, step, added->root()));
}

} // namespace

Result<DocumentPtr> readValueText(std::string text)
{
    DocumentPtr document = Document::read(std::move(text));
    if (trimmed(document->text()).empty())
        return Failure{R"(the value is empty; an empty string is written "")"};
    if (document->hasSyntaxErrors() && document->root().isNumber() &&
        document->text()[document->root().range().end] == ',')
        return Failure{"a number cannot contain a comma; write decimals with a point"};
    if (document->hasSyntaxErrors())
        return Failure{"the value is not JSON: " + document->reading().errors.front().message};
    if (!document->reading().duplicates.empty())
        return Failure{"the value has the same key twice"};
    return document;
}

Result<DocumentPtr> withValue(DocumentPtr document, const JsonPath& path, JsonValue value, const RowSchema& schema)
{
    if (path.size() > maxNesting)
        return Failure{fmt::format("values cannot nest deeper than {}", maxNesting)};
    if (!follow(document->root(), path))
        return withNewValue(document, path, value, schema);

    const SchemaView valueSchema = schema.at(path);
    while (!document->hasSyntaxErrors()) {
        const Splices splices = Differ(*document).splicesFor(follow(document->root(), path), value, valueSchema);
        if (splices.empty())
            break;
        document = document->spliced(splices);
    }
    return document;
}

Result<DocumentPtr> withValuesAfter(const DocumentPtr& document, const JsonPath& path,
                                    std::span<const NewChild> siblings)
{
    const JsonValue anchor = follow(document->root(), path);
    if (path.empty() || !anchor)
        return nothingAt(path);
    const JsonValue container = follow(document->root(), parentPath(path));
    std::set<std::string, std::less<>> newKeys;
    for (const NewChild& sibling : container.isObject() ? siblings : siblings.first(0)) {
        if (!newKeys.insert(sibling.key).second)
            return Failure{quote(sibling.key) + " would be added twice"};
    }
    std::string scratch;
    for (const JsonValue member : newKeys.empty() ? JsonChildren() : container.children()) {
        if (newKeys.contains(member.key(scratch)))
            return Failure{quote(member.key()) + " is there already"};
    }
    return document->spliced(spliceIn(*document, container, anchor, siblings));
}

Result<DocumentPtr> withoutValue(DocumentPtr document, const JsonPath& path)
{
    if (path.empty() || !follow(document->root(), path))
        return nothingAt(path);
    return withoutChildren(std::move(document), JsonPath() + parentPath(path), {path.back()});
}

DocumentPtr withoutChildren(DocumentPtr document, const JsonPath& path, const std::set<std::string>& steps)
{
    // A repeated key goes with all its repeats, or the earlier would come to light.
    std::vector<bool> goes;
    for (const JsonValue child : follow(document->root(), path).writtenChildren())
        goes.push_back(steps.contains(child.hasKey() ? child.key() : std::to_string(goes.size())));

    // Two neighbours could claim the same comma, so each pass takes every other one of a run.
    while (std::ranges::count(goes, true) > 0) {
        const JsonValue container = follow(document->root(), path);
        Splices splices;
        std::vector<bool> stillGoes;
        JsonValue previous;
        bool tookPrevious = false;
        for (std::size_t index = 0; const JsonValue child : container.writtenChildren()) {
            tookPrevious = goes[index] && !tookPrevious;
            if (tookPrevious)
                std::ranges::move(spliceOut(*document, container, previous, child), std::back_inserter(splices));
            else
                stillGoes.push_back(goes[index]);
            previous = child;
            ++index;
        }
        document = document->spliced(splices);
        goes = std::move(stillGoes);
    }
    return document;
}

Result<DocumentPtr> withKey(const DocumentPtr& document, const JsonPath& path, std::string_view newKey)
{
    const JsonValue value = follow(document->root(), path);
    if (!value || !value.hasKey())
        return nothingAt(path);
    if (path.back() == newKey)
        return document;
    if (follow(document->root(), parentPath(path)).member(newKey))
        return Failure{quote(newKey) + " is there already"};
    return document->spliced(Splices{{value.keyRange(), jsonString(newKey)}});
}

} // namespace assay
