#include "views/script/CodeEdit.h"

#include "model/base/Encoding.h"
#include "views/canvas/Marks.h"
#include "views/common/PanelParts.h"
#include "views/script/CodeLines.h"
#include "views/script/LingoColors.h"

#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace footlight::views {

namespace {

/// The token at a problem's column, or the last one before it. Without a column, the line's code.
QTextCursor placeOfProblem(const QTextBlock& block, int column)
{
    const Excerpt line = Excerpt::ofLine(block);
    std::vector<lingo::Piece> pieces = lingo::piecesOf(line.text, LingoColors::carryInto(block)).pieces;
    std::erase_if(pieces, [](const lingo::Piece& piece) { return piece.kind == lingo::Piece::Kind::Comment; });
    if (pieces.empty())
        return QTextCursor(block);
    if (column <= 0)
        return line.select({pieces.front().range.begin, pieces.back().range.end});
    const std::size_t offset = line.offsetOf(positionOfColumn(block, column));
    const auto piece = std::ranges::find_if(pieces, [&](const lingo::Piece& each) { return offset < each.range.end; });
    return line.select(piece == pieces.end() ? pieces.back().range : piece->range);
}

} // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new Gutter(*this))
    , m_colors(new LingoColors(document(), palette()))
{
    setFrameShape(NoFrame);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabStopDistance(fontMetrics().horizontalAdvance(indentStep));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEdit::followCaret);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isRecoloring)
            emit edited();
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (!m_query.text.empty())
            markLines();
        emit caretLeft();
    });
    placeGutter();
}

QString CodeEdit::code() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEdit::setCode(const QString& text)
{
    m_problems.clear();
    m_matches.clear();
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    moveCursor(QTextCursor::Start);
}

void CodeEdit::changeCode(const QString& text)
{
    const QString old = code();
    if (old == text)
        return;
    const auto head = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
    const auto tail
        = std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(head, text.size() - head - tail));
    setTextCursor(cursor);
}

void CodeEdit::goTo(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(column > 0 ? positionOfColumn(block, column) : block.position() + block.length() - 1);
    reveal(cursor);
}

void CodeEdit::reveal(const QTextCursor& selection)
{
    const int scrolled = verticalScrollBar()->value();
    setTextCursor(selection);
    if (verticalScrollBar()->value() != scrolled || !isVisible())
        centerCursor();
}

void CodeEdit::toggleComment()
{
    emit stepEnded();
    toggleComments(textCursor());
    emit stepEnded();
}

void CodeEdit::reindentAll()
{
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    emit stepEnded();
    reindentLines(all);
    emit stepEnded();
}

bool CodeEdit::goToMatch()
{
    const QList<QTextCursor> matches = matchesAt(textCursor());
    if (matches.isEmpty())
        return false;
    const int position = textCursor().position();
    const auto next
        = std::ranges::find_if(matches, [&](const QTextCursor& each) { return each.selectionStart() > position; });
    QTextCursor cursor = next == matches.end() ? matches.first() : *next;
    cursor.setPosition(cursor.selectionStart());
    reveal(cursor);
    return true;
}

void CodeEdit::setProblems(const std::vector<Diagnostic>& problems)
{
    m_problems.clear();
    for (const Diagnostic& problem : problems) {
        if (const QTextBlock block = document()->findBlockByNumber(problem.line - 1); block.isValid())
            m_problems.append(
                {placeOfProblem(block, problem.column), QString::fromStdString(problem.message), problem.severity});
    }
    markLines();
    m_gutter->update();
}

QStringList CodeEdit::problemsAt(int position) const
{
    QStringList messages;
    for (const Problem& problem : m_problems) {
        if (position >= problem.place.selectionStart() && position <= problem.place.selectionEnd())
            messages << problem.message;
    }
    return messages;
}

bool CodeEdit::hasErrorOn(int line) const
{
    return std::ranges::any_of(m_problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && problem.place.blockNumber() == line - 1;
    });
}

void CodeEdit::setQuery(lingo::TextQuery query)
{
    m_query = std::move(query);
    markLines();
}

QList<QTextCursor> CodeEdit::foundInView() const
{
    QList<QTextCursor> found;
    QTextBlock block = document()->findBlockByNumber(verticalScrollBar()->value());
    const int lines = m_query.text.empty() ? 0 : viewport()->height() / fontMetrics().height() + 2;
    for (int count = 0; count < lines && block.isValid(); ++count, block = block.next()) {
        const Excerpt line = Excerpt::ofLine(block);
        for (const lingo::TextRange& range : lingo::findText(line.text, m_query))
            found.append(line.select(range));
    }
    return found;
}

