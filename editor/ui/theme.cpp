#include "ui/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QWidget>

namespace assay::ui {
namespace {

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: #0f1116; width: 3px; height: 3px; }
QToolBar { border: none; spacing: 2px; padding: 3px 6px; }
QDockWidget { titlebar-close-icon: url(:/icons/close.svg); titlebar-normal-icon: url(:/icons/float.svg); }
QDockWidget::close-button, QDockWidget::float-button { border: none; background: none; icon-size: 16px; }
QDockWidget::title { background: #22262f; padding: 5px 8px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: #9aa3b3; padding: 6px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: #eef1f6; background: #22262f; border-bottom-color: #f0b84e; }
QTabBar::close-button { image: url(:/icons/close.svg); }
QAbstractItemView { border: none; }
QTableView { gridline-color: #262a34; }
QHeaderView { background: #171a21; }
QHeaderView::section, QTableCornerButton::section {
    background: #1f232b; color: #aab2c1; border: none; border-right: 1px solid #2c313c; border-bottom: 1px solid #2c313c;
    padding: 3px 7px;
}
QHeaderView::section:vertical { color: #d9dee7; }
QHeaderView::section:checked { background: #2b313d; color: #f0b84e; }
QScrollBar { background: #171a21; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: #3a4150; border-radius: 4px; margin: 2px; min-width: 24px; min-height: 24px; }
QScrollBar::handle:hover { background: #525b6e; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QStatusBar { border-top: 1px solid #0f1116; }
QStatusBar::item { border: none; }
QToolTip { color: #eef1f6; background: #2b313d; border: 1px solid #454d5e; padding: 4px; }
#banner { background: #47232a; color: #ffd3d6; padding: 8px; }
#cellHelp { color: #aab2c1; padding: 8px; border-top: 1px solid #2c313c; }
#inspectorTitle { font-weight: bold; padding: 8px; }
#quiet { color: #80899a; }
)";

/// Fusion greys a disabled icon, which leaves a grey one looking enabled. This fades it instead.
class FadingStyle : public QProxyStyle {
public:
    FadingStyle() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption*) const override
    {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled && !shown.isNull()) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), QColor(0, 0, 0, 80));
        }
        return shown;
    }
};

QPalette darkPalette()
{
    QPalette palette(QColor(0x2b, 0x30, 0x3b), QColor(0x1b, 0x1e, 0x26));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0xd9, 0xde, 0xe7));
        palette.setColor(QPalette::Disabled, role, QColor(0x62, 0x6a, 0x79));
    }
    palette.setColor(QPalette::Base, QColor(0x15, 0x18, 0x1e));
    palette.setColor(QPalette::AlternateBase, QColor(0x19, 0x1c, 0x23));
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x4f, 0x7d));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colours::dim);
    palette.setColor(QPalette::Link, colours::reference);
    return palette;
}

} // namespace

QColor colourOf(Severity severity)
{
    return severity == Severity::Error ? colours::error : colours::warning;
}

QIcon icon(const QString& name)
{
    // Views ask for an icon at every paint, and loading one means parsing its SVG.
    static QHash<QString, QIcon> loaded;
    QIcon& found = loaded[name];
    if (found.isNull())
        found = QIcon(":/icons/" + name + ".svg");
    return found;
}

int lineHeightIn(const QWidget& view)
{
    return view.fontMetrics().height() + 10;
}

void applyTheme()
{
    QApplication::setStyle(new FadingStyle);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("assay"));
    qApp->setStyleSheet(styleSheet);
}

} // namespace assay::ui
