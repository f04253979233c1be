#pragma once

#include "analysis/recipe_figures.h"

#include <QAbstractTableModel>

namespace assay::ui {

struct RecipeLine {
    std::string address;
    QString label;
    RecipeFigures figures;
    std::vector<std::string> makes; ///< The addresses of its outputs.
};

/// Works out a line for every recipe. Safe to call from any thread.
std::vector<RecipeLine> recipeLinesOf(const CheckedProject& project, const ProjectState& state);

/// Every recipe with its figures, filtered, and sorted only on request so that an edit moves no line.
class RecipeListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Label, Time, ValueIn, ValueOut, Gain, GainPerTime, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setLines(std::vector<RecipeLine> lines);
    void setFilter(const QString& text);

    [[nodiscard]] const std::vector<RecipeLine>& lines() const { return m_lines; }
    [[nodiscard]] const RecipeLine& lineAt(int row) const { return m_lines[m_shown[row]]; }
    [[nodiscard]] QModelIndex indexOf(const std::string& address) const;

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(m_shown.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    std::vector<RecipeLine> m_lines;
    std::vector<std::size_t> m_shown;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace assay::ui
