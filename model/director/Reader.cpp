#include "model/director/Reader.h"

#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::director {

Reader Reader::part(std::size_t at, std::size_t count) const
{
    if (!has(at, count))
        fail(translated("it has %1 bytes, and more are needed at %2", size(), at));
    return {m_bytes.substr(at, count), m_what, m_order};
}

std::string Reader::tag(std::size_t at) const
{
    std::string letters(part(at, 4).bytes());
    if (m_order == Order::LittleEndian)
        std::ranges::reverse(letters);
    return letters;
}

std::string_view Reader::shortString(std::size_t at) const
{
    return isEmpty() ? std::string_view() : part(at + 1, u8(at)).bytes();
}

Color Reader::color(std::size_t red, std::size_t green, std::size_t blue) const
{
    return Color::fromArgb(number(red, 1) << 16 | number(green, 1) << 8 | number(blue, 1));
}

Reader Reader::item(std::size_t index) const
{
    if (isEmpty() || u32(0) == size())
        return part(0, 0);
    const Reader table = from(u32(0));
    const auto count = static_cast<std::size_t>(table.u16(0));
    if (index >= count)
        return part(0, 0);
    return table.from(2 + 4 * (count + 1)).between(table.u32(2 + 4 * index), table.u32(6 + 4 * index));
}

void Reader::fail(const std::string& cause) const
{
    throw Damage(translated("the %1 is damaged: %2", m_what, cause));
}

std::uint32_t Reader::number(std::size_t at, std::size_t count) const
{
    const std::string_view digits = has(at, count) ? m_bytes.substr(at, count) : part(at, count).bytes();
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < count; ++index)
        value
            = value << 8 | static_cast<unsigned char>(digits[m_order == Order::BigEndian ? index : count - 1 - index]);
    return value;
}

} // namespace footlight::director
