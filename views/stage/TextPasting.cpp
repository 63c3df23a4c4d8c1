#include "views/stage/TextPasting.h"

#include "model/base/Unicode.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/stage/TextDocuments.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <ranges>

namespace footlight::views {

namespace {

class SealedDocument : public QTextDocument {
    QVariant loadResource(int, const QUrl&) override { return QString(); }
};

/// Word writes a list's items as plain paragraphs, each beginning with its bullet or number inside such a condition.
constexpr char16_t wordItemMark = u'\ufdd8';

QString withWordItemsMarked(QString html)
{
    static const QRegularExpression marker(
        R"(<!(?:--)?\[if !supportLists\](?:--)?>([\s\S]{0,800}?)<!(?:--)?\[endif\](?:--)?>)");
    return html.replace(marker, wordItemMark + QStringLiteral("\\1") + wordItemMark);
}

void listWordItems(QTextDocument& document)
{
    static const QRegularExpression numbered(R"(\w[.)])");
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString words = block.text();
        const int end = static_cast<int>(words.lastIndexOf(wordItemMark)) + 1;
        if (end == 0)
            continue;
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + end, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
        movie::ParagraphStyle style = paragraphStyleOf(block);
        style.list = words.left(end).contains(numbered) ? movie::ListStyle::Numbers : movie::ListStyle::Bullets;
        setParagraphStyle(block, style);
    }
}

/// A row whose first cell is centered, as a heading is, would stand apart from its columns.
void alignTablesLeft(const QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat left;
        left.setAlignment(Qt::AlignLeft);
        if (cursor.currentTable() && cursor.currentTable()->columns() > 1)
            cursor.mergeBlockFormat(left);
    }
}

/// Each row of a table becomes one line, with tabs between its cells. Both are one character, so the runs stay put.
void joinTableCells(const QTextDocument& document, movie::Text& text)
{
    std::size_t end = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextTable* table = QTextCursor(block).currentTable();
        const QTextTableCell cell = table ? table->cellAt(block.position()) : QTextTableCell();
        if (cell.isValid() && cell.column() > 0 && cell.firstPosition() == block.position() && end > 0)
            text.text[end - 1] = '\t';
        end += block.text().replace(QChar::LineSeparator, u'\n').toUtf8().size() + 1;
    }
}

/// A text has no raised or lowered style, and 10 to the 9th must not become 109. Empty if a character has no such form.
QString raisedOrLowered(QString words, bool isRaised)
{
    static constexpr QStringView plain = u"0123456789+-−=()";
    const QStringView moved = isRaised ? u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾" : u"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";
    for (QChar& letter : words) {
        if (plain.contains(letter))
            letter = moved[plain.indexOf(letter)];
        else if (!letter.isSpace())
            return {};
    }
    return words;
}

/// Takes out pictures, and leaves each stretch with the first of its fonts that can be had.
void keepWhatCanBeShown(QTextDocument& document, const PastePlace& place, const movie::Movie& movie)
{
    constexpr int leastContrast = 40;
    std::vector<std::tuple<int, int, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            changes.emplace_back(part.fragment().position(), part.fragment().length(), part.fragment().charFormat());
    }
    for (const auto& [position, length, format] : std::views::reverse(changes)) {
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        if (format.isImageFormat()) {
            cursor.removeSelectedText();
            continue;
        }
        movie::TextRun style = styleOf(format, {0, {}, place.style.fontSize, false, false, false, place.style.color});
        const QStringList families = format.fontFamilies().toStringList();
        const auto family = std::ranges::find_if(
            families, [&](const QString& each) { return place.fonts.contains(each, Qt::CaseInsensitive); });
        style.font = family == families.end() ? place.style.font : family->toStdString();
        if (std::abs(style.color.gray() - place.ground.gray()) < leastContrast)
            style.color = place.style.color;
        style.underline = style.underline && style.link.empty();
        if (!movie::isWebLink(style.link) && !movie.score().markerNamed(style.link))
            style.link.clear();
        const bool isRaised = format.verticalAlignment() == QTextCharFormat::AlignSuperScript;
        const bool isLowered = format.verticalAlignment() == QTextCharFormat::AlignSubScript;
        const QString moved = isRaised || isLowered ? raisedOrLowered(cursor.selectedText(), isRaised) : QString();
        if (moved.isEmpty())
            cursor.setCharFormat(formatOf(style));
        else
            cursor.insertText(moved, formatOf(style));
    }
}

} // namespace

std::optional<movie::Text> textFromHtml(QString html, const PastePlace& place, const movie::Movie& movie)
{
    if (html.size() > longestPastedHtml)
        return std::nullopt;
    SealedDocument document;
    document.setUndoRedoEnabled(false);
    // Or links would have the color that suits the editor's own windows.
    document.setDefaultStyleSheet(
        QStringLiteral("a { color: %1 }").arg(QString::fromStdString(place.style.color.hex())));
    document.setHtml(withWordItemsMarked(std::move(html)));
    listWordItems(document);
    alignTablesLeft(document);
    keepWhatCanBeShown(document, place, movie);
    movie::Text text = withWordsOf(document, {.font = place.style.font,
                                              .fontSize = place.style.fontSize,
                                              .alignment = place.alignment,
                                              .color = place.style.color});
    joinTableCells(document, text);
    return text;
}

std::vector<movie::TabStop> columnStopsOf(const movie::Text& text, runtime::MediaSource& media)
{
    constexpr int mostMeasured = 500;
    std::vector<int> widths;
    std::size_t column = 0;
    int letter = 0;
    int measured = 0;
    for (std::size_t at = 0, end = 0;
         (end = text.text.find_first_of("\t\n", at)) != std::string::npos && measured < mostMeasured; at = end + 1) {
        const std::string cell = text.text.substr(at, end - at);
        const bool endsRow = text.text[end] == '\n';
        if (!endsRow && column < movie::mostTabStops) {
            const movie::TextRun style = movie::styleAt(text, letter);
            const movie::Text alone{.text = cell,
                                    .size = {},
                                    .font = style.font,
                                    .fontSize = style.fontSize,
                                    .bold = style.bold,
                                    .fonts = text.fonts};
            widths.resize(std::max(widths.size(), column + 1));
            widths[column] = std::max(widths[column], media.naturalSize({.content = alone}).width + style.fontSize);
            ++measured;
        }
        column = endsRow ? 0 : column + 1;
        letter += static_cast<int>(characterCount(cell)) + 1;
    }
    std::vector<movie::TabStop> stops;
    stops.reserve(widths.size());
    for (const int width : widths)
        stops.push_back({toCoordinate(1.0 * (stops.empty() ? 0 : stops.back().position) + width)});
    return stops;
}

} // namespace footlight::views
