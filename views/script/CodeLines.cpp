#include "views/script/CodeLines.h"

#include "model/base/Unicode.h"
#include "model/lingo/editing/Structure.h"

#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>
#include <limits>

namespace footlight::views {

namespace {

constexpr QLatin1String commentMark("--");

int utf16Length(std::string_view text)
{
    return static_cast<int>(QString::fromUtf8(QByteArrayView(text)).size());
}

bool isBlankLine(const QTextBlock& line)
{
    return indentLength(line.text()) == line.length() - 1;
}

bool isHandlerLine(const QTextBlock& line)
{
    const QString text = line.text();
    const QStringView words = QStringView(text).trimmed();
    return words.size() > 3 && words.startsWith(u"on", Qt::CaseInsensitive) && words[2].isSpace();
}

QList<QTextBlock> touchedLines(const QTextCursor& selection)
{
    QList<QTextBlock> lines{selection.document()->findBlock(selection.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < selection.selectionEnd())
        lines.append(lines.last().next());
    return lines;
}

void replaceInLine(const QTextBlock& line, int start, int length, const QString& text)
{
    if (line.text().mid(start, length) == text)
        return;
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + start);
    cursor.setPosition(line.position() + start + length, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void setLineDepth(const QTextBlock& line, int depth)
{
    replaceInLine(line, 0, indentLength(line.text()), QString(indentStep).repeated(depth));
}

/// Of `from` and at least the lines up to `to`.
std::vector<lingo::LineDepth> lineDepths(const QTextBlock& from, const QTextBlock& to)
{
    const Excerpt excerpt = Excerpt::ofHandlers(from, to);
    std::vector<lingo::LineDepth> depths = lingo::structureOf(excerpt.text).lines;
    depths.resize(to.blockNumber() - excerpt.first.blockNumber() + 1);
    depths.erase(depths.begin(), depths.begin() + (from.blockNumber() - excerpt.first.blockNumber()));
    return depths;
}

/// Makes many changes one for the layout and the coloring.
class EditBatch {
public:
    explicit EditBatch(const QTextCursor& cursor)
        : m_cursor(cursor)
    {
        m_cursor.beginEditBlock();
    }
    ~EditBatch() { m_cursor.endEditBlock(); }
    Q_DISABLE_COPY_MOVE(EditBatch)

private:
    QTextCursor m_cursor;
};

} // namespace

Excerpt Excerpt::ofLine(const QTextBlock& line)
{
    return {line, line.text().toStdString()};
}

Excerpt Excerpt::ofHandlers(const QTextBlock& from, const QTextBlock& to)
{
    QTextBlock first = from;
    while (!isHandlerLine(first) && first.previous().isValid())
        first = first.previous();
    QString text = first.text();
    for (QTextBlock line = first.next(); line.isValid() && !(to < line && isHandlerLine(line)); line = line.next())
        text.append(u'\n').append(line.text());
    return {first, text.toStdString()};
}

std::size_t Excerpt::offsetOf(int position) const
{
    return QString::fromStdString(text).left(position - first.position()).toUtf8().size();
}

QTextCursor Excerpt::select(lingo::TextRange range) const
{
    QTextCursor cursor(first);
    cursor.setPosition(first.position() + utf16Length(lingo::TextRange{0, range.begin}.in(text)));
    cursor.setPosition(cursor.position() + utf16Length(range.in(text)), QTextCursor::KeepAnchor);
    return cursor;
}

int indentLength(const QString& text)
{
    return static_cast<int>(std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); }) - text.begin());
}

int positionOfColumn(const QTextBlock& line, int column)
{
    const std::string text = line.text().toStdString();
    return line.position() + utf16Length(std::string_view(text).substr(0, byteOffset(text, std::max(column - 1, 0))));
}

