cmake_minimum_required(VERSION 3.25)
project(Footlight VERSION 0.1.0 DESCRIPTION "Interactive movies and games with a stage, a score and a cast" LANGUAGES CXX)

option(FOOTLIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(FOOTLIGHT_PRECOMPILE "Precompile Qt's headers, for quick rebuilds without unity batches" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Multimedia)

find_program(FOOTLIGHT_CCACHE ccache)
if(FOOTLIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${FOOTLIGHT_CCACHE}")
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold FOOTLIGHT_HAS_MOLD)
if(FOOTLIGHT_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${FOOTLIGHT_WERROR}>:/WX>)
else()
    # Designated initializers that leave fields at their defaults are how this project builds its plain data.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${FOOTLIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes the sources of a batch for headers, and so objects to their anonymous namespaces.
    add_compile_options(-Wno-subobject-linkage)
endif()
include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Sets up a target that declares QObjects.
function(footlight_uses_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(FOOTLIGHT_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# In order of dependency: a folder may link only to those above it.
add_subdirectory(model/base)
add_subdirectory(model/lingo)
add_subdirectory(model/movie)
add_subdirectory(model/runtime)
add_subdirectory(model/builder)
add_subdirectory(model/storage)
add_subdirectory(model/media)
add_subdirectory(resources)
add_subdirectory(views/player)
add_subdirectory(views)
add_subdirectory(dialogs)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
