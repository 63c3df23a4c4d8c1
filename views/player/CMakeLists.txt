add_library(footlight_player STATIC
    AudioOutput.cpp
    InputQueue.cpp
    LiveHost.cpp
    Player.cpp
    PlayerView.cpp
    PlayerWindow.cpp
    SoundAudition.cpp
    UpdatePacer.cpp
)
target_link_libraries(footlight_player PUBLIC footlight_media footlight_storage Qt6::Widgets PRIVATE Qt6::Multimedia)
footlight_uses_moc(footlight_player <QDir> <QKeyEvent> <QTimer> <QWidget>)
