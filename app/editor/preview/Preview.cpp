#include "app/editor/preview/Preview.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "model/runtime/replay/Recording.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/player/LinkQuestion.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace footlight::app {

using PlayerState = player::Player::State;

Preview::Preview(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                 const FileCommands& files, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_player(player)
    , m_files(files)
    , m_window(window)
    , m_play(actions.add(this, "play", tr("&Play"),
                         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::ALT | Qt::Key_P, Qt::Key_F5},
                         [this] { playOrPause(); }))
    , m_stop(actions.add(this, "stop", tr("&Stop"), {Qt::CTRL | Qt::Key_Period, Qt::SHIFT | Qt::Key_F5},
                         [this] { stop(); }))
    , m_loop(actions.add(this, "loop", tr("&Loop"), {Qt::CTRL | Qt::ALT | Qt::Key_L}, [] {}))
{
    const auto rewind = [this] {
        stop();
        m_document.setFrame(1);
    };
    actions.add(this, "rewind", tr("&Rewind"), {Qt::CTRL | Qt::ALT | Qt::Key_R}, rewind);
    actions.add(this, "step-back", tr("Step &Back"), {Qt::ALT | Qt::Key_Comma}, [this] { stepBy(-1); });
    actions.add(this, "step-forward", tr("Step &Forward"), {Qt::ALT | Qt::Key_Period}, [this] { stepBy(1); });
    m_loop->setCheckable(true);
    m_loop->setChecked(true);
    connect(&player, &player::Player::stateChanged, this, &Preview::showState);
    connect(&player, &player::Player::frameChanged, this, &Preview::followPlayer);
    connect(&player, &player::Player::alerted, this, &Preview::showAlert);
    connect(&player, &player::Player::linked, this,
            [this](const QString& address) { askToOpenLink(address, m_player, m_window); });
    connect(&document, &views::Document::frameChanged, this, &Preview::followPlayhead);
    connect(&files, &FileCommands::aboutToReplace, this, &Preview::stop);
    showState();
}

void Preview::playOrPause()
{
    if (m_player.state() == PlayerState::Playing)
        m_player.pause();
    else if (m_player.state() == PlayerState::Paused)
        m_player.resume();
    else
        start();
}

void Preview::stop()
{
    // What is still being typed was typed while playing.
    if (m_player.state() != PlayerState::Stopped)
        m_document.finishTyping();
    m_player.stop();
}

void Preview::start()
{
    m_document.settle();
    const movie::Movie movie = m_document.wholeMovie();
    m_player.start(movie,
                   {.movieName = m_files.movieName().toStdString(),
                    .startFrame = m_document.movieFrame() <= movie.score().lastFrame() ? m_document.movieFrame() : 1,
                    .seed = QRandomGenerator::global()->generate(),
                    .loops = m_loop->isChecked(),
                    .isPreview = true},
                   m_files.home());
    m_returnFrame = m_document.movieFrame();
    followPlayer(m_player.frame());
}

void Preview::stepBy(int frames)
{
    if (m_player.recording() && m_player.recording()->isRewound())
        m_player.seek(m_player.framesPlayed() + frames);
    else if (frames > 0 && m_player.state() != PlayerState::Stopped)
        m_player.step();
    else
        m_document.setFrame(m_document.frame() + frames);
}

void Preview::followPlayer(Frame frame)
{
    const QScopedValueRollback moving(m_isMovingPlayhead, true);
    if (m_returnFrame && !m_document.isInClip())
        m_document.setFrame(frame);
}

void Preview::followPlayhead()
{
    if (!m_isMovingPlayhead && !m_document.isInClip() && std::exchange(m_returnFrame, std::nullopt))
        stop();
}

void Preview::showState()
{
    const bool isStopped = m_player.state() == PlayerState::Stopped;
    const bool isPlaying = m_player.state() == PlayerState::Playing;
    m_play->setText(isPlaying ? tr("&Pause") : tr("&Play"));
    views::showShortcutInToolTip(*m_play);
    m_play->setIcon(views::icon(isPlaying ? "pause" : "play"));
    // The rewind bar, too, can take up a movie that has stopped.
    if (!isStopped && !m_stop->isEnabled())
        m_returnFrame = m_document.movieFrame();
    m_stop->setEnabled(!isStopped);
    m_loop->setEnabled(isStopped);
    if (isStopped && m_document.isInClip())
        m_returnFrame.reset();
    if (isStopped && m_returnFrame)
        m_document.setFrame(*std::exchange(m_returnFrame, std::nullopt));
}

void Preview::showAlert(const QString& text)
{
    // The second button is the way out of a script that alerts for ever.
    QMessageBox* box = makeMessage(m_window, QMessageBox::Information, text, {});
    box->addButton(QMessageBox::Abort)->setText(tr("&Stop Movie"));
    box->setDefaultButton(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Abort)
            stop();
        else
            m_player.resume();
    });
    box->open();
}

} // namespace footlight::app
