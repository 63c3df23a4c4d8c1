# Sets up the object library NAME_objects for things that are built into a program, and NAME for linking it.
function(footlight_add_resources name)
    add_library(${name}_objects OBJECT)
    set_target_properties(${name}_objects PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name}_objects PRIVATE Qt6::Core)
    # Nothing refers to these objects by name, so they go on the link line of every program, however indirect its use.
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE Qt6::Core $<TARGET_OBJECTS:${name}_objects>)
    add_dependencies(${name} ${name}_objects)
endfunction()

# :/icons, :/library, :/demos.json and :/manual.
footlight_add_resources(footlight_resources)
file(GLOB_RECURSE built_in RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
    demo.ivf demos.json icons/*.svg library/*.ls library/*.svg library/*.wav)
qt_add_resources(footlight_resources_objects built_in PREFIX / FILES ${built_in})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(footlight_resources_objects manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

# :/fonts, which everything that draws text needs.
find_path(FOOTLIGHT_FONT_DIR OpenSans-Regular.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/open-sans open-sans TTF
    DOC "The folder that holds Open Sans, the font of new text members" REQUIRED)
set(fonts Regular Bold Italic BoldItalic)
list(TRANSFORM fonts REPLACE ".+" "${FOOTLIGHT_FONT_DIR}/OpenSans-\\0.ttf")
footlight_add_resources(footlight_fonts)
qt_add_resources(footlight_fonts_objects fonts PREFIX /fonts BASE "${FOOTLIGHT_FONT_DIR}" FILES ${fonts})

# Examples are ordinary movies in a folder beside the program.
file(GLOB_RECURSE examples RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS examples/*)
foreach(file IN LISTS examples)
    configure_file("${file}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${file}" COPYONLY)
endforeach()
