#include "views/script/LingoColors.h"

#include "views/common/PanelParts.h"
#include "views/script/MovieTerms.h"

#include <QPalette>

namespace footlight::views {

namespace {

bool hasDarkGround(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::Base).lightness() < 128;
}

QTextCharFormat formatOfPiece(lingo::Piece::Kind kind, bool isDark)
{
    using enum lingo::Piece::Kind;
    QTextCharFormat format;
    const auto tint = [&](QRgb onLight, QRgb onDark) { format.setForeground(QColor(isDark ? onDark : onLight)); };
    switch (kind) {
    case Keyword:
        tint(0x6f36c9, 0xc0a3ff);
        break;
    case Name:
        tint(0x0b62b8, 0x74b9f7);
        break;
    case Constant:
    case Number:
        tint(0xa84f00, 0xf2b06b);
        break;
    case String:
        tint(0x22763a, 0x9ad48b);
        break;
    case Symbol:
        tint(0x08767d, 0x5fd3c9);
        break;
    case Comment:
        tint(0x6c7080, 0x9196a8);
        format.setFontItalic(true);
        break;
    case HandlerName:
        format.setFontWeight(QFont::Bold);
        break;
    case Invalid:
        format.setForeground(errorColor);
        break;
    case Punctuation:
        break;
    }
    return format;
}

/// Any name can be a variable's, so it counts as built in only where it is used as such.
bool isBuiltInPiece(const std::vector<lingo::Piece>& pieces, std::size_t index)
{
    using enum lingo::Term::Kind;
    const std::string& key = pieces[index].key;
    const std::string_view before = index > 0 ? std::string_view(pieces[index - 1].key) : "then";
    const std::string_view after = index + 1 < pieces.size() ? std::string_view(pieces[index + 1].key) : "";
    if (before == "the" || before == ".")
        return isBuiltIn(key, {SystemProperty, Property, Method, Function});
    const bool isCommand = (before == "then" || before == "else" || before == "of" || before == ":") && after != "="
                           && after != "." && after != "[";
    return (after == "(" || isCommand) && isBuiltIn(key, {Function});
}

} // namespace

LingoColors::LingoColors(QTextDocument* document, const QPalette& palette)
    : QSyntaxHighlighter(document)
    , m_isDark(hasDarkGround(palette))
{
    // Otherwise it is done later, and would look like an edit.
    rehighlight();
}

void LingoColors::suit(const QPalette& palette)
{
    if (m_isDark == hasDarkGround(palette))
        return;
    m_isDark = !m_isDark;
    rehighlight();
}

lingo::Carry LingoColors::carryInto(const QTextBlock& line)
{
    return static_cast<lingo::Carry>(std::max(line.previous().userState(), 0));
}

void LingoColors::highlightBlock(const QString& text)
{
    const std::string line = text.toStdString();
    const auto [pieces, carry] = lingo::piecesOf(line, carryInto(currentBlock()));
    std::size_t offset = 0;
    int position = 0;
    const auto advanceTo = [&](std::size_t end) {
        position += static_cast<int>(QString::fromUtf8(QByteArrayView(lingo::TextRange{offset, end}.in(line))).size());
        offset = end;
        return position;
    };
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const lingo::Piece& piece = pieces[index];
        if (piece.kind == lingo::Piece::Kind::Punctuation
            || (piece.kind == lingo::Piece::Kind::Name && !isBuiltInPiece(pieces, index)))
            continue;
        const int start = advanceTo(piece.range.begin);
        setFormat(start, advanceTo(piece.range.end) - start, formatOfPiece(piece.kind, m_isDark));
    }
    // A new line's state is -1, and any change of state colors the next line too.
    setCurrentBlockState(carry == lingo::Carry::Nothing ? -1 : static_cast<int>(carry));
}

} // namespace footlight::views
