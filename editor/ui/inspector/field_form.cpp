#include "ui/inspector/field_form.h"

#include "authoring/typed_text.h"
#include "ui/cells/cell_delegate.h"
#include "ui/cells/cell_display.h"
#include "ui/cells/cell_edits.h"
#include "ui/inspector/field_slider.h"
#include "ui/inspector/slider_stops.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

constexpr int mostLinesUnfolded = 250;

} // namespace

FieldTree::FieldTree(Session& session) : m_session(session), m_model(new FieldModel(session, this))
{
    setObjectName("fields");
    setAccessibleName(tr("Fields"));
    setModel(m_model);
    setItemDelegate(new CellDelegate(session, this));
    // A view has the delegate place a slider as if it were an editor, and a CellDelegate would take it for its own.
    setItemDelegateForColumn(FieldModel::Slider, new QStyledItemDelegate(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionBehavior(SelectItems);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setHeaderHidden(true);
    setIndentation(14);
    header()->setMinimumSectionSize(0);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(FieldModel::Value, QHeaderView::Stretch);
    setColumnWidth(FieldModel::Remove, lineHeightIn(*this));
    hideColumn(FieldModel::Slider);

    connect(m_model, &FieldModel::modelReset, this, [this] {
        int linesLeft = mostLinesUnfolded;
        {
            const QSignalBlocker quiet(this);
            unfold({}, linesLeft);
        }
        placeSliders();
        explainCurrent();
    });
    connect(this, &QTreeView::expanded, this, &FieldTree::placeSliders);
    connect(&session, &Session::changed, this, &FieldTree::placeSliders);
    connect(&session, &Session::changed, this, &FieldTree::explainCurrent);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const FieldLine& line = m_model->lineAt(index);
        if (line.isAdder)
            activate(index);
        else if (index.column() == FieldModel::Remove && line.isRemovable())
            clearCell(m_session, Cell(line.info.cell));
    });
}

void FieldTree::unfold(const QModelIndex& parent, int& linesLeft)
{
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex child = m_model->index(row, 0, parent);
        const JsonValue value = m_model->lineAt(child).info.value;
        if (value.isContainer() && static_cast<int>(value.childCount()) < linesLeft) {
            linesLeft -= m_model->rowCount(child);
            expand(child);
            unfold(child, linesLeft);
        }
    }
}

void FieldTree::placeSliders()
{
    setColumnHidden(FieldModel::Slider, !m_model->showsSections() || placeSlidersBeneath({}) == 0);
    sizeColumns();
}

int FieldTree::placeSlidersBeneath(const QModelIndex& parent)
{
    int count = 0;
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex index = m_model->index(row, FieldModel::Slider, parent);
        const FieldLine& line = m_model->lineAt(index);
        const bool isNumber = !line.isAdder && line.info.shown().isNumber() && line.info.rows.tables.empty();
        std::vector<double> stops = isNumber ? sliderStops(line.info.schema) : std::vector<double>();
        if (stops.empty() != !indexWidget(index))
            setIndexWidget(index, stops.empty() ? nullptr : new FieldSlider(m_session));
        if (auto* slider = static_cast<FieldSlider*>(indexWidget(index))) {
            slider->showCell(line.info, std::move(stops));
            ++count;
        }
        if (isExpanded(index.siblingAtColumn(0)))
            count += placeSlidersBeneath(index.siblingAtColumn(0));
    }
    return count;
}

void FieldTree::sizeColumns()
{
    const int letter = fontMetrics().averageCharWidth();
    const bool hasSliders = !isColumnHidden(FieldModel::Slider);
    setColumnWidth(FieldModel::Name, std::min(width() * (hasSliders ? 30 : 45) / 100, letter * (hasSliders ? 30 : 40)));
    if (hasSliders)
        setColumnWidth(FieldModel::Slider, std::max(width() * 36 / 100, width() - letter * 66));
}

void FieldTree::reveal(const Cell& cell)
{
    const QModelIndex index = m_model->indexOf(cell);
    if (!index.isValid())
        return;
    expand(index.siblingAtColumn(0));
    setCurrentIndex(index);
    scrollTo(index);
}

void FieldTree::activate(const QModelIndex& index)
{
    const FieldLine line = m_model->lineAt(index);
    const QModelIndex name = index.siblingAtColumn(FieldModel::Name);
    if (line.isAdder && line.isElement && (line.info.isContainer() || line.info.isFlag())) {
        // The new element takes the place of the line that added it.
        if (setCell(m_session, line.info.cell, starterJson(line.info.schema, line.info.example))) {
            expand(name);
            setCurrentIndex(m_model->index(0, FieldModel::Value, name));
        }
    } else if (line.isAdder || (line.hasOwnKey && index == name)) {
        setCurrentIndex(name);
        edit(name);
    } else if (line.hasLinesBeneath()) {
        setExpanded(name, !isExpanded(name));
    } else if (!line.info.isFlag()) {
        setCurrentIndex(index.siblingAtColumn(FieldModel::Value));
        edit(currentIndex());
    }
}

void FieldTree::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex index = state() == EditingState ? QModelIndex() : currentIndex();
    const bool removes = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (index.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        activate(index);
    else if (index.isValid() && removes && m_model->lineAt(index).isRemovable())
        clearCell(m_session, Cell(m_model->lineAt(index).info.cell));
    else
        QTreeView::keyPressEvent(event);
}

QModelIndex FieldTree::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // A tree spends Left and Right on folding. Here they first cross between a name and its value.
    const QModelIndex current = currentIndex();
    if (action == MoveLeft && current.column() > FieldModel::Name)
        return current.siblingAtColumn(current.column() > FieldModel::Value ? FieldModel::Value : FieldModel::Name);
    if (action == MoveRight && current.column() == FieldModel::Name &&
        (!m_model->hasChildren(current) || isExpanded(current)))
        return current.siblingAtColumn(FieldModel::Value);
    return QTreeView::moveCursor(action, modifiers);
}

void FieldTree::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    sizeColumns();
}

void FieldTree::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    explainCurrent();
}

void FieldTree::explainCurrent()
{
    const bool hasCell = currentIndex().isValid() && !m_model->lineAt(currentIndex()).isAdder;
    Q_EMIT explained(hasCell ? explanationOf(*m_model->project(), m_model->lineAt(currentIndex()).info) : QString());
}

FieldForm::FieldForm(Session& session) : m_tree(new FieldTree(session)), m_help(makePlainLabel("cellHelp"))
{
    m_help->setAlignment(Qt::AlignTop);
    m_help->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(m_tree, &FieldTree::explained, m_help, &QLabel::setText);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tree, 1);
    column->addWidget(m_help, 1);
    setFocusProxy(m_tree);
}

void FieldForm::resizeEvent(QResizeEvent*)
{
    // A height that followed the text would move the tree's lines under the pointer.
    const int lineHeight = m_help->fontMetrics().lineSpacing();
    m_help->setMaximumHeight(std::clamp(height() / 6 / lineHeight, 2, 6) * lineHeight + 18);
}

} // namespace assay::ui
