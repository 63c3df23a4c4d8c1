target_sources(footlight_views PRIVATE
    ScoreGeometry.cpp
    ScoreGestures.cpp
    ScorePainter.cpp
    ScoreRows.cpp
    ScoreView.cpp
)
