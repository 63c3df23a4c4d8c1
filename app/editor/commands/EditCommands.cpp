#include "app/editor/commands/EditCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/Pasting.h"
#include "app/editor/commands/ScoreEditing.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/TextEdits.h"
#include "views/cast/CastView.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/stage/StageView.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace footlight::app {

EditCommands::EditCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                           views::CastView& cast, QWidget* window)
    : QObject(window)
    , m_window(window)
    , m_document(document)
    , m_media(media)
    , m_cast(cast)
    , m_movieIdentity(QUuid::createUuid())
    , m_undo(actions.add(this, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); }))
    , m_redo(actions.add(this, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                         [this] { m_document.redo(); }))
    , m_cut(makeEdit(actions, "cut", tr("Cu&t"), {QKeySequence::Cut}, QKeySequence::Cut, &EditCommands::cut))
    , m_copy(makeEdit(actions, "copy", tr("&Copy"), {QKeySequence::Copy}, QKeySequence::Copy, &EditCommands::copy))
    , m_paste(
          makeEdit(actions, "paste", tr("&Paste"), {QKeySequence::Paste}, QKeySequence::Paste, &EditCommands::paste))
    , m_pasteRelative(makeEdit(actions, "paste-relative", tr("Paste Relati&ve"), {}, QKeySequence::UnknownKey,
                               &EditCommands::pasteRelative))
    , m_duplicate(makeEdit(actions, "duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, QKeySequence::UnknownKey,
                           &EditCommands::duplicate))
    , m_delete(makeEdit(actions, "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, QKeySequence::Delete,
                        &EditCommands::remove))
    , m_selectAll(makeEdit(actions, "select-all", tr("Select &All"), {QKeySequence::SelectAll}, QKeySequence::SelectAll,
                           &EditCommands::selectAll))
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { followFocus(focus); });
    connect(QApplication::clipboard(), &QClipboard::dataChanged, this, &EditCommands::followClipboard);
    connect(&document, &views::Document::selectionChanged, this, &EditCommands::updateActions);
    connect(&document.history(), &QUndoStack::indexChanged, this, &EditCommands::updateActions);
    connect(&document, &views::Document::wasReset, this, [this] { m_movieIdentity = QUuid::createUuid(); });
    followClipboard();
}

/// Asking waits for the program that owns the clipboard, so it is not done at each edit.
void EditCommands::followClipboard()
{
    m_canPaste = isExcerptOnClipboard();
    updateActions();
}

void EditCommands::followFocus(QWidget* focus)
{
    if (focus && !qobject_cast<QMenuBar*>(focus) && !qobject_cast<QMenu*>(focus)) {
        m_focus = focus;
        updateActions();
        emit subjectChanged();
    }
}

bool EditCommands::isWritingText() const
{
    return m_focus && m_focus->isVisible() && (m_focus->inherits("QTextEdit") || m_focus->inherits("QPlainTextEdit"));
}

EditCommands::Subject EditCommands::subject() const
{
    if (!m_focus)
        return Subject::Nothing;
    if (m_focus->inherits("QLineEdit") || m_focus->inherits("QAbstractSpinBox") || m_focus->inherits("QTextEdit")
        || m_focus->inherits("QPlainTextEdit"))
        return Subject::Text;
    if (qobject_cast<views::Canvas*>(m_focus))
        return Subject::Spans;
    return m_cast.isAncestorOf(m_focus) ? Subject::Members : Subject::Nothing;
}

void EditCommands::updateActions()
{
    const QUndoStack& history = m_document.history();
    m_undo->setEnabled(history.canUndo());
    m_undo->setText(tr("&Undo %1").arg(views::plainMenuText(history.undoText())).trimmed());
    m_redo->setEnabled(history.canRedo());
    m_redo->setText(tr("&Redo %1").arg(views::plainMenuText(history.redoText())).trimmed());

    const Subject now = subject();
    const views::Selection& selection = m_document.selection();
    const bool hasItems = (now == Subject::Spans && !selection.spans.empty())
                          || (now == Subject::Members && !selection.members.empty());
    for (QAction* action : {m_cut, m_copy, m_delete})
        action->setEnabled(hasItems || now == Subject::Text || (now == Subject::Spans && selection.frames));
    m_duplicate->setEnabled(hasItems);
    m_paste->setEnabled(now == Subject::Text || m_canPaste);
    m_pasteRelative->setEnabled(now == Subject::Spans && m_canPaste);
    m_selectAll->setEnabled(now != Subject::Nothing);
}

