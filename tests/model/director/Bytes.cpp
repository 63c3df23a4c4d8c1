#include "tests/model/director/Bytes.h"

namespace footlight::tests {

Bytes& Bytes::put(std::size_t at, std::string_view bytes)
{
    resize(std::max(size(), at + bytes.size()));
    replace(at, bytes.size(), bytes);
    return *this;
}

Bytes& Bytes::number(std::size_t at, std::int64_t value, int count)
{
    for (int index = 0; index < count; ++index)
        put(at + index, std::string(1, static_cast<char>(value >> 8 * (count - 1 - index))));
    return *this;
}

Bytes& Bytes::rect(std::size_t at, Rect rect)
{
    return u16(at, rect.top).u16(at + 2, rect.left).u16(at + 4, rect.bottom).u16(at + 6, rect.right);
}

Bytes bytesOf(std::initializer_list<int> values)
{
    Bytes bytes;
    for (const int value : values)
        bytes.u8(bytes.size(), value);
    return bytes;
}

} // namespace footlight::tests
