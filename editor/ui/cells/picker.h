#pragma once

#include "ui/cells/cell_info.h"

#include <QLineEdit>

class QCompleter;

namespace assay::ui {

/// A line edit with a list beneath it that narrows to what is typed, by id or by name. Text that is not in the list is
/// still accepted, since the row that it names may be about to be added.
class Picker : public QLineEdit {
    Q_OBJECT

public:
    Picker(std::vector<Choice> choices, QWidget* parent);

Q_SIGNALS:
    void picked();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Matches;
    void showMatches(const QString& typed);

    Matches* m_matches;
    QCompleter* m_completer;
};

} // namespace assay::ui
