#include "ui/cells/cell_dialogs.h"

#include "ui/cells/cell_edits.h"
#include "ui/cells/cell_pictures.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

std::optional<QString> chooseColour(const CellInfo& info, const QString& title, QWidget& parent)
{
    const QString written = textToEdit(info);
    const bool hasAlpha = written.size() == 9;
    const QColor before = colourIn(info.shown()).value_or(QColor(Qt::white));
    const QColor colour = QColorDialog::getColor(
        before, &parent, title, QColorDialog::ColorDialogOptions().setFlag(QColorDialog::ShowAlphaChannel, hasAlpha));
    if (!colour.isValid() || (colour.rgba() == before.rgba() && info.shown()))
        return std::nullopt;
    const QString text = colour.name() + (hasAlpha ? colour.name(QColor::HexArgb).mid(1, 2) : QString());
    return written != written.toLower() ? text.toUpper() : text;
}

/// The new path is written from the same root as the old one.
std::optional<QString> chooseImage(Session& session, const CellInfo& info, const QString& title, QWidget& parent)
{
    const std::filesystem::path folder = session.workspace()->folder();
    const std::filesystem::path found = findImage(*session.project(), info).value_or("");
    const std::filesystem::path chosen =
        QFileDialog::getOpenFileName(&parent, title, qt((folder / found).string()),
                                     QObject::tr("Images (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg);;All files (*)"))
            .toStdString();
    if (chosen.empty())
        return std::nullopt;
    const QString written = found.empty() ? QString() : textToEdit(info);
    const QString scheme = written.left(written.contains("://") ? written.indexOf("://") + 3 : 0);
    const std::filesystem::path oldFolder =
        std::filesystem::path(written.mid(scheme.size()).toStdString()).parent_path();
    const std::filesystem::path path = oldFolder / chosen.lexically_relative((folder / found).parent_path());
    return scheme + qt(path.lexically_normal().generic_string());
}

std::optional<QString> writeLongText(const CellInfo& info, const QString& title, QWidget& parent)
{
    const QString written = textToEdit(info);
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 90, lineHeightIn(dialog) * 12);
    auto* box = new QPlainTextEdit(written);
    box->setAccessibleName(title);
    box->setTabChangesFocus(true);
    box->moveCursor(QTextCursor::End);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    new QShortcut(Qt::CTRL | Qt::Key_Return, &dialog, &dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(box);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted || !box->document()->isUndoAvailable())
        return std::nullopt;
    // toPlainText would turn non-breaking spaces into plain ones.
    const QString lineBreak = written.contains("\r\n") ? "\r\n" : "\n";
    QString text = box->document()->toRawText().replace(QChar::ParagraphSeparator, lineBreak);
    return written.contains(QChar::LineSeparator) ? text : text.replace(QChar::LineSeparator, lineBreak);
}

} // namespace

bool deservesDialog(const CellInfo& info)
{
    constexpr qsizetype longText = 30;
    const QString text = textToEdit(info);
    return !info.cell.isKey && (holdsColour(info) || holdsImage(info) || text.size() > longText || text.contains('\n'));
}

void editInDialog(Session& session, const Cell& cell, QWidget& parent)
{
    const ShownProjectPtr project = session.project();
    const CellInfo info = describeCell(*project, cell);
    const std::string address = project->addressOf(cell);
    const auto text = holdsColour(info)  ? chooseColour(info, qt(address), parent)
                      : holdsImage(info) ? chooseImage(session, info, qt(address), parent)
                                         : writeLongText(info, qt(address), parent);
    // A change on disk may have moved the rows while the dialog was open.
    const auto now = session.project() == project ? cell : session.project()->cellAt(address);
    if (text && now)
        typeIntoCell(session, *now, *text);
}

} // namespace assay::ui
