#include "ui/dialogs/chosen_file.h"

#include "io/safe_write.h"
#include "ui/dialogs/messages.h"
#include "ui/text.h"

namespace assay::ui {

void writeChosenFile(QWidget& parent, const std::filesystem::path& path, std::string_view bytes)
{
    if (const auto written = writeFileAt({.path = path, .bytes = bytes, .overwritesOthers = true}); !written)
        explain(parent, QObject::tr("Assay %1.").arg(qt(written.error())));
}

} // namespace assay::ui
