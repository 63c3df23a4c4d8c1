#pragma once

#include <QTextDocument>

namespace footlight::views {

/// As `toPlainText`, but that would lose the no-break spaces, which French needs.
inline QString typedTextOf(const QTextDocument& document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

} // namespace footlight::views
