footlight_add_tests(format_tests
    SOURCES
        FormatTest.cpp
    LIBRARIES footlight_format
)
