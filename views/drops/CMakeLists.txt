target_sources(footlight_views PRIVATE
    Attaching.cpp
    DropImport.cpp
    DroppedSprites.cpp
    Drops.cpp
    DropsOfBehaviors.cpp
    LibraryButton.cpp
    LibraryNeeds.cpp
    Placing.cpp
    VideoDrops.cpp
    WantedSprites.cpp
)
