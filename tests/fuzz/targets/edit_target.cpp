// Parts: two data files, a list of gestures, and someone else's version of the first file.
// A gesture is a list of edits, each written [verb, number of a value, key, JSON].

#include "authoring/edit.h"
#include "authoring/merge.h"
#include "fuzz/targets/project_rules.h"
#include "fuzz/targets/targets.h"
#include "support/checked.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace assay::fuzz {
namespace {

constexpr std::array<const char*, 2> editedFiles{"items.json", "recipes.json"};

CheckedProject projectToEdit(const std::string& items, const std::string& recipes)
{
    return test::checked({{"project.assay", R"({"dialect": "lenient", "tables": {
            "items": {"files": "items.json", "key": "id", "unless": {"kind": "note"}, "row_schema": "item.json"},
            "recipes": {"files": "recipes.json", "schema": "recipes.schema.json", "inherits": "base"}},
          "references": [{"table": "recipes", "path": "/in/@", "to": "items"},
                         {"table": "items", "path": "/tags/*", "to": ["items", "recipes"]}]})"},
                          {"item.json", R"({"required": ["hp"], "properties": {"hp": {"type": "integer", "minimum": 1},
            "tags": {"uniqueItems": true, "default": ["a"]}}})"},
                          {"recipes.schema.json", R"({"minProperties": 2, "additionalProperties": {"required": ["in"],
            "properties": {"in": {"additionalProperties": {"type": "number"}}},
            "anyOf": [{"required": ["base"]}, {"maxProperties": 2}]}})"},
                          {editedFiles[0], items},
                          {editedFiles[1], recipes}});
}

/// One edit as it is written in the input, looked up in a project.
struct WantedEdit {
    std::string verb;
    Place place;
    JsonValue target;
    std::string key;
    std::string json;

    static std::optional<WantedEdit> of(JsonValue words, const Snapshot& snapshot)
    {
        if (!words.element(0).isString() || !words.element(1).isNumber() || !words.element(3))
            return std::nullopt;
        const auto number = static_cast<std::size_t>(std::fmod(std::abs(words.element(1).number()), 1e6));
        const FileIndex file = *snapshot.findFile(editedFiles[number % 2]);
        if (!snapshot.file(file).usableRoot())
            return std::nullopt;
        const Document& document = *snapshot.file(file).document;
        const JsonValue target = document.valueAt(number / 2 % document.reading().nodes.size());
        return WantedEdit{words.element(0).string(),
                          {file, PathCursor(document.root()).pathTo(target.range().begin)},
                          target,
                          words.element(2).isString() ? words.element(2).string() : "-",
                          std::string(words.element(3).source())};
    }

    [[nodiscard]] Edit edit(const Snapshot& snapshot) const
    {
        if (verb == "add")
            return SetValue{{place.file, place.path + key}, json};
        if (verb == "insert")
            return InsertAfter{place, {{key, json}}};
        const std::optional<RowRef> row = rowAround(snapshot, place);
        if (!row || verb == "set")
            return SetValue{place, json};
        const JsonPath field(place.path.begin() + 1, place.path.end());
        if (verb == "drop")
            return RemoveRows{row->table, {row->row}};
        if (verb == "remove")
            return RemoveField{*row, field};
        if (verb == "rename")
            return RenameKey{*row, field, key};
        return SetField{*row, verb == "field" ? field : field + key, json};
    }
};

/// Setting a value that is there changes that value, and no other.
void requireOnlyThatValueSet(const Snapshot& before, const Snapshot& after, const WantedEdit& set)
{
    if (valueAt(before, set.place) != set.target)
        return;
    nlohmann::json expected = toJson(before.file(set.place.file).document->root());
    const nlohmann::json::json_pointer pointer(set.place.path.empty() ? "" : '/' + joinSteps(set.place.path));
    expected[pointer] = toJson(Document::read(set.json)->root());
    const Document& actual = *after.file(set.place.file).document;
    require(toJson(actual.root()) == expected, "a value is set as nlohmann/json sets it:\n" + actual.text());
}

