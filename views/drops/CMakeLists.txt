target_sources(footlight_views PRIVATE
    Attaching.cpp
    DropImport.cpp
    Drops.cpp
    LibraryButton.cpp
    LibraryNeeds.cpp
    Placing.cpp
    VideoDrops.cpp
    WantedSprites.cpp
)
