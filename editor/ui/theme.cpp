#include "ui/theme.h"

#include "ui/editor_style.h"
#include "ui/themed_icon.h"

#include <QAction>
#include <QApplication>
#include <QPixmapCache>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>
#include <QWidget>

#include <algorithm>

namespace assay::ui {
namespace {

struct Shade {
    std::string_view name;
    QRgb dark;
    QRgb light;
    QColor now = QColor(qRed(dark), qGreen(dark), qBlue(dark));
};

// Text colours keep a contrast of at least 4.5 to 1 with the background.
constinit std::array shades{
    Shade{"text", 0xd9dee7, 0x1f2430},       Shade{"strong", 0xeef1f6, 0x10141c},
    Shade{"soft", 0xaab2c1, 0x4a5262},       Shade{"dim", 0x80899a, 0x677082},
    Shade{"disabled", 0x626a79, 0xa0a7b4},   Shade{"ink", 0xc5ccd8, 0x434b5b},
    Shade{"reference", 0x86bdf7, 0x1560bd},  Shade{"formula", 0xd3b0f7, 0x7a3cc0},
    Shade{"accent", 0xf0b84e, 0x9c6200},     Shade{"error", 0xff747c, 0xc4262f},
    Shade{"good", 0x7fd39a, 0x1c7a3e},       Shade{"teal", 0x62d0d6, 0x08777f},
    Shade{"background", 0x15181e, 0xffffff}, Shade{"stripe", 0x191c23, 0xf8f9fb},
    Shade{"window", 0x1b1e26, 0xf3f4f7},     Shade{"panel", 0x22262f, 0xe6e9ee},
    Shade{"heading", 0x1f232b, 0xf0f2f5},    Shade{"button", 0x2b303b, 0xeceef2},
    Shade{"raised", 0x2b313d, 0xfff7e3},     Shade{"gridLine", 0x262a34, 0xe4e7ec},
    Shade{"rule", 0x2c313c, 0xd5d9e1},       Shade{"gap", 0x0f1116, 0xcdd2db},
    Shade{"outline", 0x454d5e, 0xaab1be},    Shade{"handle", 0x3a4150, 0xc3c9d3},
    Shade{"selection", 0x2f4f7d, 0xcbdffa},  Shade{"alarm", 0x47232a, 0xfde5e6},
    Shade{"alarmText", 0xffd3d6, 0x8c1820},
};

const QColor& shade(std::string_view name)
{
    for (const Shade& one : shades) {
        if (one.name == name)
            return one.now;
    }
    Q_UNREACHABLE();
}

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: @gap@; width: 3px; height: 3px; }
QMenu { background: @heading@; border: 1px solid @outline@; padding: 4px; }
QMenu::item { padding: 4px 22px 4px 10px; }
QMenu::item:selected { background: @selection@; color: @strong@; }
QMenu::item:disabled { color: @disabled@; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::separator { height: 1px; background: @outline@; margin: 4px 6px; }
QToolBar { border: none; spacing: 2px; padding: 3px 6px; }
QDockWidget { titlebar-close-icon: url(:/icons/close.svg); titlebar-normal-icon: url(:/icons/float.svg); }
QDockWidget::close-button, QDockWidget::float-button { border: none; background: none; icon-size: 16px; }
QDockWidget::title { background: @panel@; padding: 5px 8px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: @soft@; padding: 6px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @strong@; background: @panel@; border-bottom-color: @accent@; }
QTabBar::close-button { image: url(:/icons/close.svg); }
QAbstractItemView { border: none; }
QTableView { gridline-color: @gridLine@; }
QHeaderView { background: @stripe@; }
QHeaderView::section, QTableCornerButton::section {
    background: @heading@; color: @soft@; border: none; border-right: 1px solid @rule@; border-bottom: 1px solid @rule@;
    padding: 3px 7px;
}
QHeaderView::section:vertical { color: @text@; }
QHeaderView::section:checked { background: @raised@; color: @accent@; }
QScrollBar { background: @stripe@; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: @handle@; border-radius: 4px; margin: 2px; min-width: 24px; min-height: 24px; }
QScrollBar::handle:hover { background: @disabled@; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QStatusBar { border-top: 1px solid @gap@; }
QStatusBar::item { border: none; }
QToolTip { color: @strong@; background: @raised@; border: 1px solid @outline@; padding: 4px; }
QProgressBar { border: none; border-radius: 3px; background: @handle@; text-align: center; }
QProgressBar::chunk { border-radius: 3px; background: @accent@; }
#banner { background: @alarm@; color: @alarmText@; padding: 8px; }
#cellHelp { color: @soft@; padding: 8px; border-top: 1px solid @rule@; }
#inspectorTitle { font-weight: bold; padding: 8px; }
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {
    border: 1px solid @dim@; border-radius: 2px; width: 11px; height: 11px; }
#pickerList { border: 1px solid @outline@; background: @heading@; }
#pickerList::item { padding: 3px; }
#progressCard { background: @window@; border: 1px solid @outline@; border-radius: 6px; }
#quiet, #standing { color: @dim@; }
QLabel[isInvalid="true"], QLineEdit[isInvalid="true"] { color: @error@; }
)";

/// Icons are written in the dark theme's colours.
QByteArray inCurrentColours(QByteArray svg)
{
    for (const Shade& one : shades)
        svg.replace(QColor(one.dark).name().toLatin1(), one.now.name().toLatin1());
    return svg;
}

QPalette currentPalette()
{
    QPalette palette(shade("button"), shade("window"));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, shade("disabled"));
    }
    palette.setColor(QPalette::Base, colours::background);
    palette.setColor(QPalette::AlternateBase, shade("stripe"));
    palette.setColor(QPalette::Highlight, shade("selection"));
    palette.setColor(QPalette::HighlightedText, shade("strong"));
    palette.setColor(QPalette::PlaceholderText, colours::dim);
    palette.setColor(QPalette::Link, colours::reference);
    return palette;
}

