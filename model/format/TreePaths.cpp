#include "model/format/TreePaths.h"

#include <algorithm>

namespace footlight::format {

std::optional<std::string> pathInTree(std::string_view path)
{
    constexpr std::string_view slashes = "/\\";
    if (path.find_first_of(slashes) == 0 || path.find('\0') != std::string_view::npos)
        return std::nullopt;
    std::string plain;
    for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
        end = std::min(path.find_first_of(slashes, start), path.size());
        const std::string_view part = path.substr(start, end - start);
        if (part == ".." && plain.empty())
            return std::nullopt;
        if (part == "..")
            plain.erase(plain.rfind('/'));
        else if (!part.empty() && part != ".")
            plain.append("/").append(part);
    }
    const bool hasDrive = plain.find(':') <= 2;
    return plain.empty() || hasDrive ? std::nullopt : std::optional(plain.substr(1));
}

} // namespace footlight::format
