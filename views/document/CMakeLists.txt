target_sources(footlight_views PRIVATE
    Document.cpp
    Following.cpp
)
