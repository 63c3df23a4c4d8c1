target_sources(footlight_views PRIVATE
    CastEditor.cpp
    CastTiles.cpp
    CastView.cpp
    LinkedFiles.cpp
    MemberGrid.cpp
    MemberList.cpp
    Notice.cpp
    TileDelegate.cpp
    UseList.cpp
)
