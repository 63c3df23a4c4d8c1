footlight_add_tests(effect_tests
    SOURCES
        TransitionsTest.cpp
    LIBRARIES footlight_media footlight_resources
)
