#include "project/stray_patches.h"

#include "base/spelling.h"
#include "base/text.h"
#include "io/glob.h"

#include <algorithm>

namespace assay {

Diagnostics findStrayPatches(const Layout& layout, const Mod& mod, std::span<const std::string> dataPaths)
{
    std::vector<std::string_view> ownPaths;
    std::ranges::copy_if(dataPaths, std::back_inserter(ownPaths),
                         [&](const std::string& path) { return layout.folder->contains(path); });
    const Speller speller(ownPaths);

    Diagnostics problems;
    for (const std::string& path : expandGlob(*mod.folder, "**/*.json")) {
        const auto takesIt = [&](const TableSpec& table) { return table.takesFile(path); };
        const bool isRead = layout.fileByPath.contains(mod.pathOf(path));
        const std::string guess = didYouMean(path, speller);
        if (isRead &&
            (layout.folder->contains(path) || guess.empty() || std::ranges::any_of(layout.spec.tables, takesIt)))
            continue;
        problems.push_back(
            {.code = Code::Mod,
             .severity = Severity::Warning,
             .where = {mod.pathOf(path)},
             .message = "the project has no table in " + quote(path) + " for this file to patch" + guess});
    }
    return problems;
}

} // namespace assay
