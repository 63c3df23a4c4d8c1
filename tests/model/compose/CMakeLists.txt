# These draw with the desktop's decoders and fonts.
footlight_add_tests(compose_tests
    SOURCES
        InksTest.cpp
        MotionTest.cpp
        RendererTest.cpp
        TransitionsTest.cpp
    LIBRARIES footlight_media Qt6::Widgets
)
