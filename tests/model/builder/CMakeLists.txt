footlight_add_tests(builder_tests
    SOURCES
        PhrasesTest.cpp
        RulesReadingTest.cpp
    LIBRARIES footlight_storage footlight_test_rules
)
