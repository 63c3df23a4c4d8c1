add_library(footlight_movie STATIC
    BehaviorEdits.cpp
    CastEdits.cpp
    CastOrder.cpp
    ChannelEdits.cpp
    Clipping.cpp
    CueEdits.cpp
    FilmLoops.cpp
    FrameEdits.cpp
    KeyframeEdits.cpp
    MarkerEdits.cpp
    Member.cpp
    MemberIds.cpp
    MemberTransfer.cpp
    MemberUses.cpp
    Movie.cpp
    PoseEdits.cpp
    ScoreClock.cpp
    ScoreEdits.cpp
    Span.cpp
    SpanCommands.cpp
    SpanParts.cpp
    SpanSets.cpp
    SpriteLinks.cpp
    Stacking.cpp
    Tween.cpp
)
target_link_libraries(footlight_movie PUBLIC footlight_base)
