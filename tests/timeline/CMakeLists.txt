footlight_add_tests(timeline_tests
    SOURCES
        RandomEditsTest.cpp
        ScoreEditsTest.cpp
        TimelineTest.cpp
        TransferTest.cpp
    LIBRARIES footlight_test_editor
)
