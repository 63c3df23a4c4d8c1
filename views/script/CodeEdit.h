#pragma once

#include "views/script/Gutter.h"

#include <QPlainTextEdit>

namespace footlight::views {

/// A text box for Lingo, with line numbers and indentation that carries on. It has no undo history of its own.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(QWidget* parent);

    /// The text with LF line ends, and otherwise exactly as it is.
    QString code() const;
    /// Replaces only what differs, and leaves the caret there.
    void changeCode(const QString& text);
    /// Lines and columns count from 1.
    void goTo(int line, int column);
    void setErrorLines(QList<int> lines);
    bool hasErrorOn(int line) const { return m_errorLines.contains(line); }
    void setDebugMarks(DebugMarks marks);
    const DebugMarks& debugMarks() const { return m_debugMarks; }
    /// The gutter, which from now on takes clicks.
    Gutter* offerBreakpoints();
    /// In the viewport.
    QRectF lineRect(const QTextBlock& block) const;

signals:
    /// A good place for one undo step to end: around a paste, and when the focus leaves.
    void stepEnded();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void placeGutter();
    void markLines();
    void breakLine();
    void indentLines(bool deeper);

    Gutter* m_gutter;
    DebugMarks m_debugMarks;
    QList<int> m_errorLines;
};

} // namespace footlight::views
