#pragma once

#include "authoring/find_values.h"
#include "ui/session/session.h"
#include "ui/views/background_job.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace assay::ui {

/// Finds text in every table, and replaces it. The search runs on a thread of its own, and follows edits.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(Session& session);

    void startFinding();
    void startReplacing();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Results;
    class ResultModel;

    void arrange();
    void listTables();
    [[nodiscard]] ValueSearch search() const;
    void startSearch();
    void showResults(Results results);
    void goTo(const QModelIndex& index, bool takeFocus);
    void goToNext();
    void replaceAll();

    Session& m_session;
    QLineEdit* m_text;
    QLineEdit* m_replacement;
    QCheckBox* m_matchesCase;
    QCheckBox* m_isWholeValue;
    QComboBox* m_scope;
    QPushButton* m_replaceAll;
    QLabel* m_count;
    QTableView* m_list;
    ResultModel* m_results;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace assay::ui
