#include "analysis/lab/variants.h"
#include "authoring/saved_version.h"
#include "ui/dialogs/messages.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFormLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>

namespace assay::ui {
namespace {

Result<LabResult> compareWithSaved(const Workspace& workspace, const std::vector<std::string>& variants,
                                   const BatchPlan& plan, const Monitor& monitor)
{
    std::vector<std::pair<std::string, Result<ContentPtr>>> sides{{"saved", contentOf(openSaved(workspace))}};
    if (!workspace.unsavedFiles().empty())
        sides.emplace_back("unsaved", workspace.state().content());
    for (const std::string& name : variants) {
        const auto state = openVariant(workspace, name);
        sides.emplace_back("variant " + name, state ? contentOf(*state) : state.failure());
    }
    if (sides.size() == 1)
        return Failure{"there is nothing to compare the saved data with; edit it, or tick a variant"};
    std::vector<ContentPtr> contents;
    for (const auto& [name, content] : sides) {
        if (const auto checked = content ? checkPlan(*content, plan) : content.failure(); !checked)
            return Failure{name + ": " + checked.error()};
        contents.push_back(*content);
    }
    LabResult result;
    std::vector<NamedBatch> named;
    for (Batch& batch : runBatches(contents, plan, monitor)) {
        const std::size_t side = named.size();
        result.batches.push_back({named.emplace_back(NamedBatch{sides[side].first, std::move(batch)}), contents[side]});
    }
    if (named.front().batch.runs.empty())
        return Failure{"stopped before any run had finished"};
    result.report = comparisonOf(named);
    return result;
}

class ComparePage : public LabPage {
public:
    ComparePage(Session& session, const WatchReplay& watch)
        : LabPage(
              session, watch, "labComparePage", tr("Compare"),
              tr("Plays the same seeds on the saved data, on your unsaved edits and on each ticked variant, and says "
                 "which differences are more than luck.")),
          m_plan(new PlanFields(40, true)), m_variants(new QListWidget)
    {
        m_variants->setObjectName("labVariants");
        m_variants->setAccessibleName(tr("Variants"));
        m_variants->setFixedHeight(lineHeightIn(*this) * 3);
        form().addRow(m_plan);
        form().addRow(tr("Variants"), m_variants);
        addButton("labRun", tr("Compare"), [this] { run(); });
        addButton("labKeep", tr("Keep edits as a variant…"), [this] { keep(); });
        m_promote = addButton("labPromote", tr("Promote"), [this] { promote(); });
        m_delete = addButton("labDelete", tr("Delete"), [this] { remove(); });
        connect(m_variants, &QListWidget::currentRowChanged, this, [this] { showButtons(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { relist(); }

private:
    [[nodiscard]] std::string chosen() const { return m_variants->currentItem()->text().toStdString(); }

    [[nodiscard]] std::vector<std::string> variantsWith(Qt::CheckState state) const
    {
        std::vector<std::string> names;
        for (int line = 0; line < m_variants->count(); ++line) {
            if (m_variants->item(line)->checkState() == state)
                names.push_back(m_variants->item(line)->text().toStdString());
        }
        return names;
    }

    void relist()
    {
        const std::vector<std::string> unticked = variantsWith(Qt::Unchecked);
        m_variants->clear();
        for (const std::string& name : listVariants(*session().workspace()))
            (new QListWidgetItem(qt(name), m_variants))
                ->setCheckState(std::ranges::count(unticked, name) > 0 ? Qt::Unchecked : Qt::Checked);
        form().setRowVisible(m_variants, m_variants->count() > 0);
        m_variants->setCurrentRow(0);
        showButtons();
    }

    void showButtons()
    {
        for (QPushButton* button : {m_promote, m_delete})
            button->setVisible(m_variants->currentItem() != nullptr);
    }

    void run()
    {
        start([variants = variantsWith(Qt::Checked), plan = m_plan->plan()](const Workspace& workspace,
                                                                            const Monitor& monitor) {
            return compareWithSaved(workspace, variants, plan, monitor);
        });
    }

    /// The edits leave the data, so that the next variant starts from what is saved. Undo brings them back.
    void keep()
    {
        bool isConfirmed = false;
        const QString name =
            QInputDialog::getText(this, tr("Keep a variant"), tr("A name for the unsaved edits, which move there:"),
                                  QLineEdit::Normal, {}, &isConfirmed)
                .trimmed();
        if (!isConfirmed)
            return;
        const Workspace& workspace = *session().workspace();
        if (const auto saved = saveVariant(workspace, name.toStdString()); !saved)
            return showFailure(saved.error());
        session().change(tr("Edits kept as the variant %1").arg(name), {}, changeToSaved(workspace));
        relist();
    }

    void promote()
    {
        if (session().change(tr("Variant %1 promoted").arg(qt(chosen())), {},
                             changeToPromote(*session().workspace(), chosen())))
            Q_EMIT session().noticed(tr("The variant's edits are now unsaved edits of the data."));
    }

    void remove()
    {
        const std::string name = chosen();
        if (ask(*this, tr("Delete the variant %1? That cannot be undone.").arg(qt(name)),
                QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
            return;
        if (const auto removed = removeVariant(*session().workspace(), name); !removed)
            showFailure(removed.error());
        relist();
    }

    PlanFields* m_plan;
    QListWidget* m_variants;
    QPushButton* m_promote;
    QPushButton* m_delete;
};

} // namespace

QWidget* makeComparePage(Session& session, const WatchReplay& watch)
{
    return new ComparePage(session, watch);
}

} // namespace assay::ui
