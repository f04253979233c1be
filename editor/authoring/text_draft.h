#pragma once

#include "base/result.h"
#include "project/snapshot.h"

#include <map>

namespace assay {

/// Edits whole files by path, for those that are not tables: the project file and schemas. After a step has failed the
/// others do nothing, and `change` gives the reason.
class TextDraft {
public:
    /// `written` has no mods applied, and must outlive the draft.
    explicit TextDraft(const Snapshot& written) : m_written(written) {}

    /// No value for a file that does not exist. Valid until the file is next edited.
    [[nodiscard]] JsonValue root(std::string_view file) const;

    /// Setting something in a project file that does not exist creates it.
    void set(std::string_view file, const JsonPath& path, const std::string& json);
    void remove(std::string_view file, const JsonPath& path);
    void renameKey(std::string_view file, const JsonPath& path, std::string_view newKey);
    /// The ranges are those of the file as it is in the draft now.
    void apply(const Change& edits);
    void create(const std::string& file, std::string text);
    void erase(const std::string& file);
    void fail(std::string reason);

    [[nodiscard]] Result<Change> change() const;

private:
    [[nodiscard]] DocumentPtr original(std::string_view file) const;
    [[nodiscard]] DocumentPtr current(std::string_view file) const;
    void update(std::string_view file, const std::function<Result<DocumentPtr>(const DocumentPtr&)>& step);

    const Snapshot& m_written;
    std::map<std::string, DocumentPtr, std::less<>> m_documents;
    std::optional<Failure> m_failure;
};

} // namespace assay
