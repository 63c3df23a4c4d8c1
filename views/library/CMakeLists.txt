target_sources(footlight_views PRIVATE
    LibraryItems.cpp
    LibraryView.cpp
)
