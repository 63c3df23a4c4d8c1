# Built for WebAssembly, in a build of its own that Build.cmake starts.
add_library(footlight_web OBJECT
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
    wasi/Maths.cpp
)
set_source_files_properties(wasi/Exceptions.cpp wasi/Maths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(footlight_web PUBLIC footlight_compose footlight_format footlight_replay lib_json
    lib_stb wasi-emulated-process-clocks)

find_program(FOOTLIGHT_WASM_OPT wasm-opt REQUIRED DOC "Binaryen's optimizer, from the package binaryen")
# Publishing takes the first unless the movie may use physics. What a player defines itself is not taken from a library.
add_executable(player wasi/NoPhysics.cpp)
add_executable(player-physics $<TARGET_OBJECTS:footlight_web>)
foreach(player player player-physics)
    set_target_properties(${player} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${FOOTLIGHT_WEB_OUTPUT}" UNITY_BUILD OFF)
    target_link_libraries(${player} PRIVATE footlight_web)
    # With the stack first, overflowing it traps rather than spoils the data. Given any other level than 0, Clang would run
    # wasm-opt with settings of its own.
    target_link_options(${player} PRIVATE -O0 -mexec-model=reactor
        LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--compress-relocations,--keep-section=target_features)
    # The compiler has inlined what pays, and more of it would only compress worse.
    add_custom_command(TARGET ${player} POST_BUILD COMMAND "${FOOTLIGHT_WASM_OPT}" -Oz --low-memory-unused --zero-filled-memory --traps-never-happen
        --converge --one-caller-inline-max-function-size 0 --flexible-inline-max-function-size 0
        "$<TARGET_FILE:${player}>" -o "$<TARGET_FILE:${player}>")
endforeach()

# Nothing in these can catch, and what passes through them ends the movie, so they need no code to tidy up after it.
foreach(calm footlight_base footlight_compose footlight_draw footlight_motion footlight_movie footlight_replay footlight_text
        lib_box2d)
    target_compile_options(${calm} PRIVATE -fignore-exceptions)
endforeach()
set_property(SOURCE Description.cpp GpuCanvas.cpp Keys.cpp Package.cpp Screen.cpp TracedFont.cpp WebHost.cpp WebMedia.cpp
    WebPlayer.cpp WebVideos.cpp APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)

# The player has a limit on its size, so only what runs for every pixel, instruction and sprite is made quick.
foreach(small footlight_format footlight_movie footlight_physics footlight_replay footlight_runtime footlight_text lib_box2d
        lib_harfbuzz)
    target_compile_options(${small} PRIVATE -Oz)
endforeach()
target_compile_options(footlight_web PRIVATE -Oz)
set_property(SOURCE GpuCanvas.cpp Screen.cpp WebMedia.cpp WebVideos.cpp APPEND PROPERTY COMPILE_OPTIONS -Os)
target_compile_options(footlight_draw PRIVATE -O2)
set(model "${PROJECT_SOURCE_DIR}/model")
set_source_files_properties("${model}/lingo/vm/Interpreter.cpp" TARGET_DIRECTORY footlight_lingo PROPERTIES COMPILE_OPTIONS -O2)
get_target_property(run_once footlight_lingo SOURCES)
list(FILTER run_once INCLUDE REGEX
    "^(compiler|syntax)/|/(Builtins|Calendar|Colors|Control|Dates|Evaluation|HeapCopy|StateHash|Timecodes|VmCopy|Vocabulary)[.]")
list(TRANSFORM run_once PREPEND "${model}/lingo/")
set_source_files_properties(${run_once} TARGET_DIRECTORY footlight_lingo PROPERTIES COMPILE_OPTIONS -Oz)
foreach(name Glyphs TransitionPieces TransitionTypes Transitions VisualMedia)
    set_source_files_properties("${model}/compose/${name}.cpp" TARGET_DIRECTORY footlight_compose PROPERTIES COMPILE_OPTIONS -Oz)
endforeach()
foreach(name Actors Dispatch SceneBuilder Sprites)
    set_source_files_properties("${model}/runtime/play/${name}.cpp" TARGET_DIRECTORY footlight_runtime PROPERTIES COMPILE_OPTIONS -Os)
endforeach()
# No script's error passes through these parts of the runtime either.
get_target_property(calm footlight_runtime SOURCES)
list(FILTER calm INCLUDE REGEX "^(scene|state)/|/(Actors|Bodies|BodyForms|LiveControls|Mixer|SceneBuilder|Scenery|SoundChannel|Trails|World)[.]")
list(TRANSFORM calm PREPEND "${model}/runtime/")
set_property(SOURCE ${calm} TARGET_DIRECTORY footlight_runtime APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
# A movie that cannot be read ends the page too.
set(calm ContentReaders.cpp MovieReader.cpp TileRows.cpp)
list(TRANSFORM calm PREPEND "${model}/format/")
set_property(SOURCE ${calm} TARGET_DIRECTORY footlight_format APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
