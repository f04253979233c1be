#include "support/checked.h"

namespace assay::test {

CheckedProject checked(FileTexts files, const LoadOptions& options)
{
    return CheckedProject(Snapshot::load(std::make_shared<MemoryFolder>(std::move(files)), options));
}

std::string lines(std::span<const Diagnostic> diagnostics)
{
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += (text.empty() ? "" : "\n") + toLine(diagnostic);
    return text;
}

} // namespace assay::test
