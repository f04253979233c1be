#pragma once

#include "ui/session/session.h"

namespace assay::ui {

/// Asks for one of Bellhold's gift codes and adds its row. The typed text goes no further than its hash.
void addCode(Session& session, QWidget& parent);

} // namespace assay::ui
