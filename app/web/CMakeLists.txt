# Built for WebAssembly, in a build of its own that Build.cmake starts.
add_executable(footlight_web
    Description.cpp
    Exports.cpp
    GpuCanvas.cpp
    Keys.cpp
    Package.cpp
    Screen.cpp
    TracedFont.cpp
    WebHost.cpp
    WebMedia.cpp
    WebPlayer.cpp
    wasi/Exceptions.cpp
    wasi/Jumps.cpp
)
set_source_files_properties(wasi/Exceptions.cpp wasi/Jumps.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(footlight_web PROPERTIES OUTPUT_NAME player SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${FOOTLIGHT_WEB_OUTPUT}")
target_link_libraries(footlight_web PRIVATE footlight_compose footlight_format footlight_replay lib_harfbuzz lib_json
    lib_stb wasi-emulated-process-clocks)
# With the stack first, overflowing it traps rather than spoils the data.
target_link_options(footlight_web PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--compress-relocations)

# The player has a limit on its size, so only what runs for every pixel, instruction and sprite is made quick.
foreach(small footlight_format footlight_movie footlight_physics footlight_replay footlight_runtime footlight_text lib_box2d
        lib_harfbuzz)
    target_compile_options(${small} PRIVATE -Oz)
endforeach()
set_source_files_properties(Description.cpp Package.cpp TracedFont.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Oz)
target_compile_options(footlight_draw PRIVATE -O2)
set(model "${PROJECT_SOURCE_DIR}/model")
set_source_files_properties("${model}/lingo/vm/Interpreter.cpp" TARGET_DIRECTORY footlight_lingo PROPERTIES COMPILE_OPTIONS -O2)
get_target_property(run_once footlight_lingo SOURCES)
list(FILTER run_once INCLUDE REGEX "^(compiler|syntax)/")
list(TRANSFORM run_once PREPEND "${model}/lingo/")
set_source_files_properties(${run_once} TARGET_DIRECTORY footlight_lingo PROPERTIES COMPILE_OPTIONS -Oz)
foreach(name Actors Dispatch SceneBuilder Sprites)
    set_source_files_properties("${model}/runtime/play/${name}.cpp" TARGET_DIRECTORY footlight_runtime PROPERTIES COMPILE_OPTIONS -Os)
endforeach()
