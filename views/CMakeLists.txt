add_library(footlight_views STATIC
    Arrival.cpp
    Document.cpp
    DragData.cpp
    Drops.cpp
    Icons.cpp
    MemberLooks.cpp
    MessageLog.cpp
    MessagePrompt.cpp
    MessageView.cpp
    PanelParts.cpp
    Progress.cpp
    SavedState.cpp
)
target_link_libraries(footlight_views PUBLIC footlight_player footlight_runtime Qt6::Widgets)
target_link_libraries(footlight_views PUBLIC footlight_resources PRIVATE Qt6::Svg)
footlight_uses_moc(footlight_views <QtWidgets>)

add_subdirectory(builder)
add_subdirectory(canvas)
add_subdirectory(cast)
add_subdirectory(debugger)
add_subdirectory(form)
add_subdirectory(inspector)
add_subdirectory(library)
add_subdirectory(paint)
add_subdirectory(problems)
add_subdirectory(score)
add_subdirectory(script)
add_subdirectory(stage)
add_subdirectory(trace)
add_subdirectory(welcome)
