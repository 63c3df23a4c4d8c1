#pragma once

#include <bit>
#include <cstdint>

namespace footlight::lingo {

/// An interned name. Two spellings that differ only in case are the same symbol.
enum class Symbol : std::uint32_t {};

/// The language's own types. Whoever embeds it numbers further ones from `FirstHost`, below `Limit`.
enum class Type : std::uint8_t {
    Void,
    Integer,
    Symbol,
    System, ///< `_movie` and its kin, which own the properties that `the` reads.
    Float,
    String,
    List,
    PropList,
    Point,
    Rect,
    Instance,
    Script,
    Color,
    Date,
    FirstHost,
    Limit = 32,
};

/// The start of everything on the heap. A free cell's type is Void.
struct Object {
    Type type = Type::Void;
    std::uint8_t mark = 0;
    std::uint8_t flags = 0;
    std::uint32_t hash = 0;
};

struct String;
struct List;
struct PropList;
struct Instance;

/// Any Lingo value in eight bytes. A float is itself. All else lies in patterns that only NaNs with a payload would
/// use, which arithmetic never makes: the top sixteen bits are a tag, above a pointer or above an immediate's type and
/// 32-bit payload.
class Value {
public:
    constexpr Value() = default;

    static constexpr Value immediate(Type type, std::int32_t payload)
    {
        return fromBits(headOf(type) << 32 | static_cast<std::uint32_t>(payload));
    }
    static constexpr Value integer(std::int32_t number) { return immediate(Type::Integer, number); }
    static constexpr Value boolean(bool truth) { return integer(truth ? 1 : 0); }
    static constexpr Value symbol(Symbol name) { return immediate(Type::Symbol, static_cast<std::int32_t>(name)); }
    static constexpr Value system() { return immediate(Type::System, 0); }
    static constexpr Value real(double number) { return fromBits(std::bit_cast<std::uint64_t>(number)); }
    static Value object(const Object* object)
    {
        return fromBits(tagOf(object->type) << 48 | std::bit_cast<std::uintptr_t>(object));
    }
    static constexpr Value fromBits(std::uint64_t bits)
    {
        Value value;
        value.m_bits = bits;
        return value;
    }

    Type type() const
    {
        return isFloat() ? Type::Float : isObject() ? asObject()->type : static_cast<Type>(m_bits >> 32 & 0xff);
    }
    constexpr bool isImmediate(Type type) const { return m_bits >> 32 == headOf(type); }
    constexpr bool isVoid() const { return m_bits == immediateTag << 48; }
    constexpr bool isInteger() const { return isImmediate(Type::Integer); }
    constexpr bool isSymbol() const { return isImmediate(Type::Symbol); }
    constexpr bool isFloat() const { return m_bits < immediateTag << 48; }
    constexpr bool isNumber() const { return isInteger() || isFloat(); }
    constexpr bool isObject() const { return m_bits >= stringTag << 48; }
    constexpr bool isString() const { return m_bits >> 48 == stringTag; }
    constexpr bool isList() const { return m_bits >> 48 == listTag; }
    /// A point or a rect.
    constexpr bool isTuple() const { return m_bits >> 48 == tupleTag; }
    /// A linear list, a point or a rect, all of which `asList` gives.
    constexpr bool isSequence() const { return (m_bits >> 48) - listTag < 2; }
    constexpr bool isPropList() const { return m_bits >> 48 == propListTag; }
    /// An instance or a script, both of which `asInstance` gives.
    constexpr bool isInstance() const { return m_bits >> 48 == instanceTag; }

    /// An integer's value, or any immediate's payload.
    constexpr std::int32_t asInteger() const { return static_cast<std::int32_t>(m_bits); }
    constexpr Symbol asSymbol() const { return static_cast<Symbol>(m_bits); }
    constexpr double asFloat() const { return std::bit_cast<double>(m_bits); }
    constexpr double asNumber() const { return isInteger() ? asInteger() : asFloat(); }
    Object* asObject() const { return as<Object>(); }
    String* asString() const { return as<String>(); }
    List* asList() const { return as<List>(); }
    PropList* asPropList() const { return as<PropList>(); }
    Instance* asInstance() const { return as<Instance>(); }
    template <typename T>
    T* as() const
    {
        return std::bit_cast<T*>(static_cast<std::uintptr_t>(m_bits & ((std::uint64_t{1} << 48) - 1)));
    }

    constexpr std::uint64_t bits() const { return m_bits; }
    /// The same immediate or the same object. Lingo's `=` is `equals`.
    constexpr bool operator==(const Value&) const = default;

private:
    static constexpr std::uint64_t immediateTag = 0xfff9;
    static constexpr std::uint64_t stringTag = 0xfffa;
    static constexpr std::uint64_t listTag = 0xfffb;
    static constexpr std::uint64_t tupleTag = 0xfffc;
    static constexpr std::uint64_t propListTag = 0xfffd;
    static constexpr std::uint64_t instanceTag = 0xfffe;
    static constexpr std::uint64_t otherTag = 0xffff;

    static constexpr std::uint64_t headOf(Type type) { return immediateTag << 16 | static_cast<std::uint64_t>(type); }

    static constexpr std::uint64_t tagOf(Type type)
    {
        switch (type) {
        case Type::String:
            return stringTag;
        case Type::List:
            return listTag;
        case Type::Point:
        case Type::Rect:
            return tupleTag;
        case Type::PropList:
            return propListTag;
        case Type::Instance:
        case Type::Script:
            return instanceTag;
        default:
            return otherTag;
        }
    }

    std::uint64_t m_bits = immediateTag << 48;
};

/// `_global`, whose properties are the global variables.
inline constexpr Value globalsObject = Value::immediate(Type::System, 1);

/// Integer arithmetic wraps silently, which signed arithmetic in C++ may not.
constexpr std::int32_t wrapped(std::int64_t number)
{
    return static_cast<std::int32_t>(number);
}

} // namespace footlight::lingo
