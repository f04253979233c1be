#include "playtest/key_bindings.h"

namespace assay {
namespace {

bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

ClickAction crateActionOfKey(int key, const Progress& progress)
{
    if (!progress.isCrateOpen())
        return key == Qt::Key_Space ? ClickAction(OpenCrate{}) : ClickAction();
    if (isEnterKey(key))
        return PickOffer{progress.cursor()};
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return PickOffer{key - Qt::Key_1};
    if (key == Qt::Key_Z || key == Qt::Key_X)
        return MoveCrateCursor{key == Qt::Key_Z ? -1 : 1};
    return key == Qt::Key_Escape ? ClickAction(CloseCrate{}) : ClickAction();
}

} // namespace

Heading headingOfKey(int key)
{
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up: return Heading::Up;
    case Qt::Key_S:
    case Qt::Key_Down: return Heading::Down;
    case Qt::Key_A:
    case Qt::Key_Left: return Heading::Left;
    case Qt::Key_D:
    case Qt::Key_Right: return Heading::Right;
    default: return Heading::None;
    }
}

ClickAction actionOfKey(int key, const Game& game)
{
    switch (key) {
    case Qt::Key_Q: return TurnMenuPage{-1};
    case Qt::Key_E: return TurnMenuPage{1};
    case Qt::Key_R: return MoveMenuCursor{-1};
    case Qt::Key_F: return MoveMenuCursor{1};
    case Qt::Key_C: return UseMenuCard{};
    case Qt::Key_P: return TogglePause{};
    case Qt::Key_H: return GoTo{game.mine().entrance()};
    default: break;
    }
    if (game.outcome() != Outcome::Playing)
        return isEnterKey(key) ? ClickAction(PlayAgain{}) : ClickAction();
    return crateActionOfKey(key, game.progress());
}

} // namespace assay
