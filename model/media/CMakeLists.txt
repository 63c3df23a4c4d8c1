find_package(PkgConfig REQUIRED)
pkg_check_modules(SoundCodecs REQUIRED IMPORTED_TARGET sndfile libmpg123>=1.26 vorbisfile)
pkg_check_modules(Rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
pkg_check_modules(Lcms REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(Vpx REQUIRED IMPORTED_TARGET vpx)
find_package(Fontconfig REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

add_library(footlight_media STATIC
    AacImport.cpp
    Animation.cpp
    Captions.cpp
    Cmyk.cpp
    ColorProfile.cpp
    Conversions.cpp
    CueLines.cpp
    Ffmpeg.cpp
    Import.cpp
    Inflate.cpp
    InstalledFonts.cpp
    MediaCache.cpp
    Mp3Decoder.cpp
    Picture.cpp
    PictureTags.cpp
    Raster.cpp
    Renderer.cpp
    SafeSvg.cpp
    Sheets.cpp
    SimilarFonts.cpp
    SndfileDecoder.cpp
    SoundFile.cpp
    SoundWriters.cpp
    Speakers.cpp
    StandInFont.cpp
    SvgDrawing.cpp
    SvgLimits.cpp
    SvgPictures.cpp
    SvgTree.cpp
    Tga.cpp
    Thumbnail.cpp
    TiffDirectory.cpp
    TiledCells.cpp
    TiledFile.cpp
    TiledMap.cpp
    TiledSources.cpp
    TiledSurfaces.cpp
    TiledXml.cpp
    VideoFrames.cpp
    VideoImport.cpp
    VideoSource.cpp
    VorbisDecoder.cpp
    Vp8Decoder.cpp
)
target_link_libraries(footlight_media
    PUBLIC footlight_compose footlight_fonts Qt6::Gui
    PRIVATE Fontconfig::Fontconfig JPEG::JPEG PkgConfig::Lcms PkgConfig::Rsvg PkgConfig::SoundCodecs
        PkgConfig::Vpx ZLIB::ZLIB
)
# GLib's headers, which come with librsvg's, use `signals` as a name.
target_compile_definitions(footlight_media PRIVATE QT_NO_KEYWORDS)
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_media PRIVATE <QFile> <QPainter> <cmath>)
endif()