CheckedProject afterGesture(const CheckedProject& project, JsonValue gesture)
{
    const Snapshot& snapshot = project.snapshot();
    std::vector<WantedEdit> wanted;
    std::vector<Edit> edits;
    for (const JsonValue words : gesture.children()) {
        if (std::optional<WantedEdit> one = WantedEdit::of(words, snapshot)) {
            edits.push_back(one->edit(snapshot));
            wanted.push_back(std::move(*one));
        }
    }
    if (wanted.size() == 1 && wanted.front().verb == "type") {
        const Splice typed{wanted.front().target.memberRange(), wanted.front().key};
        return soundlyChanged(project, {{snapshot.file(wanted.front().place.file).path, {typed}}});
    }
    const Result<Change> change = planChange(project, edits);
    require(change || !change.error().empty(), "a refusal gives its reason");
    if (!change || change->empty())
        return project;

    CheckedProject after = soundlyChanged(project, *change);
    requireStillReadable(snapshot, after.snapshot());
    if (wanted.size() == 1 && (wanted.front().verb == "set" || wanted.front().verb == "field"))
        requireOnlyThatValueSet(snapshot, after.snapshot(), wanted.front());
    return after;
}

void requireSoundMerges(const DocumentPtr& base, const DocumentPtr& ours, const DocumentPtr& theirs,
                        std::span<const TableSpec* const> tables)
{
    if (base->hasSyntaxErrors() || ours->hasSyntaxErrors() || theirs->hasSyntaxErrors())
        return;
    require(!mergeDocuments(*base, *ours, theirs, tables).document->hasSyntaxErrors(), "a merge can be read");
    requireSame(mergeDocuments(*base, *base, theirs, tables).document->text(), theirs->text(),
                "merging no change leaves their bytes");
    // Laid out anew, or our text would be taken whole.
    const MergeResult oneSided = mergeDocuments(*base, *ours, Document::read(strictText(base->root())), tables);
    require(!oneSided.conflicts.empty() || sameValue(oneSided.document->root(), ours->root()),
            "a change of one side alone comes through a merge:\n" + ours->text() + '\n' + oneSided.document->text());
}

bool runEdit(std::string_view input)
{
    constexpr int mostGestures = 4;
    const Parts parts = partsOf(input, 4);
    const DocumentPtr gestures = Document::read(parts[2]);
    if (gestures->hasSyntaxErrors())
        return false;

    const CheckedProject start = projectToEdit(parts[0], parts[1]);
    CheckedProject project = start;
    int count = 0;
    for (const JsonValue gesture : gestures->root().children()) {
        if (++count <= mostGestures)
            project = afterGesture(project, gesture);
    }
    const FileIndex items = *start.snapshot().findFile(editedFiles[0]);
    const FileIndex recipes = *start.snapshot().findFile(editedFiles[1]);
    const auto before = [&](FileIndex file) { return start.snapshot().file(file).document; };
    const auto after = [&](FileIndex file) { return project.snapshot().file(file).document; };
    requireSoundMerges(before(items), after(items), Document::read(parts[3]), start.snapshot().tablesIn(items));
    requireSoundMerges(before(recipes), after(recipes), before(recipes), start.snapshot().tablesIn(recipes));
    return before(items) != after(items) || before(recipes) != after(recipes);
}

std::vector<std::string> editSeeds()
{
    const std::vector<Parts> layouts{
        {R"([{"id":"a","hp":1,"tags":["b"]},{"id":"b","hp":2.0},{"kind":"note"}])",
         R"({"r":{"in":{"a":1}},"s":{"base":"r"}})"},
        {"[\r\n\t// first\r\n\t{ \"id\": \"a\", \"hp\": 1, \"tags\": [] }, // a\r\n\t{\r\n\t\t\"id\": \"b\", /* b "
         "*/\r\n"
         "\t\t\"hp\": 2,\r\n\t},\r\n]\r\n",
         "{\n  \"r\": {\n    \"in\": { \"a\": 1.5, \"x\": 2 }\n  }\n\n  \"s\": { \"base\": \"r\" }\n}\n"}};
    std::vector<std::string> seeds;
    for (const Parts& files : layouts) {
        for (const char* gestures :
             {R"([[["set", 6, "", 5]], [["add", 0, "-", {"id": "c", "tags": [1, 1]}]]])",
              R"([[["insert", 3, "t", {"in": {}}]], [["rename", 7, "b", 0]]])",
              R"([[["field", 4, "", "z"], ["child", 2, "mp", [1]], ["remove", 6, "", 0], ["drop", 3, "", 0]]])",
              R"([[["type", 6, "\"hp\": 0, \"hp\": 3", 0]], [["set", 5, "", {"b": 2, "a": 1}]]])"}) {
            seeds.push_back(inputOf({files[0], files[1], gestures, R"([{"id": "b", "hp": 3}, {"id": "a", "hp": 1}])"}));
        }
    }
    return seeds;
}

} // namespace

Target editTarget()
{
    return {"edit", runEdit, editSeeds, "_comment /*c*/ //c\n ~0 a/b \\u0061 007"};
}

} // namespace assay::fuzz
