find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(footlight_test_support STATIC
    support/Suite.cpp
)
target_link_libraries(footlight_test_support PUBLIC Qt6::Test Qt6::Widgets)
target_compile_definitions(footlight_test_support PUBLIC FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for a folder of test classes, because linking is slow. Each source named *Test.cpp holds the class of
# that name and becomes one CTest test.
function(footlight_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${program} ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE footlight_test_support ${arg_LIBRARIES})
    footlight_uses_moc(${program} <QtWidgets> <QtTest>)
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([A-Za-z]+Test)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 300)
        endif()
    endforeach()
endfunction()

add_subdirectory(panels)

add_subdirectory(model)
add_subdirectory(director)
add_subdirectory(publish)
add_subdirectory(playback)
add_subdirectory(commands)
add_subdirectory(library)
add_subdirectory(editor)
add_subdirectory(score)
add_subdirectory(timeline)
add_subdirectory(wiring)
add_subdirectory(stage)
add_subdirectory(builder)
add_subdirectory(cast)
add_subdirectory(shelf)
add_subdirectory(paint)
add_subdirectory(effects)
add_subdirectory(lingo)
add_subdirectory(fuzz)
add_subdirectory(bench)
