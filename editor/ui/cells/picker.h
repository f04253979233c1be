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
    /// For text that is none of the choices, the list also offers a new row in each of `growableTables`.
    Picker(std::vector<Choice> choices, QStringList growableTables, QWidget* parent);

    /// The table in which the user chose to add the row; empty if in none.
    [[nodiscard]] const QString& tableToGrow() const { return m_tableToGrow; }

Q_SIGNALS:
    void picked();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Matches;
    void showMatches(const QString& typed);
    void take(const QModelIndex& index);

    Matches* m_matches;
    QCompleter* m_completer;
    QString m_tableToGrow;
};

} // namespace assay::ui
