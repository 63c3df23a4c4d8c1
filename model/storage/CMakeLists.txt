find_package(PkgConfig REQUIRED)
# Through pkg-config, because libzip's CMake package also demands its command-line tools.
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

add_library(footlight_storage STATIC
    DataFolder.cpp
    Disk.cpp
    FileNames.cpp
    FolderSave.cpp
    GameNames.cpp
    InputFiles.cpp
    Installation.cpp
    LongVideos.cpp
    MovieFile.cpp
    MovieParts.cpp
    OpenFile.cpp
    PlayerSettings.cpp
    Recovery.cpp
    Staging.cpp
    Tree.cpp
    Zip.cpp
)
target_link_libraries(footlight_storage
    PUBLIC footlight_format Qt6::Core
    PRIVATE footlight_runtime PkgConfig::Zip
)
file(RELATIVE_PATH to_share "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/footlight")
file(RELATIVE_PATH to_player "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/footlight")
target_compile_definitions(footlight_storage PRIVATE
    FOOTLIGHT_BIN_TO_SHARE="${to_share}" FOOTLIGHT_BIN_TO_PLAYER="${to_player}")
if(FOOTLIGHT_PRECOMPILE)
    target_precompile_headers(footlight_storage PRIVATE <QDir>)
endif()
