#include "views/script/CodeEdit.h"

#include "model/base/Encoding.h"
#include "views/PanelParts.h"

#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace footlight::views {

namespace {

constexpr QLatin1String indentStep("  ");

} // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new Gutter(*this))
{
    setFrameShape(NoFrame);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabStopDistance(fontMetrics().horizontalAdvance(indentStep));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEdit::markLines);
    placeGutter();
}

QString CodeEdit::code() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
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
    const int last = block.length() - 1;
    cursor.setPosition(block.position() + (column > 0 ? std::min(column - 1, last) : last));
    setTextCursor(cursor);
    centerCursor();
}

void CodeEdit::setErrorLines(QList<int> lines)
{
    m_errorLines = std::move(lines);
    markLines();
}

void CodeEdit::markLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](const QTextBlock& block, const QColor& color) {
        QTextCharFormat format;
        format.setBackground(color);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        if (block.isValid())
            marks.append({QTextCursor(block), format});
    };
    if (isEnabled())
        mark(textCursor().block(), washColor(palette()));
    for (const int line : std::as_const(m_errorLines))
        mark(document()->findBlockByNumber(line - 1),
             QColor(errorColor.red(), errorColor.green(), errorColor.blue(), 44));
    mark(document()->findBlockByNumber(m_debugMarks.executionLine - 1), QColor(0xff, 0xc8, 0x33, 80));
    setExtraSelections(marks);
}

bool CodeEdit::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::EnabledChange)
        markLines();
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*static_cast<QKeyEvent*>(event)))
        return false;
    return QPlainTextEdit::event(event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        breakLine();
    else if (isPlain && event->key() == Qt::Key_Tab && !textCursor().hasSelection())
        insertPlainText(indentStep);
    else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab))
        indentLines(event->key() == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::breakLine()
{
    static const QRegularExpression opener(QStringLiteral(R"(^\s*(on|repeat)\s|\b(then|else|of)\s*$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QString indent
        = before.left(std::ranges::find_if_not(before, [](QChar each) { return each.isSpace(); }) - before.begin());
    if (!before.contains(QLatin1String("--")) && before.contains(opener))
        indent += indentStep;
    insertPlainText(u'\n' + indent);
    ensureCursorVisible();
}

void CodeEdit::indentLines(bool deeper)
{
    const QTextCursor selection = textCursor();
    const int last
        = document()->findBlock(std::max(selection.selectionEnd() - 1, selection.selectionStart())).blockNumber();
    for (QTextBlock block = document()->findBlock(selection.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor cursor(block);
        if (deeper)
            cursor.insertText(indentStep);
        for (int removed = 0; !deeper && removed < indentStep.size() && block.text().startsWith(u' '); ++removed)
            cursor.deleteChar();
    }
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
