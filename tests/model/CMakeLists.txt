footlight_add_tests(model_tests
    SOURCES
        BaseTest.cpp
        InterruptedSaveTest.cpp
        LiveHostTest.cpp
        LoadTest.cpp
        MediaTest.cpp
        PlayerTest.cpp
        RendererTest.cpp
        SaveTest.cpp
        SavedGamesTest.cpp
        SimulationTest.cpp
        TextRunsTest.cpp
    LIBRARIES footlight_player footlight_resources footlight_storage
)
