# Its link line is the point: reading and playing a movie take no Qt, and nothing of rewinding or debugging.
add_executable(play_without_qt PlayWithoutQt.cpp)
target_link_libraries(play_without_qt PRIVATE footlight_format footlight_runtime)
add_test(NAME PlayWithoutQt COMMAND play_without_qt)
set_tests_properties(PlayWithoutQt PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION "^-- 100\n-- 150\n-- 200\nended\n$")
