# Everything that is built into the program: :/icons, :/library, :/demos.json and :/fonts.
add_library(footlight_resource_objects OBJECT)
set_target_properties(footlight_resource_objects PROPERTIES UNITY_BUILD OFF)
target_link_libraries(footlight_resource_objects PRIVATE Qt6::Core)
# Nothing refers to these objects by name, so they go on the link line of every program, however indirect its use.
add_library(footlight_resources INTERFACE)
target_link_libraries(footlight_resources INTERFACE Qt6::Core $<TARGET_OBJECTS:footlight_resource_objects>)
add_dependencies(footlight_resources footlight_resource_objects)

file(GLOB_RECURSE built_in RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
    demos.json icons/*.svg library/*.ls library/*.svg library/*.wav)
qt_add_resources(footlight_resource_objects built_in PREFIX / FILES ${built_in})

find_path(FOOTLIGHT_FONT_DIR OpenSans-Regular.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/open-sans open-sans TTF
    DOC "The folder that holds Open Sans, the font of new text members")
if(FOOTLIGHT_FONT_DIR)
    set(fonts Regular Bold Italic BoldItalic)
    list(TRANSFORM fonts REPLACE ".+" "${FOOTLIGHT_FONT_DIR}/OpenSans-\\0.ttf")
    qt_add_resources(footlight_resource_objects fonts PREFIX /fonts BASE "${FOOTLIGHT_FONT_DIR}" FILES ${fonts})
else()
    message(WARNING "Open Sans was not found, so text will use a font of the system and may wrap differently.")
endif()

# Examples are ordinary movies in a folder beside the program.
file(GLOB_RECURSE examples RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS examples/*)
foreach(file IN LISTS examples)
    configure_file("${file}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${file}" COPYONLY)
endforeach()
