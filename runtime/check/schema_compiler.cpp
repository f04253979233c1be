#include "check/schema_compiler.h"

#include "base/spelling.h"
#include "base/text.h"

#include <QUrl>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace assay {
namespace {

constexpr std::array<std::string_view, 13> refusedKeywords{
    "contains",          "minContains",      "maxContains",      "dependencies",
    "dependentRequired", "dependentSchemas", "unevaluatedItems", "unevaluatedProperties",
    "$dynamicRef",       "$recursiveRef",    "$dynamicAnchor",   "$recursiveAnchor",
    "$vocabulary"};

constexpr std::array<std::string_view, 7> typeNames{"null",   "boolean", "integer", "number",
                                                    "string", "array",   "object"};

std::vector<const Schema*> schemasOfSameValue(const Schema& schema)
{
    std::vector<const Schema*> all{schema.forbidden, schema.condition, schema.whenTrue, schema.whenFalse};
    for (const auto* list : {&schema.allOf, &schema.anyOf, &schema.oneOf})
        all.insert(all.end(), list->begin(), list->end());
    std::erase(all, nullptr);
    return all;
}

class SchemaCompiler {
public:
    SchemaCompiler(const Snapshot& snapshot, CompiledSchema& out) : m_snapshot(snapshot), m_out(out) {}

    void compileFrom(FileIndex file)
    {
        const JsonValue root = open(file);
        if (!root)
            return;
        schemaIn(file, root);
        // Compiling one schema queues those it names, so a long chain of references needs no deep recursion.
        for (std::size_t next = 0; next < m_out.nodes.size(); ++next) {
            m_file = m_fileOfNode[next];
            compile(m_out.nodes[next]);
        }
        for (std::size_t index = 0; index < m_out.nodes.size() && m_out.problems.empty(); ++index) {
            m_file = m_fileOfNode[index];
            if (chainLength(m_out.nodes[index], 0) > longestChain)
                report(m_out.nodes[index].source,
                       "this schema leads back to itself, or through too many others, for the same value");
        }
        m_out.isUsable = m_out.problems.empty() && m_sourcesAreSound;
    }

private:
    static constexpr int longestChain = 32;

    JsonValue open(FileIndex index)
    {
        const ProjectFile& file = m_snapshot.file(index);
        m_out.sources.emplace_back(index, file.document);
        m_sourcesAreSound = m_sourcesAreSound && file.document && !file.document->hasSyntaxErrors();
        return file.usableRoot();
    }

    void report(JsonValue at, const std::string& message)
    {
        const ProjectFile& file = m_snapshot.file(m_file);
        if (!at.is(JsonKind::Invalid)) {
            m_out.problems.push_back(
                {.code = Code::BadSchema,
                 .where = file.document->locate(file.path, at.hasKey() ? at.keyRange() : at.range()),
                 .message = message});
        }
    }

    bool expect(bool holds, JsonValue value, std::string_view wanted)
    {
        if (!holds)
            report(value, fmt::format("expected {}, found {}", wanted, describe(value)));
        return holds;
    }

    const Schema* schemaIn(FileIndex file, JsonValue source)
    {
        const auto [entry, isNew] = m_nodeBySource.try_emplace(&source.node());
        if (isNew) {
            entry->second = &m_out.nodes.emplace_back(Schema{.source = source});
            m_fileOfNode.push_back(file);
        }
        return entry->second;
    }

    const Schema* subschema(JsonValue source) { return source ? schemaIn(m_file, source) : nullptr; }

    std::vector<const Schema*> subschemas(JsonValue list)
    {
        std::vector<const Schema*> schemas;
        if (list && expect(list.isArray() && list.hasChildren(), list, "an array of one or more schemas")) {
            for (const JsonValue element : list.children())
                schemas.push_back(subschema(element));
        }
        return schemas;
    }

    /// Before draft 2019-09, whatever stands beside a `$ref` is ignored.
    [[nodiscard]] bool isOldDraft() const
    {
        const JsonValue draft = m_snapshot.file(m_file).document->root().member("$schema");
        return draft.isString() && draft.string().find("/draft-0") != std::string::npos;
    }

    void compile(Schema& schema)
    {
        const JsonValue source = schema.source;
        if (source.is(JsonKind::Boolean)) {
            schema.isNever = !source.isTrue();
            return;
        }
        if (!expect(source.isObject(), source, "a schema, which is an object or a boolean"))
            return;
        refuseUnsupported(source);
        if (source.member("$ref") && isOldDraft())
            return compileRef(schema);

        compileTypesAndChoices(schema);
        compileNumberKeywords(schema);
        schema.length = countRange(source, "minLength", "maxLength");
        if (const JsonValue pattern = source.member("pattern");
            pattern && expect(pattern.isString(), pattern, "a string"))
            schema.pattern = compilePattern(pattern, pattern.string());
        compileArrayKeywords(schema);
        compileObjectKeywords(schema);
        compileCombinations(schema);
        compileRef(schema);
    }

