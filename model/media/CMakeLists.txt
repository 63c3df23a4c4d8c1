find_package(PkgConfig REQUIRED)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)

add_library(footlight_media STATIC
    Animation.cpp
    ChangedRegion.cpp
    Conversions.cpp
    Import.cpp
    InkedImage.cpp
    MediaCache.cpp
    MemberPainting.cpp
    Picture.cpp
    Renderer.cpp
    SafeSvg.cpp
    SoundFile.cpp
    TextLayout.cpp
    Thumbnail.cpp
    TransitionPieces.cpp
    TransitionTypes.cpp
    Transitions.cpp
)
target_link_libraries(footlight_media PUBLIC footlight_runtime Qt6::Gui PRIVATE Qt6::Svg PkgConfig::SndFile)
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_media PRIVATE <QFile> <QPainter> <QTextLayout> <cmath>)
endif()
