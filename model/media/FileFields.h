#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace footlight::media {

/// Reads the numbers in a file's header. Whatever lies past the end reads as zero or as empty.
struct FileFields {
    std::string_view bytes;
    bool isBigEndian = false;

    std::string_view part(std::size_t at, std::size_t size = std::string_view::npos) const
    {
        return bytes.substr(std::min(at, bytes.size()), size);
    }

    std::uint64_t number(std::size_t at, std::size_t size) const
    {
        const std::string_view field = part(at, size);
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < size && field.size() == size; ++index)
            value = value << 8 | static_cast<unsigned char>(field[isBigEndian ? index : size - 1 - index]);
        return value;
    }

    std::uint32_t u8(std::size_t at) const { return static_cast<std::uint32_t>(number(at, 1)); }
    std::uint32_t u16(std::size_t at) const { return static_cast<std::uint32_t>(number(at, 2)); }
    std::uint32_t u32(std::size_t at) const { return static_cast<std::uint32_t>(number(at, 4)); }
    std::int32_t i32(std::size_t at) const { return static_cast<std::int32_t>(u32(at)); }
};

} // namespace footlight::media
