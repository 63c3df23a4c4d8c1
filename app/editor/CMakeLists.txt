add_library(footlight_editor STATIC
    Actions.cpp
    CastCommands.cpp
    ChangeList.cpp
    Clipboard.cpp
    CommandPalette.cpp
    DebugCommands.cpp
    EditCommands.cpp
    Editor.cpp
    EffectCommands.cpp
    Examples.cpp
    FileCommands.cpp
    FilmLoopCommands.cpp
    FlatStyle.cpp
    LibraryCommands.cpp
    LiveTuning.cpp
    MainWindow.cpp
    MenuLetters.cpp
    Menus.cpp
    PaintCommands.cpp
    PanelDrops.cpp
    Pasting.cpp
    PlayStatus.cpp
    Preview.cpp
    RecentFiles.cpp
    ScoreEditing.cpp
    ScoreViewCommands.cpp
    StageBanner.cpp
    StageCommands.cpp
    StatusBar.cpp
    Theme.cpp
    TimelineCommands.cpp
    WelcomeCommands.cpp
    TuningBar.cpp
    Workspace.cpp
)
target_link_libraries(footlight_editor PUBLIC footlight_dialogs footlight_storage)
footlight_uses_moc(footlight_editor <QtWidgets>)
