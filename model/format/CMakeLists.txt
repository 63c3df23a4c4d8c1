add_library(footlight_format STATIC
    ContentReaders.cpp
    ContentWriters.cpp
    Json.cpp
    MovieReader.cpp
    MovieWriter.cpp
    ObjectReader.cpp
    Reports.cpp
    SavedGameJson.cpp
    TileRows.cpp
    TreePaths.cpp
    ValueJson.cpp
)
target_link_libraries(footlight_format PUBLIC footlight_movie PRIVATE footlight_lingo lib_json)
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_format PRIVATE <nlohmann/json.hpp>)
endif()
