add_library(footlight_runtime STATIC
    DisplayList.cpp
    InputScript.cpp
    MemoryDataHost.cpp
    Simulation.cpp
)
target_link_libraries(footlight_runtime PUBLIC footlight_movie)
