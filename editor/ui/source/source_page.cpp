#include "ui/source/source_page.h"

#include "authoring/find_text.h"
#include "base/unicode.h"
#include "ui/source/source_editor.h"
#include "ui/text.h"

#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QVBoxLayout>

namespace assay::ui {

SourcePage::SourcePage(Session& session, std::string path)
    : m_session(session), m_path(std::move(path)), m_banner(makePlainLabel("banner")),
      m_editor(new SourceEditor(std::bind_front(&SourcePage::splice, this))), m_find(new QLineEdit),
      m_status(makePlainLabel("sourceStatus"))
{
    setWindowTitle(qt(m_path).section('/', -1));
    setFocusProxy(m_editor);
    m_editor->setAccessibleName(tr("The text of %1").arg(qt(m_path)));
    m_status->setMargin(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    column->addWidget(m_find);
    column->addWidget(m_status);
    addFindField();

    if (const Snapshot& files = session.workspace()->written(); !files.findFile(m_path)) {
        auto text = files.layout().read(m_path);
        m_outsideText = text ? Result(Document::read(std::move(*text))) : text.failure();
    }
    connect(m_editor, &SourceView::caretMoved, this, &SourcePage::updateStatus);
    for (const auto signal : {&Session::changed, &Session::findingsChanged}) {
        connect(&session, signal, this, [this] {
            if (isVisible())
                refresh();
        });
    }
}

void SourcePage::addFindField()
{
    m_find->setPlaceholderText(tr("Find in this file"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->hide();
    const auto findNext = [this] { findFrom(m_editor->selection().end); };
    connect(m_find, &QLineEdit::textEdited, this, [this] { findFrom(m_editor->selection().begin); });
    connect(m_find, &QLineEdit::returnPressed, this, findNext);
    new QShortcut(Qt::Key_F3, this, this, findNext, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_find->show();
        m_find->setFocus();
        m_find->selectAll();
    });
    const auto leave = [this] {
        m_editor->setFocus();
        m_find->hide();
    };
    new QShortcut(Qt::Key_Escape, m_find, this, leave, Qt::WidgetShortcut);
}

void SourcePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void SourcePage::reveal(const Location& where)
{
    // A page that was only just made has not been given its size, which decides where the rows fall.
    layout()->activate();
    refresh();
    m_editor->reveal(where);
    m_editor->setFocus();
}

QString SourcePage::whyReadOnly() const
{
    const Snapshot& files = m_session.workspace()->written();
    const auto index = files.findFile(m_path);
    if (!index)
        return m_outsideText ? tr("Only JSON files can be edited here.") : qt(m_outsideText.error());
    const ProjectFile& file = files.file(*index);
    if (!file.document)
        return file.isRemoved ? tr("This file does not exist.") : qt(file.readError);
    if (file.isBuiltIn)
        return tr("This schema is not a file of the project's folder, so it is read-only.");
    const std::string& text = file.document->text();
    // UTF-16 without a mark is valid UTF-8, but for its zero bytes.
    if (file.document->hasSyntaxErrors() && (!isUtf8(text) || std::string_view(text).substr(0, 2).find('\0') < 2))
        return tr("This file is read-only here, because it is not UTF-8. Convert it in a text editor.");
    return {};
}

void SourcePage::refresh()
{
    DocumentPtr document = m_session.workspace()->currentDocument(m_path);
    if (!document)
        document = m_outsideText && *m_outsideText ? *m_outsideText : Document::read("");
    m_editor->showDocument(std::move(document), !m_isTyping && m_editor->hasFocus());

    Diagnostics problems;
    std::ranges::copy_if(m_session.project()->diagnostics(), std::back_inserter(problems),
                         [this](const Diagnostic& problem) { return problem.where.file == m_path; });
    m_editor->showProblems(std::move(problems));
    m_banner->setText(whyReadOnly());
    m_banner->setVisible(!m_banner->text().isEmpty());
    updateStatus();
}

bool SourcePage::splice(const Splice& splice, bool continuesBurst)
{
    if (!m_banner->text().isEmpty())
        return false;
    if (!continuesBurst)
        m_burst = newGesture();
    const QScopedValueRollback typing(m_isTyping, true);
    const bool fits = m_editor->document().text().size() + splice.replacement.size() <= maxFileBytes;
    const Result<Change> change =
        fits ? Result(Change{{m_path, {splice}}}) : Failure{m_path + " would grow past " + fileSizeLimit()};
    return m_session.change(tr("Type in %1").arg(qt(m_path)), {}, change, m_burst);
}

void SourcePage::findFrom(ByteOffset offset)
{
    const TextQuery query(m_find->text().toStdString());
    const std::string& text = m_editor->document().text();
    auto match = query.firstIn(text, offset);
    match = match ? match : query.firstIn(text);
    if (match)
        m_editor->reveal(*match);
    else if (!m_find->text().isEmpty())
        m_status->setText(tr("Not found"));
}

void SourcePage::updateStatus()
{
    constexpr std::size_t mostProblems = 3;
    const TextPosition caret = m_editor->document().positionOf(m_editor->caret());
    QStringList parts{qt(m_path) + QString(":%1:%2").arg(caret.line).arg(caret.column)};
    const std::vector<const Diagnostic*> problems = m_editor->problemsNear(m_editor->caret());
    for (const Diagnostic* problem : std::span(problems).first(std::min(problems.size(), mostProblems)))
        parts << qt(problem->message);
    m_status->setText(parts.join("  ·  "));
}

} // namespace assay::ui
