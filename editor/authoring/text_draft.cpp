#include "authoring/text_draft.h"

#include "authoring/document_edits.h"
#include "authoring/file_versions.h"

#include <fmt/format.h>

namespace assay {

DocumentPtr TextDraft::original(std::string_view file) const
{
    const auto index = m_written.findFile(file);
    return index ? m_written.file(*index).document : nullptr;
}

DocumentPtr TextDraft::current(std::string_view file) const
{
    const auto edited = m_documents.find(file);
    return edited == m_documents.end() ? original(file) : edited->second;
}

JsonValue TextDraft::root(std::string_view file) const
{
    const DocumentPtr document = current(file);
    return document ? document->root() : JsonValue();
}

void TextDraft::update(std::string_view file, const std::function<Result<DocumentPtr>(const DocumentPtr&)>& step)
{
    if (m_failure)
        return;
    const DocumentPtr document = current(file);
    if (!isWellFormed(document))
        return fail(fmt::format("cannot edit {} until it can be read without errors", file));
    if (const auto edited = step(document))
        m_documents[std::string(file)] = *edited;
    else
        fail(fmt::format("in {}, {}", file, edited.error()));
}

void TextDraft::set(std::string_view file, const JsonPath& path, const std::string& json)
{
    if (file == projectFileName && !current(file))
        create(std::string(file), fmt::format("{{\n  \"format\": {}\n}}\n", projectFormat));
    update(file, [&](const DocumentPtr& document) {
        const auto value = readValueText(json);
        return value ? withValue(document, path, (*value)->root()) : value;
    });
}

void TextDraft::remove(std::string_view file, const JsonPath& path)
{
    if (follow(root(file), path))
        update(file, [&](const DocumentPtr& document) { return withoutValue(document, path); });
}

void TextDraft::renameKey(std::string_view file, const JsonPath& path, std::string_view newKey)
{
    update(file, [&](const DocumentPtr& document) { return withKey(document, path, newKey); });
}

void TextDraft::apply(const Change& edits)
{
    for (const FileChange& one : edits) {
        update(one.path, [&](const DocumentPtr& document) {
            return one.existsAfter ? document->spliced(one.splices) : DocumentPtr();
        });
    }
}

void TextDraft::create(const std::string& file, std::string text)
{
    const auto known = m_written.findFile(file);
    const bool isOnDisk = !(known && m_written.file(*known).isRemoved) && m_written.layout().folder->contains(file);
    if (current(file) || isOnDisk)
        fail(file + " exists already");
    else
        m_documents[file] = Document::read(std::move(text));
}

void TextDraft::erase(const std::string& file)
{
    m_documents[file] = nullptr;
}

void TextDraft::fail(std::string reason)
{
    if (!m_failure)
        m_failure = Failure{std::move(reason)};
}

Result<Change> TextDraft::change() const
{
    if (m_failure)
        return *m_failure;
    Change all;
    for (const auto& [path, after] : m_documents) {
        const DocumentPtr before = original(path);
        if (!isSameVersion(before, after))
            all.push_back(changeBetween(path, before, after));
    }
    return all;
}

} // namespace assay
