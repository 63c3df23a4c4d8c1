footlight_add_tests(playback_tests
    SOURCES
        EffectsChannelsTest.cpp
        TuningTest.cpp
    LIBRARIES footlight_player footlight_resources footlight_storage
)
