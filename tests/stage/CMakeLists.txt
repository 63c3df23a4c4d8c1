footlight_add_tests(stage_tests
    SOURCES
        StageTest.cpp
        TweenTest.cpp
    LIBRARIES footlight_test_editor
)
