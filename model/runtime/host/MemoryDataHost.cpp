#include "model/runtime/host/MemoryDataHost.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

namespace footlight::runtime {

MemoryDataHost::MemoryDataHost(MovieOpener opener)
    : m_opener(std::move(opener))
{
}

std::optional<std::string> MemoryDataHost::readData(const std::string& name)
{
    const auto found = m_files.find(foldCase(name));
    return found == m_files.end() ? std::nullopt : std::optional(found->second.bytes);
}

Result<void> MemoryDataHost::writeData(const std::string& name, std::string_view bytes)
{
    const auto found = m_files.find(foldCase(name));
    const bool isNew = found == m_files.end();
    if (isNew && m_files.size() >= maxDataFiles)
        return Error{translated("a movie may keep at most %1 files", maxDataFiles)};
    if (m_bytes - (isNew ? 0 : found->second.bytes.size()) + bytes.size() > maxDataBytes)
        return Error{translated("a movie may keep at most %1 MB of files", maxDataBytes >> 20)};
    const std::string spelling = isNew ? name : found->second.name;
    Result<void> stored = storeData(spelling, bytes);
    if (stored)
        restoreData(spelling, std::string(bytes));
    return stored;
}

Result<void> MemoryDataHost::removeData(const std::string& name)
{
    const auto found = m_files.find(foldCase(name));
    if (found == m_files.end())
        return Error{translated("there is no file named “%1”", name)};
    Result<void> stored = storeData(found->second.name, std::nullopt);
    if (stored) {
        m_bytes -= found->second.bytes.size();
        m_files.erase(found);
    }
    return stored;
}

std::vector<std::string> MemoryDataHost::listData()
{
    std::vector<std::string> names;
    names.reserve(m_files.size());
    for (const auto& [folded, file] : m_files)
        names.push_back(file.name);
    return names;
}

Result<movie::Movie> MemoryDataHost::openMovie(const std::string& name)
{
    return m_opener ? m_opener(name) : Host::openMovie(name);
}

void MemoryDataHost::restoreData(const std::string& name, std::string bytes)
{
    StoredFile& file = m_files[foldCase(name)];
    m_bytes = m_bytes - file.bytes.size() + bytes.size();
    file = {name, std::move(bytes)};
}

} // namespace footlight::runtime
