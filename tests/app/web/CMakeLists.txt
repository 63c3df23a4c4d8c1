footlight_add_tests(web_tests
    SOURCES
        WebFolderTest.cpp
        WebPageTest.cpp
        WebSamenessTest.cpp
        WebVideoTest.cpp
    LIBRARIES footlight_test_browsers footlight_test_scripts
)
