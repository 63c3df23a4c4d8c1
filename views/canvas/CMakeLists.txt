target_sources(footlight_views PRIVATE
    Canvas.cpp
    Marks.cpp
    Motion.cpp
    Picking.cpp
)
