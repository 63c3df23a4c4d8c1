footlight_add_tests(dialog_tests
    SOURCES
        BehaviorFlowTest.cpp
        CueDialogsTest.cpp
    LIBRARIES footlight_test_editor footlight_test_panels
)
