#include "views/common/Progress.h"

#include "views/common/PanelParts.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <memory>

namespace footlight::views {

namespace {

/// No window is active just after a file dialog, or during a drop from the desktop.
QWidget* frontWindow()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && window->inherits("QMainWindow"))
            return window;
    }
    return QApplication::activeWindow();
}

class ProgressDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgressDialog)

public:
    ProgressDialog(const QString& title, std::atomic<bool>& isCancelled)
        : QDialog(frontWindow())
        , m_isCancelled(isCancelled)
        , m_label(wrappingLabel(QStringLiteral("progressLabel"), this))
        , m_bar(new QProgressBar(this))
    {
        setObjectName(QStringLiteral("progress"));
        setWindowTitle(title);
        setMinimumWidth(380);
        m_label->setWordWrap(false);
        m_bar->setAccessibleName(title);
        m_bar->setTextVisible(false);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{m_label, m_bar, buttons})
            column->addWidget(part);
    }

    /// Until something is done, the bar only shows that work goes on.
    void showStep(const QString& text, double done)
    {
        constexpr int steps = 1000;
        m_bar->setRange(0, done > 0 ? steps : 0);
        m_bar->setValue(static_cast<int>(done * steps));
        m_label->setText(m_isCancelled ? tr("Cancelling…") : text);
    }

    /// Stays open until the work has noticed.
    void reject() override { m_isCancelled = true; }

private:
    std::atomic<bool>& m_isCancelled;
    QLabel* m_label;
    QProgressBar* m_bar;
};

bool waitWithProgress(const QString& title, const std::function<QString()>& describe,
                      const std::function<void(const Advance&)>& work)
{
    std::atomic<double> done = 0;
    std::atomic<bool> isCancelled = false;
    const std::unique_ptr<QThread> worker(QThread::create([&] {
        work([&](double fraction) {
            done = fraction;
            return !isCancelled;
        });
    }));
    worker->start();
    constexpr int momentMilliseconds = 300;
    if (worker->wait(momentMilliseconds))
        return true;

    ProgressDialog dialog(title, isCancelled);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        dialog.showStep(describe(), done);
        if (worker->isFinished())
            dialog.accept();
    });
    poll.start(50);
    dialog.showStep(describe(), done);
    if (dialog.exec() != QDialog::Accepted)
        isCancelled = true;
    worker->wait();
    return !isCancelled;
}

} // namespace

bool workWithProgress(const QString& title, const QStringList& names, const StepOfWork& work)
{
    std::atomic<qsizetype> current = 0;
    const auto describe = [&] {
        if (names.size() == 1)
            return names.front();
        return ProgressDialog::tr("%1 of %2: %3").arg(current + 1).arg(names.size()).arg(names[current]);
    };
    if (names.isEmpty())
        return true;
    return waitWithProgress(title, describe, [&](const Advance& advance) {
        const Advance withinStep = [&](double done) {
            return advance((static_cast<double>(current) + done) / static_cast<double>(names.size()));
        };
        for (qsizetype index = 0; index < names.size() && withinStep(index == 0 ? 0 : 1); ++index) {
            current = index;
            work(index, withinStep);
        }
    });
}

bool workWithProgress(const QString& title, const QString& name, const std::function<void(const Advance&)>& work)
{
    return waitWithProgress(title, [&] { return name; }, work);
}

} // namespace footlight::views
