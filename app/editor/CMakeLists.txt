add_library(footlight_editor STATIC
    Actions.cpp
    EditCommands.cpp
    Editor.cpp
    FileCommands.cpp
    FlatStyle.cpp
    MainWindow.cpp
    Menus.cpp
    PlayStatus.cpp
    Preview.cpp
    RecentFiles.cpp
    StageBanner.cpp
    StatusBar.cpp
    Theme.cpp
    Workspace.cpp
)
target_link_libraries(footlight_editor PUBLIC footlight_dialogs footlight_storage)
footlight_uses_moc(footlight_editor <QtWidgets>)
