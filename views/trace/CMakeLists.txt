target_sources(footlight_views PRIVATE
    ProfileView.cpp
    TraceView.cpp
)
