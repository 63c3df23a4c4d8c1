#pragma once

#include "model/movie/Member.h"

/// A text as HTML and as RTF, as far as scripts use those.
namespace footlight::runtime {

/// Replaces its words and styles. Tags that are not known are passed over.
void setHtml(movie::Text& text, std::string_view html);
std::string htmlOf(const movie::Text& text);

/// These carry the words alone.
std::string wordsOfRtf(std::string_view rtf);
std::string rtfOf(std::string_view words);

} // namespace footlight::runtime
