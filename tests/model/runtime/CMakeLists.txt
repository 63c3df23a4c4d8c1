footlight_add_tests(runtime_tests
    SOURCES
        BindingsTest.cpp
        CheckpointTest.cpp
        ClipsTest.cpp
        DebuggerTest.cpp
        DriverTest.cpp
        EffectsChannelsTest.cpp
        RecordingTest.cpp
        SceneTest.cpp
        SimulationTest.cpp
        SplitTest.cpp
        TraceTest.cpp
        TuningTest.cpp
        TypedLingoTest.cpp
        UnmatchedNamesTest.cpp
    LIBRARIES footlight_test_scripts footlight_player footlight_resources footlight_storage
)
