add_library(footlight_movie STATIC
    BehaviorEdits.cpp
    CastEdits.cpp
    Member.cpp
    Movie.cpp
    Span.cpp
)
target_link_libraries(footlight_movie PUBLIC footlight_base)
