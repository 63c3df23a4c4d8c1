add_library(footlight_movie STATIC
    BehaviorEdits.cpp
    CastEdits.cpp
    Clipping.cpp
    CueEdits.cpp
    Member.cpp
    Movie.cpp
    PoseEdits.cpp
    ScoreEdits.cpp
    Span.cpp
    Tween.cpp
)
target_link_libraries(footlight_movie PUBLIC footlight_base)
