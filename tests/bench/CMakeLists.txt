add_executable(lingo_bench LingoBench.cpp)
target_link_libraries(lingo_bench PRIVATE footlight_lingo Qt6::Core)
target_compile_definitions(lingo_bench PRIVATE
    FOOTLIGHT_PROGRAM="$<TARGET_FILE:footlight>" FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(lingo_bench footlight)

add_library(bench_scenes STATIC Scenes.cpp)
target_link_libraries(bench_scenes PUBLIC footlight_player)
target_compile_definitions(bench_scenes PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(sprite_bench SpriteBench.cpp)
target_link_libraries(sprite_bench PRIVATE bench_scenes)

add_executable(picture_bench PictureBench.cpp)
target_link_libraries(picture_bench PRIVATE bench_scenes footlight_publish Qt6::Svg)

add_executable(clip_bench ClipBench.cpp)
target_link_libraries(clip_bench PRIVATE bench_scenes footlight_test_editor)

add_executable(world_bench WorldBench.cpp)
target_link_libraries(world_bench PRIVATE bench_scenes)

add_executable(art_bench ArtBench.cpp)
target_link_libraries(art_bench PRIVATE bench_scenes footlight_test_editor)
target_compile_definitions(art_bench PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(web_bench WebBench.cpp)
target_link_libraries(web_bench PRIVATE bench_scenes footlight_test_browsers)

add_executable(night_bench NightBench.cpp)
target_link_libraries(night_bench PRIVATE bench_scenes footlight_test_browsers)
target_compile_definitions(night_bench PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(rewind_bench RewindBench.cpp)
target_link_libraries(rewind_bench PRIVATE footlight_media footlight_replay footlight_storage footlight_resources)
target_compile_definitions(rewind_bench PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(scale_bench ScaleBench.cpp)
target_link_libraries(scale_bench PRIVATE footlight_test_editor)
target_compile_definitions(scale_bench PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(PkgConfig REQUIRED)
pkg_check_modules(BenchSndFile REQUIRED IMPORTED_TARGET sndfile)
add_executable(sound_bench SoundBench.cpp)
target_link_libraries(sound_bench PRIVATE footlight_media PkgConfig::BenchSndFile)
target_compile_definitions(sound_bench PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
