add_library(footlight_base STATIC
    Color.cpp
    Diagnostic.cpp
    Encoding.cpp
    Geometry.cpp
    Ink.cpp
    Literal.cpp
    Pixels.cpp
    Translation.cpp
    Unicode.cpp
)
