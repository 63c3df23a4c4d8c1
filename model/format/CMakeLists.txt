find_package(nlohmann_json 3.9 REQUIRED)

add_library(footlight_format STATIC
    Json.cpp
    MovieReader.cpp
    MovieWriter.cpp
    ObjectReader.cpp
    Reports.cpp
    TreePaths.cpp
    ValueJson.cpp
)
target_link_libraries(footlight_format PUBLIC footlight_movie PRIVATE footlight_lingo nlohmann_json::nlohmann_json)
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_format PRIVATE <nlohmann/json.hpp>)
endif()
