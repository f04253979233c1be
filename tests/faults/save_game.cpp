// save_game DIR FILE SEED writes a save as the Game menu does, in a process that a test can kill.

#include "game/save_file.h"
#include "rules/rules.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace assay;
    if (argc != 4)
        return 2;
    const Game game(checkContent(DataRegistry::load(argv[1])).content, std::stoull(argv[3]));
    const Result<> written = writeGameFile(saveKind, argv[2], saveText(game));
    if (!written)
        std::cerr << written.error() << '\n';
    return written ? 0 : 2;
}
