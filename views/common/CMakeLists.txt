target_sources(footlight_views PRIVATE
    ClipFiles.cpp
    DragData.cpp
    FlowLayout.cpp
    Icons.cpp
    KeptSettings.cpp
    Legibility.cpp
    LibraryItems.cpp
    MemberLooks.cpp
    PanelParts.cpp
    Progress.cpp
    SavedState.cpp
    SearchPopup.cpp
    Searching.cpp
    SilentPlayback.cpp
)
