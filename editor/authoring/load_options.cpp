#include "authoring/load_options.h"

#include "authoring/inference/infer.h"
#include "data/bellhold.h"

namespace assay {

LoadOptions loadOptionsFor(const std::filesystem::path& folder, const OpenOptions& options)
{
    LoadOptions load = optionsWithBellhold();
    load.dialect = options.dialect;
    if (std::error_code error; !options.isForSetup || exists(folder / projectFileName, error))
        load.inferProject = inferDeclaration;
    for (const std::filesystem::path& mod : options.mods)
        load.mods.push_back(Mod::at(mod, folder));
    return load;
}

} // namespace assay
