target_sources(footlight_views PRIVATE
    Artwork.cpp
    Brushwork.cpp
    PaintCanvas.cpp
    PaintGestures.cpp
    PaintSession.cpp
    PaintTools.cpp
    PaintView.cpp
    PaintViewCommands.cpp
    PictureEdits.cpp
)
