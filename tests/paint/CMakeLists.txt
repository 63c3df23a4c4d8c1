footlight_add_tests(paint_tests
    SOURCES
        PaintTest.cpp
    LIBRARIES footlight_test_editor
)
