target_sources(footlight_views PRIVATE
    CastView.cpp
    DeleteWarning.cpp
    MemberGrid.cpp
    TileDelegate.cpp
)
