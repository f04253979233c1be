#include "ui/search/find_panel.h"

#include "base/text.h"
#include "ui/search/replace_dialog.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace assay::ui {

struct FindPanel::Results {
    ShownProjectPtr project;
    std::vector<FoundValue> listed;
    std::size_t count = 0;
};

class FindPanel::ResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(Results results)
    {
        beginResetModel();
        m_results = std::move(results);
        endResetModel();
    }

    /// The result's cell in `project`, which may be newer than the search.
    [[nodiscard]] std::optional<Cell> cellIn(const ShownProjectPtr& project, int line) const
    {
        const FoundValue& found = m_results.listed[line];
        auto cell = project == m_results.project ? Cell{found.row, found.field} : project->cellAt(addressOf(found));
        if (cell)
            cell->isKey = found.kind == FoundValue::Kind::Key;
        return cell;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_results.listed.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        constexpr std::size_t longestText = 300;
        const FoundValue& found = m_results.listed[index.row()];
        if (role == Qt::DisplayRole)
            return qt(index.column() == 0 ? addressOf(found) : shorten(found.text, longestText));
        return role == Qt::ForegroundRole && index.column() == 0 ? QVariant(QColor(colours::reference)) : QVariant();
    }

private:
    [[nodiscard]] std::string addressOf(const FoundValue& found) const
    {
        return m_results.project->snapshot().addressOf(found.row, found.field);
    }

    Results m_results;
};

namespace {

QLineEdit* makeSearchField(const char* name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

} // namespace

FindPanel::FindPanel(Session& session)
    : m_session(session), m_text(makeSearchField("findText", tr("Find"))),
      m_replacement(makeSearchField("replaceText", tr("Replace with"))), m_matchesCase(new QCheckBox(tr("Match case"))),
      m_isWholeValue(new QCheckBox(tr("Whole value"))), m_scope(new QComboBox),
      m_replaceAll(new QPushButton(tr("Replace All…"))), m_count(new QLabel), m_list(new QTableView),
      m_results(new ResultModel(this))
{
    arrange();
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    const auto searchSoon = [this] { m_pause.start(); };
    connect(&m_pause, &QTimer::timeout, this, &FindPanel::startSearch);
    connect(m_text, &QLineEdit::textChanged, this, searchSoon);
    connect(m_matchesCase, &QCheckBox::toggled, this, searchSoon);
    connect(m_isWholeValue, &QCheckBox::toggled, this, searchSoon);
    connect(m_scope, &QComboBox::currentIndexChanged, this, searchSoon);
    connect(&session, &Session::changed, this, searchSoon);
    connect(&session, &Session::rearranged, this, &FindPanel::listTables);
    connect(&session, &Session::opened, this, &FindPanel::listTables);

    connect(m_text, &QLineEdit::returnPressed, this, &FindPanel::goToNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindPanel::replaceAll);
    connect(m_replaceAll, &QPushButton::clicked, this, &FindPanel::replaceAll);
    connect(m_list, &QTableView::clicked, this, [this](const QModelIndex& index) { goTo(index, true); });
    connect(m_list, &QTableView::activated, this, [this](const QModelIndex& index) { goTo(index, true); });
}

void FindPanel::arrange()
{
    m_matchesCase->setObjectName("matchCase");
    m_isWholeValue->setObjectName("wholeValue");
    m_scope->setObjectName("findScope");
    m_scope->setAccessibleName(tr("Where to look"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_count->setObjectName("findCount");
    m_list->setObjectName("findResults");
    m_list->setAccessibleName(tr("Matches"));
    m_list->setModel(m_results);
    m_list->setSelectionBehavior(QTableView::SelectRows);
    m_list->setSelectionMode(QTableView::SingleSelection);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setTabKeyNavigation(false);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(lineHeightIn(*this));
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    // The dock is wide and low, so the fields stand beside the results.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 0, 0);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(m_replacement, 1, 0, 1, 2);
    grid->addWidget(m_matchesCase, 2, 0);
    grid->addWidget(m_isWholeValue, 2, 1);
    grid->addWidget(m_scope, 0, 2);
    grid->addWidget(m_replaceAll, 1, 2);
    grid->addWidget(m_count, 3, 0, 1, 3, Qt::AlignTop);
    grid->addWidget(m_list, 0, 3, 4, 1);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(3, 1);
}

void FindPanel::listTables()
{
    const QString chosen = m_scope->currentText();
    m_scope->clear();
    m_scope->addItem(tr("All tables"));
    for (const TableSpec& table : m_session.project()->snapshot().spec().tables)
        m_scope->addItem(qt(table.name));
    m_scope->setCurrentIndex(std::max(m_scope->findText(chosen), 0));
}

void FindPanel::startFinding()
{
    m_text->setFocus();
    m_text->selectAll();
}

void FindPanel::startReplacing()
{
    QLineEdit* next = m_text->text().isEmpty() ? m_text : m_replacement;
    next->setFocus();
    next->selectAll();
}

void FindPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_pause.start();
}

ValueSearch FindPanel::search() const
{
    const int scope = m_scope->currentIndex();
    return {TextQuery(m_text->text().toStdString(), {m_matchesCase->isChecked(), m_isWholeValue->isChecked()}),
            scope > 0 ? std::optional<TableIndex>(scope - 1) : std::nullopt};
}

void FindPanel::startSearch()
{
    m_job.cancel();
    if (m_text->text().isEmpty() || !isVisible() || !m_session.project())
        return showResults({});

    m_job.start([this, project = m_session.project(), wanted = search()](const std::stop_token& stop) {
        constexpr std::size_t mostListed = 10'000;
        Results results{project};
        const auto note = [&](FoundValue found) {
            if (results.count++ < mostListed)
                results.listed.push_back(std::move(found));
        };
        forEachFound(project->snapshot(), wanted, note, stop);
        return [this, results = std::move(results)] { showResults(results); };
    });
}

void FindPanel::showResults(Results results)
{
    QString count = results.count == 1 ? tr("1 match") : tr("%L1 matches").arg(results.count);
    if (results.count > results.listed.size())
        count += tr("; the first %L1 are listed").arg(results.listed.size());
    m_count->setText(results.project ? count : QString());
    m_replaceAll->setEnabled(results.count > 0);
    m_results->reset(std::move(results));
}

void FindPanel::goTo(const QModelIndex& index, bool takeFocus)
{
    if (const auto cell = m_results->cellIn(m_session.project(), index.row()))
        Q_EMIT m_session.cellRequested(*cell, takeFocus);
}

void FindPanel::goToNext()
{
    if (const int count = m_results->rowCount(); count > 0) {
        m_list->setCurrentIndex(m_results->index((m_list->currentIndex().row() + 1) % count, 0));
        goTo(m_list->currentIndex(), false);
        m_text->setFocus();
    }
}

void FindPanel::replaceAll()
{
    if (!m_text->text().isEmpty())
        confirmReplace(m_session, *this, search(), m_text->text(), m_replacement->text());
}

} // namespace assay::ui
