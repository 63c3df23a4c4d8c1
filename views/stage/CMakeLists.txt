target_sources(footlight_views PRIVATE
    DrawTool.cpp
    SelectTool.cpp
    StagePainter.cpp
    StageScene.cpp
    StageView.cpp
    TextOverlay.cpp
    ToolPalette.cpp
)
