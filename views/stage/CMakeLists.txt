target_sources(footlight_views PRIVATE
    Arranging.cpp
    DrawTool.cpp
    Guides.cpp
    Handles.cpp
    MotionPath.cpp
    SelectTool.cpp
    Snapping.cpp
    StagePainter.cpp
    StageScene.cpp
    StageView.cpp
    TextOverlay.cpp
    ToolPalette.cpp
    TransformGestures.cpp
    ViewGestures.cpp
)
