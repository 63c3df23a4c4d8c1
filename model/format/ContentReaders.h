#pragma once

#include "model/format/ObjectReader.h"

/// Reads the parts of movie.json that name no member, sprite or file.
namespace footlight::format {

void readRuns(const std::vector<Node>& nodes, movie::Text& text);
std::vector<movie::TabStop> readTabs(const std::vector<Node>& nodes);
movie::Easing readEasing(ObjectReader& object);
movie::Variable readVariable(const Node& node);
std::vector<movie::Control> readControls(const Node& all);
void readTiles(const std::vector<Node>& nodes, movie::TileMap& map);
movie::VectorShape readVectorShape(ObjectReader& object);
movie::Cues readCues(ObjectReader& object);
movie::Language readLanguage(const Node& node);

} // namespace footlight::format
