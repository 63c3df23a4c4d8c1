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
    WebVideos.cpp
    wasi/Exceptions.cpp
    wasi/Jumps.cpp
    wasi/Maths.cpp
)
set_source_files_properties(wasi/Exceptions.cpp wasi/Jumps.cpp wasi/Maths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(footlight_web PROPERTIES OUTPUT_NAME player SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${FOOTLIGHT_WEB_OUTPUT}")
target_link_libraries(footlight_web PRIVATE footlight_compose footlight_format footlight_replay lib_harfbuzz lib_json
    lib_stb wasi-emulated-process-clocks)
# With the stack first, overflowing it traps rather than spoils the data.
target_link_options(footlight_web PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--compress-relocations)

# Copies of a function compress worse than calls of it, and the compiler has inlined what pays.
find_program(FOOTLIGHT_WASM_OPT wasm-opt REQUIRED DOC "Binaryen's optimizer, from the package binaryen")
# Given any other level, Clang would run it first with settings of its own.
target_link_options(footlight_web PRIVATE -O0 LINKER:--keep-section=target_features)
add_custom_command(TARGET footlight_web POST_BUILD COMMAND "${FOOTLIGHT_WASM_OPT}" -Oz --low-memory-unused --zero-filled-memory
    --one-caller-inline-max-function-size 0 --flexible-inline-max-function-size 0
    "$<TARGET_FILE:footlight_web>" -o "$<TARGET_FILE:footlight_web>")

# Nothing in these can catch, and what passes through them ends the movie, so they need no code to tidy up after it.
foreach(calm footlight_base footlight_compose footlight_draw footlight_motion footlight_movie footlight_text lib_box2d)
    target_compile_options(${calm} PRIVATE -fignore-exceptions)
endforeach()

# The player has a limit on its size, so only what runs for every pixel, instruction and sprite is made quick.
foreach(small footlight_format footlight_movie footlight_physics footlight_replay footlight_runtime footlight_text lib_box2d
        lib_harfbuzz)
    target_compile_options(${small} PRIVATE -Oz)
endforeach()
target_compile_options(footlight_web PRIVATE -Oz)
set_source_files_properties(GpuCanvas.cpp Screen.cpp WebMedia.cpp WebVideos.cpp PROPERTIES COMPILE_OPTIONS -Os)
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
