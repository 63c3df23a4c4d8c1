add_library(footlight_runtime STATIC
    DisplayList.cpp
)
target_link_libraries(footlight_runtime PUBLIC footlight_movie)
