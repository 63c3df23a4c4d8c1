add_library(footlight_motion STATIC
    Convex.cpp
    Grid.cpp
    Jostling.cpp
    Moving.cpp
    Outline.cpp
    Space.cpp
    Ways.cpp
)
target_link_libraries(footlight_motion PUBLIC footlight_movie)
