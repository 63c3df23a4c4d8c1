target_sources(footlight_views PRIVATE
    ProblemsView.cpp
)
