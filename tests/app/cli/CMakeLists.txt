footlight_add_tests(command_tests SOURCES CommandsTest.cpp LIBRARIES footlight_test_director)
target_compile_definitions(command_tests PRIVATE FOOTLIGHT_PROGRAM="$<TARGET_FILE:footlight>")
add_dependencies(command_tests footlight)
