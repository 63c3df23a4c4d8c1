footlight_add_tests(wiring_tests
    SOURCES
        KeptValuesTest.cpp
        ProblemsTest.cpp
        SpriteLinksTest.cpp
        WhyNothingTest.cpp
    LIBRARIES footlight_test_editor
)
