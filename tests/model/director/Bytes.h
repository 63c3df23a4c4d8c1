#pragma once

#include "model/movie/Movie.h"

namespace footlight::tests {

/// Big-endian bytes that grow, with zeros, to take whatever is put in them.
struct Bytes : std::string {
    Bytes() = default;
    Bytes(std::string bytes)
        : std::string(std::move(bytes))
    {
    }

    Bytes& put(std::size_t at, std::string_view bytes);
    Bytes& u8(std::size_t at, std::int64_t value) { return number(at, value, 1); }
    Bytes& u16(std::size_t at, std::int64_t value) { return number(at, value, 2); }
    Bytes& u32(std::size_t at, std::int64_t value) { return number(at, value, 4); }
    Bytes& rect(std::size_t at, Rect rect);
    Bytes& slot(std::size_t at, Slot slot) { return u16(at, slot.cast).u16(at + 2, slot.number); }

private:
    Bytes& number(std::size_t at, std::int64_t value, int count);
};

Bytes bytesOf(std::initializer_list<int> values);

} // namespace footlight::tests
