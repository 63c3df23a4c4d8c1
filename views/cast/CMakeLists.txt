target_sources(footlight_views PRIVATE
    CastTiles.cpp
    CastView.cpp
    CastViewEdits.cpp
    LinkedFiles.cpp
    MemberGrid.cpp
    MemberList.cpp
    Notice.cpp
    Progress.cpp
    TileDelegate.cpp
    UseList.cpp
)
target_sources(footlight_media PRIVATE ${PROJECT_SOURCE_DIR}/model/media/Animation.cpp)
target_sources(footlight_movie PRIVATE
    ${PROJECT_SOURCE_DIR}/model/movie/CastOrder.cpp
    ${PROJECT_SOURCE_DIR}/model/movie/MemberUses.cpp
)
