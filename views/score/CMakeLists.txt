target_sources(footlight_views PRIVATE
    BarPainter.cpp
    RulerGestures.cpp
    ScoreControls.cpp
    ScoreGeometry.cpp
    ScoreGestures.cpp
    ScorePainter.cpp
    ScoreRows.cpp
    ScoreTyping.cpp
    ScoreView.cpp
    SoundBar.cpp
    SoundGestures.cpp
    SoundPainter.cpp
    Waveforms.cpp
)
