#pragma once

#include "model/movie/Movie.h"

#include <QStringList>

#include <optional>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

inline constexpr qsizetype longestPastedHtml = 1'000'000;

/// Where formatted words are pasted.
struct PastePlace {
    movie::TextRun style; ///< Its font, size and color stand in for any that the words lack, or cannot have.
    movie::Alignment alignment = movie::Alignment::Left;
    Color ground; ///< Words that could not be seen on it take the place's color.
    QStringList fonts; ///< The families that can be had.
};

/// The words of a web page or a word processor, with those of their styles that a text can have. Pictures are left
/// out, and nothing that it refers to is read. None if it is too long to be read quickly.
std::optional<movie::Text> textFromHtml(QString html, const PastePlace& place, const movie::Movie& movie);

/// Stops at which the parts of its lines stand in columns. None if it has no tabs.
std::vector<movie::TabStop> columnStopsOf(const movie::Text& text, runtime::MediaSource& media);

} // namespace footlight::views
