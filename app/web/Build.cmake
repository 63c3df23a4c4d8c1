# Makes the folder "web" beside the program: the player as WebAssembly, and the rest of a published page.
set(web "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/web")
# The page's scripts are joined, with main.js last.
set(page_script "")
foreach(name drawing footage gpu input loading package reading saving screen shaders sound video wasm main)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/page/${name}.js")
    file(READ "${CMAKE_CURRENT_LIST_DIR}/page/${name}.js" text)
    string(APPEND page_script "${text}")
endforeach()
# Comments and indentation are for readers of the source. Only a comment that begins its line, or a type, is taken for one.
string(REGEX REPLACE "/\\*\\*([^*]|\\*+[^*/])*\\*/ ?" "" page_script "\n${page_script}")
string(REGEX REPLACE "\n *//[^\n]*" "" page_script "${page_script}")
string(REGEX REPLACE "\n[ \n]+" "\n" page_script "${page_script}")
file(WRITE "${web}/page.js" "${page_script}")
configure_file("${CMAKE_CURRENT_LIST_DIR}/page/page.html" "${web}/" COPYONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/worker/offline.js" "${web}/" COPYONLY)

include(ExternalProject)
ExternalProject_Add(web_player
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    PREFIX "${PROJECT_BINARY_DIR}/web-steps"
    BINARY_DIR "${PROJECT_BINARY_DIR}/web-build"
    CMAKE_ARGS --log-level=WARNING --toolchain "${CMAKE_CURRENT_LIST_DIR}/wasi/Toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 "-DFOOTLIGHT_WERROR=${FOOTLIGHT_WERROR}"
        "-DFOOTLIGHT_LIBRARY_SOURCES=${FOOTLIGHT_LIBRARY_SOURCES}" "-DFOOTLIGHT_WEB_OUTPUT=${web}"
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
)
install(DIRECTORY "${web}" DESTINATION "${CMAKE_INSTALL_DATADIR}/footlight")
