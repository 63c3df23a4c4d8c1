#pragma once

#include "model/format/ObjectWriter.h"

/// Writes the parts of movie.json that name no member, sprite or file.
namespace footlight::format {

Json variableJson(const movie::Variable& variable);
void writeEasing(ObjectWriter& object, const movie::Easing& easing);
Json tilesJson(const movie::TileMap& map);
Json controlsJson(const std::vector<movie::Control>& controls);
Json colorsJson(const std::vector<Color>& colors);
void writeText(ObjectWriter& object, const movie::Text& text);
void writeVectorShape(ObjectWriter& object, const movie::VectorShape& shape);
void writeCues(ObjectWriter& object, const movie::Cues& cues);
Json languagesJson(const std::vector<movie::Language>& languages);

} // namespace footlight::format
