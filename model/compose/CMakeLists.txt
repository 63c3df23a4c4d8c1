add_library(footlight_compose STATIC
    Artwork.cpp
    Compositor.cpp
    Cutouts.cpp
    Glyphs.cpp
    Layers.cpp
    Pictures.cpp
    Placement.cpp
    Shapes.cpp
    Strokes.cpp
    TextBox.cpp
    Tiles.cpp
    TransitionPieces.cpp
    TransitionTypes.cpp
    Transitions.cpp
    Vectors.cpp
    VideoIndex.cpp
    VisualMedia.cpp
)
target_link_libraries(footlight_compose PUBLIC footlight_runtime footlight_text)
