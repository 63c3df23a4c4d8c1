find_package(GIF 5 REQUIRED)

add_library(footlight_publish STATIC
    Absences.cpp
    CarriedFonts.cpp
    Companions.cpp
    Delivery.cpp
    Destinations.cpp
    Film.cpp
    GifFile.cpp
    Job.cpp
    Pictures.cpp
    PlayerPictures.cpp
    Quantizer.cpp
    RuntimeFiles.cpp
    ScratchFolder.cpp
    StandAlone.cpp
    ValueFlow.cpp
    Video.cpp
)
target_link_libraries(footlight_publish
    PUBLIC footlight_media footlight_replay footlight_storage
    PRIVATE footlight_director GIF::GIF
)
