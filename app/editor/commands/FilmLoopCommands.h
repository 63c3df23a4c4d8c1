#pragma once

class QWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Asks for a name, and packs the selected sprites into a film loop.
void makeFilmLoop(views::Document& document, media::MediaCache& media, QWidget* window);

/// Whether one film loop is selected, in the cast or as a sprite.
bool isFilmLoopSelected(const views::Document& document);
void unpackSelectedFilmLoop(views::Document& document);

/// Makes a flip-book sprite of the selected members, in the middle of the stage.
void placeSelectedInTime(views::Document& document, media::MediaCache& media);

} // namespace footlight::app
