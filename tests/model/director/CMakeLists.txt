add_library(footlight_test_director STATIC Bytes.cpp ChunkWriter.cpp CompiledFile.cpp DirectorFile.cpp LingoForms.cpp)
target_link_libraries(footlight_test_director PUBLIC footlight_director)

footlight_add_tests(director_tests
    SOURCES
        ChannelCountTest.cpp
        CompiledFilesTest.cpp
        HiddenParametersTest.cpp
        ImportFilesTest.cpp
        ImportMediaTest.cpp
        ImportMembersTest.cpp
        ImportPalettesOfOtherCastsTest.cpp
        ImportScoreTest.cpp
        ImportTextTest.cpp
        KeyframeFitTest.cpp
        RecoveryOfScriptsTest.cpp
        SampleFilesTest.cpp
        ServedFilesTest.cpp
    LIBRARIES footlight_test_director footlight_media footlight_resources footlight_storage footlight_replay
)
