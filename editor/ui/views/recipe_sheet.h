#pragma once

#include "analysis/recipe_figures.h"
#include "ui/session/session.h"

#include <QTableWidget>

namespace assay::ui {

/// One recipe, line by line: its inputs, outputs, gates and duration. Numbers are edited in place.
class RecipeSheet : public QTableWidget {
    Q_OBJECT

public:
    enum Column { Name, Amount, ValueEach, Value, ColumnCount };

    explicit RecipeSheet(Session& session);

    /// The recipe is of the session's present project. Null empties the sheet.
    void showRecipe(const BookRecipe* recipe);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int addLine(const QString& name);
    void addHeading(const QString& title, const QString& total = {});
    void addNeeds(const BookRecipe& recipe, const std::vector<Alternatives>& needs, bool withValues);
    void addField(const Cell& cell);
    void addDuration(const BookRecipe& recipe, const RecipeFigures& figures);
    void linkTo(int line, const Cell& cell);
    void showCell(int line, Column column, const Cell& cell);
    void follow(const QModelIndex& index);

    Session& m_session;
    int m_linesFilled = 0;
};

} // namespace assay::ui
