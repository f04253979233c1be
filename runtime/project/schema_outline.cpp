#include "project/schema_outline.h"

#include "io/folder.h"

#include <QUrl>

#include <algorithm>
#include <array>

namespace assay {
namespace {

/// The keywords whose value is a schema or a list of them, and those whose members are schemas.
constexpr std::array<std::string_view, 16> applicators{"items",
                                                       "prefixItems",
                                                       "additionalItems",
                                                       "unevaluatedItems",
                                                       "contains",
                                                       "additionalProperties",
                                                       "unevaluatedProperties",
                                                       "propertyNames",
                                                       "allOf",
                                                       "anyOf",
                                                       "oneOf",
                                                       "not",
                                                       "if",
                                                       "then",
                                                       "else",
                                                       "contentSchema"};
constexpr std::array<std::string_view, 6> schemaMaps{"properties",  "patternProperties", "$defs",
                                                     "definitions", "dependencies",      "dependentSchemas"};

QUrl urlOf(const std::string& text)
{
    return {QString::fromStdString(text)};
}

std::string withoutFragment(const QUrl& url)
{
    return url.toString(QUrl::RemoveFragment | QUrl::FullyEncoded).toStdString();
}

SchemaDraft draftNamed(const std::string& url)
{
    const auto names = [&](const char* part) { return url.find(part) != std::string::npos; };
    if (names("json-schema.org/draft-04/"))
        return SchemaDraft::Four;
    if (names("json-schema.org/draft-06/") || names("json-schema.org/draft-07/"))
        return SchemaDraft::SixOrSeven;
    if (names("json-schema.org/draft/2019-09/") || names("json-schema.org/draft/2020-12/"))
        return SchemaDraft::Later;
    return names("json-schema.org/schema") ? SchemaDraft::Unstated : SchemaDraft::Unknown;
}

/// The path of `url` in `folder`, if the folder stands for a prefix of it.
std::optional<std::string> pathBeneath(const std::string& url, const std::string& prefix, const std::string& folder)
{
    if (prefix.empty() || !url.starts_with(prefix))
        return std::nullopt;
    const QByteArray rest = QByteArray::fromPercentEncoding(QByteArray::fromStdString(url.substr(prefix.size())));
    return containedPath("./" + folder + '/' + rest.toStdString());
}

std::string urlOfFile(const std::string& path, std::span<const SchemaFolder> folders)
{
    const auto encoded = [](const std::string& text) {
        return QUrl::toPercentEncoding(QString::fromStdString(text), "/").toStdString();
    };
    for (const auto& [prefix, folder] : folders) {
        const auto inside = containedPath(std::filesystem::path(path).lexically_relative(folder).generic_string());
        if (inside && prefix.ends_with('/'))
            return prefix + encoded(*inside);
    }
    return "project:/" + encoded(path);
}

} // namespace

bool SchemaResource::isOnlyARef(JsonValue schema) const
{
    return (draft == SchemaDraft::Four || draft == SchemaDraft::SixOrSeven) && schema.member("$ref");
}

SchemaOutline::SchemaOutline(std::string path, JsonValue root, std::span<const SchemaFolder> folders,
                             SchemaDraft assumed)
    : m_path(std::move(path)), m_folders(folders), m_resources{{root, urlOfFile(m_path, folders), assumed}}
{
    visit(root, 0);
    for (std::size_t index = 0; index < m_resources.size(); ++index)
        m_resourceByUrl.emplace(m_resources[index].url, index);
}

void SchemaOutline::visit(JsonValue schema, std::size_t resource)
{
    if (!schema.isObject())
        return;
    resource = identify(schema, resource);
    for (const JsonValue keyword : schema.children()) {
        const bool isApplicator = std::ranges::count(applicators, keyword.key()) > 0;
        if (isApplicator && keyword.isObject()) {
            visit(keyword, resource);
        } else if (isApplicator || std::ranges::count(schemaMaps, keyword.key()) > 0) {
            for (const JsonValue child : keyword.children())
                visit(child, resource);
        }
    }
}

/// Notes the schema's identifier and anchors, and returns the resource that it is in or begins.
std::size_t SchemaOutline::identify(JsonValue schema, std::size_t outer)
{
    const bool isTop = schema == top().root;
    SchemaResource own{schema, m_resources[outer].url, m_resources[outer].draft};
    if (const JsonValue draft = schema.member("$schema"); draft.isString())
        own.draft = draftNamed(draft.string());
    JsonValue id = schema.member(own.draft == SchemaDraft::Four ? "id" : "$id");
    // With no draft stated, a plain "id" could be anyone's note, unless it has the form of an anchor.
    if (!id && own.draft == SchemaDraft::Unstated && schema.member("id").isString() &&
        schema.member("id").string().starts_with('#'))
        id = schema.member("id");
    const std::string idText = id.isString() && !own.isOnlyARef(schema) ? id.string() : "";

    const bool hasOwnUrl = !idText.empty() && !idText.starts_with('#');
    if (hasOwnUrl)
        own.url = withoutFragment(urlOf(own.url).resolved(urlOf(idText)));
    if (isTop)
        m_resources.front() = std::move(own);
    else if (hasOwnUrl)
        m_resources.push_back(std::move(own));
    const std::size_t index = hasOwnUrl ? m_resources.size() - 1 : outer;

    SchemaResource& resource = m_resources[index];
    if (const QString name = urlOf(idText).fragment(QUrl::FullyDecoded); !name.isEmpty())
        resource.anchors.emplace(name.toStdString(), schema);
    for (const JsonValue anchor : {schema.member("$anchor"), schema.member("$dynamicAnchor")}) {
        if (anchor.isString())
            resource.anchors.emplace(anchor.string(), schema);
    }
    if (const JsonValue anchor = schema.member("$dynamicAnchor"); anchor.isString())
        resource.dynamicAnchors.emplace(anchor.string(), schema);
    if (schema.member("$recursiveAnchor").isTrue() && schema == resource.root)
        resource.dynamicAnchors.emplace("", schema);
    return index;
}

const SchemaResource& SchemaOutline::resourceAround(JsonValue value) const
{
    auto resource = std::ranges::upper_bound(m_resources, value.range().begin, {},
                                             [](const SchemaResource& one) { return one.root.range().begin; });
    while (resource != m_resources.begin()) {
        if ((--resource)->root.range().end >= value.range().end)
            return *resource;
    }
    return top();
}

const SchemaResource* SchemaOutline::findResource(const std::string& url) const
{
    const auto found = m_resourceByUrl.find(url);
    return found == m_resourceByUrl.end() ? nullptr : &m_resources[found->second];
}

SchemaLink SchemaOutline::linkOf(JsonValue ref) const
{
    const std::string text = ref.string();
    const QUrl written = urlOf(text);
    SchemaLink link{resourceAround(ref).url, written.fragment(QUrl::FullyDecoded).toStdString()};
    if (text.empty() || text.starts_with('#'))
        return link;
    link.url = withoutFragment(urlOf(link.url).resolved(written));

    const auto offer = [&](const std::optional<std::string>& path) {
        if (path && std::ranges::count(link.paths, *path) == 0)
            link.paths.push_back(*path);
    };
    for (const auto& [prefix, folder] : m_folders)
        offer(pathBeneath(link.url, prefix, folder));
    // Schemas that are published side by side are kept side by side.
    const std::filesystem::path directory = std::filesystem::path(m_path).parent_path();
    offer(pathBeneath(link.url, top().url.substr(0, top().url.rfind('/') + 1), directory.generic_string()));
    if (written.isRelative() && written.host().isEmpty())
        offer(containedPath((directory / written.path().toStdString()).generic_string()));
    return link;
}

std::vector<std::string> referredSchemaFiles(const std::string& path, const Document& schema,
                                             std::span<const SchemaFolder> folders)
{
    if (!schema.root())
        return {};
    const SchemaOutline outline(path, schema.root(), folders);
    std::vector<std::string> paths;
    for (NodeIndex node = 0; node < schema.reading().nodes.size(); ++node) {
        const JsonValue value = schema.valueAt(node);
        if (!value.isString() || (value.key() != "$ref" && value.key() != "$dynamicRef"))
            continue;
        if (SchemaLink link = outline.linkOf(value); !outline.findResource(link.url))
            std::ranges::move(link.paths, std::back_inserter(paths));
    }
    return paths;
}

} // namespace assay