QAction* EditCommands::makeEdit(ActionRegistry& actions, const QString& name, const QString& text,
                                const QList<QKeySequence>& shortcuts, QKeySequence::StandardKey key,
                                void (EditCommands::*edit)())
{
    QAction* action = actions.add(this, name, text, shortcuts, [] {});
    connect(action, &QAction::triggered, this, [this, action, key, edit] {
        if (subject() == Subject::Text) {
            pressInText(key);
            return;
        }
        m_document.settle();
        if (action->isEnabled())
            (this->*edit)();
    });
    return action;
}

void EditCommands::pressInText(QKeySequence::StandardKey key)
{
    const QKeyCombination combination = QKeySequence(key)[0];
    QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
    // Straight to the box, past the shortcuts, which would bring it back here.
    static_cast<QObject*>(m_focus)->event(&press);
}

void EditCommands::cut()
{
    const Result<void> unlocked = movie::checkSpansUnlocked(m_document.movie(), m_document.selection().spans);
    if (!unlocked) {
        m_document.refuse(unlocked.error());
        return;
    }
    copy();
    if (subject() == Subject::Members)
        m_cast.editor().deleteSelected();
    else
        removeFromScore(tr("Cut"));
}

void EditCommands::copy()
{
    const views::Selection& selection = m_document.selection();
    movie::Excerpt excerpt{.source = m_document.movie()};
    if (subject() != Subject::Spans)
        excerpt.members = selection.members;
    else if (const auto frames = selectedFrames(selection))
        excerpt = movie::excerptOfFrames(excerpt.source, *frames, memberSizer(m_media));
    else
        excerpt.spans = selection.spans;
    putOnClipboard({std::move(excerpt), m_movieIdentity});
}

void EditCommands::paste()
{
    pasteClipboard(m_document, m_media, m_cast.shownCast(), m_window, m_movieIdentity,
                   qobject_cast<views::StageView*>(m_focus) ? PasteStyle::OnStage : PasteStyle::Plain);
}

void EditCommands::pasteRelative()
{
    pasteClipboard(m_document, m_media, m_cast.shownCast(), m_window, m_movieIdentity, PasteStyle::Relative);
}

void EditCommands::duplicate()
{
    const movie::Movie& movie = m_document.movie();
    const views::Selection& selection = m_document.selection();
    if (subject() == Subject::Members) {
        const auto copies = movie::pasteMembers(movie, {.source = movie, .members = selection.members},
                                                movie::Origin::SameMovie, m_cast.shownCast());
        applyOutcome(m_document, tr("Duplicate"),
                     copies ? selecting(copies->movie, {.members = copies->members}) : copies.error());
        return;
    }
    if (const auto frames = selectedFrames(selection)) {
        duplicateFrames(m_document, m_media, tr("Duplicate Frames"), *frames);
        return;
    }
    Result<movie::Placed> copies = movie::duplicateSpans(movie, selection.spans);
    if (copies) {
        if (const Result<movie::Movie> own = movie::withOwnTexts(copies->movie, copies->spans))
            copies->movie = *own;
    }
    // On the stage a copy in the very same place would look as if nothing had happened.
    if (copies && qobject_cast<views::StageView*>(m_focus)) {
        if (const Result<movie::Movie> moved = movie::offsetSprites(copies->movie, copies->spans, {16, 16}))
            copies->movie = *moved;
    }
    applyOutcome(m_document, tr("Duplicate"), selecting(copies));
}

void EditCommands::remove()
{
    const movie::Movie& movie = m_document.movie();
    const views::Selection& selection = m_document.selection();
    const auto outlastsTheFrame
        = [&](const movie::Span& sprite) { return sprite.keyframes.size() > 1 || sprite.start != m_document.frame(); };
    if (subject() == Subject::Members)
        m_cast.editor().deleteSelected();
    else if (selection.isFrameOnly
             && std::ranges::any_of(movie::spritesWithIds(movie, selection.spans), outlastsTheFrame))
        m_document.apply(tr("Remove Keyframe"), movie::unkeySprites(movie, selection.spans, m_document.frame()));
    else
        removeFromScore(tr("Delete"));
}

void EditCommands::removeFromScore(const QString& title)
{
    const movie::Movie& movie = m_document.movie();
    const auto frames = selectedFrames(m_document.selection());
    m_document.apply(
        title,
        frames ? movie::removeFrames(movie, *frames, timeKeysOf(m_document, movie, m_media), memberSizer(m_media))
               : movie::replaceSpans(movie, {}, m_document.selection().spans),
        views::Selection());
}

void EditCommands::selectAll()
{
    if (subject() == Subject::Members) {
        m_cast.selectAll();
        return;
    }
    const bool isOnStage = qobject_cast<views::StageView*>(m_focus) != nullptr;
    views::Selection all;
    for (const movie::Span* span : m_document.movie().score().spans()) {
        if (!isOnStage || (span->isSprite() && span->covers(m_document.frame())))
            all.spans.push_back(span->id);
    }
    m_document.select(std::move(all));
}

} // namespace footlight::app
