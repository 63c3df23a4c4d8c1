#pragma once

#include "model/runtime/host/Host.h"

#include <functional>
#include <map>

namespace footlight::runtime {

/// The most that a movie may keep in its data folder.
inline constexpr std::size_t maxDataBytes = std::size_t{64} << 20;
inline constexpr std::size_t maxDataFiles = 1000;

/// Older players kept only the last part of a path, so a file that they saved as "save" may be "slot1/save". This data
/// file lists those names, one a line, and then the paths with folders for which a script has deleted the file.
inline constexpr std::string_view folderlessList = ".folderless";

/// Opens the movie of that name beside the one being played.
using MovieOpener = std::function<Result<movie::Movie>(const std::string& name)>;

/// The part of a host that deals in files. It keeps the movie's data in memory, within the limits above and with names
/// that ignore case. A subclass may store each change as well.
class MemoryDataHost : public Host {
public:
    explicit MemoryDataHost(MovieOpener opener = {});

    std::optional<std::string> readData(const std::string& name) override;
    Result<void> writeData(const std::string& name, std::string_view bytes) override;
    Result<void> removeData(const std::string& name) override;
    std::vector<std::string> listData() override;
    Result<movie::Movie> openMovie(const std::string& name) override;

protected:
    /// Called before a file changes in memory, with no bytes when it is to go. A failure leaves the file as it was.
    virtual Result<void> storeData(const std::string&, std::optional<std::string_view>) { return {}; }
    /// Adds a file that is stored already.
    void restoreData(const std::string& name, std::string bytes);

private:
    struct StoredFile {
        std::string name;
        std::string bytes;
    };

    MovieOpener m_opener;
    std::map<std::string, StoredFile> m_files; ///< By folded name.
    std::size_t m_bytes = 0;
};

} // namespace footlight::runtime
