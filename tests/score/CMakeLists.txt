footlight_add_tests(score_tests
    SOURCES
        DropsTest.cpp
        ScoreTest.cpp
        ScoreTimelineTest.cpp
    LIBRARIES footlight_test_editor
)
