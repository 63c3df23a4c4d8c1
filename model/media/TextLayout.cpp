#include "model/media/TextLayout.h"

#include "model/base/Unicode.h"
#include "model/media/Conversions.h"
#include "model/movie/TextRuns.h"

#include <QDir>
#include <QFontDatabase>
#include <QPainter>

#include <cmath>

namespace footlight::media {

namespace {

using movie::TextKind;

/// QTextLayout counts in 26.6 fixed point.
constexpr double maxTextExtent = 1 << 22;

int boundedFontSize(const auto& text)
{
    return std::clamp(text.fontSize, 1, 2000);
}

QFont fontOf(const movie::TextRun& text, int charSpacing)
{
    QFont font;
    font.setFamilies(text.font.empty() ? QStringList{bundledFontFamily()}
                                       : QStringList{QString::fromStdString(text.font), bundledFontFamily()});
    font.setPixelSize(boundedFontSize(text));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    if (charSpacing != 0)
        font.setLetterSpacing(QFont::AbsoluteSpacing, std::clamp(charSpacing, -1000, 1000));
    // Hinting and colored fringes belong to one scale and one screen.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// One range for each run, in UTF-16 units.
QList<QTextLayout::FormatRange> runFormats(const movie::Text& text)
{
    QList<QTextLayout::FormatRange> ranges;
    std::size_t byte = 0;
    int character = 0;
    int unit = 0;
    for (const movie::TextRun& run : text.runs) {
        for (; character < run.start && byte < text.text.size(); ++character)
            unit += nextCharacter(text.text, byte) > 0xffff ? 2 : 1;
        if (!ranges.isEmpty())
            ranges.last().length = unit - ranges.last().start;
        ranges.append({.start = unit, .length = static_cast<int>(text.text.size() - byte)});
        ranges.last().format.setFont(fontOf(run, text.charSpacing));
        ranges.last().format.setForeground(toQt(run.color));
    }
    return ranges;
}

bool hasIndicator(const movie::Text& text)
{
    return text.kind == TextKind::CheckBox || text.kind == TextKind::RadioButton;
}

QMarginsF insetsOf(const movie::Text& text)
{
    const double edge = std::max(text.border, 0) + static_cast<double>(std::max(text.margin, 0));
    const double em = boundedFontSize(text);
    const QMarginsF insets(edge, edge, edge, edge);
    if (text.kind == TextKind::PushButton)
        return insets + QMarginsF(em / 3, em / 4, em / 3, em / 4);
    return hasIndicator(text) ? insets + QMarginsF(std::ceil(em * 1.25), 0, 0, 0) : insets;
}

Qt::Alignment alignmentOf(const movie::Text& text)
{
    if (text.kind == TextKind::PushButton || text.alignment == movie::Alignment::Center)
        return Qt::AlignHCenter;
    return Qt::AlignAbsolute | (text.alignment == movie::Alignment::Right ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

QString bundledFontFamily()
{
    static const QString family = [] {
        for (const QFileInfo& file : QDir(QStringLiteral(":/fonts")).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        return QStringLiteral("Open Sans");
    }();
    return family;
}

TextLayout::TextLayout(movie::Text text)
    : m_text(std::move(text))
    , m_size(m_text.size)
{
    QTextOption option(alignmentOf(m_text));
    option.setWrapMode(m_text.wordWrap ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setUseDesignMetrics(true);
    m_layout.setText(
        QString::fromStdString(m_text.text).replace(u'\n', QChar::LineSeparator).replace(u'\r', QChar::LineSeparator));
    m_layout.setFont(fontOf(movie::styleAt(m_text, -1), m_text.charSpacing));
    m_layout.setFormats(runFormats(m_text));
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);

    const QMarginsF insets = insetsOf(m_text);
    const double height = breakLines(std::clamp(m_size.width - insets.left() - insets.right(), 1.0, maxTextExtent));
    if (m_text.adjustsHeight)
        m_size.height = toCoordinate(std::ceil(height + insets.top() + insets.bottom()));
    const double top = m_text.kind == TextKind::PushButton ? (m_size.height - height) / 2 : insets.top();
    m_origin = {insets.left(), std::round(top) - m_text.scrollTop};
}

double TextLayout::breakLines(double width)
{
    double top = 0;
    double bottom = 0;
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
        bottom = top + line.height();
        top = std::min(top + (m_text.lineSpacing > 0 ? m_text.lineSpacing : std::ceil(line.height())), maxTextExtent);
    }
    m_layout.endLayout();
    return bottom;
}

int TextLayout::toUtf16(int index) const
{
    const std::size_t bytes = byteOffset(m_text.text, std::max(index, 0));
    return static_cast<int>(QString::fromUtf8(m_text.text.data(), static_cast<qsizetype>(bytes)).size());
}

QRectF TextLayout::indicatorRect() const
{
    const double side = std::round(boundedFontSize(m_text) * 0.85);
    const double left = m_origin.x() - std::ceil(boundedFontSize(m_text) * 1.25);
    return {left + 1, m_origin.y() + std::round((m_layout.lineAt(0).height() - side) / 2), side, side};
}

Rect TextLayout::caretRect(int index) const
{
    const int position = toUtf16(index);
    QTextLine line = m_layout.lineForTextPosition(position);
    if (!line.isValid())
        line = m_layout.lineAt(m_layout.lineCount() - 1);
    const QPointF top = m_origin + QPointF(line.cursorToX(position), line.y());
    return Rect::at({toCoordinate(top.x()), toCoordinate(top.y())}, {0, toCoordinate(line.height())});
}

int TextLayout::caretAt(Point point) const
{
    const QPointF local = toQt(point) - m_origin;
    int row = 0;
    while (row + 1 < m_layout.lineCount() && m_layout.lineAt(row + 1).y() <= local.y())
        ++row;
    const int position = m_layout.lineAt(row).xToCursor(local.x());
    return static_cast<int>(m_layout.text().left(position).toUcs4().size());
}

void TextLayout::drawUpTo(QPainter& painter, int position) const
{
    for (int row = 0; row < m_layout.lineCount() && m_layout.lineAt(row).textStart() < position; ++row) {
        const QTextLine line = m_layout.lineAt(row);
        QRectF shown(QPointF(), toQt(m_size));
        if (position < line.textStart() + line.textLength()) {
            const double edge = m_origin.x() + line.cursorToX(position);
            if (m_layout.text().isRightToLeft())
                shown.setLeft(edge);
            else
                shown.setRight(edge);
        }
        painter.save();
        painter.setClipRect(shown, Qt::IntersectClip);
        line.draw(&painter, m_origin);
        painter.restore();
    }
}

void TextLayout::draw(QPainter& painter, const InkStyle& style, std::optional<std::pair<int, int>> selection) const
{
    // The runs' colors are part of the layout. Given to Qt as selections, those that touch would be lost.
    const auto isChanged = [&](const movie::TextRun& run) { return style.apply(run.color, white) != run.color; };
    if (std::ranges::any_of(m_text.runs, isChanged)) {
        movie::Text inked = m_text;
        inked.color = style.apply(inked.color, white);
        for (movie::TextRun& run : inked.runs)
            run.color = style.apply(run.color, white);
        return TextLayout(std::move(inked)).draw(painter, {}, selection);
    }
    painter.setPen(toQt(style.apply(m_text.color, white)));
    if (const int end = toUtf16(m_text.visibleChars); m_text.visibleChars >= 0 && end < m_layout.text().size())
        return drawUpTo(painter, end);
    const auto [first, last] = selection.value_or(std::pair(0, 0));
    QList<QTextLayout::FormatRange> highlights;
    if (first != last) {
        const int start = toUtf16(std::min(first, last));
        highlights.append({.start = start, .length = toUtf16(std::max(first, last)) - start});
        highlights.last().format.setBackground(QColor(0x4d, 0x90, 0xfe, 0x70));
    }
    m_layout.draw(&painter, m_origin, highlights, QRectF(QPointF(), toQt(m_size)));
    if (selection && first == last) {
        QRect caret = toQt(caretRect(first));
        caret.setWidth(std::max(boundedFontSize(m_text) / 16, 1));
        caret.moveLeft(std::min(caret.left(), m_size.width - caret.width()));
        painter.fillRect(caret, painter.pen().color());
    }
}

} // namespace footlight::media
