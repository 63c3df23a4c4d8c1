#include "views/messages/MessagePrompt.h"

#include "views/common/PanelParts.h"

#include <QKeyEvent>

#include <algorithm>

namespace footlight::views {

MessagePrompt::MessagePrompt(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setFont(codeFont());
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &MessagePrompt::fitHeight);
    fitHeight();
}

void MessagePrompt::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const int line = textCursor().blockNumber();
    if (isReturn && modifiers == Qt::ShiftModifier) {
        insertPlainText(QStringLiteral("\n"));
        ensureCursorVisible();
    } else if (isReturn) {
        enter();
    } else if (event->key() == Qt::Key_Up && !modifiers && line == 0) {
        recall(m_recalled - 1);
    } else if (event->key() == Qt::Key_Down && !modifiers && line == blockCount() - 1) {
        recall(m_recalled + 1);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void MessagePrompt::enter()
{
    constexpr qsizetype longestHistory = 500;
    const QString text = toPlainText().trimmed();
    if (text.isEmpty())
        return;
    if (m_history.isEmpty() || m_history.back() != text)
        m_history.append(text);
    if (m_history.size() > longestHistory)
        m_history.removeFirst();
    m_recalled = m_history.size();
    clear();
    emit entered(text);
}

void MessagePrompt::recall(qsizetype index)
{
    if (index < 0 || index > m_history.size())
        return;
    if (m_recalled == m_history.size())
        m_draft = toPlainText();
    m_recalled = index;
    setPlainText(m_history.value(index, m_draft));
    moveCursor(QTextCursor::End);
}

void MessagePrompt::fitHeight()
{
    constexpr int mostLines = 6;
    setVerticalScrollBarPolicy(blockCount() > mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(blockCount(), mostLines) * (fontMetrics().lineSpacing() + 1)
                   + 2 * qRound(document()->documentMargin()) + 1);
}

} // namespace footlight::views
