#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"
#include "model/base/Ids.h"

#include <stdexcept>

namespace footlight::director {

/// Why a file, or a part of one, cannot be read. It is thrown only within an import.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Bytes of a Director file, which the importer reads in no other way. Reading past the end throws Damage.
class Reader {
public:
    enum class Order { BigEndian, LittleEndian };

    Reader() = default;
    /// `what`, a literal, names the bytes in errors. They must outlive the reader.
    Reader(std::string_view bytes, const char* what, Order order = Order::BigEndian)
        : m_bytes(bytes)
        , m_what(what)
        , m_order(order)
    {
    }

    std::string_view bytes() const { return m_bytes; }
    std::size_t size() const { return m_bytes.size(); }
    bool isEmpty() const { return m_bytes.empty(); }
    bool has(std::size_t at, std::size_t count = 1) const { return at <= size() && count <= size() - at; }

    Reader part(std::size_t at, std::size_t count) const;
    Reader from(std::size_t at) const { return part(at, size() - std::min(at, size())); }
    /// Other bytes, in the same order and under the same name.
    Reader alike(std::string_view bytes) const { return {bytes, m_what, m_order}; }
    /// From one offset up to another.
    Reader between(std::size_t first, std::size_t end) const { return part(first, end - first); }

    int u8(std::size_t at) const { return static_cast<int>(number(at, 1)); }
    int u16(std::size_t at) const { return static_cast<int>(number(at, 2)); }
    int s16(std::size_t at) const { return static_cast<std::int16_t>(number(at, 2)); }
    std::size_t u32(std::size_t at) const { return number(at, 4); }
    int s32(std::size_t at) const { return static_cast<std::int32_t>(number(at, 4)); }
    /// Four letters, which a little-endian container spells backwards.
    std::string tag(std::size_t at) const;
    /// A length byte and that many bytes. Empty when there are no bytes at all.
    std::string_view shortString(std::size_t at = 0) const;
    /// All the bytes before the first zero.
    std::string_view terminatedString() const { return m_bytes.substr(0, m_bytes.find('\0')); }
    Rect rect(std::size_t at) const { return {s16(at + 2), s16(at), s16(at + 6), s16(at + 4)}; }
    Slot slot(std::size_t at) const { return {s16(at), s16(at + 2)}; }
    /// Three levels of sixteen bits.
    Color wideColor(std::size_t at) const { return color(at, at + 2, at + 4); }
    Color color(std::size_t red, std::size_t green, std::size_t blue) const;

    /// An item of a list that begins with the offset of its table. Empty when the list is too short to have it.
    Reader item(std::size_t index) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::uint32_t number(std::size_t at, std::size_t count) const;

    std::string_view m_bytes;
    const char* m_what = "data";
    Order m_order = Order::BigEndian;
};

} // namespace footlight::director
