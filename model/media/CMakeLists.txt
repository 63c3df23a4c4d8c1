find_package(PkgConfig REQUIRED)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(Rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
pkg_check_modules(Lcms REQUIRED IMPORTED_TARGET lcms2)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

add_library(footlight_media STATIC
    Animation.cpp
    ChangedRegion.cpp
    Cmyk.cpp
    ColorProfile.cpp
    Conversions.cpp
    Import.cpp
    Inflate.cpp
    InkedImage.cpp
    MediaCache.cpp
    MemberPainting.cpp
    Picture.cpp
    PictureTags.cpp
    Raster.cpp
    Renderer.cpp
    SafeSvg.cpp
    SoundFile.cpp
    SvgDrawing.cpp
    SvgPictures.cpp
    SvgTree.cpp
    TextLayout.cpp
    Tga.cpp
    Thumbnail.cpp
    TiffDirectory.cpp
    TransitionPieces.cpp
    TransitionTypes.cpp
    Transitions.cpp
)
target_link_libraries(footlight_media
    PUBLIC footlight_runtime Qt6::Gui
    PRIVATE JPEG::JPEG PkgConfig::Lcms PkgConfig::Rsvg PkgConfig::SndFile ZLIB::ZLIB
)
# GLib's headers, which come with librsvg's, use `signals` as a name.
target_compile_definitions(footlight_media PRIVATE QT_NO_KEYWORDS)
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_media PRIVATE <QFile> <QPainter> <QTextLayout> <cmath>)
endif()
