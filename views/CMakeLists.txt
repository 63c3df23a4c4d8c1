add_library(footlight_views STATIC
    Document.cpp
    Icons.cpp
)
target_link_libraries(footlight_views PUBLIC footlight_runtime Qt6::Widgets)
target_link_libraries(footlight_views PUBLIC footlight_resources PRIVATE Qt6::Svg)
footlight_uses_moc(footlight_views <QtWidgets>)
