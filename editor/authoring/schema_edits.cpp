#include "authoring/schema_edits.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// Where a schema names a field of its object: as a key, or as an element of a list.
struct FieldMention {
    JsonPath path;
    bool isKey = false;
};

void findInList(JsonValue list, const JsonPath& path, const std::string& field, std::vector<FieldMention>& found)
{
    for (std::size_t position = 0; const JsonValue name : list.isArray() ? list.children() : JsonChildren()) {
        if (name.isString() && name.string() == field)
            found.push_back({path + std::to_string(position)});
        ++position;
    }
}

/// What lies inside a key comes before the key, so that each path holds until it is used.
void findInSchema(JsonValue schema, const JsonPath& path, const std::string& field, bool isCondition,
                  std::vector<FieldMention>& found)
{
    findInList(schema.member("required"), path + "required", field, found);
    if (schema.member("properties").member(field))
        found.push_back({path + "properties" + field, true});
    for (const char* keyword : {"if", "then", "else", "not"}) {
        if (schema.member(keyword))
            findInSchema(schema.member(keyword), path + keyword, field, true, found);
    }
    // Outside a condition, these are among the object's schemas in their own right.
    for (const char* keyword : {"allOf", "anyOf", "oneOf"}) {
        for (std::size_t position = 0;
             const JsonValue part : isCondition ? schema.member(keyword).children() : JsonChildren())
            findInSchema(part, path + keyword + std::to_string(position++), field, true, found);
    }
    for (const char* keyword : {"dependencies", "dependentRequired", "dependentSchemas"}) {
        for (const JsonValue dependency : schema.member(keyword).children()) {
            const JsonPath inside = path + keyword + dependency.key();
            findInList(dependency, inside, field, found);
            findInSchema(dependency, inside, field, true, found);
            if (dependency.key() == field)
                found.push_back({inside, true});
        }
    }
}

std::vector<FieldMention> mentionsInSchema(const TextDraft& draft, const std::string& file, const JsonPath& path,
                                           const std::string& field)
{
    std::vector<FieldMention> found;
    findInSchema(follow(draft.root(file), path), path, field, false, found);
    return found;
}

} // namespace

void renameInSchema(TextDraft& draft, const std::string& file, const JsonPath& path, const std::string& field,
                    const std::string& newName)
{
    for (const FieldMention& mention : mentionsInSchema(draft, file, path, field)) {
        if (mention.isKey)
            draft.renameKey(file, mention.path, newName);
        else
            draft.set(file, mention.path, jsonString(newName));
    }
}

void removeFromSchema(TextDraft& draft, const std::string& file, const JsonPath& path, const std::string& field)
{
    for (const FieldMention& mention : mentionsInSchema(draft, file, path, field)) {
        const std::string& keyword = mention.path[path.size()];
        if (keyword != "properties" && keyword != "required")
            return draft.fail(
                fmt::format("{} has a rule about it at {}; change that first", file, joinSteps(mention.path)));
        // Draft 4 does not allow an empty list of required fields.
        const bool isLastRequired = !mention.isKey && follow(draft.root(file), path + keyword).childCount() == 1;
        draft.remove(file, isLastRequired ? path + keyword : mention.path);
    }
}

} // namespace assay