void reindentLines(const QTextCursor& selection)
{
    const QList<QTextBlock> lines = touchedLines(selection);
    const std::vector<lingo::LineDepth> depths = lineDepths(lines.first(), lines.last());
    const EditBatch batch(selection);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QTextBlock& line = lines[index];
        const lingo::LineDepth& wanted = depths[index];
        // A continued line that was set further in is probably lined up with something.
        if (!wanted.isContinued || indentLength(line.text()) < wanted.depth * indentStep.size())
            setLineDepth(line, lines.size() > 1 && isBlankLine(line) ? 0 : wanted.depth);
    }
}

void outdentLines(const QTextCursor& selection)
{
    const EditBatch batch(selection);
    for (const QTextBlock& line : touchedLines(selection)) {
        const int step = line.text().startsWith(u'\t') ? 1 : static_cast<int>(indentStep.size());
        replaceInLine(line, 0, std::min(indentLength(line.text()), step), {});
    }
}

void toggleComments(const QTextCursor& selection)
{
    QList<QTextBlock> lines = touchedLines(selection);
    if (lines.size() > 1)
        lines.removeIf(isBlankLine);
    int margin = std::numeric_limits<int>::max();
    bool areComments = true;
    for (const QTextBlock& line : std::as_const(lines)) {
        margin = std::min(margin, indentLength(line.text()));
        areComments = areComments && line.text().trimmed().startsWith(commentMark);
    }
    const EditBatch batch(selection);
    for (const QTextBlock& line : std::as_const(lines)) {
        const int start = indentLength(line.text());
        if (areComments)
            replaceInLine(line, start, line.text().mid(start + 2, 1) == u" " ? 3 : 2, {});
        else
            replaceInLine(line, margin, 0, QString(commentMark) + u' ');
    }
}

void breakLine(QTextCursor& caret)
{
    static const QRegularExpression closer(QStringLiteral(R"(^\s*(end|else|otherwise)\b)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const EditBatch batch(caret);
    caret.insertText(QStringLiteral("\n"));
    const QTextBlock above = caret.block().previous();
    const std::vector<lingo::LineDepth> depths = lineDepths(above, caret.block());
    if (isBlankLine(above))
        setLineDepth(above, 0);
    else if (above.text().contains(closer))
        setLineDepth(above, depths.front().depth);
    setLineDepth(caret.block(), depths.back().depth);
    caret.setPosition(caret.block().position() + indentLength(caret.block().text()));
}

void settleTypedLine(const QTextCursor& caret)
{
    static const QRegularExpression mover(
        QStringLiteral(R"(^\s*(?:(end)|(?:end|else|otherwise)\w?|end\s+(?:if|repeat|case|tell)|on \w|[^\[(]*:)$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = mover.match(caret.block().text());
    if (!caret.atBlockEnd() || !match.hasMatch())
        return;
    const lingo::LineDepth wanted = lineDepths(caret.block(), caret.block()).front();
    // A bare "end" is most likely about to name the innermost block.
    if (!wanted.isContinued)
        setLineDepth(caret.block(), match.capturedLength(1) > 0 ? wanted.openerDepth : wanted.depth);
}

QList<QTextCursor> matchesAt(const QTextCursor& caret)
{
    const Excerpt line = Excerpt::ofLine(caret.block());
    const std::size_t offset = line.offsetOf(caret.position());
    const auto mayMatch = [&](const lingo::Piece& piece) {
        return piece.range.touches(offset)
               && (piece.kind == lingo::Piece::Kind::Keyword || piece.key.find_first_of("()[]") == 0);
    };
    if (std::ranges::none_of(lingo::piecesOf(line.text).pieces, mayMatch))
        return {};
    const Excerpt handler = Excerpt::ofHandlers(caret.block(), caret.block());
    QList<QTextCursor> matches;
    for (const lingo::TextRange& range : lingo::structureOf(handler.text).matchAt(handler.offsetOf(caret.position())))
        matches.append(handler.select(range));
    return matches;
}

} // namespace footlight::views
