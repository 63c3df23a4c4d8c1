footlight_add_tests(playback_tests
    SOURCES
        ../lingo/ScriptCase.cpp
        BindingsTest.cpp
        CheckpointTest.cpp
        DebuggerTest.cpp
        EffectsChannelsTest.cpp
        RecordingTest.cpp
        SplitTest.cpp
        TraceTest.cpp
        TuningTest.cpp
        TypedLingoTest.cpp
        UnmatchedNamesTest.cpp
    LIBRARIES footlight_player footlight_resources footlight_storage
)
