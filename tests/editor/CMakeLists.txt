add_library(footlight_test_editor OBJECT TestEditor.cpp)
target_link_libraries(footlight_test_editor PUBLIC footlight_editor Qt6::Test)

footlight_add_tests(editor_tests
    SOURCES
        DebuggingTest.cpp
        DesigningTest.cpp
        HelpTest.cpp
        ImportingTest.cpp
        LiveTuningTest.cpp
        MessageWindowTest.cpp
        MonsterGameTest.cpp
        OutsideEditsTest.cpp
        PreviewTest.cpp
        PublishingTest.cpp
        RandomActionsTest.cpp
        RecoveryTest.cpp
        RewindTest.cpp
        WindowTest.cpp
    LIBRARIES footlight_test_director footlight_test_editor
)

# A program of its own, because the others run without a display. It needs xvfb-run and xdotool, and fails without them.
if(LINUX)
    add_executable(real_drag RealDrag.cpp)
    target_link_libraries(real_drag PRIVATE footlight_test_editor)
    set_target_properties(real_drag PROPERTIES AUTOMOC ON)
    add_test(NAME RealDrag COMMAND xvfb-run -a -s "-screen 0 1920x1200x24" $<TARGET_FILE:real_drag>)
    set_tests_properties(RealDrag PROPERTIES TIMEOUT 120 ENVIRONMENT QT_QPA_PLATFORM=xcb)
else()
    message(STATUS "The test of a real drag needs X11, and is left out.")
endif()