void CodeEdit::followCaret()
{
    if (m_isInKey)
        return;
    m_matches = textCursor().hasSelection() || isReadOnly() ? QList<QTextCursor>() : matchesAt(textCursor());
    markLines();
    m_gutter->update();
    emit caretLeft();
}

void CodeEdit::markLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto tint = [&](const QTextCursor& place, const QColor& color, bool isWholeLine) {
        QTextCharFormat format;
        format.setBackground(color);
        format.setProperty(QTextFormat::FullWidthSelection, isWholeLine);
        marks.append({place, format});
    };
    if (isEnabled() && !isReadOnly())
        tint(QTextCursor(textCursor().block()), washColor(palette()), true);
    if (const QTextBlock next = document()->findBlockByNumber(m_debugMarks.executionLine - 1); next.isValid())
        tint(QTextCursor(next), QColor(0xff, 0xc8, 0x33, 80), true);
    for (const QTextCursor& found : foundInView())
        tint(found, translucent(warningColor, 90), false);
    for (const QTextCursor& match : std::as_const(m_matches))
        tint(match, translucent(palette().color(QPalette::Active, QPalette::Highlight), 70), false);
    for (const Problem& problem : std::as_const(m_problems)) {
        const QColor color = problem.severity == Severity::Error ? errorColor : warningColor;
        tint(problem.place, translucent(color, 36), !problem.place.hasSelection());
        marks.last().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks.last().format.setUnderlineColor(color);
    }
    setExtraSelections(marks);
}

bool CodeEdit::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        const QScopedValueRollback recoloring(m_isRecoloring, true);
        m_colors->suit(palette());
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::EnabledChange)
        markLines();
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*static_cast<QKeyEvent*>(event)))
        return false;
    return QPlainTextEdit::event(event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isPlain
        = !isReadOnly() && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    QTextCursor caret = textCursor();
    if (isPlain && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        breakLine(caret);
        setTextCursor(caret);
    } else if (isPlain && key == Qt::Key_Tab) {
        reindentLines(caret);
        if (!caret.hasSelection() && caret.block().text().left(caret.positionInBlock()).trimmed().isEmpty())
            goTo(caret.blockNumber() + 1, indentLength(caret.block().text()) + 1);
    } else if (isPlain && key == Qt::Key_Backtab) {
        outdentLines(caret);
    } else if (isPlain && (key == Qt::Key_Backspace || (!event->text().isEmpty() && event->text().front().isPrint()))) {
        typeKey(event);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEdit::typeKey(QKeyEvent* event)
{
    {
        const QScopedValueRollback inKey(m_isInKey, true);
        QPlainTextEdit::keyPressEvent(event);
        if (event->key() != Qt::Key_Backspace)
            settleTypedLine(textCursor());
    }
    m_matches = matchesAt(textCursor());
    markLines();
    emit keyTyped(event->key() == Qt::Key_Backspace);
}

void CodeEdit::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection())
        emit definitionRequested();
}

void CodeEdit::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The box's own Undo and Redo would never be enabled.
    for (const char* name : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction*>(QLatin1String(name));
    emit menuOpening(menu);
    menu->popup(event->globalPos());
}

void CodeEdit::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    emit stepEnded();
}

void CodeEdit::insertFromMimeData(const QMimeData* source)
{
    // Web pages and word processors have line ends and spaces of their own.
    const QString text = source->text().replace(QChar::LineSeparator, u'\n').replace(QChar::Nbsp, u' ');
    emit stepEnded();
    insertPlainText(QString::fromStdString(withLineEnds(text.toStdString(), '\n')));
    ensureCursorVisible();
    emit stepEnded();
}

void CodeEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    markLines();
}

void CodeEdit::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodeEdit::setDebugMarks(DebugMarks marks)
{
    m_debugMarks = std::move(marks);
    markLines();
    m_gutter->update();
}

Gutter* CodeEdit::offerBreakpoints()
{
    m_gutter->offerBreakpoints();
    placeGutter();
    return m_gutter;
}

QRectF CodeEdit::lineRect(const QTextBlock& block) const
{
    return blockBoundingGeometry(block).translated(contentOffset());
}

} // namespace footlight::views
