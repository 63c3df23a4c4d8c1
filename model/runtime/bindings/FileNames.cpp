#include "model/runtime/bindings/FileNames.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/ScriptError.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

/// Windows opens a device for these names, whatever the folder and extension.
bool isDeviceName(std::string_view name)
{
    const std::string stem = foldCase(name.substr(0, name.find('.')));
    const bool isPort
        = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

constexpr std::size_t longestFileName = 200;
constexpr std::string_view pathSeparators = "/\\:";

bool isForbiddenInNames(char byte)
{
    return static_cast<unsigned char>(byte) < ' ' || std::string_view("<>\"|?*").find(byte) != std::string_view::npos;
}

[[noreturn]] void failUnusableName(std::string_view path)
{
    throw lingo::ScriptError(translated("%1 is not a usable file name.", lingo::inQuotes(path)));
}

/// Spells out what some system forbids or would hide, so that ".game" and "game" stay two folders.
std::string storedFolderName(std::string_view name)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string stored;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const char byte = name[index];
        const bool isAtEdge = index == 0 || index + 1 == name.size();
        if (isForbiddenInNames(byte) || (isAtEdge && (byte == '.' || byte == ' '))
            || (index == 0 && isDeviceName(name)))
            stored += {'%', digits[byte / 16], digits[byte % 16]};
        else
            stored += byte;
    }
    return stored;
}

} // namespace

std::string plainFileName(std::string_view path)
{
    const std::string_view name = path.substr(path.find_last_of(pathSeparators) + 1);
    if (name.empty() || name.size() > longestFileName || name.starts_with('.')
        || std::ranges::any_of(name, isForbiddenInNames) || isDeviceName(name))
        failUnusableName(path);
    return std::string(name);
}

std::string dataFolderPath(std::string_view path)
{
    constexpr std::size_t longestPath = 1000;
    const bool hasDrive = path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
    std::string folder;
    for (std::size_t start = hasDrive ? 2 : 0, end = 0; start < path.size(); start = end + 1) {
        end = std::min(path.find_first_of(pathSeparators, start), path.size());
        const std::string_view part = path.substr(start, end - start);
        // On the Macintosh, two colons lead up a folder. To Director, "@" is the movie's own.
        const bool leadsUp = part == ".." || (part.empty() && start > 0 && path.substr(start - 1, 2) == "::");
        if (leadsUp && !folder.empty())
            folder.erase(folder.rfind('/', folder.size() - 2) + 1);
        if (leadsUp || part.empty() || part == "." || (part == "@" && start == 0))
            continue;
        const std::string name = storedFolderName(part);
        folder += name + '/';
        if (name.size() > longestFileName || folder.size() > longestPath)
            failUnusableName(path);
    }
    return folder;
}

std::string dataFilePath(std::string_view path)
{
    return dataFolderPath(path.substr(0, path.find_last_of(pathSeparators) + 1)) + plainFileName(path);
}

std::string fileStem(std::string_view path)
{
    const std::string name = plainFileName(path);
    const std::size_t dot = name.rfind('.');
    // In "Part 1.5" the dot starts no extension.
    const bool hasExtension = dot != std::string::npos && dot + 1 < name.size()
                              && name.find(' ', dot) == std::string::npos && name[dot + 1] > '9';
    return hasExtension ? name.substr(0, dot) : name;
}

} // namespace footlight::runtime
