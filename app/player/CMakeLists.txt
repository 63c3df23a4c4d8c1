# What a published movie is played by. It has the fonts, and nothing of the editor's.
add_executable(footlight-player main.cpp)
target_link_libraries(footlight-player PRIVATE footlight_player)
