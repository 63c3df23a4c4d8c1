#pragma once

#include "model/base/Diagnostic.h"

#include <QDeadlineTimer>
#include <QPlainTextEdit>
#include <QTimer>

#include <deque>
#include <optional>

namespace footlight::views {

/// Lines of output, warnings and errors, which can be copied. A click or Enter on a problem asks for its place.
class MessageLog : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr int maxLines = 2000;
    static constexpr int maxLineLength = 4000;

    explicit MessageLog(QWidget* parent);

    /// Lines are gathered and shown from the event loop, a few times a second at most, so that a flood costs little.
    void addLine(const QString& text, std::optional<Diagnostic> diagnostic = {});
    /// The same, in a quieter color.
    void addNote(const QString& text);
    void clearLines();

signals:
    void placeRequested(const footlight::Diagnostic& diagnostic);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Line {
        QString text;
        std::optional<Diagnostic> diagnostic;
        bool isNote = false;
    };

    void showPending();
    void requestPlace(const QTextBlock& block);
    QTextBlock blockAt(QPointF position) const;

    std::deque<Line> m_pending;
    qsizetype m_pendingWeight = 0;
    bool m_hasOverflowed = false; ///< Lines were dropped unseen, so those that are shown no longer lead up to the rest.
    QTimer m_timer;
    QDeadlineTimer m_rest; ///< Until more may be shown.
};

} // namespace footlight::views