    void refuseUnsupported(JsonValue source)
    {
        const bool isRoot = source == m_snapshot.file(m_file).document->root();
        for (const JsonValue keyword : source.children()) {
            const std::string name = keyword.key();
            // An id inside a file changes what the references beneath it mean.
            const bool movesBase = !isRoot && keyword.isString() && !keyword.string().starts_with('#') &&
                                   (name == "$id" || (name == "id" && isOldDraft()));
            if (movesBase || std::ranges::count(refusedKeywords, name) > 0) {
                report(keyword,
                       fmt::format("the keyword {} is not supported{}, so nothing is checked against this schema",
                                   quote(name), movesBase ? " below the top of a file" : ""));
            } else if (name == "$schema" && keyword.isString() && !isKnownDraft(keyword.string())) {
                report(keyword, "the \"$schema\" " + quote(keyword.string()) +
                                    " is not supported; name draft 4, 6, 7, 2019-09 or 2020-12");
            }
        }
    }

    static bool isKnownDraft(const std::string& url)
    {
        return url.find("json-schema.org/") != std::string::npos && url.find("draft-03") == std::string::npos;
    }

    void compileTypesAndChoices(Schema& schema)
    {
        if (const JsonValue type = schema.source.member("type")) {
            schema.types = {};
            if (!type.isArray())
                addType(schema, type);
            for (const JsonValue name : type.isArray() ? type.children() : JsonChildren())
                addType(schema, name);
        }
        if (const JsonValue list = schema.source.member("enum"); list && expect(list.isArray(), list, "an array"))
            std::ranges::copy(list.children(), std::back_inserter(schema.choices.emplace_back()));
        if (const JsonValue only = schema.source.member("const"))
            schema.choices.push_back({only});
    }

    void addType(Schema& schema, JsonValue name)
    {
        if (!expect(name.isString(), name, "the name of a type"))
            return;
        const auto* found = std::ranges::find(typeNames, name.string());
        if (found == typeNames.end())
            report(name, "no type " + quote(name.string()) + didYouMean(name.string(), typeNames));
        else
            schema.types.add(static_cast<SchemaType>(found - typeNames.begin()));
    }

    void compileNumberKeywords(Schema& schema)
    {
        for (const bool isLower : {true, false}) {
            const JsonValue bound = schema.source.member(isLower ? "minimum" : "maximum");
            const JsonValue exclusive = schema.source.member(isLower ? "exclusiveMinimum" : "exclusiveMaximum");
            // In draft 4 the exclusive keyword is a flag on the other one.
            if (bound && expect(bound.isNumber(), bound, "a number"))
                schema.bounds.push_back({bound.number(), isLower, exclusive.isTrue()});
            if (exclusive && !exclusive.is(JsonKind::Boolean) && expect(exclusive.isNumber(), exclusive, "a number"))
                schema.bounds.push_back({exclusive.number(), isLower, true});
        }
        const JsonValue step = schema.source.member("multipleOf");
        if (step && expect(step.isNumber() && step.number() > 0, step, "a number above 0"))
            schema.multipleOf = step.number();
    }

    CountRange countRange(JsonValue source, std::string_view leastKeyword, std::string_view mostKeyword)
    {
        const auto count = [&](JsonValue value, std::size_t fallback) {
            if (!value ||
                !expect(value.isNumber() && value.number() >= 0 && std::floor(value.number()) == value.number(), value,
                        "a whole number that is not negative"))
                return fallback;
            return static_cast<std::size_t>(std::min(value.number(), static_cast<double>(maxFileBytes)));
        };
        const CountRange any;
        return {count(source.member(leastKeyword), any.least), count(source.member(mostKeyword), any.most)};
    }

    std::optional<Pattern> compilePattern(JsonValue at, const std::string& source)
    {
        auto pattern = Pattern::compile(source);
        if (pattern)
            return std::move(*pattern);
        report(at, fmt::format("{} is not a regular expression: {}", quote(source), pattern.error()));
        return std::nullopt;
    }

    void compileArrayKeywords(Schema& schema)
    {
        const JsonValue source = schema.source;
        const JsonValue items = source.member("items");
        // Before draft 2020-12, an array of `items` did the job of `prefixItems`.
        const JsonValue prefix = items.isArray() ? items : source.member("prefixItems");
        if (!items.isArray() || items.hasChildren())
            schema.prefixItems = subschemas(prefix);
        schema.items = subschema(items.isArray() ? source.member("additionalItems") : items);
        schema.itemCount = countRange(source, "minItems", "maxItems");
        if (const JsonValue unique = source.member("uniqueItems"))
            schema.uniqueItems = expect(unique.is(JsonKind::Boolean), unique, "a boolean") && unique.isTrue();
    }

