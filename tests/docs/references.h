#pragma once

// The generated parts of the manual, as Markdown.

#include <QString>

namespace assay::test {

/// From Bellhold's declaration and schemas.
QString tableReference();
/// From the catalogue of built-in behaviours.
QString behaviourReference();
/// From what `assay --help` prints for each command.
QString commandReference();

} // namespace assay::test
