#include "ui/views/layer_strip.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/views/figures.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace assay::ui {
namespace {

constexpr double padding = 6;
constexpr double reachOfBorder = 4;

QString countPerHundred(const LayerShare& share)
{
    return figureText(std::round(share.share * 1000) / 10);
}

QString factsOf(const LayerBand& band)
{
    int hardest = 0;
    for (const LayerShare& cell : band.cells)
        hardest = std::max(hardest, cell.tier);
    const QString tier = LayerStrip::tr("up to tier %1").arg(hardest);
    return band.hazardPerSecond > 0 ? LayerStrip::tr("%1, −%2 hp/s").arg(tier, figureText(band.hazardPerSecond)) : tier;
}

QString describeBand(const LayerBand& band)
{
    QStringList yields;
    for (const LayerShare& yield : band.yields)
        yields << countPerHundred(yield) + ' ' + yield.name;
    return LayerStrip::tr("%1, depth %2 to %3, %4.\n100 cells yield %5.")
        .arg(band.name, QString::number(band.start), QString::number(band.end), factsOf(band),
             yields.empty() ? LayerStrip::tr("nothing") : yields.join(", "));
}

} // namespace

LayerStrip::LayerStrip(Session& session) : LiveView(session, "layerStrip", tr("Layer strip"))
{
    setAccessibleName(tr("Layers by depth"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&session, &Session::cellChosen, this, [this](const Cell& cell) {
        m_chosen = this->session().project()->addressOf({cell.row});
        update();
    });
}

void LayerStrip::refresh()
{
    const DataRegistry* game = session().project()->state().gameData();
    m_bands = game ? layerBandsOf(*game) : std::vector<LayerBand>();
    m_deepest = 1;
    QStringList descriptions;
    for (const LayerBand& band : m_bands) {
        m_deepest = std::max({m_deepest, band.start, band.end});
        descriptions << describeBand(band);
    }
    setAccessibleDescription(descriptions.join('\n'));
    update();
}

double LayerStrip::yOf(int depth) const
{
    const double top = lineHeightIn(*this) + padding;
    return top + (height() - top - 2 * padding) * depth / m_deepest;
}

QRectF LayerStrip::areaOf(int start, int end) const
{
    return {QPointF(fontMetrics().horizontalAdvance("Depth") + 2 * padding, yOf(start)),
            QPointF(width() - padding, yOf(end))};
}

void LayerStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours::background);
    painter.setPen(colours::dim);
    const QRectF heading(padding, 0, width() - 2 * padding, yOf(0));
    painter.drawText(heading, Qt::AlignVCenter, tr("Depth"));
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                     tr("Bars: what the cells are. Beneath: the yield of 100 cells"));
    m_patches.clear();
    for (const LayerBand& band : m_bands)
        paintBand(painter, band);
    paintFaults(painter);
}

void LayerStrip::paintBand(QPainter& painter, const LayerBand& band)
{
    const QRectF area = areaOf(band.start, std::max(band.start, band.end));
    const double line = fontMetrics().height();
    painter.setPen(colours::dim);
    for (const int depth : {band.start, band.end}) {
        if (depth == band.start || std::ranges::count(m_bands, depth, &LayerBand::start) == 0)
            painter.drawText(QRectF(0, yOf(depth) - line / 2, area.left() - padding, line), Qt::AlignRight,
                             QString::number(depth));
    }
    m_patches.push_back({area, band.address, describeBand(band)});

    painter.save();
    painter.setClipRect(area);
    QColor tint = band.colour;
    tint.setAlpha(70);
    painter.fillRect(area.adjusted(0, 1, 0, -1), tint);
    painter.fillRect(QRectF(area.left(), area.top() + 1, padding, area.height() - 2),
                     band.address == m_chosen ? colours::accent : band.colour);

    const QRectF inner = area.adjusted(2 * padding + 2, padding - 2, -padding, 0);
    const QRectF title(inner.topLeft(), QSizeF(inner.width(), line));
    painter.setPen(colours::text);
    painter.drawText(title, Qt::AlignRight, factsOf(band));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(title, Qt::AlignLeft, band.name);
    painter.setFont(font());

    const QRectF bar = title.translated(0, line + 3).adjusted(0, 0, 0, 2);
    paintCells(painter, band, bar);
    paintYields(painter, band, QRectF(bar.bottomLeft() + QPointF(0, 4), inner.bottomRight()));
    painter.restore();
}

void LayerStrip::paintCells(QPainter& painter, const LayerBand& band, const QRectF& bar)
{
    double left = bar.left();
    for (const LayerShare& cell : band.cells) {
        const QRectF part(left, bar.top(), bar.width() * cell.share, bar.height());
        left = part.right();
        painter.fillRect(part.adjusted(0, 0, -1, 0), cell.colour);
        const QString label = cell.name + ' ' + countPerHundred(cell) + '%';
        painter.setPen(qGray(cell.colour.rgb()) > 135 ? Qt::black : Qt::white);
        for (const QString& text : {label, cell.name}) {
            if (fontMetrics().horizontalAdvance(text) + padding <= part.width()) {
                painter.drawText(part, Qt::AlignCenter, text);
                break;
            }
        }
        m_patches.push_back({part & painter.clipBoundingRect(), cell.address,
                             tr("%1 of the cells, tier %2").arg(label, QString::number(cell.tier))});
    }
}

