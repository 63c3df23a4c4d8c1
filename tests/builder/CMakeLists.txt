footlight_add_tests(builder_tests
    SOURCES
        PhrasesTest.cpp
        RuleScene.cpp
        RulesDialogTest.cpp
        RulesReadingTest.cpp
    LIBRARIES footlight_views footlight_storage
)
