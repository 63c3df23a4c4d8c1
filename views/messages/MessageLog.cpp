#include "views/messages/MessageLog.h"

#include "views/common/PanelParts.h"

#include <QElapsedTimer>
#include <QScrollBar>
#include <QTextBlock>

namespace footlight::views {

namespace {

struct LinePlace final : QTextBlockUserData {
    explicit LinePlace(Diagnostic diagnostic)
        : diagnostic(std::move(diagnostic))
    {
    }

    Diagnostic diagnostic;
};

/// Roughly what a line costs to show, in characters. It is the same for all that are short.
constexpr qsizetype shortLineWeight = 200;

qsizetype weightOfLine(const QString& text)
{
    return std::max(text.size(), (text.count(u'\n') + 1) * shortLineWeight);
}

} // namespace

MessageLog::MessageLog(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setFont(codeFont());
    setMaximumBlockCount(maxLines);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    viewport()->setMouseTracking(true);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &MessageLog::showPending);
}

void MessageLog::addLine(const QString& text, std::optional<Diagnostic> diagnostic)
{
    if (m_pending.empty() && m_rest.hasExpired())
        QMetaObject::invokeMethod(this, &MessageLog::showPending, Qt::QueuedConnection);
    else if (m_pending.empty())
        m_timer.start(static_cast<int>(m_rest.remainingTime()));
    m_pending.push_back({text.size() > maxLineLength ? text.left(maxLineLength) + u'…' : text, std::move(diagnostic)});
    m_pendingWeight += weightOfLine(m_pending.back().text);
    while (m_pendingWeight > maxLines * shortLineWeight && m_pending.size() > 1) {
        m_pendingWeight -= weightOfLine(m_pending.front().text);
        m_pending.pop_front();
        m_hasOverflowed = true;
    }
}

void MessageLog::addNote(const QString& text)
{
    addLine(text);
    m_pending.back().isNote = true;
}

void MessageLog::clearLines()
{
    m_pending.clear();
    m_pendingWeight = 0;
    m_hasOverflowed = false;
    m_rest = {};
    clear();
}

void MessageLog::showPending()
{
    if (m_pending.empty())
        return;
    QElapsedTimer spent;
    spent.start();
    m_pendingWeight = 0;
    if (std::exchange(m_hasOverflowed, false))
        clear();
    const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const Line& line : std::exchange(m_pending, {})) {
        QTextCharFormat format;
        if (line.diagnostic)
            format.setForeground(line.diagnostic->severity == Severity::Error ? errorColor : warningColor);
        else if (line.isNote)
            format.setForeground(palette().placeholderText());
        if (!end.atStart())
            end.insertBlock();
        QTextBlock first = end.block();
        end.insertText(line.text, format);
        first.setUserData(line.diagnostic && line.diagnostic->member ? new LinePlace(*line.diagnostic) : nullptr);
    }
    end.endEditBlock();
    if (wasAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    // Showing takes at most a tenth of the time.
    m_rest.setRemainingTime(std::clamp<qint64>(spent.elapsed() * 10, 80, 1000));
}

QTextBlock MessageLog::blockAt(QPointF position) const
{
    const QTextBlock nearest = cursorForPosition(position.toPoint()).block();
    return position.y() <= blockBoundingGeometry(nearest).translated(contentOffset()).bottom() ? nearest : QTextBlock();
}

void MessageLog::requestPlace(const QTextBlock& block)
{
    // A copy, because the answer may clear this log.
    if (const auto* place = static_cast<const LinePlace*>(block.userData()))
        emit placeRequested(Diagnostic(place->diagnostic));
}

void MessageLog::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(blockAt(event->position()).userData() ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void MessageLog::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        requestPlace(blockAt(event->position()));
}

void MessageLog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        requestPlace(textCursor().block());
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace footlight::views