/// Where Qt cannot tell, the editor is dark, like the game.
bool systemIsLight()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Light;
#else
    // The only sign is the palette that the desktop gave before ours replaced it. Without one, it is Fusion's own.
    static const QColor given = QApplication::palette().window().color();
    return given != makeEditorStyle()->standardPalette().window().color() && given.lightness() > 127;
#endif
}

/// Triggered after each change of theme.
QAction& themeAnnouncer()
{
    static auto* const announcer = new QAction(qApp);
    return *announcer;
}

void paintIn(Theme theme)
{
    const bool isLight = systemIsLight() ? theme != Theme::Dark : theme == Theme::Light;
    QString sheet = styleSheet;
    for (Shade& one : shades) {
        one.now = QColor(isLight ? one.light : one.dark);
        sheet.replace(QString("@%1@").arg(one.name.data()), one.now.name());
    }
    QPixmapCache::clear();
    QApplication::setPalette(currentPalette());
    qApp->setStyleSheet(sheet);
    themeAnnouncer().trigger();
}

const QStringList themeNames{"system", "light", "dark"};

} // namespace

namespace colours {
const QColor& text = shade("text");
const QColor& background = shade("background");
const QColor& gridLine = shade("rule");
const QColor& dim = shade("dim");
const QColor& reference = shade("reference");
const QColor& formula = shade("formula");
const QColor& accent = shade("accent");
const QColor& error = shade("error");
const QColor& warning = shade("accent");
const QColor& good = shade("good");
} // namespace colours

QColor colourOf(Severity severity)
{
    return severity == Severity::Error ? colours::error : colours::warning;
}

QColor seriesColour(int index)
{
    constexpr std::array names{"reference", "accent", "good", "formula", "error", "teal"};
    return shade(names.at(static_cast<std::size_t>(index) % names.size()));
}

QIcon icon(const QString& name)
{
    // Views ask for an icon at every paint.
    static QHash<QString, QIcon> loaded;
    const QString path = ":/icons/" + name + ".svg";
    QIcon& found = loaded[name];
    if (found.isNull())
        found = name == "assay" ? QIcon(path) : themedIcon(path, inCurrentColours);
    return found;
}

int lineHeightIn(const QWidget& view)
{
    return view.fontMetrics().height() + 10;
}

void markInvalid(QWidget& widget, bool isInvalid)
{
    widget.setProperty("isInvalid", isInvalid);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

void applyTheme()
{
    QApplication::setStyle(makeEditorStyle().release());
    QApplication::setWindowIcon(icon("assay"));
    paintIn(chosenTheme());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                     [] { paintIn(chosenTheme()); });
#endif
}

Theme chosenTheme()
{
    const qsizetype index = themeNames.indexOf(QSettings("Assay", "Assay").value("theme").toString());
    return index < 0 ? Theme::System : static_cast<Theme>(index);
}

void chooseTheme(Theme theme)
{
    QSettings("Assay", "Assay").setValue("theme", themeNames.at(static_cast<qsizetype>(theme)));
    paintIn(theme);
}

void onThemeChange(QObject* context, std::function<void()> refresh)
{
    QObject::connect(&themeAnnouncer(), &QAction::triggered, context, std::move(refresh));
}

} // namespace assay::ui