    JsonChildren membersOf(JsonValue value)
    {
        return value && expect(value.isObject(), value, "an object") ? value.children() : JsonChildren();
    }

    void compileObjectKeywords(Schema& schema)
    {
        const JsonValue source = schema.source;
        const JsonValue required = source.member("required");
        // The index holds views of the names, which must therefore never move.
        schema.properties.reserve(source.member("properties").childCount() + required.childCount());
        const auto property = [&](const std::string& name) -> Schema::Property& {
            if (!schema.findProperty(name)) {
                schema.properties.push_back({name});
                schema.propertyIndex.emplace(schema.properties.back().name, schema.properties.size() - 1);
            }
            return schema.properties[schema.propertyIndex.at(name)];
        };
        for (const JsonValue member : membersOf(source.member("properties")))
            property(member.key()).schema = subschema(member);
        if (required && expect(required.isArray(), required, "an array of field names")) {
            for (const JsonValue name : required.children()) {
                if (expect(name.isString(), name, "a field name"))
                    schema.requiredCount += std::exchange(property(name.string()).isRequired, true) ? 0 : 1;
            }
        }
        for (const JsonValue member : membersOf(source.member("patternProperties"))) {
            if (auto pattern = compilePattern(member, member.key()))
                schema.patternProperties.push_back({std::move(*pattern), subschema(member)});
        }
        schema.additionalProperties = subschema(source.member("additionalProperties"));
        schema.propertyNames = subschema(source.member("propertyNames"));
        schema.propertyCount = countRange(source, "minProperties", "maxProperties");
    }

    void compileCombinations(Schema& schema)
    {
        const JsonValue source = schema.source;
        schema.allOf = subschemas(source.member("allOf"));
        schema.anyOf = subschemas(source.member("anyOf"));
        schema.oneOf = subschemas(source.member("oneOf"));
        schema.forbidden = subschema(source.member("not"));
        schema.condition = subschema(source.member("if"));
        if (schema.condition) {
            schema.whenTrue = subschema(source.member("then"));
            schema.whenFalse = subschema(source.member("else"));
        }
    }

    void compileRef(Schema& schema)
    {
        const JsonValue ref = schema.source.member("$ref");
        if (!ref || !expect(ref.isString(), ref, "a string"))
            return;
        const std::string text = ref.string();
        const auto path = referredSchemaPath(m_snapshot.file(m_file).path, text);
        const auto file = path ? m_snapshot.findFile(*path) : std::nullopt;
        if (!file) {
            return report(ref, "the \"$ref\" " + quote(text) +
                                   " names no file in the project; nothing is fetched from elsewhere");
        }
        const std::string pointer = QUrl(QString::fromStdString(text)).fragment(QUrl::FullyDecoded).toStdString();
        if (!pointer.empty() && !pointer.starts_with('/'))
            return report(ref, R"(a "$ref" to an "$anchor" is not supported; write a pointer such as "#/$defs/name")");

        const JsonValue root = open(*file);
        const JsonValue target = pointer.empty() ? root : follow(root, splitSteps(pointer.substr(1)));
        if (target)
            schema.allOf.push_back(schemaIn(*file, target));
        else if (root)
            report(ref, "the \"$ref\" " + quote(text) + " leads nowhere");
    }

    /// How many schemas in a row apply to the same value. Checking recurses that deep at each level of the data.
    int chainLength(const Schema& schema, int depth)
    {
        if (const auto known = m_chainLengths.find(&schema); known != m_chainLengths.end())
            return known->second;
        int longest = depth > longestChain ? longestChain : 0;
        for (const Schema* next : schemasOfSameValue(schema)) {
            if (longest < longestChain)
                longest = std::max(longest, chainLength(*next, depth + 1));
        }
        return m_chainLengths[&schema] = longest + 1;
    }

    const Snapshot& m_snapshot;
    CompiledSchema& m_out;
    FileIndex m_file = 0;
    bool m_sourcesAreSound = true;
    std::vector<FileIndex> m_fileOfNode;
    std::map<const Node*, const Schema*> m_nodeBySource;
    std::map<const Schema*, int> m_chainLengths;
};

} // namespace

std::shared_ptr<const CompiledSchema> compileSchema(const Snapshot& snapshot, FileIndex file)
{
    auto compiled = std::make_shared<CompiledSchema>();
    SchemaCompiler(snapshot, *compiled).compileFrom(file);
    return compiled;
}

} // namespace assay
