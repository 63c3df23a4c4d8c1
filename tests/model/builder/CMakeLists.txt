footlight_add_tests(builder_tests
    SOURCES
        PhrasesTest.cpp
        RulesReadingTest.cpp
        VariablesTest.cpp
    LIBRARIES footlight_storage footlight_test_rules
)
