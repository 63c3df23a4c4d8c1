target_sources(footlight_views PRIVATE
    Attaching.cpp
    DropImport.cpp
    Drops.cpp
    LibraryNeeds.cpp
    Placing.cpp
    WantedSprites.cpp
)
