#include "views/stage/TextOverlay.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/TextEdits.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace footlight::views {

TextOverlay::TextOverlay(StageScene& scene, SpanId span, QWidget* viewport)
    : QTextEdit(viewport)
    , m_scene(scene)
    , m_span(span)
    , m_member(*scene.item(span)->member)
{
    setObjectName("stageText");
    setAccessibleName(tr("Text on the stage"));
    setAcceptRichText(false);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    this->viewport()->setAutoFillBackground(false);
    setPlainText(QString::fromStdString(m_member.as<movie::Text>()->text));
    selectAll();

    for (const auto signal : {&QTextEdit::textChanged, &QTextEdit::cursorPositionChanged, &QTextEdit::selectionChanged})
        connect(this, signal, this, &TextOverlay::showTyping);
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_showsCaret = !m_showsCaret;
        this->viewport()->update();
    });
    connect(&scene.document(), &Document::typingMustFinish, this, &TextOverlay::commit);
    connect(&scene.document(), &Document::frameChanged, this, &TextOverlay::commit);
    connect(&scene.document(), &Document::wasReset, this, &TextOverlay::dismiss);
    showTyping();
    show();
    setFocus();
}

void TextOverlay::commit()
{
    if (!m_span)
        return;
    dismiss();
    Document& edited = m_scene.document();
    const movie::Member* present = edited.settledMovie().member(m_member.id);
    if (present && present->as<movie::Text>() && document()->isUndoAvailable())
        edited.apply(tr("Edit Text"), movie::retypeText(edited.settledMovie(), m_member.id, typedText().toStdString()));
}

QVariant TextOverlay::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query == Qt::ImCursorRectangle && m_span)
        return m_toBox.mapRect(media::toQt(caretRect()));
    return QTextEdit::inputMethodQuery(query);
}

void TextOverlay::paintEvent(QPaintEvent*)
{
    if (!m_showsCaret || textCursor().hasSelection())
        return;
    const Rect caret = caretRect();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(media::toQt(m_member.as<movie::Text>()->color), 1.5));
    painter.drawLine(m_toBox.map(QLineF(caret.left, caret.top, caret.left, caret.bottom)));
}

void TextOverlay::keyPressEvent(QKeyEvent* event)
{
    // Moves that depend on where lines break follow the sprite's lines, not those of the hidden document.
    const Rect caret = caretRect();
    const int middle = caret.top + caret.height() / 2;
    const int spacing = m_member.as<movie::Text>()->lineSpacing;
    const int line = spacing > 0 ? spacing : caret.height();
    const int row = std::min(middle, caret.top + line / 2);
    const struct {
        QKeySequence::StandardKey move;
        QKeySequence::StandardKey select;
        Point to;
    } moves[] = {{QKeySequence::MoveToPreviousLine, QKeySequence::SelectPreviousLine, {caret.left, row - line}},
                 {QKeySequence::MoveToNextLine, QKeySequence::SelectNextLine, {caret.left, row + line}},
                 {QKeySequence::MoveToStartOfLine, QKeySequence::SelectStartOfLine, {-maxCoordinate, row}},
                 {QKeySequence::MoveToEndOfLine, QKeySequence::SelectEndOfLine, {maxCoordinate, row}}};
    for (const auto& [move, select, to] : moves) {
        if (event->matches(move) || event->matches(select)) {
            moveCaret(to, event->matches(select));
            return;
        }
    }
    if (event->key() == Qt::Key_Escape)
        commit();
    else
        QTextEdit::keyPressEvent(event);
    event->accept();
}

void TextOverlay::inputMethodEvent(QInputMethodEvent* event)
{
    m_preedit = event->preeditString();
    QTextEdit::inputMethodEvent(event);
    showTyping();
}

void TextOverlay::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        moveCaretToPointer(*event, event->modifiers().testFlag(Qt::ShiftModifier));
}

void TextOverlay::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCaretToPointer(*event, true);
}

void TextOverlay::mouseReleaseEvent(QMouseEvent* event)
{
    event->accept();
}

void TextOverlay::mouseDoubleClickEvent(QMouseEvent*)
{
    QTextCursor cursor = textCursor();
    cursor.select(QTextCursor::WordUnderCursor);
    setTextCursor(cursor);
}

void TextOverlay::focusOutEvent(QFocusEvent* event)
{
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        commit();
}

QString TextOverlay::typedText() const
{
    // The plain text would have lost its no-break spaces.
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

int TextOverlay::characterAt(int position) const
{
    return static_cast<int>(typedText().left(position).toUcs4().size());
}

Rect TextOverlay::caretRect() const
{
    const int index = characterAt(textCursor().position()) + static_cast<int>(m_preedit.toUcs4().size());
    return m_scene.media().caretRect(*m_member.as<movie::Text>(), index);
}

void TextOverlay::moveCaret(Point point, bool selects)
{
    const std::u32string characters = typedText().toStdU32String();
    const int index = m_scene.media().caretAt(*m_member.as<movie::Text>(), point);
    QTextCursor cursor = textCursor();
    cursor.setPosition(QString::fromStdU32String(characters.substr(0, index)).size(),
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setTextCursor(cursor);
}

void TextOverlay::moveCaretToPointer(const QMouseEvent& event, bool selects)
{
    moveCaret(media::fromQt(m_toBox.inverted().map(event.position()).toPoint()), selects);
}

void TextOverlay::showTyping()
{
    if (!m_span)
        return;
    const QTextCursor cursor = textCursor();
    m_member.as<movie::Text>()->text = typedText().insert(cursor.position(), m_preedit).toStdString();
    m_scene.setTyping(StageScene::Typing{m_span,
                                         std::make_shared<const movie::Member>(m_member),
                                         {characterAt(cursor.selectionStart()), characterAt(cursor.selectionEnd())}});
    if (const runtime::DisplayItem* item = m_scene.item(m_span)) {
        setGeometry(m_scene.outline(*item).boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2));
        m_toBox = QTransform::fromTranslate(item->rect.left, item->rect.top) * media::toQt(item->placement())
                  * m_scene.toView() * QTransform::fromTranslate(-x(), -y());
    }
    m_showsCaret = true;
    if (QApplication::cursorFlashTime() > 0)
        m_blink.start(QApplication::cursorFlashTime() / 2);
    parentWidget()->update();
}

void TextOverlay::dismiss()
{
    if (!std::exchange(m_span, {}))
        return;
    m_scene.setTyping(std::nullopt);
    if (hasFocus())
        parentWidget()->setFocus();
    parentWidget()->update();
    hide();
    deleteLater();
}

} // namespace footlight::views
