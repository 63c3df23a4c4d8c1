#include "views/stage/TextDocuments.h"

#include "model/base/Unicode.h"
#include "model/media/Conversions.h"
#include "model/text/Fonts.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace footlight::views {

namespace {

/// In the order of movie::Alignment.
constexpr Qt::AlignmentFlag qtAlignments[] = {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};

movie::ListStyle listStyleOf(const QTextBlock& block)
{
    if (!block.isValid() || !block.textList())
        return movie::ListStyle::None;
    return block.textList()->format().style() <= QTextListFormat::ListDecimal ? movie::ListStyle::Numbers
                                                                              : movie::ListStyle::Bullets;
}

int pixelSizeOf(const QTextCharFormat& format, int usual)
{
    // A web page's headings, and its small print.
    constexpr double steps[] = {0.7, 0.8, 1, 1.2, 1.5, 2, 2.4};
    double size = usual * steps[std::clamp(format.intProperty(QTextFormat::FontSizeAdjustment), -2, 4) + 2];
    if (format.hasProperty(QTextFormat::FontPixelSize))
        size = format.intProperty(QTextFormat::FontPixelSize);
    else if (format.hasProperty(QTextFormat::FontPointSize))
        size = format.fontPointSize() * 4 / 3;
    return std::clamp(toCoordinate(size), 1, text::largestFontSize);
}

} // namespace

QTextCharFormat formatOf(const movie::TextRun& style)
{
    QTextCharFormat format;
    format.setFontFamilies(
        {QString::fromStdString(style.font.empty() ? std::string(text::builtInFamily) : style.font)});
    format.setProperty(QTextFormat::FontPixelSize, style.fontSize);
    format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(style.italic);
    format.setFontUnderline(style.underline);
    format.setForeground(media::toQt(style.color));
    format.setAnchor(!style.link.empty());
    format.setAnchorHref(QString::fromStdString(style.link));
    return format;
}

movie::TextRun styleOf(const QTextCharFormat& format, movie::TextRun usual)
{
    if (const QStringList families = format.fontFamilies().toStringList(); !families.isEmpty()) {
        const std::string family = families.first().toStdString();
        usual.font = family == text::builtInFamily && family != usual.font ? "" : family;
    }
    usual.fontSize = pixelSizeOf(format, usual.fontSize);
    if (format.hasProperty(QTextFormat::FontWeight))
        usual.bold = format.fontWeight() > QFont::Medium;
    if (format.hasProperty(QTextFormat::FontItalic))
        usual.italic = format.fontItalic();
    if (format.hasProperty(QTextFormat::TextUnderlineStyle) || format.hasProperty(QTextFormat::FontUnderline))
        usual.underline = format.fontUnderline();
    if (format.foreground().style() != Qt::NoBrush && format.foreground().color().alpha() > 0)
        usual.color = media::fromQt(format.foreground().color());
    usual.link = format.anchorHref().toStdString();
    return usual;
}

movie::ParagraphStyle paragraphStyleOf(const QTextBlock& block, movie::ParagraphStyle usual)
{
    const QTextBlockFormat format = block.blockFormat();
    const auto* found
        = std::ranges::find_if(qtAlignments, [&](auto flag) { return format.alignment().testFlag(flag); });
    if (format.hasProperty(QTextFormat::BlockAlignment) && found != std::end(qtAlignments))
        usual.alignment = static_cast<movie::Alignment>(found - qtAlignments);
    if (format.lineHeightType() == QTextBlockFormat::FixedHeight)
        usual.lineSpacing = std::clamp(toCoordinate(format.lineHeight()), 0, text::largestFontSize);
    usual.list = listStyleOf(block);
    return usual;
}

void setParagraphStyle(const QTextBlock& block, const movie::ParagraphStyle& style)
{
    QTextBlockFormat format;
    format.setAlignment(qtAlignments[static_cast<int>(style.alignment)]);
    if (style.lineSpacing > 0)
        format.setLineHeight(style.lineSpacing, QTextBlockFormat::FixedHeight);
    QTextCursor cursor(block);
    if (QTextList* list = block.textList())
        list->remove(block);
    cursor.setBlockFormat(format);
    if (style.list == movie::ListStyle::None)
        return;
    if (listStyleOf(block.previous()) == style.list)
        block.previous().textList()->add(block);
    else
        cursor.createList(style.list == movie::ListStyle::Numbers ? QTextListFormat::ListDecimal
                                                                  : QTextListFormat::ListDisc);
}

void insertStyledText(QTextCursor cursor, const movie::Text& text)
{
    const std::u32string characters = QString::fromStdString(text.text).toStdU32String();
    const auto count = static_cast<int>(characters.size());
    const auto beginParagraph = [&](int index) {
        cursor.setBlockCharFormat(formatOf(movie::styleAt(text, index)));
        setParagraphStyle(cursor.block(), movie::paragraphStyleAt(text, index));
    };
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    if (cursor.atBlockStart() && (cursor.atBlockEnd() || characters.find(U'\n') != std::u32string::npos))
        beginParagraph(0);
    for (int start = 0, end = 0; start < count; start = end) {
        const movie::TextRun* run = movie::runAt(text, start);
        while (end < count && characters[end] != '\n' && movie::runAt(text, end) == run)
            ++end;
        if (end > start) {
            cursor.insertText(QString::fromUcs4(&characters[start], end - start),
                              formatOf(movie::styleAt(text, start)));
        } else {
            cursor.insertBlock(QTextBlockFormat());
            beginParagraph(++end);
        }
    }
    cursor.endEditBlock();
}

movie::Text withWordsOf(const QTextDocument& document, movie::Text text)
{
    const movie::TextRun usual = movie::styleAt(text, -1);
    std::vector<movie::TextRun> styles;
    int length = 0;
    text.text.clear();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const movie::ParagraphStyle paragraph = paragraphStyleOf(block, {text.alignment});
        const auto add = [&](QString words, const QTextCharFormat& format) {
            styles.push_back(styleOf(format, usual));
            styles.back().start = length;
            paragraph.giveTo(styles.back());
            const std::string bytes = words.replace(QChar::LineSeparator, u'\n').toStdString();
            text.text += bytes;
            length += static_cast<int>(characterCount(bytes));
        };
        if (block.length() == 1)
            add({}, block.charFormat());
        for (auto part = block.begin(); !part.atEnd(); ++part)
            add(part.fragment().text(), part.fragment().charFormat());
        if (block.next().isValid()) {
            text.text += '\n';
            ++length;
        }
    }
    movie::setStyles(text, std::move(styles));
    return text;
}

} // namespace footlight::views
