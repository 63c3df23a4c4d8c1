find_package(PkgConfig REQUIRED)
pkg_check_modules(CastSndFile REQUIRED IMPORTED_TARGET sndfile)

footlight_add_tests(cast_tests
    SOURCES
        CastOrderTest.cpp
        CastWindowTest.cpp
        FormatsTest.cpp
    LIBRARIES footlight_test_editor PkgConfig::CastSndFile
)
