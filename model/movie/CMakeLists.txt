add_library(footlight_movie STATIC
    BehaviorEdits.cpp
    CastEdits.cpp
    Clipping.cpp
    CueEdits.cpp
    FilmLoops.cpp
    FrameEdits.cpp
    Member.cpp
    MemberIds.cpp
    MemberTransfer.cpp
    Movie.cpp
    PoseEdits.cpp
    ScoreEdits.cpp
    Span.cpp
    SpanCommands.cpp
    SpanParts.cpp
    SpanSets.cpp
    Stacking.cpp
    Tween.cpp
)
target_link_libraries(footlight_movie PUBLIC footlight_base)
