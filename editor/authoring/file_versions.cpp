#include "authoring/file_versions.h"

namespace assay {

std::string_view textOf(const DocumentPtr& document)
{
    return document ? std::string_view(document->text()) : std::string_view();
}

bool isSameVersion(const DocumentPtr& one, const DocumentPtr& other)
{
    return !one == !other && textOf(one) == textOf(other);
}

FileChange changeBetween(std::string path, const DocumentPtr& before, const DocumentPtr& after)
{
    return {std::move(path), {differenceBetween(textOf(before), textOf(after))}, after != nullptr};
}

} // namespace assay
