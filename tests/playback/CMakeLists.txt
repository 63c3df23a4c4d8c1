footlight_add_tests(playback_tests
    SOURCES
        EffectsChannelsTest.cpp
    LIBRARIES footlight_player footlight_resources
)
