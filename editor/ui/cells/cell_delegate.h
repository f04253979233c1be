#pragma once

#include "ui/session/session.h"

#include <QLineEdit>
#include <QPointer>
#include <QStyledItemDelegate>

namespace assay::ui {

/// Draws and edits the cells of any model that answers the CellRoles. Every editor is a line of text that is read
/// exactly: Qt's spin boxes would round a number just by being opened.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(Session& session, QObject* parent) : QStyledItemDelegate(parent), m_session(session) {}

    /// Puts what is being typed into its cell. Returns false, and leaves the editor open, if it cannot go there.
    bool finishEditing();

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;

Q_SIGNALS:
    /// Enter has closed the editor.
    void confirmed();

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool acceptsTypedText();
    void offerDialog(QLineEdit& editor, const Cell& cell) const;

    struct OpenEditor {
        QPointer<QLineEdit> widget;
        Cell cell;
        ShownProjectPtr project; ///< As it was when the editor opened; the cell means nothing in another.
        QString startText;
        QChar breakMark;

        [[nodiscard]] QString typedText() const { return widget->text().replace(breakMark, '\n'); }
    };

    Session& m_session;
    mutable OpenEditor m_editor;
};

} // namespace assay::ui
