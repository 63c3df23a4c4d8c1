add_library(footlight_views STATIC
    Document.cpp
)
target_link_libraries(footlight_views PUBLIC footlight_runtime Qt6::Widgets)
footlight_uses_moc(footlight_views <QtWidgets>)
