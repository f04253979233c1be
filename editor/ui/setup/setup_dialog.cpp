#include "ui/setup/setup_dialog.h"

#include "authoring/inference/setup.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

class SetupDialog : public QDialog {
public:
    SetupDialog(QWidget& parent, Setup& setup)
        : QDialog(&parent), m_setup(setup), m_tree(new QTreeWidget), m_evidence(makePlainLabel("setupEvidence")),
          m_dialect(new QCheckBox)
    {
        setWindowTitle(tr("Set up the project"));
        const int digit = fontMetrics().horizontalAdvance('0');
        resize(QSize(digit * 140, lineHeightIn(*this) * 28).boundedTo(parent.size()));
        QLabel* introduction = makePlainLabel("setupIntroduction");
        introduction->setText(tr("Assay worked these out from the data. Untick any that is wrong. The rest go into "
                                 "project.assay and a schema for each table, and what breaks them is then an error "
                                 "instead of a warning. No data file changes."));
        m_tree->setAccessibleName(tr("Guesses"));
        m_tree->setHeaderLabels({tr("Table or reference"), tr("Evidence")});
        m_tree->setUniformRowHeights(true);
        m_tree->setColumnWidth(0, digit * 46);
        fillTree();
        m_evidence->setMinimumHeight(fontMetrics().height() * 2);
        m_evidence->setAlignment(Qt::AlignTop);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Set Up"));
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{introduction, m_tree, m_evidence, m_dialect, buttons})
            column->addWidget(widget, widget == m_tree ? 1 : 0);
        m_dialect->setVisible(setup.fittingDialect.has_value());
        if (setup.fittingDialect)
            m_dialect->setText(tr("The game reads the &dialect \"%1\": the data has %2")
                                   .arg(qt(dialectName(*setup.fittingDialect)), qt(setup.dialectEvidence)));

        connect(m_tree, &QTreeWidget::itemChanged, this, &SetupDialog::followTicks);
        connect(m_tree, &QTreeWidget::currentItemChanged, this,
                [this](const QTreeWidgetItem* item) { m_evidence->setText(item ? item->text(1) : QString()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    [[nodiscard]] std::optional<Dialect> dialect() const
    {
        return m_dialect->isChecked() ? m_setup.fittingDialect : std::nullopt;
    }

private:
    void fillTree()
    {
        std::map<std::string, QTreeWidgetItem*> tables;
        for (const Proposal& proposal : m_setup.proposals) {
            // A table that is declared already is only a heading for its new references.
            if (proposal.kind != Proposal::Kind::Table && !tables.contains(proposal.table))
                tables[proposal.table] = new QTreeWidgetItem(m_tree, {qt(proposal.table)});
            const bool isTable = proposal.kind == Proposal::Kind::Table;
            auto* item = isTable ? tables[proposal.table] = new QTreeWidgetItem(m_tree)
                                 : new QTreeWidgetItem(tables.at(proposal.table));
            item->setText(0, isTable                                   ? qt(proposal.table)
                             : proposal.kind == Proposal::Kind::Recipe ? tr("Its rows are recipes")
                             : proposal.path.empty()                   ? tr("The row's value")
                                                                       : qt(proposal.path));
            item->setText(1, qt(proposal.evidence));
            item->setCheckState(0, proposal.isAccepted ? Qt::Checked : Qt::Unchecked);
            item->setSizeHint(0, {0, lineHeightIn(*this) - 4});
            if (isTable)
                item->setIcon(0, icon("table"));
            m_items.push_back(item);
        }
        m_tree->expandAll();
        followTicks();
    }

    /// What needs something that is unticked is greyed, and keeps its own tick for when that comes back.
    void followTicks()
    {
        const QSignalBlocker quiet(m_tree);
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            Proposal& proposal = m_setup.proposals[index];
            proposal.isAccepted = m_items[index]->checkState(0) == Qt::Checked;
            m_items[index]->setDisabled(
                !std::ranges::all_of(proposal.needs, std::bind_front(&Setup::applies, &m_setup)));
        }
    }

    Setup& m_setup;
    QTreeWidget* m_tree;
    QLabel* m_evidence;
    QCheckBox* m_dialect;
    std::vector<QTreeWidgetItem*> m_items; ///< By proposal.
};

/// Shows each guess with its evidence, and makes those that the user keeps one step of the history.
void reviewSetup(Session& session, QWidget& parent)
{
    auto setup = runWithProgress(
        &parent, QDialog::tr("Reading the data"),
        [workspace = *session.workspace()](Progress&) { return proposeSetup(workspace); }, Cancel::Abandons);
    if (!setup)
        return;
    if (!*setup) {
        Q_EMIT session.refused(qt(setup->error()));
    } else if ((*setup)->proposals.empty() && !(*setup)->fittingDialect) {
        Q_EMIT session.noticed(QDialog::tr("The project file has every table already."));
    } else if (SetupDialog dialog(parent, **setup);
               dialog.exec() == QDialog::Accepted &&
               session.change(QDialog::tr("Set up the project"), {},
                              planSetup(*session.workspace(), **setup, dialog.dialect()))) {
        Q_EMIT session.noticed(QDialog::tr("The project is set up. Save to write project.assay and the schemas."));
    }
}

} // namespace

void addSetup(QMainWindow& window, Session& session)
{
    auto* review = new QAction(icon("settings"), QMenu::tr("Set &Up the Project…"), &window);
    review->setObjectName("setUp");
    review->setToolTip(QMenu::tr("The tables and references are guessed from the data. Review and confirm them."));
    review->setEnabled(false);
    QObject::connect(review, &QAction::triggered, &window, [&] { reviewSetup(session, window); });
    QMenu* menu = window.findChild<QMenu*>("fileMenu");
    const QList<QAction*> actions = menu->actions();
    menu->insertAction(*std::ranges::find_if(actions, &QAction::isSeparator), review);

    auto* button = new QToolButton;
    button->setDefaultAction(review);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* offer = window.findChild<QToolBar*>("toolbar")->addWidget(button);
    offer->setVisible(false);
    for (const auto signal : {&Session::opened, &Session::changed}) {
        QObject::connect(&session, signal, review, [review, offer, &session] {
            const ProjectSpec& spec = session.project()->snapshot().spec();
            review->setEnabled(spec.game.empty());
            offer->setVisible(spec.isInferred);
        });
    }
}

} // namespace assay::ui
