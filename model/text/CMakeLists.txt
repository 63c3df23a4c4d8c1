add_library(footlight_text STATIC
    Face.cpp
    FontTables.cpp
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
    PRIVATE lib_fribidi lib_harfbuzz lib_unistring
)
