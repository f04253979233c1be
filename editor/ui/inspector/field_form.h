#pragma once

#include "ui/inspector/field_model.h"

#include <QTreeView>

class QLabel;

namespace assay::ui {

/// The tree of a FieldModel, edited in place.
class FieldTree : public QTreeView {
    Q_OBJECT

public:
    explicit FieldTree(Session& session);

    [[nodiscard]] FieldModel& fields() const { return *m_model; }
    /// Unfolds and scrolls to the cell, and makes it the current one.
    void reveal(const Cell& cell);

Q_SIGNALS:
    /// The problems and help of the current line, as plain text.
    void explained(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void unfold(const QModelIndex& parent, int& linesLeft);
    void placeSliders();
    int placeSlidersBeneath(const QModelIndex& parent);
    void sizeColumns();
    void activate(const QModelIndex& index);
    void explainCurrent();

    Session& m_session;
    FieldModel* m_model;
};

/// A FieldTree, with the explanation of its current line beneath it.
class FieldForm : public QWidget {
public:
    explicit FieldForm(Session& session);

    [[nodiscard]] FieldTree& tree() const { return *m_tree; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    FieldTree* m_tree;
    QLabel* m_help;
};

} // namespace assay::ui
