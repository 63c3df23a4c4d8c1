add_library(footlight_test_director STATIC Bytes.cpp ChunkWriter.cpp CompiledFile.cpp DirectorFile.cpp)
target_link_libraries(footlight_test_director PUBLIC footlight_director)

footlight_add_tests(director_tests
    SOURCES
        ImportFilesTest.cpp
        ImportMembersTest.cpp
        ImportScoreTest.cpp
        KeyframeFitTest.cpp
        SampleFilesTest.cpp
    LIBRARIES footlight_test_director footlight_media footlight_resources footlight_storage footlight_replay
)
