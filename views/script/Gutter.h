#pragma once

#include <QList>
#include <QWidget>

namespace footlight::views {

class CodeEdit;

/// The lines of one script that the debugger marks. They count from 1.
struct DebugMarks {
    QList<int> breakpoints;
    QList<int> conditional;
    int executionLine = 0;
};

/// The strip left of a script: line numbers, breakpoints, and the arrow at the line that runs next.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeEdit& code);

    /// Makes room for breakpoints, and takes clicks.
    void offerBreakpoints();
    QSize sizeHint() const override;

signals:
    void breakpointToggled(int line);
    void breakpointConditionRequested(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintMarks(QPainter& painter, int line, QPointF middle) const;
    /// Zero below the last line.
    int lineAt(int y) const;

    CodeEdit& m_code;
    bool m_offersBreakpoints = false;
};

} // namespace footlight::views
