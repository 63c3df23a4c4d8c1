target_sources(footlight_views PRIVATE
    Canvas.cpp
    Marks.cpp
    Picking.cpp
)
