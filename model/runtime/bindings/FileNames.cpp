#include "model/runtime/bindings/FileNames.h"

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

} // namespace

std::string plainFileName(std::string_view path)
{
    constexpr std::size_t longestName = 200;
    const std::string_view name = path.substr(path.find_last_of("/\\:") + 1);
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
    if (name.empty() || name.size() > longestName || name.starts_with('.')
        || name.find_first_of("<>\"|?*") != std::string_view::npos || std::ranges::any_of(name, isControl)
        || isDeviceName(name))
        throw lingo::ScriptError(lingo::inQuotes(path) + " is not a usable file name.");
    return std::string(name);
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
