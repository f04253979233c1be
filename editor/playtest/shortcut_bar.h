#pragma once

#include "playtest/session.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace assay {

/// A designer's shortcuts: spawn any enemy at any tier, give any item, jump to a depth or a wave, unlock everything.
class ShortcutBar : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutBar(PlaySession& session, QWidget* parent = nullptr);

private:
    QMenu* makeMoreMenu();
    void addShortcut(QMenu& menu, const char* name, const QString& text, const Command& command);
    void addJump(QMenu& menu, const char* name, const QString& text, std::function<Command(int)> commandFor);
    void grant();

    PlaySession& m_session;
    QComboBox* m_enemies;
    QComboBox* m_equipment;
};

} // namespace assay
