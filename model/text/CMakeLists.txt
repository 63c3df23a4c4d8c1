find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=4)
pkg_check_modules(FriBidi REQUIRED IMPORTED_TARGET fribidi>=1)
find_library(FOOTLIGHT_UNISTRING unistring REQUIRED)

add_library(footlight_text STATIC
    Face.cpp
    FontUse.cpp
    Fonts.cpp
    LineBreaks.cpp
    Paragraph.cpp
    Shaping.cpp
    TextLayout.cpp
    Typesetter.cpp
)
target_link_libraries(footlight_text
    PUBLIC footlight_draw footlight_movie
    PRIVATE PkgConfig::FriBidi PkgConfig::HarfBuzz "${FOOTLIGHT_UNISTRING}"
)
