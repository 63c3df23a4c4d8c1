target_sources(footlight_views PRIVATE
    DropImport.cpp
    Drops.cpp
    LibraryNeeds.cpp
    Placing.cpp
)
