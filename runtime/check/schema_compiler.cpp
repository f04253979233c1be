#include "check/schema_compiler.h"

#include "base/spelling.h"
#include "base/text.h"
#include "check/schema_resolver.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace assay {
namespace {

constexpr std::array<std::string_view, 7> typeNames{"null",   "boolean", "integer", "number",
                                                    "string", "array",   "object"};

std::vector<const Schema*> schemasOfSameValue(const Schema& schema)
{
    std::vector<const Schema*> all{schema.forbidden, schema.condition, schema.whenTrue, schema.whenFalse};
    for (const auto* list : {&schema.allOf, &schema.anyOf, &schema.oneOf})
        all.insert(all.end(), list->begin(), list->end());
    std::ranges::transform(schema.dependencies, std::back_inserter(all), &Schema::Dependency::schema);
    std::erase(all, nullptr);
    return all;
}

/// For each name, the outermost dynamic anchor on the way to a schema. A schema is compiled once for each scope that it
/// is reached in, which makes a `$dynamicRef` as plain as a `$ref` when the data is checked.
using DynamicScope = std::map<std::string, SchemaSource>;

class SchemaCompiler {
public:
    SchemaCompiler(const Snapshot& snapshot, FileIndex file, CompiledSchema& out)
        : m_snapshot(snapshot), m_out(out), m_resolver(snapshot, file), m_at{file, 0}
    {
    }

    void compileAll()
    {
        subschema(m_snapshot.file(m_at.file).usableRoot());
        // Compiling one schema queues those it names, so a long chain of references needs no deep recursion.
        for (std::size_t next = 0; next < m_out.nodes.size(); ++next) {
            m_at = m_contextOfNode[next];
            compile(m_out.nodes[next]);
        }
        for (std::size_t index = 0; index < m_out.nodes.size() && m_out.problems.empty(); ++index) {
            m_at = m_contextOfNode[index];
            const Reach reach = reachOf(m_out.nodes[index], 0);
            if (reach.chainLength > longestChain)
                report(m_out.nodes[index].source,
                       "this schema leads back to itself, or through too many others, for the same value");
            else if (reach.applied > mostApplied())
                report(m_out.nodes[index].source,
                       fmt::format("this schema's references multiply, to over {} checks of one value", mostApplied()));
        }
        m_out.isUsable = m_out.problems.empty();
        for (const FileIndex file : m_resolver.usedFiles()) {
            const DocumentPtr& document = m_out.sources.emplace_back(file, m_snapshot.file(file).document).second;
            m_out.isUsable = m_out.isUsable && isWellFormed(document);
        }
    }

private:
    static constexpr int longestChain = 32;
    static constexpr std::size_t mostScopes = 256;

    struct Context {
        FileIndex file;
        std::size_t scope;
    };

    /// The schemas that one brings to bear on the same value.
    struct Reach {
        int chainLength;     ///< Checking recurses that deep at each level of the data.
        std::size_t applied; ///< Each counts as often as it is reached.
    };

