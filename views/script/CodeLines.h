#pragma once

#include "model/lingo/editing/Pieces.h"

#include <QTextBlock>
#include <QTextCursor>

/// Reads and rearranges the lines of a script in a text document.
namespace footlight::views {

inline constexpr QLatin1String indentStep("  ");

/// Whole lines of a document as UTF-8, whose offsets the language's code uses.
struct Excerpt {
    QTextBlock first;
    std::string text;

    static Excerpt ofLine(const QTextBlock& line);
    /// From the start of one line's handler up to the handler that follows another's, so that the cost of a key does
    /// not grow with the script.
    static Excerpt ofHandlers(const QTextBlock& from, const QTextBlock& to);

    std::size_t offsetOf(int position) const;
    QTextCursor select(lingo::TextRange range) const;
};

/// How many blanks a line starts with.
int indentLength(const QString& text);
/// The document position of a column of the lexer's, which counts characters from 1.
int positionOfColumn(const QTextBlock& line, int column);

/// These act on the lines that the selection touches.
void reindentLines(const QTextCursor& selection);
void outdentLines(const QTextCursor& selection);
/// Comments them out, unless all are comments already.
void toggleComments(const QTextCursor& selection);

/// Starts a new line at the right depth.
void breakLine(QTextCursor& caret);
/// Moves the line if what was just typed makes it, or stops it being, an `end`, an `else` or a label.
void settleTypedLine(const QTextCursor& caret);

/// The bracket or block keyword at the caret with its partners, in order. None if it has none.
QList<QTextCursor> matchesAt(const QTextCursor& caret);

} // namespace footlight::views
