#pragma once

#include "ui/source/source_view.h"

#include <functional>

namespace assay::ui {

/// A source view with a keyboard. It holds no text of its own: each keystroke asks for a splice, and shows only once
/// the document that results is handed back.
class SourceEditor : public SourceView {
    Q_OBJECT

public:
    /// Returns whether the splice was made. `continuesBurst` holds if it carries on the typing before it.
    using Splicer = std::function<bool(const Splice& splice, bool continuesBurst)>;

    explicit SourceEditor(Splicer splicer);

    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; }

private:
    bool moveByKey(const QKeyEvent& key);
    bool editByKey(const QKeyEvent& key);
    [[nodiscard]] ByteOffset stepped(bool isForward, QTextLayout::CursorMode mode) const;
    [[nodiscard]] ByteOffset movedByRows(int count);
    [[nodiscard]] std::string lineBreak() const;
    [[nodiscard]] std::string_view indentation() const;

    void type(ByteRange range, std::string text);
    void copy() const;
    void cut();
    void paste();

    Splicer m_splicer;
    std::optional<qreal> m_wantedX; ///< Kept while the caret moves up and down through shorter rows.
    std::chrono::steady_clock::time_point m_lastTyped;
};

} // namespace assay::ui
