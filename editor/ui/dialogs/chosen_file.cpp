#include "ui/dialogs/chosen_file.h"

#include "io/safe_write.h"
#include "ui/dialogs/messages.h"
#include "ui/text.h"

namespace assay::ui {

void writeChosenFile(QWidget& parent, const std::filesystem::path& path, std::string_view bytes)
{
    const FileWrite write{.path = path.filename(), .bytes = bytes, .overwritesOthers = true};
    if (const WriteOutcome outcome = writeFiles(DiskFolder(path.parent_path()), {&write, 1}); outcome.failure)
        explain(parent, QObject::tr("Assay %1.").arg(qt(outcome.failure->message)));
}

} // namespace assay::ui
