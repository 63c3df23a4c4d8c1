find_package(PkgConfig REQUIRED)
pkg_check_modules(CastSndFile REQUIRED IMPORTED_TARGET sndfile)

footlight_add_tests(view_tests
    SOURCES
        builder/RulesDialogTest.cpp
        cast/CastTest.cpp
        cast/CastWindowTest.cpp
        cast/FormatsTest.cpp
        drops/DropsTest.cpp
        drops/MapDropsTest.cpp
        form/ColorPickerTest.cpp
        form/PropertyFormTest.cpp
        inspector/InspectorTest.cpp
        inspector/KeptValuesTest.cpp
        library/DemosTest.cpp
        library/MyLibraryTest.cpp
        paint/PaintTest.cpp
        player/DesktopHostTest.cpp
        player/KeyboardTest.cpp
        player/PlayerTest.cpp
        player/SoundOutputTest.cpp
        problems/ProblemsTest.cpp
        problems/WhyNothingTest.cpp
        score/ScoreSoundTest.cpp
        score/ScoreTest.cpp
        score/ScoreTimelineTest.cpp
        script/CodeEditTest.cpp
        script/ScriptViewTest.cpp
        stage/AnimatingTest.cpp
        stage/DrawingTest.cpp
        stage/KeptPictureTest.cpp
        stage/MaskingTest.cpp
        stage/MorphingTest.cpp
        stage/ParameterHandlesTest.cpp
        stage/StageTest.cpp
        text/RichTextEditingTest.cpp
        welcome/WelcomeTest.cpp
    LIBRARIES footlight_test_editor footlight_test_panels footlight_test_rules PkgConfig::CastSndFile PkgConfig::SDL2
)