void LayerStrip::paintYields(QPainter& painter, const LayerBand& band, const QRectF& area)
{
    const double line = fontMetrics().height();
    QPointF at = area.topLeft();
    for (const LayerShare& yield : band.yields) {
        const QString text = countPerHundred(yield) + ' ' + yield.name;
        const double wanted = fontMetrics().horizontalAdvance(text) + line;
        if (at.x() + wanted > area.right() && at.x() > area.left())
            at = {area.left(), at.y() + line + 1};
        if (at.y() + line > area.bottom() + 2)
            return;
        const QRectF chip(at, QSizeF(wanted, line));
        painter.setPen(colours::dim);
        painter.setBrush(yield.colour);
        painter.drawRect(QRectF(at + QPointF(0, line / 5), QSizeF(line * 0.6, line * 0.6)));
        painter.setPen(colours::text);
        painter.drawText(chip, Qt::AlignRight, text);
        m_patches.push_back({chip, yield.address, tr("100 cells yield %1").arg(text)});
        at.rx() += wanted + 2 * padding;
    }
}

void LayerStrip::paintFaults(QPainter& painter)
{
    int reached = 0;
    for (const LayerBand& band : m_bands) {
        if (band.start != reached) {
            const QRectF area = areaOf(std::min(band.start, reached), std::max(band.start, reached));
            painter.fillRect(area, QBrush(colours::error, Qt::BDiagPattern));
            m_patches.push_back({area, band.address + "/depth_start",
                                 band.start > reached ? tr("No layer covers this") : tr("Two layers overlap here")});
        }
        reached = std::max(reached, band.end);
    }
}

const LayerStrip::Patch* LayerStrip::patchAt(QPointF position) const
{
    for (const Patch& patch : std::views::reverse(m_patches)) {
        if (patch.area.contains(position))
            return &patch;
    }
    return nullptr;
}

std::optional<std::size_t> LayerStrip::borderAt(double y) const
{
    for (std::size_t upper = 0; upper + 1 < m_bands.size(); ++upper) {
        if (m_bands[upper].end == m_bands[upper + 1].start && std::abs(yOf(m_bands[upper].end) - y) <= reachOfBorder)
            return upper;
    }
    return std::nullopt;
}

void LayerStrip::moveBorder(std::size_t upper, int depth)
{
    if (upper + 1 >= m_bands.size() || m_bands[upper + 1].end - m_bands[upper].start < 2)
        return;
    const std::string json = std::to_string(std::clamp(depth, m_bands[upper].start + 1, m_bands[upper + 1].end - 1));
    const std::string address = m_bands[upper].address + "/depth_end";
    const auto end = session().project()->cellAt(address);
    const auto start = session().project()->cellAt(m_bands[upper + 1].address + "/depth_start");
    if (!end || !start)
        return;
    const std::array<Edit, 2> edits{SetField{end->row, end->field, json}, SetField{start->row, start->field, json}};
    session().change(qt(address + " = " + json), address, session().workspace()->plan(edits), m_gesture);
}

bool LayerStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return LiveView::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const Patch* patch = patchAt(help.pos());
    QToolTip::showText(help.globalPos(), patch ? plainToolTip(patch->toolTip) : QString(), this);
    return true;
}

void LayerStrip::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragged = borderAt(event->position().y());
    m_gesture = newGesture();
    if (const Patch* patch = m_dragged ? nullptr : patchAt(event->position())) {
        const std::string address = patch->address;
        m_chosen = joinSteps(std::span<const std::string>(splitSteps(address)).first(2));
        update();
        inspect(address);
    }
}

void LayerStrip::mouseMoveEvent(QMouseEvent* event)
{
    const double y = event->position().y();
    if (m_dragged)
        moveBorder(*m_dragged, qRound((y - yOf(0)) / (yOf(1) - yOf(0))));
    else
        setCursor(borderAt(y) ? Qt::SplitVCursor : Qt::ArrowCursor);
}

void LayerStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragged.reset();
}

void LayerStrip::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Patch* patch = patchAt(event->position()))
        goTo(std::string(patch->address));
}

void LayerStrip::keyPressEvent(QKeyEvent* event)
{
    const auto chosen = std::ranges::find(m_bands, m_chosen, &LayerBand::address);
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (event->key() == Qt::Key_Return && chosen != m_bands.end())
        return inspect(m_chosen);
    if (step == 0 || m_bands.empty())
        return LiveView::keyPressEvent(event);
    const auto next =
        chosen == m_bands.end() ? 0 : std::clamp(chosen - m_bands.begin() + step, {}, std::ssize(m_bands) - 1);
    if (const auto cell = session().project()->cellAt(m_bands[next].address))
        Q_EMIT session().cellChosen(*cell);
}

} // namespace assay::ui
