#pragma once

#include "model/base/Diagnostic.h"
#include "model/lingo/editing/TextSearch.h"
#include "views/script/Gutter.h"

#include <QPlainTextEdit>

namespace footlight::views {

class LingoColors;

/// A text box for Lingo, with colors, line numbers, indentation and matching. It has no undo history of its own.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(QWidget* parent);

    /// The text with LF line ends, and otherwise exactly as it is.
    QString code() const;
    /// Replaces all of it, and puts the caret at the start. Use this and never `setPlainText` or `clear`: while those
    /// empty the document, it loses track of its cursors, and so later writes to any that the marks have freed
    /// meanwhile.
    void setCode(const QString& text);
    /// Replaces only what differs, and leaves the caret there.
    void changeCode(const QString& text);
    /// Lines and columns count from 1.
    void goTo(int line, int column);
    /// Selects a part of the text, and scrolls it to the middle if it is out of sight.
    void reveal(const QTextCursor& selection);

    /// Each of these is one step.
    void toggleComment();
    void reindentAll();
    /// Moves the caret to the next partner of the bracket or block keyword that it is at. False if there is none.
    bool goToMatch();

    /// Underlines them. The marks move with the text.
    void setProblems(const std::vector<Diagnostic>& problems);
    QStringList problemsAt(int position) const;
    bool hasErrorOn(int line) const;
    /// Marks what it finds.
    void setQuery(lingo::TextQuery query);
    void setDebugMarks(DebugMarks marks);
    const DebugMarks& debugMarks() const { return m_debugMarks; }
    /// The gutter, which from now on takes clicks.
    Gutter* offerBreakpoints();
    /// In the viewport.
    QRectF lineRect(const QTextBlock& block) const;

signals:
    /// The text has changed, and not just its colors.
    void edited();
    /// A good place for one undo step to end: around a paste, and when the focus leaves.
    void stepEnded();
    /// A character was typed, or the one before the caret was deleted.
    void keyTyped(bool isDeletion);
    /// The caret or the view has moved in any other way.
    void caretLeft();
    /// A click with Ctrl has put the caret on a name.
    void definitionRequested();
    /// The text's context menu is about to open, and can be added to.
    void menuOpening(QMenu* menu);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    struct Problem {
        QTextCursor place;
        QString message;
        Severity severity;
    };

    void followCaret();
    void typeKey(QKeyEvent* event);
    void placeGutter();
    void markLines();
    QList<QTextCursor> foundInView() const;

    Gutter* m_gutter;
    LingoColors* m_colors;
    DebugMarks m_debugMarks;
    QList<Problem> m_problems;
    QList<QTextCursor> m_matches;
    lingo::TextQuery m_query;
    bool m_isRecoloring = false;
    bool m_isInKey = false;
};

} // namespace footlight::views
