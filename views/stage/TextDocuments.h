#pragma once

#include "model/movie/TextRuns.h"

#include <QTextCursor>

/// A text's words and styles in Qt's terms, in which they are typed, undone and copied. Qt never draws them.
namespace footlight::views {

QTextCharFormat formatOf(const movie::TextRun& style);
/// What the format does not give is as in `usual`.
movie::TextRun styleOf(const QTextCharFormat& format, movie::TextRun usual);
movie::ParagraphStyle paragraphStyleOf(const QTextBlock& block, movie::ParagraphStyle usual = {});
void setParagraphStyle(const QTextBlock& block, const movie::ParagraphStyle& style);

/// In place of the selection, as one undo step. A paragraph that has other words before it keeps its style.
void insertStyledText(QTextCursor cursor, const movie::Text& text);
/// `text` with the document's words and styles.
movie::Text withWordsOf(const QTextDocument& document, movie::Text text);

} // namespace footlight::views
