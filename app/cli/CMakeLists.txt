add_library(footlight_cli STATIC
    CommandLine.cpp
    Console.cpp
    ExportCommand.cpp
    FileCommands.cpp
    PlayCommand.cpp
    RunCommand.cpp
    RunPlan.cpp
    Subject.cpp
)
target_link_libraries(footlight_cli PUBLIC Qt6::Core PRIVATE footlight_director footlight_inspect footlight_player footlight_publish footlight_resources footlight_storage)
target_compile_definitions(footlight_cli PRIVATE FOOTLIGHT_VERSION="${PROJECT_VERSION}")
