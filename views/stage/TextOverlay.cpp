#include "views/stage/TextOverlay.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/play/Keyboard.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"
#include "views/stage/TextDocuments.h"
#include "views/stage/TextFormatBar.h"
#include "views/stage/TextPasting.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace footlight::views {

namespace {

constexpr QKeyCombination plainPasteKey = Qt::CTRL | Qt::SHIFT | Qt::Key_V;

} // namespace

TextOverlay::TextOverlay(StageScene& scene, SpanId span, QWidget* viewport)
    : QTextEdit(viewport)
    , m_scene(scene)
    , m_span(span)
    , m_member(*scene.item(span)->member)
    , m_fonts(fontChoices(scene.media().fonts().familiesIn(scene.document().movie().fonts().entries())))
    , m_bar(new TextFormatBar(*this, scene.document(), m_fonts, viewport))
{
    setObjectName("stageText");
    setAccessibleName(tr("Text on the stage"));
    setLineWrapMode(QTextEdit::NoWrap);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    this->viewport()->setAutoFillBackground(false);
    insertStyledText(textCursor(), *m_member.as<movie::Text>());
    document()->clearUndoRedoStacks();
    selectAll();

    connect(this, &QTextEdit::textChanged, this, &TextOverlay::readTyping);
    for (const auto signal : {&QTextEdit::cursorPositionChanged, &QTextEdit::selectionChanged})
        connect(this, signal, this, &TextOverlay::showCaret);
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_showsCaret = !m_showsCaret;
        this->viewport()->update();
    });
    connect(&scene.document(), &Document::typingMustFinish, this, &TextOverlay::commit);
    connect(&scene.document(), &Document::frameChanged, this, &TextOverlay::commit);
    connect(&scene.document(), &Document::wasReset, this, &TextOverlay::dismiss);
    showTyping();
    show();
    m_bar->show();
    setFocus();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { followFocus(now); });
}

TextOverlay::~TextOverlay()
{
    m_span = {};
    qApp->disconnect(this);
    delete m_bar;
}

void TextOverlay::commit()
{
    if (!m_span)
        return;
    dismiss();
    Document& edited = m_scene.document();
    const movie::Member* present = edited.settledMovie().member(m_member.id);
    if (present && present->as<movie::Text>() && document()->isUndoAvailable()) {
        movie::Text typed = withWordsOf(*document(), *present->as<movie::Text>());
        // A pasted table brings its own.
        if (typed.tabs.empty())
            typed.tabs = m_member.as<movie::Text>()->tabs;
        edited.apply(tr("Edit Text"), movie::rewriteText(edited.settledMovie(), m_member.id, std::move(typed)));
    }
}

QVariant TextOverlay::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query == Qt::ImCursorRectangle && m_span)
        return m_toBox.mapRect(media::toQt(caretRect()));
    return QTextEdit::inputMethodQuery(query);
}

bool TextOverlay::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (m_bar->actionFor(key) || key.keyCombination() == plainPasteKey) {
            event->accept();
            return true;
        }
    }
    return QTextEdit::event(event);
}

void TextOverlay::paintEvent(QPaintEvent*)
{
    if (!m_showsCaret || textCursor().hasSelection())
        return;
    const Rect caret = caretRect();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentCharFormat().foreground().color(), 1.5));
    painter.drawLine(m_toBox.map(QLineF(caret.left, caret.top, caret.left, caret.bottom)));
}

