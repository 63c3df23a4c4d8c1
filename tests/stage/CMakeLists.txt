footlight_add_tests(stage_tests
    SOURCES
        AnimatingTest.cpp
        ParameterHandlesTest.cpp
        StageTest.cpp
        TweenTest.cpp
    LIBRARIES footlight_test_editor
)
