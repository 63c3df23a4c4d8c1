#include "app/editor/files/Autosave.h"

#include "views/document/Document.h"

#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUuid>

namespace footlight::app {

namespace {

constexpr std::chrono::milliseconds shortestAutosaveWait(3000);
constexpr std::chrono::milliseconds longestAutosaveWait(30'000);

} // namespace

Autosave::Autosave(views::Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    // With one thread, writes and discards happen in the order in which they were asked for.
    m_worker.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestAutosaveWait);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &views::Document::wasReset, this, &Autosave::discard);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { isClean ? discard() : schedule(); });
}

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/recovery";
}

void Autosave::describe(const QString& name, const QString& home)
{
    m_name = name;
    m_home = home;
}

void Autosave::adopt(std::shared_ptr<storage::RecoveryCopy> copy)
{
    discard();
    m_copy = std::move(copy);
}

void Autosave::schedule()
{
    if (!m_timer.isActive() && !m_document.history().isClean())
        m_timer.start();
}

void Autosave::write()
{
    m_timer.stop();
    if (m_isWriting || m_document.history().isClean())
        return schedule();
    if (!m_copy)
        m_copy = std::make_shared<storage::RecoveryCopy>(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128));
    m_isWriting = true;
    m_worker.start([this, copy = m_copy, movie = m_document.wholeSettledMovie(), name = m_name, home = m_home] {
        QElapsedTimer clock;
        clock.start();
        const Result<void> outcome = copy->write(movie, name, home);
        const std::chrono::milliseconds taken(clock.elapsed());
        QMetaObject::invokeMethod(this, [this, outcome, taken] { finish(outcome, taken); });
    });
}

void Autosave::finish(const Result<void>& outcome, std::chrono::milliseconds taken)
{
    m_isWriting = false;
    // A large movie is copied less often, so that it does not keep a processor busy.
    const std::chrono::milliseconds wait = std::clamp(10 * taken, shortestAutosaveWait, longestAutosaveWait);
    if (!m_timer.isActive())
        m_timer.setInterval(outcome ? wait : longestAutosaveWait);
    const bool hadFailed = std::exchange(m_hasFailed, !outcome);
    if (outcome)
        return emit written();
    schedule();
    if (!hadFailed)
        emit failed(QString::fromStdString(outcome.error().message));
}

void Autosave::discard()
{
    m_timer.stop();
    if (m_copy)
        m_worker.start([copy = std::exchange(m_copy, nullptr)] { copy->discard(); });
}

} // namespace footlight::app
