foreach(name Clipboard FilmLoopCommands Pasting ScoreEditing)
    target_sources(footlight_editor PRIVATE ${PROJECT_SOURCE_DIR}/app/editor/${name}.cpp)
endforeach()

footlight_add_tests(timeline_tests
    SOURCES
        RandomEditsTest.cpp
        ScoreEditsTest.cpp
        TimelineTest.cpp
    LIBRARIES footlight_test_editor
)
