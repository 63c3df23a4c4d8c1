add_library(footlight_draw STATIC
    Blending.cpp
    Canvas.cpp
    Filling.cpp
    Filters.cpp
    Path.cpp
    PathMask.cpp
    Sampling.cpp
    Texture.cpp
    Workers.cpp
    Yuv.cpp
)
target_link_libraries(footlight_draw PUBLIC footlight_base PRIVATE lib_highway lib_threads)

# These include themselves once for each set of instructions. Vectors whose size is not known cannot be kept in structs,
# and the fallback must have lanes of several widths, which only Highway's emulation has.
set_source_files_properties(Blending.cpp Filling.cpp Filters.cpp Sampling.cpp Yuv.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS
        "HWY_BROKEN_EMU128=0;HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
)
