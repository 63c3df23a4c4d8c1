#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// An instance of the FileIO Xtra. An open file is held whole, as UTF-8, and handed to the host when it is closed and
/// at the end of each frame.
struct DataFile : lingo::Foreign {
    /// FileIO's own numbers.
    enum class Status {
        Ok = 0,
        Full = -34,
        BadName = -37,
        NotOpen = -38,
        NotFound = -43,
        Exists = -122,
        ReadOnly = -123,
        WriteOnly = -124
    };
    enum class Mode { ReadWrite, Read, Write };

    std::string name; ///< Empty while no file is open.
    Mode mode = Mode::ReadWrite;
    std::string contents;
    std::size_t position = 0;
    Status status = Status::Ok;

    std::size_t byteSize() const override { return contents.capacity(); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<DataFile>(*this); }
    void addTo(lingo::StateHash& hash) const override;
};

/// The file at a path in the data folder. Until that path is written, a file that an older player saved under its last
/// part stands in for it.
std::optional<std::string> readDataFile(Host& host, const std::string& path);
/// The same, or else the file of that name at the top of the folder, where people put the media that old movies play.
std::optional<std::string> readDataMedia(Host& host, const std::string& path);
/// Fails when `readDataFile` would find nothing.
Result<void> removeDataFile(Host& host, const std::string& path);
/// The names of the files and folders in a folder, in alphabetical order. `folder` is empty or ends in a slash.
std::vector<std::string> namesInDataFolder(Host& host, const std::string& folder);

/// Hands the host every file that has been written to.
void saveDataFiles(lingo::Vm& vm);

} // namespace footlight::runtime
