# `run` builds and starts these with libFuzzer. They are compiled here too, so that they are checked with all else.
add_library(footlight_fuzz_targets OBJECT FuzzCompiler.cpp FuzzValue.cpp)
set_target_properties(footlight_fuzz_targets PROPERTIES UNITY_BUILD OFF)
