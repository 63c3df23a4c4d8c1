# The tests write their own files with these.
find_package(PkgConfig REQUIRED)
pkg_check_modules(MediaWriters REQUIRED IMPORTED_TARGET lcms2 libjpeg sndfile)

footlight_add_tests(media_tests
    SOURCES
        CaptionFilesTest.cpp
        ColorTest.cpp
        MediaTest.cpp
        PictureFormatsTest.cpp
        ResamplingTest.cpp
        SheetFilesTest.cpp
        SoundFormatsTest.cpp
        SvgTest.cpp
        ThumbnailTest.cpp
        TiledTest.cpp
        VideoTest.cpp
        WaveformsTest.cpp
    LIBRARIES footlight_resources footlight_media footlight_views PkgConfig::MediaWriters
)
