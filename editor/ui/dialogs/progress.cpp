#include "ui/dialogs/progress.h"

#include "ui/text.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

constexpr int momentMs = 200;
constexpr int barSteps = 1000;

/// Unlike a clone, it does not claim to come from the window system.
std::unique_ptr<QEvent> copyOfInput(const QEvent& event)
{
    if (event.type() == QEvent::KeyPress) {
        const auto& key = static_cast<const QKeyEvent&>(event);
        return std::make_unique<QKeyEvent>(key.type(), key.key(), key.modifiers(), key.text());
    }
    auto copy = std::make_unique<QInputMethodEvent>();
    copy->setCommitString(static_cast<const QInputMethodEvent&>(event).commitString());
    return copy;
}

/// Covers a window and takes the input of every other. Unlike a modal dialog, it leaves the keyboard focus where it is.
class ProgressVeil : public QWidget {
public:
    ProgressVeil(QWidget* window, const QString& title) : QWidget(window)
    {
        setObjectName("progress");
        auto* card = new QFrame;
        card->setObjectName("progressCard");
        card->setFixedWidth(fontMetrics().averageCharWidth() * 56);
        m_title->setText(title + "…");
        m_bar->setAccessibleName(title);
        m_bar->setTextVisible(false);
        m_bar->setFixedHeight(6);
        m_cancel->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(20, 18, 20, 18);
        column->setSpacing(14);
        column->addWidget(m_title);
        column->addWidget(m_bar);
        column->addWidget(m_cancel, 0, Qt::AlignRight);
        (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
        if (window)
            resize(window->size());
        qApp->installEventFilter(this);
    }

    ~ProgressVeil() override
    {
        for (auto& [target, event] : m_typedAhead) {
            if (target)
                QCoreApplication::postEvent(target, event.release());
        }
    }

    QPushButton& cancelButton() { return *m_cancel; }

    void follow(const Progress& progress)
    {
        m_bar->setMaximum(progress.share() < 0 ? 0 : barSteps);
        m_bar->setValue(static_cast<int>(progress.share() * barSteps));
        if (progress.isCancelled()) {
            m_title->setText(tr("Stopping…"));
            m_cancel->setEnabled(false);
        }
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), QColor(0, 0, 0, 90)); }

    bool eventFilter(QObject* target, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::Resize:
            if (target == parent())
                resize(parentWidget()->size());
            return false;
        case QEvent::ShortcutOverride:
            // Accepting it makes the key an ordinary press, which is dropped below.
            event->accept();
            return true;
        case QEvent::KeyPress:
        case QEvent::InputMethod:
            // A job that cannot be cancelled follows an edit or a save, and whoever made that may be typing on.
            if (m_cancel->isHidden())
                keepForLater(target, *event);
            else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
                m_cancel->click();
            return true;
        case QEvent::Close: event->ignore(); return true;
        case QEvent::Shortcut: return true;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseMove:
        case QEvent::Wheel:
        case QEvent::ContextMenu: return target->isWidgetType() && target != m_cancel;
        default: return false;
        }
    }

private:
    /// A posted key sets off no shortcut, and what follows a lost one could do harm, so the first ends the keeping.
    void keepForLater(QObject* target, const QEvent& event)
    {
        if (event.type() == QEvent::KeyPress) {
            const QKeyCombination keys = static_cast<const QKeyEvent&>(event).keyCombination();
            const auto isItsAction = [keys](const QAction* action) { return action->shortcuts().contains(keys); };
            m_hasMetShortcut = m_hasMetShortcut || keys.keyboardModifiers().testFlag(Qt::ControlModifier) ||
                               std::ranges::any_of(window()->findChildren<QAction*>(), isItsAction);
        }
        if (!m_hasMetShortcut)
            m_typedAhead.emplace_back(target, copyOfInput(event));
    }

    QLabel* m_title = makePlainLabel("progressTitle");
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_cancel = new QPushButton(tr("Cancel"));
    std::vector<std::pair<QPointer<QObject>, std::unique_ptr<QEvent>>> m_typedAhead;
    bool m_hasMetShortcut = false;
};

void waitBehindVeil(QWidget* window, const QString& title, const QThread& worker, Progress& progress, Cancel cancel)
{
    ProgressVeil veil(window, title);
    QEventLoop loop;
    QTimer refresh;
    QObject::connect(&refresh, &QTimer::timeout, &veil, [&] { veil.follow(progress); });
    QObject::connect(&worker, &QThread::finished, &loop, &QEventLoop::quit);
    QObject::connect(&veil.cancelButton(), &QPushButton::clicked, &loop, [&] {
        progress.cancel();
        if (cancel == Cancel::Abandons)
            loop.quit();
    });
    veil.cancelButton().setVisible(cancel != Cancel::Never);
    veil.follow(progress);
    refresh.start(50);
    veil.show();
    // At start-up the project is opened before the window is shown.
    veil.window()->show();
    if (!worker.isFinished())
        loop.exec();
}

} // namespace

bool runOnWorker(QWidget* parent, const QString& title, std::function<void(Progress&)> job, Cancel cancel)
{
    const auto progress = std::make_shared<Progress>();
    std::unique_ptr<QThread> worker(QThread::create([progress, job = std::move(job)] { job(*progress); }));
    worker->start();
    if (worker->wait(momentMs))
        return true;
    waitBehindVeil(parent ? parent->window() : nullptr, title, *worker, *progress, cancel);

    if (cancel == Cancel::Abandons && progress->isCancelled()) {
        QThread* stray = worker.release();
        QObject::connect(qApp, &QCoreApplication::aboutToQuit, stray, [stray] { stray->wait(); });
        QObject::connect(stray, &QThread::finished, stray, &QObject::deleteLater);
        if (stray->isFinished())
            stray->deleteLater();
    } else {
        worker->wait();
    }
    return !progress->isCancelled();
}

bool isWaitingForJob()
{
    return std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* window) {
        return window->objectName() == "progress" ||
               window->findChild<QWidget*>("progress", Qt::FindDirectChildrenOnly);
    });
}

} // namespace assay::ui
