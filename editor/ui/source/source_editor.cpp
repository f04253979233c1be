#include "ui/source/source_editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <array>

namespace assay::ui {
namespace {

using Key = QKeySequence;

bool isTyping(const QKeyEvent& key)
{
    // AltGr arrives as Ctrl with Alt on some systems, and types a character.
    const auto modifiers = key.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const bool isCommand = modifiers != Qt::NoModifier && modifiers != (Qt::ControlModifier | Qt::AltModifier);
    return !isCommand && !key.text().isEmpty() &&
           (key.text() == "\t" || key.text().front().category() != QChar::Other_Control);
}

} // namespace

SourceEditor::SourceEditor(Splicer splicer) : m_splicer(std::move(splicer))
{
    setObjectName("sourceEditor");
    setAttribute(Qt::WA_InputMethodEnabled);
    connect(this, &SourceView::caretMoved, this, [this] {
        m_wantedX.reset();
        m_lastTyped = {};
    });
}

bool SourceEditor::event(QEvent* event)
{
    // Undo is left to the window, whose one history holds the typing too.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const auto isIt = [key](Key::StandardKey one) { return key->matches(one); };
        if (isTyping(*key) || std::ranges::any_of(std::array{Key::Copy, Key::Cut, Key::Paste, Key::SelectAll}, isIt))
            event->accept();
    }
    return SourceView::event(event);
}

void SourceEditor::keyPressEvent(QKeyEvent* event)
{
    if (!moveByKey(*event) && !editByKey(*event))
        event->ignore();
}

bool SourceEditor::moveByKey(const QKeyEvent& key)
{
    const auto moves = [&](Key::StandardKey move, Key::StandardKey select, const auto& target) {
        if (!key.matches(move) && !key.matches(select))
            return false;
        moveCaret(target(), key.matches(select));
        return true;
    };
    const auto movesRows = [&](Key::StandardKey move, Key::StandardKey select, int count) {
        std::optional<qreal> x;
        const bool isMoved = moves(move, select, [&] {
            const ByteOffset offset = movedByRows(count);
            x = m_wantedX;
            return offset;
        });
        m_wantedX = isMoved ? x : m_wantedX;
        return isMoved;
    };
    const auto byCharacter = [&](bool isForward) {
        if (selection().size() > 0 && !key.modifiers().testFlag(Qt::ShiftModifier))
            return isForward ? selection().end : selection().begin;
        return stepped(isForward, QTextLayout::SkipCharacters);
    };
    const int row = rows().rowAt(caret());
    const auto home = [&] {
        const auto indented = static_cast<ByteOffset>(rows()[row].begin + indentation().size());
        return rows().startsLine(row) && caret() != indented ? indented : rows()[row].begin;
    };
    const auto size = static_cast<ByteOffset>(document().text().size());
    if (key.matches(Key::SelectAll)) {
        reveal(ByteRange{0, size});
        return true;
    }
    return moves(Key::MoveToNextChar, Key::SelectNextChar, [&] { return byCharacter(true); }) ||
           moves(Key::MoveToPreviousChar, Key::SelectPreviousChar, [&] { return byCharacter(false); }) ||
           moves(Key::MoveToNextWord, Key::SelectNextWord, [&] { return stepped(true, QTextLayout::SkipWords); }) ||
           moves(Key::MoveToPreviousWord, Key::SelectPreviousWord,
                 [&] { return stepped(false, QTextLayout::SkipWords); }) ||
           moves(Key::MoveToStartOfLine, Key::SelectStartOfLine, home) ||
           moves(Key::MoveToEndOfLine, Key::SelectEndOfLine, [&] { return endOfRow(row); }) ||
           moves(Key::MoveToStartOfDocument, Key::SelectStartOfDocument, [] { return ByteOffset{0}; }) ||
           moves(Key::MoveToEndOfDocument, Key::SelectEndOfDocument, [&] { return size; }) ||
           movesRows(Key::MoveToNextLine, Key::SelectNextLine, 1) ||
           movesRows(Key::MoveToPreviousLine, Key::SelectPreviousLine, -1) ||
           movesRows(Key::MoveToNextPage, Key::SelectNextPage, visibleRowCount()) ||
           movesRows(Key::MoveToPreviousPage, Key::SelectPreviousPage, -visibleRowCount());
}

