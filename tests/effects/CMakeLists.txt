footlight_add_tests(effect_tests
    SOURCES
        CueDialogsTest.cpp
        InksExampleTest.cpp
        InksTest.cpp
        ThumbnailTest.cpp
        TransitionsTest.cpp
    LIBRARIES footlight_test_editor
)
