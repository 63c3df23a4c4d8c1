target_sources(footlight_views PRIVATE
    Artwork.cpp
    Brushwork.cpp
    PaintActions.cpp
    PaintCanvas.cpp
    PaintGestures.cpp
    PaintSession.cpp
    PaintTools.cpp
    PaintView.cpp
    PictureEdits.cpp
)
