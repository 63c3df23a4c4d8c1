footlight_add_tests(publish_tests
    SOURCES
        DestinationsTest.cpp
        FilmTest.cpp
        LicensesTest.cpp
        ServedCompanionsTest.cpp
        StandAloneTest.cpp
        WebPackageTest.cpp
    LIBRARIES footlight_test_scripts footlight_publish footlight_player footlight_resources
)
add_dependencies(publish_tests footlight-player)
