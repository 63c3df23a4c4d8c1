#pragma once

namespace footlight::views {

/// The designer's aids on the stage. They belong to the editor, not to the movie.
struct StageOptions {
    int gridSize = 20;
    bool showsGrid = false; ///< Sprites snap to the grid and the guides only while those show.
    bool showsGuides = true;
    bool showsPaths = true;
    bool showsParameters = true;
    bool showsOnionSkin = false;
    bool showsInfo = false;
    bool snapsToGrid = true;
    bool snapsToGuides = true;
    bool snapsToStage = true;
    bool snapsToSprites = true;
};

} // namespace footlight::views
