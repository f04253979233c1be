#pragma once

#include "authoring/find_values.h"
#include "ui/session/session.h"

namespace assay::ui {

/// Previews the replacement of every match and, if the user agrees, makes it as one step of the history.
void confirmReplace(Session& session, QWidget& parent, const ValueSearch& search, const QString& text,
                    const QString& replacement);

} // namespace assay::ui
