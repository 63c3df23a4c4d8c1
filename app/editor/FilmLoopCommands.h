#pragma once

namespace footlight::app {

class MainWindow;

/// Asks for a name, and packs the selected sprites into a film loop.
void makeFilmLoop(MainWindow& window);

/// Whether one film loop is selected, in the cast or as a sprite.
bool isFilmLoopSelected(MainWindow& window);
void unpackSelectedFilmLoop(MainWindow& window);

/// Makes a flip-book sprite of the selected members, in the middle of the stage.
void placeSelectedInTime(MainWindow& window);

} // namespace footlight::app
