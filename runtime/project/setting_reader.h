#pragma once

#include "base/diagnostic.h"
#include "project/spec.h"
#include "json/document.h"
#include "json/path.h"

#include <initializer_list>
#include <string>
#include <vector>

namespace assay {

/// Takes typed values out of a project file. A value of the wrong form is reported and read as absent.
class SettingReader {
public:
    SettingReader(const Document& document, Diagnostics& problems) : m_document(document), m_problems(problems) {}

    [[nodiscard]] Location locate(JsonValue value) const;
    void report(JsonValue at, std::string message);
    [[nodiscard]] std::size_t problemCount() const { return m_problems.size(); }

    /// Whether `value` is an object with the required keys. Reports other keys than these too, since a misspelt
    /// setting would otherwise switch a check off in silence.
    bool expectObject(JsonValue value, std::initializer_list<std::string_view> required,
                      std::initializer_list<std::string_view> optional);

    /// The members of an object, without notes.
    std::vector<JsonValue> members(JsonValue value);
    std::vector<JsonValue> elements(JsonValue value);
    /// The elements of an array, or any other value as a list of one.
    static std::vector<JsonValue> oneOrMany(JsonValue value);

    std::string text(JsonValue value);
    std::vector<std::string> texts(JsonValue value);
    std::string filePath(JsonValue value);
    PathPattern pattern(JsonValue value);
    /// The `where` and `unless` of `owner`.
    Filter filter(JsonValue owner);
    std::string tableName(JsonValue value, const std::vector<std::string>& tables);
    /// One name or a list of at least one.
    std::vector<std::string> tableNames(JsonValue value, const std::vector<std::string>& tables);
    /// A field's name, or a JSON Pointer to a nested one.
    static JsonPath fieldPath(const std::string& text);

private:
    std::vector<Condition> conditions(JsonValue value);

    const Document& m_document;
    Diagnostics& m_problems;
};

} // namespace assay
