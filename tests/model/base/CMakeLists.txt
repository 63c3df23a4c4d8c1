footlight_add_tests(base_tests
    SOURCES
        BaseTest.cpp
    LIBRARIES footlight_movie
)