void TextOverlay::keyPressEvent(QKeyEvent* event)
{
    // Moves that depend on where lines break follow the sprite's lines, not those of the hidden document.
    const Rect caret = caretRect();
    const int middle = caret.top + caret.height() / 2;
    const int spacing = paragraphStyleOf(textCursor().block()).lineSpacing;
    const int line = spacing > 0 ? spacing : caret.height();
    const int row = std::min(middle, caret.top + line / 2);
    const struct {
        QKeySequence::StandardKey move;
        QKeySequence::StandardKey select;
        Point to;
    } moves[] = {{QKeySequence::MoveToPreviousLine, QKeySequence::SelectPreviousLine, {caret.left, caret.top - 1}},
                 {QKeySequence::MoveToNextLine, QKeySequence::SelectNextLine, {caret.left, caret.top + line + 1}},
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
    else if (QAction* action = m_bar->actionFor(*event))
        action->trigger();
    else if (event->keyCombination() == plainPasteKey)
        insertPlainText(QApplication::clipboard()->text());
    else if (!takeEditingKey(*event))
        QTextEdit::keyPressEvent(event);
    event->accept();
}

bool TextOverlay::takeEditingKey(const QKeyEvent& event)
{
    QTextCursor cursor = textCursor();
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (cursor.currentList() && !cursor.hasSelection() && cursor.atBlockStart()
        && (event.key() == Qt::Key_Backspace || (isEnter && cursor.atBlockEnd()))) {
        movie::ParagraphStyle style = paragraphStyleOf(cursor.block());
        style.list = movie::ListStyle::None;
        cursor.beginEditBlock();
        setParagraphStyle(cursor.block(), style);
        cursor.endEditBlock();
        return true;
    }
    QTextCharFormat format = currentCharFormat();
    QTextCursor next = cursor;
    next.movePosition(QTextCursor::NextCharacter);
    const bool endsLink = format.isAnchor() && !cursor.hasSelection()
                          && (cursor.atBlockEnd() || next.charFormat().anchorHref() != format.anchorHref());
    const bool endsWord
        = isEnter || (event.text().size() == 1 && (event.text()[0].isSpace() || event.text()[0].isPunct()));
    if (endsLink && endsWord) {
        format.setAnchor(false);
        format.setAnchorHref({});
        setCurrentCharFormat(format);
    }
    if (isEnter) {
        cursor.insertBlock(cursor.blockFormat(), format);
        setTextCursor(cursor);
    }
    return isEnter;
}

void TextOverlay::insertFromMimeData(const QMimeData* source)
{
    const movie::Movie whole = m_scene.document().wholeMovie();
    PastePlace place{styleOf(currentCharFormat(), {}), paragraphStyleOf(textCursor().block()).alignment,
                     m_member.as<movie::Text>()->background.value_or(whole.settings().stageColor)};
    for (const FontChoice& font : std::as_const(m_fonts))
        place.fonts << font.family;
    const std::optional<movie::Text> styled
        = source->hasHtml() ? textFromHtml(source->html(), place, whole) : std::nullopt;
    if (styled && !styled->text.empty()) {
        if (movie::Text& shown = *m_member.as<movie::Text>();
            shown.tabs.empty() && shown.text.find('\t') == std::string::npos)
            shown.tabs = columnStopsOf(*styled, m_scene.media());
        return insertStyledText(textCursor(), *styled);
    }
    insertPlainText(source->text());
    if (source->hasHtml() && !styled)
        emit m_scene.document().announced(
            tr("That was too long to keep its formatting. To keep it, paste a part at a time."));
}

void TextOverlay::inputMethodEvent(QInputMethodEvent* event)
{
    m_preedit = event->preeditString();
    QTextEdit::inputMethodEvent(event);
    readTyping();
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

void TextOverlay::wheelEvent(QWheelEvent* event)
{
    movie::Text& text = *m_member.as<movie::Text>();
    const int hidden = m_scene.media().fitOf(text).hiddenHeight;
    event->setAccepted(hidden > 0 && !event->modifiers());
    if (event->isAccepted()) {
        text.scrollTop = std::clamp(text.scrollTop - event->angleDelta().y() / 2, 0, hidden);
        showTyping();
    }
}

void TextOverlay::followFocus(const QWidget* now)
{
    if (now && now != this && now->window() == window() && !m_bar->isAncestorOf(now))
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

void TextOverlay::readTyping()
{
    movie::Text& shown = *m_member.as<movie::Text>();
    const movie::Text typed = shown = withWordsOf(*document(), shown);
    if (!m_preedit.isEmpty()) {
        shown.text = typedText().insert(textCursor().position(), m_preedit).toStdString();
        movie::carryRuns(typed, shown);
    }
    showCaret();
}

void TextOverlay::showCaret()
{
    // Only what is shown scrolls. The member keeps its own place.
    if (movie::Text& text = *m_member.as<movie::Text>();
        !text.adjustsHeight && text.kind != movie::TextKind::PushButton)
        text.scrollTop = runtime::scrollTopShowing(text, characterAt(textCursor().position()), m_scene.media());
    showTyping();
}

void TextOverlay::showTyping()
{
    if (!m_span)
        return;
    const QTextCursor cursor = textCursor();

    m_scene.setTyping(StageScene::Typing{m_span,
                                         std::make_shared<const movie::Member>(m_member),
                                         {characterAt(cursor.selectionStart()), characterAt(cursor.selectionEnd())}});
    if (const runtime::DisplayItem* item = m_scene.item(m_span)) {
        setGeometry(m_scene.outline(*item).boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2));
        m_toBox = QTransform::fromTranslate(item->rect.left, item->rect.top) * media::toQt(item->placement())
                  * m_scene.toView() * QTransform::fromTranslate(-x(), -y());
        m_bar->follow(geometry());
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
    if (hasFocus() || m_bar->isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    parentWidget()->update();
    m_bar->hide();
    hide();
    deleteLater();
}

} // namespace footlight::views
