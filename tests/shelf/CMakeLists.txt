footlight_add_tests(shelf_tests
    SOURCES
        DemosTest.cpp
        MyLibraryTest.cpp
        WelcomeTest.cpp
    LIBRARIES footlight_test_editor
)
