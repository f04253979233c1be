#pragma once

#include "game/frame.h"
#include "json/path.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace assay {

namespace theme {
constexpr Color backdrop{13, 15, 24};
constexpr Color floor{22, 26, 41};
constexpr Color card{31, 36, 56};
constexpr Color border{58, 66, 96};
constexpr Color text{232, 234, 244};
constexpr Color faint{146, 155, 186};
constexpr Color danger{255, 96, 116};
constexpr Color xp{111, 165, 255};
} // namespace theme

struct TextStyle {
    int pixelSize = 12;
    Color color = theme::text;
    Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter;
    bool isBold = false;
    bool wraps = false; ///< Otherwise, text that is too long ends in an ellipsis.
    double opacity = 1;
};

struct Label {
    QRectF area;
    QString text;
    TextStyle style;
};

enum class MenuPage : std::uint8_t { Tools, Refine, Build, Tower, Trade, Stock, Dress, Code, Keys };

// What a click or a key can ask for, besides a Command and a page:
struct ShowRow {
    QString address;
};
struct PlayAgain {};
struct TakeOver {};
struct TogglePause {};
struct TurnMenuPage {
    int steps = 1;
};
struct MoveMenuCursor {
    int steps = 1;
};
struct ScrollMenu {
    int rows = 1;
};
struct UseMenuCard {};
struct TypeCode {};
using ClickAction = std::variant<std::monostate, Command, ShowRow, PlayAgain, TakeOver, TogglePause, MenuPage,
                                 TurnMenuPage, MoveMenuCursor, ScrollMenu, UseMenuCard, TypeCode>;

struct Hotspot {
    QRectF area;
    ClickAction action; ///< With none, it only keeps the click from what lies beneath.
    QString tip;
    ShowRow row;             ///< For the right button.
    std::optional<int> card; ///< Its place on the menu's page.
};

/// One layer of what is drawn over the arena and the mine, in screen units: shapes, then plain text, and the places
/// that take clicks. It is a plain description, so what a screen shows can be checked without drawing it.
struct Overlay {
    std::vector<Sprite> shapes;
    std::vector<Label> labels;
    std::vector<Hotspot> hotspots;

    void fill(const QRectF& area, Color color, double cornerRadius, double opacity = 1);
    void outline(const QRectF& area, Color color, double cornerRadius, double width = 1);
    /// A rounded panel that keeps clicks from the arena.
    void card(const QRectF& area, Color border = theme::border);
    void dot(QPointF centre, double radius, Color color);
    void bar(const QRectF& area, double share, Color color);
    void text(const QRectF& area, QString text, const TextStyle& style = {});
    void button(const QRectF& area, QString text, ClickAction action);

    /// The topmost, or null.
    [[nodiscard]] const Hotspot* hotspotAt(QPointF point) const;

    void paintLabels(QPainter& painter) const;
};

QString toQString(std::string_view text);

/// A reason as the runtime words it, with a capital letter.
QString asSentence(std::string_view text);

double textWidth(const QString& text, int pixelSize, bool isBold = false);
double wrappedHeight(const QString& text, double width, int pixelSize);

/// To about three digits: "0.25", "14.5", "1234", "56.7k".
QString shortNumber(double value);

/// "3:07"
QString clockTime(std::int64_t ticks);

/// The address of a row, as the editor knows it: "enemies/blob".
template <template <typename> typename Rows, typename Kind>
ShowRow rowOf(const Rows<Kind>& family, Id<Kind> id)
{
    return {toQString(Kind::table) + '/' + toQString(escapeStep(family.name(id)))};
}

template <typename Kind>
QString displayNameOf(const Registry<Kind>& family, Id<Kind> id)
{
    return family.contains(id) ? toQString(*family.displayName(id)) : QString();
}

} // namespace assay
