add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(player)
include(web/Build.cmake)

add_executable(footlight main.cpp)
target_link_libraries(footlight PRIVATE footlight_cli footlight_editor)
add_dependencies(footlight footlight-player web_player)
