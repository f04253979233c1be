#include "game/content_files.h"

#include <algorithm>

namespace assay {

ContentFiles filesOf(const Content& content)
{
    ContentFiles files;
    const Snapshot& snapshot = content.data.project().snapshot();
    for (FileIndex index = 0; index < snapshot.files().size(); ++index) {
        const ProjectFile& file = snapshot.file(index);
        // A file that merely lies in the folder is not the game's, and must not be handed on with it.
        const auto isDeclared = [&](const TableSpec* table) { return table->declaredAt.file != file.path; };
        const bool isStray = file.role == FileRole::Data && std::ranges::none_of(snapshot.tablesIn(index), isDeclared);
        if (file.document && file.role != FileRole::Patch && !file.isRemoved && !isStray)
            files[file.path] = file.document->text();
    }
    for (const Behaviour& behaviour : content.behaviours.all()) {
        if (!behaviour.scriptFile.empty())
            files["scripts/" + behaviour.name + ".lua"] = behaviour.scriptSource;
    }
    return files;
}

} // namespace assay
