#include "app/editor/preview/LiveTuning.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/preview/ChangeList.h"
#include "app/editor/workspace/TuningBar.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

#include <QScopedValueRollback>

namespace footlight::app {

LiveTuning::LiveTuning(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                       runtime::MediaSource& media, TuningBar& bar, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_player(player)
    , m_media(media)
    , m_bar(bar)
    , m_keep(actions.add(this, "keep-tuning", tr("&Keep Changes Made While Playing"), {}, [this] { conclude(); }))
    , m_revert(actions.add(this, "revert-tuning", tr("Re&vert Changes Made While Playing"), {}, [this] { revert(); }))
{
    m_review.setSingleShot(true);
    connect(&m_review, &QTimer::timeout, this, &LiveTuning::review);
    connect(&bar, &TuningBar::keepChosen, m_keep, &QAction::trigger);
    connect(&bar, &TuningBar::revertChosen, m_revert, &QAction::trigger);
    connect(&player, &player::Player::stateChanged, this, &LiveTuning::followPlayer);
    connect(&document, &views::Document::changed, this, [this] { m_player.tune(m_document.wholeMovie()); });
    connect(&document, &views::Document::wasReset, this, &LiveTuning::conclude);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LiveTuning::followHistory);
    conclude();
}

void LiveTuning::followPlayer()
{
    const bool isRunning = m_player.state() != player::Player::State::Stopped;
    if (isRunning == m_isRunning)
        return;
    if (isRunning) {
        conclude();
        m_run = Run{m_document.wholeSettledMovie(), m_document.history().index()};
    } else {
        m_lastStep = m_document.history().index();
        // Later, because an undo that moves the playhead stops the movie from inside the history.
        m_review.start(0);
    }
    m_isRunning = isRunning;
}

void LiveTuning::followHistory(int index)
{
    if (!m_run || m_isFolding)
        return;
    if (m_isRunning)
        m_run->wentBack = m_run->wentBack || index < m_run->firstStep;
    else if (index != m_lastStep)
        conclude();
}

void LiveTuning::review()
{
    if (m_document.isInGesture()) {
        m_review.start(100);
        return;
    }
    if (!m_run || m_run->start == m_document.wholeMovie()) {
        conclude();
        return;
    }
    if (!m_run->wentBack && m_lastStep > m_run->firstStep + 1)
        foldSteps();
    m_bar.showChanges(listChanges(m_run->start, m_document.wholeMovie(), m_media));
    for (QAction* action : {m_keep, m_revert})
        action->setEnabled(true);
}

void LiveTuning::foldSteps()
{
    // The document ends as it began, so its views need not see it go back and forth.
    const QSignalBlocker unseen(m_document);
    const QScopedValueRollback folding(m_isFolding, true);
    QUndoStack& history = m_document.history();
    const movie::Movie tuned = m_document.movie();
    const views::Selection selection = m_document.selection();
    const Frame frame = m_document.frame();
    const bool wasSaved = history.isClean();
    history.setIndex(m_run->firstStep);
    m_document.setFrame(frame);
    m_document.apply(tr("Changes Made While Playing"), tuned, selection);
    if (wasSaved)
        history.setClean();
    m_lastStep = history.index();
}

void LiveTuning::revert()
{
    // Commit any typing first. Committed later, it would withdraw the offer.
    m_document.settle();
    const std::optional<Run> run = m_run;
    conclude();
    if (run && run->wentBack)
        m_document.apply(tr("Revert Changes Made While Playing"), run->start);
    else if (run)
        m_document.undo();
}

void LiveTuning::conclude()
{
    m_run.reset();
    m_review.stop();
    m_bar.hide();
    for (QAction* action : {m_keep, m_revert})
        action->setEnabled(false);
}

} // namespace footlight::app
