footlight_add_tests(base_tests
    SOURCES
        BaseTest.cpp
        MathsTest.cpp
    LIBRARIES footlight_movie
)
