#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace footlight::media {

/// Bytes in memory, for the C libraries that read through callbacks.
struct ByteStream {
    std::string_view bytes;
    std::int64_t position = 0;

    static ByteStream& of(void* pointer) { return *static_cast<ByteStream*>(pointer); }

    std::size_t read(void* to, std::size_t count)
    {
        count = bytes.copy(static_cast<char*>(to), count, position);
        position += static_cast<std::int64_t>(count);
        return count;
    }

    /// Stays within the bytes, and gives the new position.
    std::int64_t seek(std::int64_t offset, int whence)
    {
        const std::int64_t size = std::ssize(bytes);
        const std::int64_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position : size;
        return position = origin + std::clamp(offset, -origin, size - origin);
    }
};

} // namespace footlight::media
