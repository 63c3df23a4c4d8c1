find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

add_library(footlight_player STATIC
    AudioOutput.cpp
    DesktopHost.cpp
    GamePads.cpp
    InputMethodLink.cpp
    InputReading.cpp
    LinkQuestion.cpp
    Player.cpp
    PlayerView.cpp
    PlayerWindow.cpp
    SdlStream.cpp
    SoundAudition.cpp
    SoundDevice.cpp
)
target_link_libraries(footlight_player PUBLIC footlight_media footlight_storage Qt6::Widgets PRIVATE PkgConfig::SDL2)
if(LINUX)
    pkg_check_modules(PULSE REQUIRED IMPORTED_TARGET libpulse-simple)
    target_sources(footlight_player PRIVATE PulseStream.cpp)
    target_link_libraries(footlight_player PRIVATE PkgConfig::PULSE)
endif()
footlight_uses_moc(footlight_player <QDir> <QKeyEvent> <QTimer> <QWidget>)