    void report(JsonValue at, const std::string& message)
    {
        const ProjectFile& file = m_snapshot.file(m_at.file);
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

    std::size_t scopeOnEntering(SchemaSource source)
    {
        const auto [known, isNew] =
            m_scopeAfter.try_emplace({m_at.scope, &m_resolver.resourceAround(source)}, m_at.scope);
        if (!isNew)
            return known->second;
        DynamicScope scope = m_scopes[m_at.scope];
        for (const auto& [name, schema] : known->first.second->dynamicAnchors)
            scope.emplace(name, SchemaSource{source.file, schema});
        if (scope.size() > m_scopes[m_at.scope].size() && m_scopes.size() <= mostScopes) {
            known->second = m_scopes.size();
            m_scopes.push_back(std::move(scope));
            if (m_scopes.size() > mostScopes)
                report(m_snapshot.file(m_at.file).usableRoot(), R"(the "$dynamicAnchor"s combine in too many ways)");
        }
        return known->second;
    }

    const Schema* schemaFor(SchemaSource source)
    {
        const Context context{source.file, scopeOnEntering(source)};
        const auto [entry, isNew] = m_nodeBySource.try_emplace({&source.value.node(), context.scope});
        if (isNew) {
            entry->second = &m_out.nodes.emplace_back(Schema{.source = source.value});
            m_contextOfNode.push_back(context);
        }
        return entry->second;
    }

    const Schema* subschema(JsonValue source) { return source ? schemaFor({m_at.file, source}) : nullptr; }

    std::vector<const Schema*> subschemas(JsonValue list)
    {
        std::vector<const Schema*> schemas;
        if (list && expect(list.isArray() && list.hasChildren(), list, "an array of one or more schemas")) {
            for (const JsonValue element : list.children())
                schemas.push_back(subschema(element));
        }
        return schemas;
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
        const SchemaResource& resource = m_resolver.resourceAround({m_at.file, source});
        if (resource.draft == SchemaDraft::Unknown)
            return refuseDraft(resource.root.member("$schema"));
        if (resource.isOnlyARef(source))
            return compileRef(schema, source.member("$ref"));

        compileTypesAndChoices(schema);
        compileNumberKeywords(schema);
        schema.length = countRange(source, "minLength", "maxLength");
        if (const JsonValue pattern = source.member("pattern");
            pattern && expect(pattern.isString(), pattern, "a string"))
            schema.pattern = compilePattern(pattern, pattern.string());
        compileArrayKeywords(schema);
        compileObjectKeywords(schema);
        compileDependencies(schema);
        compileCombinations(schema);
        for (const char* keyword : {"$ref", "$dynamicRef", "$recursiveRef"})
            compileRef(schema, source.member(keyword));
        schema.judgesWhole = schemasOfSameValue(schema).size() > schema.allOf.size() || schema.contains ||
                             !schema.dependencies.empty() || schema.unevaluatedItems || schema.unevaluatedProperties;
    }

    void refuseDraft(JsonValue draft)
    {
        if (draft)
            report(draft, "the \"$schema\" " + quote(draft.string()) +
                              " is not supported; name draft 4, 6, 7, 2019-09 or 2020-12");
        else
            report(m_snapshot.file(m_at.file).usableRoot(), R"(a "$schema" in this file is not supported)");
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
        schema.contains = subschema(source.member("contains"));
        schema.containedCount = countRange(source, "minContains", "maxContains");
        if (!source.member("minContains"))
            schema.containedCount.least = 1;
        schema.unevaluatedItems = subschema(source.member("unevaluatedItems"));
        if (const JsonValue unique = source.member("uniqueItems"))
            schema.uniqueItems = expect(unique.is(JsonKind::Boolean), unique, "a boolean") && unique.isTrue();
    }

    JsonChildren membersOf(JsonValue value)
    {
        return value && expect(value.isObject(), value, "an object") ? value.children() : JsonChildren();
    }

    std::vector<std::string> fieldNamesIn(JsonValue list)
    {
        std::vector<std::string> names;
        if (list && expect(list.isArray(), list, "an array of field names")) {
            for (const JsonValue name : list.children()) {
                if (expect(name.isString(), name, "a field name"))
                    names.push_back(name.string());
            }
        }
        return names;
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
        for (const std::string& name : fieldNamesIn(required))
            schema.requiredCount += std::exchange(property(name).isRequired, true) ? 0 : 1;
        for (const JsonValue member : membersOf(source.member("patternProperties"))) {
            if (auto pattern = compilePattern(member, member.key()))
                schema.patternProperties.push_back({std::move(*pattern), subschema(member)});
        }
        schema.additionalProperties = subschema(source.member("additionalProperties"));
        schema.propertyNames = subschema(source.member("propertyNames"));
        schema.propertyCount = countRange(source, "minProperties", "maxProperties");
        schema.unevaluatedProperties = subschema(source.member("unevaluatedProperties"));
    }

    void compileDependencies(Schema& schema)
    {
        // Draft 2019-09 split `dependencies` into the other two.
        for (const std::string_view keyword : {"dependencies", "dependentRequired", "dependentSchemas"}) {
            for (const JsonValue member : membersOf(schema.source.member(keyword))) {
                if (keyword == "dependencies" ? member.isArray() : keyword == "dependentRequired")
                    schema.dependencies.push_back({member.key(), fieldNamesIn(member)});
                else
                    schema.dependencies.push_back({member.key(), {}, subschema(member)});
            }
        }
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

    void compileRef(Schema& schema, JsonValue ref)
    {
        if (!ref || !expect(ref.isString(), ref, "a string"))
            return;
        const auto target = m_resolver.resolve({m_at.file, ref});
        if (!target)
            return report(ref, target.error());
        if (!target->source.value)
            return;
        const DynamicScope& scope = m_scopes[m_at.scope];
        const bool isDynamic = ref.key() != "$ref" && scope.contains(target->fragment) &&
                               m_resolver.resourceAround(target->source).dynamicAnchors.contains(target->fragment);
        schema.allOf.push_back(schemaFor(isDynamic ? scope.at(target->fragment) : target->source));
    }

    /// A long list of alternatives is as much work as it is text, and so is allowed.
    [[nodiscard]] std::size_t mostApplied() const { return std::max<std::size_t>(10'000, 10 * m_out.nodes.size()); }

    Reach reachOf(const Schema& schema, int depth)
    {
        if (const auto known = m_reaches.find(&schema); known != m_reaches.end())
            return known->second;
        int longest = depth > longestChain ? longestChain : 0;
        std::size_t applied = 1;
        for (const Schema* next : schemasOfSameValue(schema)) {
            if (longest >= longestChain)
                break;
            const Reach reach = reachOf(*next, depth + 1);
            longest = std::max(longest, reach.chainLength);
            applied = std::min(applied + reach.applied, mostApplied() + 1);
        }
        return m_reaches[&schema] = {longest + 1, applied};
    }

    const Snapshot& m_snapshot;
    CompiledSchema& m_out;
    SchemaResolver m_resolver;
    Context m_at; ///< Of the schema that is being compiled.
    std::vector<Context> m_contextOfNode;
    std::vector<DynamicScope> m_scopes{1};
    std::map<std::pair<std::size_t, const SchemaResource*>, std::size_t> m_scopeAfter;
    std::map<std::pair<const Node*, std::size_t>, const Schema*> m_nodeBySource;
    std::map<const Schema*, Reach> m_reaches;
};

} // namespace

std::shared_ptr<const CompiledSchema> compileSchema(const Snapshot& snapshot, FileIndex file)
{
    auto compiled = std::make_shared<CompiledSchema>();
    SchemaCompiler(snapshot, file, *compiled).compileAll();
    return compiled;
}

} // namespace assay
