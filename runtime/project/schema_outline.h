#pragma once

// What the identifiers and references in a JSON Schema file mean. Nothing is fetched: a URL is only a name.

#include "project/spec.h"

#include <map>
#include <span>

namespace assay {

enum class SchemaDraft : std::uint8_t { Unstated, Four, SixOrSeven, Later, Unknown };

/// A schema with a URL of its own, against which the references inside it are read.
struct SchemaResource {
    JsonValue root;
    std::string url;
    SchemaDraft draft = SchemaDraft::Unstated;
    std::map<std::string, JsonValue> anchors;
    std::map<std::string, JsonValue> dynamicAnchors; ///< A `$recursiveAnchor` has the empty name.

    /// Before draft 2019-09, whatever stands beside a `$ref` is ignored.
    [[nodiscard]] bool isOnlyARef(JsonValue schema) const;
};

/// Where a `$ref` points.
struct SchemaLink {
    std::string url;
    std::string fragment;           ///< A JSON Pointer or an anchor's name, decoded.
    std::vector<std::string> paths; ///< The project's files that could hold it, the likeliest first.
};

class SchemaOutline {
public:
    /// `assumed` is the draft of a file that states none. The root and the folders must outlive the outline.
    SchemaOutline(std::string path, JsonValue root, std::span<const SchemaFolder> folders,
                  SchemaDraft assumed = SchemaDraft::Unstated);

    [[nodiscard]] const SchemaResource& top() const { return m_resources.front(); }
    [[nodiscard]] const SchemaResource& resourceAround(JsonValue value) const;
    [[nodiscard]] const SchemaResource* findResource(const std::string& url) const;

    /// What the string `ref`, a value in this file, points to.
    [[nodiscard]] SchemaLink linkOf(JsonValue ref) const;

private:
    void visit(JsonValue schema, std::size_t resource);
    std::size_t identify(JsonValue schema, std::size_t outer);

    std::string m_path;
    std::span<const SchemaFolder> m_folders;
    std::vector<SchemaResource> m_resources; ///< In the order of the text.
    std::map<std::string, std::size_t> m_resourceByUrl;
};

/// The paths of all the files that the schema's references could mean, whether they exist or not.
std::vector<std::string> referredSchemaFiles(const std::string& path, const Document& schema,
                                             std::span<const SchemaFolder> folders);

} // namespace assay
