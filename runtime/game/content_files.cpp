#include "game/content_files.h"

namespace assay {

ContentFiles filesOf(const Content& content)
{
    ContentFiles files;
    for (const ProjectFile& file : content.data.project().snapshot().files()) {
        if (file.document && file.role != FileRole::Patch && !file.isRemoved)
            files[file.path] = file.document->text();
    }
    for (const Behaviour& behaviour : content.behaviours.all()) {
        if (!behaviour.scriptFile.empty())
            files["scripts/" + behaviour.name + ".lua"] = behaviour.scriptSource;
    }
    return files;
}

} // namespace assay
