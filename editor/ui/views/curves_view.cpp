#include "ui/views/curves_view.h"

#include "analysis/progression/item_figures.h"
#include "ui/charts/chart.h"
#include "ui/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace assay::ui {
namespace {

constexpr std::size_t mostBars = 60;
constexpr int farthestOfVariable = 1000;

template <typename Control>
Control* namedControl(const char* objectName, const QString& accessibleName)
{
    auto* control = new Control;
    control->setObjectName(objectName);
    control->setAccessibleName(accessibleName);
    return control;
}

QList<QPointF> positionsOf(const std::vector<CurvePoint>& points)
{
    QList<QPointF> positions;
    for (const CurvePoint& point : points)
        positions << QPointF(point.x, point.y);
    return positions;
}

/// Adds the progression's columns that the request names. Any other request is spared the analysis.
CurveRequest withItemFigures(CurveRequest request, const ProjectState& state, const std::stop_token& stop)
{
    using namespace progression;
    std::shared_ptr<const Result<Progression>> result;
    for (std::size_t index = 0; index < figureNames.size(); ++index) {
        const std::string name(figureNames[index]);
        if (name != request.x && name != request.y)
            continue;
        if (!result)
            result = std::make_shared<Result<Progression>>(analyze(state, stop));
        request.moreColumns[name] = [result, index, table = request.table](std::string_view id) {
            return *result ? figureOf(**result, static_cast<Figure>(index), table, id) : std::nullopt;
        };
    }
    return request;
}

/// Whether an even scale would press all but the largest values flat.
bool wantsLogScale(const Curves& curves)
{
    double least = HUGE_VAL;
    double most = 0;
    for (const Curve& curve : curves.curves) {
        for (const CurvePoint& point : curve.points) {
            least = std::min(least, point.y);
            most = std::max(most, point.y);
        }
    }
    return least > 0 && most / least > 1000;
}

} // namespace

CurvesView::CurvesView(Session& session, TableIndex table, const std::string& column)
    : LiveView(session, "curves", tr("Curves")), m_table(namedControl<QComboBox>("curveTable", tr("Table"))),
      m_y(namedControl<QComboBox>("curveY", tr("What to plot"))),
      m_x(namedControl<QComboBox>("curveX", tr("What to plot it over"))), m_span(new QWidget),
      m_from(namedControl<QSpinBox>("curveFrom", tr("From"))), m_to(namedControl<QSpinBox>("curveTo", tr("To"))),
      m_rows(namedControl<QLineEdit>("curveRows", tr("Only rows whose id holds"))),
      m_logScale(namedControl<QCheckBox>("logScale", tr("Log scale"))),
      m_chart(namedControl<Chart>("curveChart", tr("Curves"))), m_caption(makePlainLabel("cellHelp"))
{
    layOut();
    listTables(qt(session.project()->table(table).name()));
    chooseColumn(column);
    connectControls();
    setFocusProxy(m_y);
}

