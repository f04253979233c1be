#pragma once

#include "ui/inspector/field_lines.h"
#include "ui/session/session.h"

#include <QAbstractItemModel>

namespace assay::ui {

/// The fields of one row, or of all the sections of a settings table, as a tree.
class FieldModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Value, Slider, Remove, ColumnCount };

    FieldModel(Session& session, QObject* parent);
    ~FieldModel() override;

    /// Shows the row's fields or, without a row, every row of the table.
    void show(TableIndex table, std::optional<RowIndex> row);
    void clear();
    /// Gives a field of the row a line even if neither the row nor a schema has it, as with an empty cell of the grid.
    void alsoList(const std::string& field);

    [[nodiscard]] const ShownProjectPtr& project() const { return m_project; }
    [[nodiscard]] std::optional<RowRef> row() const;
    [[nodiscard]] bool showsSections() const { return m_table && !m_row; }
    [[nodiscard]] const FieldLine& lineAt(const QModelIndex& index) const;
    /// The index of the cell, or of the nearest one that holds it.
    [[nodiscard]] QModelIndex indexOf(const Cell& cell) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] bool hasChildren(const QModelIndex& parent) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// For check boxes; text goes through the delegate.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct TreeNode;

    void followSession();
    void refresh(TreeNode& node, const QModelIndex& index);
    [[nodiscard]] TreeNode& nodeAt(const QModelIndex& index) const;
    [[nodiscard]] TreeNode& withChildren(TreeNode& node) const;
    [[nodiscard]] std::vector<FieldLine> linesBeneath(const TreeNode& node) const;
    [[nodiscard]] bool isSection(const FieldLine& line) const;
    [[nodiscard]] QVariant nameData(const FieldLine& line, int role) const;

    Session& m_session;
    ShownProjectPtr m_project;
    std::optional<TableIndex> m_table;
    std::optional<RowIndex> m_row;
    std::optional<std::string> m_alsoListed;
    std::unique_ptr<TreeNode> m_root;
};

} // namespace assay::ui
