footlight_add_tests(player_tests
    SOURCES
        KeyboardTest.cpp
        SoundOutputTest.cpp
    LIBRARIES footlight_player footlight_resources
)
