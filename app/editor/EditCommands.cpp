#include "app/editor/EditCommands.h"

#include "app/editor/Actions.h"
#include "model/movie/Clipping.h"
#include "views/Document.h"
#include "views/cast/CastView.h"
#include "views/stage/StageView.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

namespace footlight::app {

namespace {

/// A clipping on the system's clipboard. Only this process can read it.
struct ClippingData : QMimeData {
    movie::Clipping clipping;
    QUuid movieIdentity;
};

const ClippingData* clippingOnClipboard()
{
    return dynamic_cast<const ClippingData*>(QApplication::clipboard()->mimeData());
}

void applyPlaced(views::Document& document, const QString& title, const Result<movie::Placed>& placed)
{
    if (placed)
        document.apply(title, placed->movie, views::Selection{.spans = placed->spans});
    else
        document.apply(title, placed.error());
}

void addCopiesOfMembers(views::Document& document, const QString& title, const movie::Clipping& clipping)
{
    if (const Result<movie::PastedMembers> pasted = movie::pasteMembers(document.settledMovie(), clipping))
        document.apply(title, pasted->movie, views::Selection{.members = pasted->members});
    else
        document.apply(title, pasted.error());
}

} // namespace

EditCommands::EditCommands(views::Document& document, views::CastView& cast, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_cast(cast)
    , m_movieIdentity(QUuid::createUuid())
    , m_undo(makeAction(this, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); }))
    , m_redo(makeAction(this, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { m_document.redo(); }))
    , m_cut(makeAction(this, "cut", tr("Cu&t"), {QKeySequence::Cut}, [this] { cut(); }))
    , m_copy(makeAction(this, "copy", tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); }))
    , m_paste(makeAction(this, "paste", tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); }))
    , m_duplicate(makeAction(this, "duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); }))
    , m_delete(makeAction(this, "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                          [this] { remove(tr("Delete")); }))
    , m_selectAll(makeAction(this, "select-all", tr("Select &All"), {QKeySequence::SelectAll}, [this] { selectAll(); }))
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { followFocus(focus); });
    connect(QApplication::clipboard(), &QClipboard::dataChanged, this, &EditCommands::updateActions);
    connect(&document, &views::Document::selectionChanged, this, &EditCommands::updateActions);
    connect(&document.history(), &QUndoStack::indexChanged, this, &EditCommands::updateActions);
    connect(&document, &views::Document::wasReset, this, [this] { m_movieIdentity = QUuid::createUuid(); });
    updateActions();
}

void EditCommands::followFocus(QWidget* focus)
{
    if (focus && !qobject_cast<QMenuBar*>(focus) && !qobject_cast<QMenu*>(focus)) {
        m_focus = focus;
        updateActions();
    }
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
    m_undo->setText(tr("&Undo %1").arg(history.undoText().replace(u'&', "&&")).trimmed());
    m_redo->setEnabled(history.canRedo());
    m_redo->setText(tr("&Redo %1").arg(history.redoText().replace(u'&', "&&")).trimmed());

    const Subject now = subject();
    const views::Selection& selection = m_document.selection();
    const bool hasItems = (now == Subject::Spans && !selection.spans.empty())
                          || (now == Subject::Members && !selection.members.empty());
    for (QAction* action : {m_cut, m_copy, m_delete})
        action->setEnabled(hasItems || now == Subject::Text);
    m_duplicate->setEnabled(hasItems);
    m_paste->setEnabled(now == Subject::Text || clippingOnClipboard());
    m_selectAll->setEnabled(now != Subject::Nothing);
}

bool EditCommands::pressInText(QKeySequence::StandardKey key)
{
    if (subject() != Subject::Text) {
        m_document.finishTyping();
        return false;
    }
    const QKeyCombination combination = QKeySequence(key)[0];
    QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
    // Straight to the box, past the shortcuts, which would bring it back here.
    static_cast<QObject*>(m_focus)->event(&press);
    return true;
}

void EditCommands::cut()
{
    if (pressInText(QKeySequence::Cut))
        return;
    copy();
    remove(tr("Cut"));
}

void EditCommands::copy()
{
    if (pressInText(QKeySequence::Copy))
        return;
    auto* data = new ClippingData;
    data->clipping.source = m_document.settledMovie();
    if (subject() == Subject::Spans)
        data->clipping.spans = m_document.selection().spans;
    else
        data->clipping.members = m_document.selection().members;
    data->movieIdentity = m_movieIdentity;
    data->setData("application/x-footlight-clipping", m_movieIdentity.toByteArray());
    QApplication::clipboard()->setMimeData(data);
}

void EditCommands::paste()
{
    const ClippingData* data = pressInText(QKeySequence::Paste) ? nullptr : clippingOnClipboard();
    if (!data)
        return;
    const auto origin = data->movieIdentity == m_movieIdentity ? movie::Origin::SameMovie : movie::Origin::OtherMovie;
    if (data->clipping.spans.empty())
        addCopiesOfMembers(m_document, tr("Paste"), data->clipping);
    else
        applyPlaced(m_document, tr("Paste"),
                    movie::pasteSpans(m_document.settledMovie(), data->clipping, origin, m_document.frame()));
}

void EditCommands::duplicate()
{
    m_document.finishTyping();
    const movie::Movie& movie = m_document.settledMovie();
    if (subject() == Subject::Members) {
        addCopiesOfMembers(m_document, tr("Duplicate"), {.source = movie, .members = m_document.selection().members});
        return;
    }
    Result<movie::Placed> copies = movie::duplicateSpans(movie, m_document.selection().spans);
    // On the stage a copy in the very same place would look as if nothing had happened.
    if (copies && qobject_cast<views::StageView*>(m_focus)) {
        if (const Result<movie::Movie> moved = movie::offsetSprites(copies->movie, copies->spans, {16, 16}))
            copies->movie = *moved;
    }
    applyPlaced(m_document, tr("Duplicate"), copies);
}

void EditCommands::remove(const QString& title)
{
    if (pressInText(QKeySequence::Delete))
        return;
    if (subject() == Subject::Members)
        m_cast.deleteSelected();
    else
        m_document.apply(title, movie::removeSpans(m_document.settledMovie(), m_document.selection().spans));
}

void EditCommands::selectAll()
{
    if (pressInText(QKeySequence::SelectAll))
        return;
    if (subject() == Subject::Members) {
        m_cast.selectAll();
        return;
    }
    const bool isOnStage = qobject_cast<views::StageView*>(m_focus) != nullptr;
    views::Selection all;
    for (const movie::Span* span : m_document.movie().spans()) {
        if (!isOnStage || (span->isSprite() && span->covers(m_document.frame())))
            all.spans.push_back(span->id);
    }
    m_document.select(std::move(all));
}

} // namespace footlight::app
