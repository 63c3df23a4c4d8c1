find_package(GIF 5 REQUIRED)
pkg_check_modules(FontCutter REQUIRED IMPORTED_TARGET harfbuzz-subset>=4)

add_library(footlight_publish STATIC
    Absences.cpp
    CarriedFonts.cpp
    Companions.cpp
    CutFonts.cpp
    Delivery.cpp
    Destinations.cpp
    Film.cpp
    GifFile.cpp
    Icon.cpp
    Job.cpp
    LoadingScript.cpp
    Pictures.cpp
    PlayerPictures.cpp
    Quantizer.cpp
    RuntimeFiles.cpp
    ScratchFolder.cpp
    ShownSizes.cpp
    StandAlone.cpp
    Strings.cpp
    ValueFlow.cpp
    Video.cpp
    WebMedia.cpp
    WebPackage.cpp
    WebPage.cpp
    WebVideo.cpp
)
target_link_libraries(footlight_publish
    PUBLIC footlight_media footlight_replay footlight_storage
    PRIVATE footlight_director GIF::GIF PkgConfig::FontCutter
)
