#pragma once

#include "model/movie/Member.h"

/// A styled text as translators see it: "Press <1>Start</1> now". Each number stands for one of the text's styles,
/// apart from the one that most of its letters have.
namespace footlight::movie {

struct Tag {
    std::size_t offset = 0; ///< In bytes, as is the next.
    std::size_t length = 0;
    int number = 0;
    bool closes = false;
};

/// In order.
std::vector<Tag> tagsIn(std::string_view words);

std::string taggedWordsOf(const Text& text);
std::string withoutTags(std::string_view words);
/// A translation of `before` that suits `after`, which has the same words in other styles. It keeps the tags of the
/// words that are still tagged as they were, under their new numbers.
std::string retagged(std::string_view translation, std::string_view before, std::string_view after);

/// The text with other words, styled as their tags say. A tag for which it has no style is only text. Its paragraphs
/// keep their alignment, spacing and bullets in order, and any more are like its last.
Text withTaggedWords(Text text, std::string_view words);

} // namespace footlight::movie
