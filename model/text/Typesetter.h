#pragma once

#include "model/text/Paragraph.h"

namespace footlight::text {

class Typesetter;

/// Between a bullet or a number and its words, in ems.
inline constexpr double markerGap = 0.45;

/// Of its largest letters.
int largestSizeIn(const movie::Text& text);

/// A text's paragraphs, one under another. They are set as far down as anyone has asked about.
class Column {
public:
    struct Entry {
        std::shared_ptr<const Paragraph> paragraph;
        int start = 0; ///< Its first character.
        double top = 0;
        movie::Alignment alignment = movie::Alignment::Left;
        /// In a list: its bullet or its number, and the room that this takes on the side where its lines begin.
        std::shared_ptr<const Paragraph> marker;
        double indent = 0;
    };

    Column(Typesetter& typesetter, movie::Text text, std::optional<double> wrapWidth);

    /// Whether that text is set just as this one. Its colors, links and scrolling may differ.
    bool suits(const movie::Text& text, std::optional<double> wrapWidth) const;
    /// The paragraphs so far, which then include any that begins at or above `y`. Never empty.
    std::span<const Entry> downTo(double y);
    /// The paragraph that holds a character, or its line end. The last one for any beyond.
    Entry holding(int character);
    double height();
    /// Of its longest line.
    double width();
    /// Whether it has room in a box, with no word broken. It sets no more than would.
    bool fitsIn(double boxWidth, double boxHeight);

private:
    bool setNext();
    void addMarker(Entry& entry, movie::ListStyle list);

    Typesetter& m_typesetter;
    movie::Text m_text;
    std::optional<double> m_wrapWidth;
    std::vector<Entry> m_entries;
    std::size_t m_nextByte = 0;
    int m_nextCharacter = 0;
    double m_nextTop = 0;
    int m_lastNumber = 0; ///< Of the latest paragraph, if it is in a numbered list.
};

/// Keeps what has been set, by whole text and by paragraph, so that scrolling sets nothing again and an edit only the
/// paragraph that it touches. For one thread.
class Typesetter {
public:
    /// It must outlive this.
    explicit Typesetter(FontSource& source);

    Fonts& fonts() { return m_fonts; }
    std::shared_ptr<Column> column(const movie::Text& text, std::optional<double> wrapWidth);
    /// The text at the largest size, up to its own, at which it fits the box.
    std::shared_ptr<Column> shrunkColumn(const movie::Text& text, double boxWidth, double boxHeight);
    std::shared_ptr<const Paragraph> paragraph(const ParagraphSpec& spec);

private:
    Fonts m_fonts;
    RecentValues<std::size_t, std::shared_ptr<Column>> m_columns{48};
    RecentValues<ParagraphSpec, std::shared_ptr<const Paragraph>> m_paragraphs{64};
};

} // namespace footlight::text
