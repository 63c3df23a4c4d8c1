target_sources(footlight_views PRIVATE PreviewPlayer.cpp)
