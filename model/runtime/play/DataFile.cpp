#include "model/runtime/play/DataFile.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/host/MemoryDataHost.h"

#include <utility>

namespace footlight::runtime {

namespace {

std::string folderlessLines(Host& host)
{
    return host.readData(std::string(folderlessList)).value_or(std::string());
}

std::string lastPartOf(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

bool hasStandIn(const std::string& lines, const std::string& path)
{
    const std::string folded = '\n' + foldCase(lines);
    const auto isListed
        = [&](const std::string& line) { return folded.find('\n' + foldCase(line) + '\n') != std::string::npos; };
    return isListed(lastPartOf(path)) && !isListed(path);
}

} // namespace

std::optional<std::string> readDataFile(Host& host, const std::string& path)
{
    std::optional<std::string> bytes = host.readData(path);
    return bytes || !hasStandIn(folderlessLines(host), path) ? std::move(bytes) : host.readData(lastPartOf(path));
}

std::optional<std::string> readDataMedia(Host& host, const std::string& path)
{
    std::optional<std::string> bytes = host.readData(path);
    return bytes ? std::move(bytes) : host.readData(lastPartOf(path));
}

Result<void> removeDataFile(Host& host, const std::string& path)
{
    Result<void> removed = host.removeData(path);
    // The stand-in itself stays, because it may be the only copy of another folder's file.
    const std::string lines = folderlessLines(host);
    return hasStandIn(lines, path) ? host.writeData(std::string(folderlessList), lines + path + '\n') : removed;
}

std::vector<std::string> namesInDataFolder(Host& host, const std::string& folder)
{
    const std::string lines = folderlessLines(host);
    std::map<std::string, std::string> byFoldedName;
    for (const std::string& path : host.listData()) {
        std::string name;
        if (equalFolded(path.substr(0, folder.size()), folder))
            name = path.substr(folder.size(), path.find('/', folder.size()) - folder.size());
        else if (path == lastPartOf(path) && hasStandIn(lines, folder + path))
            name = path;
        if (!name.empty() && name != folderlessList)
            byFoldedName.emplace(foldCase(name), name);
    }
    std::vector<std::string> names;
    names.reserve(byFoldedName.size());
    for (auto& [folded, name] : byFoldedName)
        names.push_back(std::move(name));
    return names;
}

void DataFile::addTo(lingo::StateHash& hash) const
{
    hash.add(name, mode, contents, position, status);
}

void saveDataFiles(lingo::Vm& vm)
{
    for (const lingo::Value value : std::exchange(unsavedFilesOf(vm), {})) {
        auto& file = lingo::foreignOf<DataFile>(value);
        vm.spend(file.contents.size() + 10'000);
        if (const Result<void> saved = hostOf(vm).writeData(file.name, file.contents); !saved) {
            file.status = DataFile::Status::Full;
            warn(vm, translated("%1 was not saved: %2", lingo::inQuotes(file.name), saved.error().message));
        }
    }
}

} // namespace footlight::runtime
