#include "views/cast/Progress.h"

#include "views/PanelParts.h"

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
    ProgressDialog(const QString& title, const QStringList& names, std::atomic<bool>& isCancelled)
        : QDialog(frontWindow())
        , m_names(names)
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
        m_bar->setRange(0, names.size() > 1 ? static_cast<int>(names.size()) : 0);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{m_label, m_bar, buttons})
            column->addWidget(part);
    }

    void showStep(qsizetype index)
    {
        m_bar->setValue(static_cast<int>(index));
        m_label->setText(m_isCancelled ? tr("Cancelling…")
                                       : tr("%1 of %2: %3").arg(index + 1).arg(m_names.size()).arg(m_names[index]));
    }

    /// Stays open until the work has noticed.
    void reject() override { m_isCancelled = true; }

private:
    QStringList m_names;
    std::atomic<bool>& m_isCancelled;
    QLabel* m_label;
    QProgressBar* m_bar;
};

} // namespace

bool workWithProgress(const QString& title, const QStringList& names, const StepOfWork& work)
{
    if (names.isEmpty())
        return true;
    std::atomic<qsizetype> current = 0;
    std::atomic<bool> isCancelled = false;
    const std::unique_ptr<QThread> worker(QThread::create([&] {
        for (qsizetype index = 0; index < names.size() && !isCancelled; ++index) {
            current = index;
            work(index, [&] { return isCancelled.load(); });
        }
    }));
    worker->start();
    constexpr int momentMilliseconds = 300;
    if (worker->wait(momentMilliseconds))
        return true;

    ProgressDialog dialog(title, names, isCancelled);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        dialog.showStep(current);
        if (worker->isFinished())
            dialog.accept();
    });
    poll.start(50);
    dialog.showStep(current);
    if (dialog.exec() != QDialog::Accepted)
        isCancelled = true;
    worker->wait();
    return !isCancelled;
}

} // namespace footlight::views
