#pragma once

#include "support/paths.h"
#include "support/temp_project.h"

/// For a suite's initTestCase().
#define SKIP_WITHOUT_CORPUS()                                                                                          \
    if (!assay::test::corpusDir())                                                                                     \
    QSKIP("ASSAY_CORPUS_DIR is not set")

namespace assay::test {

/// A copy of a folder of one of the corpus's games, with the project file for that game from tests/corpus/projects.
inline TempProject corpusGame(const std::string& game, const std::string& folder)
{
    TempProject copy = TempProject::copyOf(corpusDir().value() / "games" / game / folder);
    copy.write("project.assay", readBytes(sourceDir() / "tests/corpus/projects" / (game + ".assay")));
    return copy;
}

} // namespace assay::test
