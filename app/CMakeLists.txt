add_subdirectory(commands)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/editor/CMakeLists.txt")
    add_subdirectory(editor)
endif()

add_executable(footlight main.cpp)
target_link_libraries(footlight PRIVATE footlight_commands footlight_editor)
