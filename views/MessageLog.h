#pragma once

#include "model/base/Diagnostic.h"

#include <QPlainTextEdit>

#include <deque>

namespace footlight::views {

/// Lines of output, warnings and errors, which can be copied. A click or Enter on a problem asks for its place.
class MessageLog : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr int maxLines = 2000;
    static constexpr int maxLineLength = 4000;

    explicit MessageLog(QWidget* parent);

    /// Lines are gathered and shown when the event loop next runs, so that a flood of them costs little.
    void addLine(const QString& text, std::optional<Diagnostic> diagnostic = {});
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
    };

    void showPending();
    void requestPlace(const QTextBlock& block);
    QTextBlock blockAt(QPointF position) const;

    std::deque<Line> m_pending;
};

} // namespace footlight::views
