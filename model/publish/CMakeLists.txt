find_package(GIF 5 REQUIRED)

add_library(footlight_publish STATIC
    Companions.cpp
    Film.cpp
    GifFile.cpp
    Job.cpp
    Pictures.cpp
    Quantizer.cpp
    RuntimeFiles.cpp
    StandAlone.cpp
    Video.cpp
    Workshop.cpp
)
target_link_libraries(footlight_publish
    PUBLIC footlight_media footlight_storage
    PRIVATE footlight_director GIF::GIF
)
