# What model/Libraries.cmake finds on the system, built here for WebAssembly from the sources that fetch-sources gets.
enable_language(C)
set(sources "${FOOTLIGHT_LIBRARY_SOURCES}")
set(made "${PROJECT_BINARY_DIR}/libraries")

# The system's folder of headers as a whole would bring its C library too.
file(MAKE_DIRECTORY "${made}/include/unistring")
foreach(name fribidi hwy nlohmann stb unictype.h unigbrk.h unilbrk.h unistr.h unistring/cdefs.h unistring/inline.h unistring/stdbool.h
        unistring/woe32dll.h unitypes.h uniwidth.h)
    find_file(header_${name} "${name}" PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${header_${name}}" "${made}/include/${name}" SYMBOLIC)
endforeach()
add_library(lib_headers INTERFACE)
# libunistring's own stdint.h, made for the system's C library, would rename the standard types.
file(CONFIGURE OUTPUT "${made}/include/unistring/stdint.h" CONTENT "#include <stdint.h>\n")
target_include_directories(lib_headers SYSTEM INTERFACE "${made}/include")

function(footlight_add_foreign name folder)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE files)
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${name} PRIVATE -w)
    target_link_libraries(${name} PUBLIC lib_headers)
endfunction()

foreach(name lib_highway lib_json lib_threads)
    add_library(${name} ALIAS lib_headers)
endforeach()

# Each of these leaves out only what Footlight never asks for, so that letters stand where they do on the desktop.
footlight_add_foreign(lib_harfbuzz "${sources}/harfbuzz/src" harfbuzz.cc)
target_compile_definitions(lib_harfbuzz PRIVATE HB_NO_ATEXIT HB_NO_BUFFER_MESSAGE HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY
    HB_NO_GETENV HB_NO_MATH HB_NO_META HB_NO_MMAP HB_NO_MT HB_NO_OPEN HB_NO_OT_FONT_GLYPH_NAMES HB_NO_SETLOCALE
    HB_NO_VERTICAL HB_NO_LAYOUT_COLLECT_GLYPHS HB_NO_SUBSET_LAYOUT HB_NO_AAT HB_NO_HINTING HB_NO_LANGUAGE_LONG
    HB_NO_LANGUAGE_PRIVATE_SUBTAG)
target_compile_options(lib_harfbuzz PRIVATE -fno-exceptions)
target_include_directories(lib_harfbuzz SYSTEM PUBLIC "${sources}/harfbuzz/src")

footlight_add_foreign(lib_fribidi "${sources}/fribidi/lib" fribidi-bidi.c fribidi-bidi-types.c fribidi-brackets.c fribidi-run.c)
target_compile_definitions(lib_fribidi PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_include_directories(lib_fribidi PRIVATE "${sources}/fribidi/lib" SYSTEM PUBLIC "${made}/include/fribidi")

footlight_add_foreign(lib_unistring "${sources}/libunistring/lib" unigbrk/u32-grapheme-breaks.c unigbrk/uc-gbrk-prop.c
    unilbrk/lbrktables.c unilbrk/u32-possible-linebreaks.c uniwidth/width.c unictype/categ_test.c unictype/categ_of.c
    unictype/categ_Nd.c unictype/categ_Pe.c unictype/categ_Ps.c unictype/categ_Sc.c unictype/categ_Sm.c unictype/ctype_alpha.c
    unictype/pr_default_ignorable_code_point.c unictype/pr_extended_pictographic.c unictype/pr_pattern_syntax.c unictype/pr_white_space.c)
file(CONFIGURE OUTPUT "${made}/unistring/config.h" CONTENT "#define _GL_ATTRIBUTE_MAYBE_UNUSED\n")
target_include_directories(lib_unistring PRIVATE "${made}/unistring" "${sources}/libunistring/lib")

file(CONFIGURE OUTPUT "${made}/stb.c" CONTENT "#include <stb/stb_image.h>\n#include <stb/stb_vorbis.h>\n")
footlight_add_foreign(lib_stb "${made}" stb.c)
target_compile_definitions(lib_stb PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_LINEAR STBI_NO_THREAD_LOCALS
    PUBLIC STBI_NO_STDIO STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API STB_VORBIS_NO_INTEGER_CONVERSION)
