# These draw with the desktop's decoders and fonts.
footlight_add_tests(compose_tests
    SOURCES
        EffectsTest.cpp
        InksTest.cpp
        MotionTest.cpp
        RendererTest.cpp
        TransitionsTest.cpp
        VectorsTest.cpp
    LIBRARIES footlight_media Qt6::Widgets
)
