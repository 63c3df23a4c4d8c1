# Box2D is built here from its source, so that it has the same maths on every platform, and its memory can be copied.
file(GLOB_RECURSE box2d_sources "${FOOTLIGHT_LIBRARY_SOURCES}/box2d/src/*.cpp")
list(FILTER box2d_sources EXCLUDE REGEX "b2_settings|b2_rope")
if(FOOTLIGHT_WEB_OUTPUT)
    list(FILTER box2d_sources EXCLUDE REGEX "b2_(friction|gear|motor|prismatic|pulley|weld|wheel)_joint")
    list(APPEND box2d_sources "${PROJECT_SOURCE_DIR}/app/web/wasi/UnusedJoints.cpp")
endif()
add_library(lib_box2d STATIC ${box2d_sources})
set_target_properties(lib_box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(lib_box2d PUBLIC B2_USER_SETTINGS PRIVATE NDEBUG)
target_compile_options(lib_box2d PRIVATE -w)
target_include_directories(lib_box2d SYSTEM PUBLIC "${FOOTLIGHT_LIBRARY_SOURCES}/box2d/include" "${CMAKE_CURRENT_SOURCE_DIR}"
    PRIVATE "${FOOTLIGHT_LIBRARY_SOURCES}/box2d/src")

add_library(footlight_physics STATIC
    Arena.cpp
    Physics.cpp
)
target_compile_definitions(footlight_physics PRIVATE NDEBUG)
target_link_libraries(footlight_physics PUBLIC footlight_motion PRIVATE lib_box2d)
target_link_libraries(lib_box2d PRIVATE footlight_physics)
