footlight_add_tests(panel_tests
    SOURCES
        BehaviorFlowTest.cpp
        Bench.cpp
        CastTest.cpp
        CodeEditTest.cpp
        InspectorTest.cpp
        PropertyFormTest.cpp
        ScriptViewTest.cpp
    LIBRARIES footlight_dialogs footlight_storage
)