void CurvesView::layOut()
{
    for (QComboBox* formula : {m_y, m_x}) {
        formula->setEditable(true);
        formula->setInsertPolicy(QComboBox::NoInsert);
        formula->setCompleter(nullptr);
    }
    for (QComboBox* list : {m_table, m_y, m_x}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMinimumContentsLength(8);
        list->setMaxVisibleItems(24);
    }
    m_y->lineEdit()->setPlaceholderText(tr("A column, or a formula such as 10 * 1.6^tier"));
    m_x->lineEdit()->setPlaceholderText(tr("The order of the rows"));
    m_rows->setPlaceholderText(tr("Only some ids"));
    m_rows->setClearButtonEnabled(true);
    m_logScale->setText(tr("Log scale"));
    m_from->setRange(-farthestOfVariable, farthestOfVariable);
    m_to->setRange(-farthestOfVariable, farthestOfVariable);

    auto* span = new QHBoxLayout(m_span);
    span->setContentsMargins({});
    span->addWidget(m_from);
    span->addWidget(new QLabel(tr("to")));
    span->addWidget(m_to);
    auto* over = new QHBoxLayout;
    over->addWidget(m_x, 1);
    over->addWidget(m_span);
    over->addWidget(m_logScale);

    auto* controls = new QGridLayout;
    controls->setContentsMargins(8, 6, 8, 6);
    controls->setSpacing(6);
    controls->addWidget(m_table, 0, 0);
    controls->addWidget(new QLabel(tr("Plot")), 0, 1);
    controls->addWidget(m_y, 0, 2);
    controls->addWidget(m_rows, 1, 0);
    controls->addWidget(new QLabel(tr("over")), 1, 1);
    controls->addLayout(over, 1, 2);
    controls->setColumnStretch(0, 1);
    controls->setColumnStretch(2, 3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(m_chart, 1);
    column->addWidget(m_caption);
}

void CurvesView::connectControls()
{
    connect(&session(), &Session::rearranged, this, [this] { listTables(m_table->currentText()); });
    connect(m_table, &QComboBox::activated, this, [this] { chooseColumn({}); });
    connect(m_y, &QComboBox::textActivated, this, [this](const QString& text) { chooseColumn(text.toStdString()); });
    connect(m_y, &QComboBox::editTextChanged, this, &CurvesView::refresh);
    connect(m_x, &QComboBox::editTextChanged, this, &CurvesView::refresh);
    connect(m_from, &QSpinBox::valueChanged, this, &CurvesView::refresh);
    connect(m_to, &QSpinBox::valueChanged, this, &CurvesView::refresh);
    connect(m_rows, &QLineEdit::textChanged, this, &CurvesView::refresh);
    connect(m_logScale, &QCheckBox::toggled, this, &CurvesView::draw);

    connect(m_chart, &Chart::clicked, this, [this](Chart::Spot spot) { inspect(addressAt(spot.series, spot.point)); });
    connect(m_chart, &Chart::doubleClicked, this,
            [this](Chart::Spot spot) { goTo(addressAt(spot.series, spot.point)); });
    m_chart->describe = [this](Chart::Spot spot) {
        const CurvePoint& point = pointAt(spot.series, spot.point);
        QStringList lines{qt(addressAt(spot.series, spot.point))};
        if (m_curves.over != Curves::Over::Rows)
            lines << qt(m_plotted.x) + " = " + QString::number(point.x, 'g', 12);
        lines << qt(m_plotted.y) + " = " + QString::number(point.y, 'g', 12) +
                     (spot.series % 2 ? tr(", as saved") : "");
        return lines.join('\n').trimmed();
    };
}

void CurvesView::listTables(const QString& current)
{
    m_table->clear();
    for (const TableSpec& table : session().project()->snapshot().spec().tables)
        m_table->addItem(qt(table.name));
    m_table->setCurrentText(current);
}

void CurvesView::chooseColumn(std::string column)
{
    const CheckedProject& project = session().project()->checked();
    const auto table = project.snapshot().findTable(m_table->currentText().toStdString());
    if (!table)
        return;
    const std::vector<std::string> columns = plottableColumns(project, *table);
    if (column.empty())
        column = likeliestColumn(project, *table);
    const CurveRequest natural = requestFor(project, *table, column);

    for (QComboBox* list : {m_y, m_x}) {
        list->clear();
        for (const std::string& name : columns)
            list->addItem(qt(name));
    }
    if (m_x->findText(qt(natural.x)) < 0 && !natural.x.empty())
        m_x->insertItem(0, qt(natural.x));
    m_y->setCurrentIndex(m_y->findText(qt(column)));
    m_y->setEditText(qt(column));
    m_x->setEditText(qt(natural.x));
    m_from->setValue(natural.from);
    m_to->setValue(natural.to);
    m_choosesScale = true;
    refresh();
}

CurveRequest CurvesView::request() const
{
    const auto text = [](const QString& typed) { return typed.trimmed().toStdString(); };
    return {m_table->currentText().toStdString(),
            text(m_y->currentText()),
            text(m_x->currentText()),
            m_from->value(),
            m_to->value(),
            text(m_rows->text())};
}

void CurvesView::refresh()
{
    const ShownProject& shown = *session().project();
    const auto saved = session().hasUnsavedEdits() ? std::optional(shown.lastSaved()) : std::nullopt;
    m_job.start([this, project = shown.checked(), state = shown.state(), saved,
                 wanted = request()](const std::stop_token& stop) {
        const auto before = saved ? std::optional(CheckedProject(*saved)) : std::nullopt;
        Curves curves = wanted.y.empty() ? Curves()
                                         : plotCurves(project, before ? &*before : nullptr,
                                                      withItemFigures(wanted, state, stop), stop);
        return [this, wanted, curves = std::move(curves)] {
            m_plotted = wanted;
            m_curves = curves;
            if (std::exchange(m_choosesScale, false))
                m_logScale->setChecked(wantsLogScale(m_curves));
            draw();
        };
    });
}

// Each curve gives two series: as it is, then as it was saved.
void CurvesView::draw()
{
    const bool isOverVariable = m_curves.over == Curves::Over::Variable;
    ChartData plot{.xTitle = qt(m_plotted.x), .yTitle = qt(m_plotted.y), .isLogarithmic = m_logScale->isChecked()};
    for (int colour = 0; const Curve& curve : m_curves.curves) {
        const bool asBars = m_curves.over == Curves::Over::Rows && curve.points.size() <= mostBars;
        for (std::size_t bar = 0; asBars && bar < curve.points.size(); ++bar)
            plot.categories << qt(curve.points[bar].rowId);
        const auto kind = isOverVariable ? ChartSeries::Line : ChartSeries::Points;
        plot.series.push_back({qt(curve.name), asBars ? ChartSeries::Bars : kind, positionsOf(curve.points), colour});
        plot.series.push_back({{}, kind, positionsOf(curve.saved), colour++, true});
    }
    m_chart->plot(std::move(plot));
    m_span->setVisible(isOverVariable);
    m_caption->setText(caption());
    setWindowTitle(m_plotted.y.empty() ? tr("Curves") : tr("Curve: %1").arg(qt(m_plotted.y).left(20)));
}

QString CurvesView::caption() const
{
    std::size_t points = 0;
    qsizetype unshown = 0;
    bool hasSaved = false;
    for (const Curve& curve : m_curves.curves) {
        points += curve.points.size();
        unshown += std::ranges::count_if(curve.points, [](const CurvePoint& point) { return point.y <= 0; });
        hasSaved = hasSaved || !curve.saved.empty();
    }
    QStringList notes;
    if (!m_curves.firstFailure.empty())
        notes << tr("Not plotted: %1.").arg(qt(m_curves.firstFailure));
    else if (points == 0)
        notes << tr("There are no numbers to plot. Choose a column, or type a formula.");
    if (m_curves.curvesLeftOut > 0)
        notes << tr("Curves left out: %1. Type part of an id to see them.").arg(m_curves.curvesLeftOut);
    if (m_logScale->isChecked() && unshown > 0)
        notes << tr("Points at or below zero, which a log scale cannot show: %1.").arg(unshown);
    if (hasSaved)
        notes << (m_curves.over == Curves::Over::Variable ? tr("Dashed: as saved.") : tr("Rings: as saved."));
    if (points > 0 && !m_curves.curves.front().points.front().rowId.empty())
        notes << tr("Click a point to edit its cell, or double-click to open its table.");
    return notes.join(' ');
}

const CurvePoint& CurvesView::pointAt(int series, int point) const
{
    const Curve& curve = m_curves.curves[series / 2];
    return (series % 2 == 0 ? curve.points : curve.saved)[point];
}

std::string CurvesView::addressAt(int series, int point) const
{
    const std::string& id = pointAt(series, point).rowId;
    return id.empty() ? "" : joinSteps(JsonPath{m_plotted.table, id} + m_curves.curves[series / 2].field);
}

} // namespace assay::ui
