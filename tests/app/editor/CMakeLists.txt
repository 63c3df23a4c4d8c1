footlight_add_tests(editor_tests
    SOURCES
        AnimatingTest.cpp
        ClipEditingTest.cpp
        ControlsDialogTest.cpp
        DebuggingTest.cpp
        DesigningTest.cpp
        HelpTest.cpp
        HowToTest.cpp
        ImportingTest.cpp
        InterruptedDragTest.cpp
        LanguageWindowTest.cpp
        LessonTest.cpp
        LiveTuningTest.cpp
        MessageWindowTest.cpp
        MonsterGameTest.cpp
        NoCodeTest.cpp
        OutsideEditsTest.cpp
        PathEditingTest.cpp
        PreviewTest.cpp
        PublishingTest.cpp
        RecoveryTest.cpp
        RewindTest.cpp
        SavingTest.cpp
        TilePaintingTest.cpp
        TimelineTest.cpp
        VideoEditingTest.cpp
        WindowTest.cpp
        WorldEditingTest.cpp
    LIBRARIES footlight_test_director footlight_test_editor footlight_test_panels
)

# Programs of their own, because the others run without a display. They need xvfb-run, xdotool and openbox, and fail
# without them.
function(footlight_add_display_test name program)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE footlight_test_editor)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND xvfb-run -a -s "-screen 0 1920x1200x24" $<TARGET_FILE:${program}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 120 ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display)
endfunction()

if(LINUX)
    footlight_add_display_test(RealDrag real_drag RealDrag.cpp)
    footlight_add_display_test(RealWindow real_window RealWindow.cpp)
    footlight_add_display_test(RandomEditing random_editing
        monkey/ControlMoves.cpp
        monkey/Desktop.cpp
        monkey/EditorMoves.cpp
        monkey/Hand.cpp
        monkey/Monkey.cpp
        monkey/Props.cpp
        monkey/RandomEditing.cpp
        monkey/StillWorld.cpp
    )
    target_compile_definitions(random_editing PRIVATE FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
else()
    message(STATUS "The tests of a real drag, a real window and random editing need X11, and are left out.")
endif()