bool SourceEditor::editByKey(const QKeyEvent& key)
{
    const bool isForward = key.key() == Qt::Key_Delete;
    if (key.matches(Key::Copy)) {
        copy();
    } else if (key.matches(Key::Cut)) {
        cut();
    } else if (key.matches(Key::Paste)) {
        paste();
    } else if (isForward || key.key() == Qt::Key_Backspace) {
        const bool isWord = key.matches(Key::DeleteEndOfWord) || key.matches(Key::DeleteStartOfWord);
        const ByteOffset to = stepped(isForward, isWord ? QTextLayout::SkipWords : QTextLayout::SkipCharacters);
        type(selection().size() > 0 ? selection() : ByteRange{std::min(to, caret()), std::max(to, caret())}, "");
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        const ByteOffset lineBegin = rows()[rows().firstRowOfLine(rows()[rows().rowAt(caret())].line)].begin;
        type(selection(), lineBreak().append(indentation().substr(0, caret() - lineBegin)));
    } else if (key.key() == Qt::Key_Backtab) {
        return SourceView::focusNextPrevChild(false);
    } else if (isTyping(key)) {
        const bool isSoftTab = key.text() == "\t" && indentation().starts_with(' ');
        type(selection(), isSoftTab ? "  " : key.text().toStdString());
    } else {
        return false;
    }
    return true;
}

ByteOffset SourceEditor::stepped(bool isForward, QTextLayout::CursorMode mode) const
{
    const int row = rows().rowAt(caret());
    const ByteRange content = rows().contentOf(row);
    if (isForward && caret() == content.end)
        return row + 1 < rows().count() ? rows()[row + 1].begin : caret();
    if (isForward || caret() > content.begin || row == 0)
        return layoutOf(row).step(caret(), isForward, mode);
    return rows().startsLine(row) ? rows().contentOf(row - 1).end : layoutOf(row - 1).step(caret(), false, mode);
}

ByteOffset SourceEditor::movedByRows(int count)
{
    const int from = rows().rowAt(caret());
    const int to = std::clamp(from + count, 0, rows().count() - 1);
    m_wantedX = m_wantedX.value_or(layoutOf(from).xOf(caret()));
    return std::min(layoutOf(to).offsetAt(*m_wantedX), endOfRow(to));
}

/// That of the caret's line or, on the last, of the one before.
std::string SourceEditor::lineBreak() const
{
    const std::string& text = document().text();
    std::size_t end = text.find('\n', caret());
    end = end == std::string::npos ? text.rfind('\n') : end;
    return end != std::string::npos && end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string_view SourceEditor::indentation() const
{
    const ByteRange first = rows().contentOf(rows().firstRowOfLine(rows()[rows().rowAt(caret())].line));
    const auto line = std::string_view(document().text()).substr(first.begin, first.size());
    return line.substr(0, line.find_first_not_of(" \t"));
}

void SourceEditor::type(ByteRange range, std::string text)
{
    constexpr std::chrono::seconds longestPause(2);
    const auto end = static_cast<ByteOffset>(range.begin + text.size());
    const bool continuesBurst = std::chrono::steady_clock::now() < m_lastTyped + longestPause &&
                                m_lastTyped != std::chrono::steady_clock::time_point();
    if ((range.size() > 0 || !text.empty()) && m_splicer({range, std::move(text)}, continuesBurst)) {
        moveCaret(end, false);
        m_lastTyped = std::chrono::steady_clock::now();
    }
}

void SourceEditor::copy() const
{
    if (const ByteRange range = selection(); range.size() > 0)
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(document().text().substr(range.begin, range.size())));
}

void SourceEditor::cut()
{
    copy();
    m_lastTyped = {};
    type(selection(), "");
    m_lastTyped = {};
}

void SourceEditor::paste()
{
    QString text = QGuiApplication::clipboard()->text();
    text.replace("\r\n", "\n").replace("\n", QString::fromStdString(lineBreak()));
    m_lastTyped = {};
    if (!text.isEmpty())
        type(selection(), text.toStdString());
    m_lastTyped = {};
}

void SourceEditor::inputMethodEvent(QInputMethodEvent* event)
{
    if (!event->commitString().isEmpty())
        type(selection(), event->commitString().toStdString());
}

QVariant SourceEditor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    return query == Qt::ImCursorRectangle ? QVariant(caretRect()) : SourceView::inputMethodQuery(query);
}

void SourceEditor::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu;
    menu.addAction(tr("Cu&t"), Key::Cut, this, &SourceEditor::cut)->setEnabled(selection().size() > 0);
    menu.addAction(tr("&Copy"), Key::Copy, this, &SourceEditor::copy)->setEnabled(selection().size() > 0);
    menu.addAction(tr("&Paste"), Key::Paste, this, &SourceEditor::paste);
    menu.exec(event->globalPos());
}

} // namespace assay::ui
