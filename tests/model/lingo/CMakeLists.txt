footlight_add_tests(lingo_tests
    SOURCES
        DictionaryTest.cpp
        OgleEyesTest.cpp
        PlaybackTest.cpp
        RandomProgramsTest.cpp
        ScriptsTest.cpp
        SharedStorageTest.cpp
        SyntaxTest.cpp
        VocabularyTest.cpp
    LIBRARIES footlight_test_scripts footlight_lingo footlight_media footlight_resources footlight_storage
)
