target_sources(footlight_views PRIVATE
    Demo.cpp
    DemoCard.cpp
    DemoHand.cpp
    DemoScene.cpp
    DragHandle.cpp
    LibraryView.cpp
    PersonalLibrary.cpp
)
target_link_libraries(footlight_views PRIVATE footlight_storage)
