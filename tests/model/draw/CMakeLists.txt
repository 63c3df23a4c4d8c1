find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

footlight_add_tests(draw_tests SOURCES CanvasTest.cpp LIBRARIES footlight_draw PkgConfig::Highway)
