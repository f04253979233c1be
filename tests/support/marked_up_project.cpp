#include "support/marked_up_project.h"

#include "support/folder_contents.h"

#include <nlohmann/json.hpp>

namespace assay::test {
namespace {

using Json = nlohmann::ordered_json;

std::string withMarkedId(const std::string& text, const std::string& mark)
{
    return text == "moth" || text == "impact" || text == "clay" ? text + mark : text;
}

Json markedUp(const Json& value, const std::string& mark)
{
    if (value.is_string())
        return withMarkedId(value, mark);
    Json copy = value.is_object() ? Json::object() : value.is_array() ? Json::array() : value;
    if (!value.is_structured())
        return copy;
    for (const auto& [key, child] : value.items()) {
        const bool isProse = child.is_string() && (key == "display_name" || key == "description" || key == "title");
        const Json marked = isProse ? Json(mark + child.get<std::string>()) : markedUp(child, mark);
        if (value.is_array())
            copy.push_back(marked);
        else
            copy[withMarkedId(key, mark)] = marked;
    }
    return copy;
}

void addNotes(const TempProject& project, const std::string& mark, bool hasErrors)
{
    const std::string notes = "notes" + mark;
    const auto field = [&](Json rules) {
        rules.update({{"title", mark}, {"description", mark}, {"x-unit", mark}});
        return rules;
    };
    Json schema;
    schema["properties"][mark] = field({{"type", "number"}, {"minimum", 0}, {"maximum", 9}});
    schema["properties"]["kind"] = field({{"enum", Json::array({mark, "plain"})}});
    schema["properties"]["parts"] = field({{"type", "object"}});
    Json rows;
    rows[mark] = {{mark, 1}, {"kind", mark}, {"next", mark}, {"parts", {{mark, 2}}}};
    rows["plain"] = {{mark, 2}, {"kind", "plain"}, {"next", mark}};
    if (hasErrors)
        rows["faulty" + mark] = {{mark, mark}, {"kind", mark + 's'}, {"next", mark + 's'}};
    Json settings{{"game", "bellhold"}};
    settings["tables"][notes] = {{"files", Json::array({notes + ".json"})},
                                 {"row_schema", "schemas/notes.schema.json"}};
    settings["references"].push_back({{"table", notes}, {"path", "/next"}, {"to", Json::array({notes})}});
    settings["computed"][notes]["twice" + mark] = "2";
    settings["targets"].push_back(
        {{"metric", "weapons/*/damage_share"}, {"max", 0.01}, {"runs", 2}, {"seconds", 15}, {"reason", mark}});
    project.write("schemas/notes.schema.json", schema.dump(1));
    project.write(notes + ".json", rows.dump(1));
    project.write("project.assay", settings.dump(1));
}

} // namespace

TempProject markedUpProject(const std::string& mark, bool hasErrors)
{
    TempProject project = TempProject::sample();
    remove_all(project.path() / "mods");
    for (const auto& [file, bytes] : contentsOf(project.path())) {
        if (file.ends_with(".json"))
            project.write(file, markedUp(Json::parse(bytes), mark).dump(1));
    }
    addNotes(project, mark, hasErrors);
    return project;
}

} // namespace assay::test
