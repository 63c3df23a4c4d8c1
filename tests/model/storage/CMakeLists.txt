footlight_add_tests(storage_tests
    SOURCES
        InterruptedSaveTest.cpp
        LoadTest.cpp
        LongVideosTest.cpp
        SaveTest.cpp
        SavedGamesTest.cpp
    LIBRARIES footlight_player footlight_resources footlight_storage
)
