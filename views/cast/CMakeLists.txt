target_sources(footlight_views PRIVATE
    CastTiles.cpp
    CastView.cpp
    CastViewEdits.cpp
    LinkedFiles.cpp
    MemberGrid.cpp
    MemberList.cpp
    Notice.cpp
    TileDelegate.cpp
    UseList.cpp
)
