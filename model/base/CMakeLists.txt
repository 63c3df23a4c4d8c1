add_library(footlight_base STATIC
    Color.cpp
    Decimals.cpp
    Diagnostic.cpp
    Encoding.cpp
    Geometry.cpp
    Ink.cpp
    Literal.cpp
    Maths.cpp
    Pixels.cpp
    Translation.cpp
    Unicode.cpp
)
