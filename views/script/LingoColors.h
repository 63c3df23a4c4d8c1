#pragma once

#include "model/lingo/editing/Pieces.h"

#include <QSyntaxHighlighter>

class QPalette;

namespace footlight::views {

/// Colors a document of Lingo, a line at a time.
class LingoColors : public QSyntaxHighlighter {
public:
    LingoColors(QTextDocument* document, const QPalette& palette);

    /// Takes the colors for a light or a dark ground.
    void suit(const QPalette& palette);
    /// What the line above carries on to this one.
    static lingo::Carry carryInto(const QTextBlock& line);

protected:
    void highlightBlock(const QString& text) override;

private:
    bool m_isDark;
};

} // namespace footlight::views
