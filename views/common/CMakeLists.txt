target_sources(footlight_views PRIVATE
    ClipFiles.cpp
    DragData.cpp
    FlowLayout.cpp
    Icons.cpp
    LibraryItems.cpp
    MemberLooks.cpp
    PanelParts.cpp
    Progress.cpp
    SavedState.cpp
    SearchPopup.cpp
    SilentPlayback.cpp
)
