#include "data/bellhold.h"

namespace assay {

LoadOptions optionsWithBellhold()
{
    static const GameDeclaration game = [] {
        FileTexts files = embeddedFiles(":/bellhold");
        std::string declaration = std::move(files.extract("bellhold.assay").mapped());
        return GameDeclaration{std::string(bellholdName), std::move(declaration), std::move(files)};
    }();
    return {.games = {game}};
}

} // namespace assay
