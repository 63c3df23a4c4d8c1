footlight_add_tests(timeline_tests
    SOURCES
        ScoreEditsTest.cpp
    LIBRARIES footlight_test_editor
)
