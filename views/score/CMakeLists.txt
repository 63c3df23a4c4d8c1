target_sources(footlight_views PRIVATE
    BarPainter.cpp
    Placing.cpp
    RulerGestures.cpp
    ScoreControls.cpp
    ScoreGeometry.cpp
    ScoreGestures.cpp
    ScorePainter.cpp
    ScoreRows.cpp
    ScoreTyping.cpp
    ScoreView.cpp
    Waveforms.cpp
)
target_sources(footlight_movie PRIVATE
    ../../model/movie/ChannelEdits.cpp
    ../../model/movie/KeyframeEdits.cpp
    ../../model/movie/MarkerEdits.cpp
    ../../model/movie/ScoreClock.cpp
)
