#pragma once

#include "ui/views/background_job.h"
#include "ui/views/live_view.h"

class QLabel;
class QTableView;

namespace assay::ui {

class RecipeListModel;
class RecipeSheet;

/// The project's recipes with what each gains, above the sheet of the chosen one.
class RecipeView : public LiveView {
    Q_OBJECT

public:
    /// `chosen` is the address of a recipe or of an item that one makes, or empty.
    RecipeView(Session& session, std::string chosen);

private:
    void refresh() override;
    QWidget* makeList();
    void followRow(const std::string& address);
    void settleChoice();
    void markChosen();
    void showChosen();

    RecipeListModel* m_model;
    QTableView* m_list;
    QLabel* m_summary;
    RecipeSheet* m_sheet;
    std::string m_chosen; ///< The address of the recipe on the sheet.
    std::string m_wanted; ///< That of the row which the user chose last, until the list has been asked about it.
    BackgroundJob m_job;
};

} // namespace assay::ui
