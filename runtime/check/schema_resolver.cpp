#include "check/schema_resolver.h"

#include "base/text.h"

#include <fmt/format.h>

namespace assay {

SchemaResolver::SchemaResolver(const Snapshot& snapshot, FileIndex first) : m_snapshot(snapshot), m_used{first}
{
    if (const SchemaOutline* outline = outlineOf(first); outline && outline->top().draft != SchemaDraft::Unknown)
        m_assumedDraft = outline->top().draft;
}

const SchemaOutline* SchemaResolver::outlineOf(FileIndex index)
{
    const ProjectFile& file = m_snapshot.file(index);
    if (!file.usableRoot())
        return nullptr;
    const auto& folders = m_snapshot.spec().schemaFolders;
    return &m_outlines.try_emplace(index, file.path, file.usableRoot(), folders, m_assumedDraft).first->second;
}

const SchemaResource& SchemaResolver::resourceAround(SchemaSource source) const
{
    return m_outlines.at(source.file).resourceAround(source.value);
}

std::optional<SchemaSource> SchemaResolver::findResource(FileIndex from, const SchemaLink& link)
{
    if (const SchemaResource* own = outlineOf(from)->findResource(link.url))
        return SchemaSource{from, own->root};
    for (const std::string& path : link.paths) {
        if (const auto file = m_snapshot.findFile(path))
            return SchemaSource{*file, outlineOf(*file) ? outlineOf(*file)->top().root : JsonValue()};
    }
    for (FileIndex file = 0; file < m_snapshot.files().size(); ++file) {
        const SchemaOutline* outline = m_snapshot.file(file).role == FileRole::Schema ? outlineOf(file) : nullptr;
        if (const SchemaResource* other = outline ? outline->findResource(link.url) : nullptr)
            return SchemaSource{file, other->root};
    }
    return std::nullopt;
}

Result<SchemaResolver::Target> SchemaResolver::resolve(SchemaSource ref)
{
    const std::string text = ref.value.string();
    const std::string subject = fmt::format("the {} {}", quote(ref.value.key()), quote(text));
    const SchemaLink link = outlineOf(ref.file)->linkOf(ref.value);
    // Copied schemas often share an id, so one that stays in its resource must not be looked up by that.
    const auto root = text.empty() || text.starts_with('#') ? SchemaSource{ref.file, resourceAround(ref).root}
                                                            : findResource(ref.file, link);
    if (!root) {
        const bool isRemote = !link.url.starts_with("project:");
        return Failure{subject + " names no file in the project" +
                       (isRemote ? R"(; nothing is fetched, but "schema_folders" can say where a copy is)" : "")};
    }
    m_used.insert(root->file);
    Target target{*root, link.fragment};
    if (!root->value || link.fragment.empty())
        return target;
    const auto& anchors = resourceAround(*root).anchors;
    if (link.fragment.starts_with('/'))
        target.source.value = follow(root->value, splitSteps(link.fragment.substr(1)));
    else
        target.source.value = anchors.contains(link.fragment) ? anchors.at(link.fragment) : JsonValue();
    return target.source.value ? Result(target) : Failure{subject + " leads nowhere"};
}

} // namespace assay
