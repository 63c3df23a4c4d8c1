add_library(footlight_dialogs STATIC
    BehaviorFlow.cpp
    FormDialog.cpp
    MovieDialog.cpp
)
target_link_libraries(footlight_dialogs PUBLIC footlight_views)
footlight_uses_moc(footlight_dialogs <QtWidgets>)
