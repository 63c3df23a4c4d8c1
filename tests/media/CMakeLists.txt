find_package(PkgConfig REQUIRED)
pkg_check_modules(Lcms REQUIRED IMPORTED_TARGET lcms2)
find_package(JPEG REQUIRED)

footlight_add_tests(media_tests
    SOURCES
        ColorTest.cpp
        PictureFormatsTest.cpp
        SvgTest.cpp
    LIBRARIES footlight_media PkgConfig::Lcms JPEG::JPEG
)
