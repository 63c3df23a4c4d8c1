#pragma once

#include "model/lingo/vm/Symbols.h"

#include <array>
#include <span>

namespace footlight::lingo {

class Suggestion;
class Vm;

/// What a built-in was passed. A missing argument is VOID.
class Arguments {
public:
    Arguments(std::span<const Value> values)
        : m_values(values)
    {
    }

    Value operator[](std::size_t index) const { return index < m_values.size() ? m_values[index] : Value(); }
    std::size_t size() const { return m_values.size(); }
    std::span<const Value> from(std::size_t first) const { return m_values.subspan(std::min(first, m_values.size())); }

private:
    std::span<const Value> m_values;
};

#ifdef __wasm__
/// A web page shows no help, and would only take longer to load with it.
struct HelpText {
    constexpr HelpText(std::string_view) {}
    constexpr HelpText(const char*) {}
    operator std::string_view() const { return {}; }
};
#else
using HelpText = std::string_view;
#endif

/// A function, command or method. One that has to run Lingo starts a task or a call, whose result is then its own.
struct Builtin {
    consteval Builtin(std::string_view name, std::string_view parameters, std::string_view help,
                      Value (*call)(Vm&, Arguments))
        : name(name)
        , parameters(parameters)
        , help(help)
        , call(call)
    {
        const std::string_view needed = parameters.substr(0, parameters.find('['));
        for (std::size_t at = 0; at < needed.size(); ++at)
            required += at == 0 || (needed[at] == ',' && at + 2 < needed.size()) ? 1 : 0;
    }

    /// Whether it works on the list that comes first. Given one, it runs even if a script has a handler of its name.
    bool takesList() const { return parameters.starts_with("list"); }

    std::string_view name; ///< In parentheses if only the compiler calls it.
    std::string_view parameters; ///< As in "list, value, [position]". A method's first is its object.
    HelpText help;
    Value (*call)(Vm&, Arguments);
    std::size_t required = 0;
    bool yieldsToScripts = false; ///< See `yielding`.
};

struct Property {
    std::string_view name;
    HelpText help;
    Value (*get)(Vm&, Value self);
    void (*set)(Vm&, Value self, Value value) = nullptr; ///< Null for one that can only be read.
    bool yieldsToScripts = false; ///< See `yielding`.
};

/// Marks rows whose names few authors know, and which a movie may well use for something of its own. Such a row counts
/// only where no handler, and no property of a sprite's behaviors, has its name.
template <typename Row, std::size_t Count>
consteval std::array<Row, Count> yielding(const Row (&rows)[Count])
{
    std::array<Row, Count> marked = std::to_array(rows);
    for (Row& row : marked)
        row.yieldsToScripts = true;
    return marked;
}

/// Rows on one subject. They are the implementation, the reference manual and the editor's help at once.
struct Topic {
    std::string_view title;
    /// Void for plain functions, whose properties are those that `the` reads; otherwise whose methods these are.
    Type owner = Type::Void;
    std::span<const Builtin> builtins;
    std::span<const Property> properties;
};

/// Names of a Director feature that compile, and say "not supported" when they are reached.
struct UnsupportedFeature {
    std::string_view title;
    std::string_view names; ///< Between spaces.
    Type owner = Type::Void; ///< Whose properties and methods they are, or Void for anyone's.
    bool isAboutSetting = false; ///< These properties can be read, but not given another value.
    bool onlyWarns = false; ///< A movie can do without it, and goes on.
};

struct UnsupportedName {
    std::string_view name;
    const UnsupportedFeature* feature;
};

/// How a host's type takes part in the language. Every function but `print` may be null.
struct HostType {
    Type type;
    std::string_view ilk;
    std::string (*print)(Vm&, Value);
    /// These three are tried for a name that no table has, and say whether they knew it.
    std::optional<Value> (*getOther)(Vm&, Value self, Symbol name) = nullptr;
    bool (*setOther)(Vm&, Value self, Symbol name, Value value) = nullptr;
    bool (*callOther)(Vm&, Symbol name, Arguments arguments) = nullptr;
    /// For a type whose values have chunks.
    Value (*text)(Vm&, Value self) = nullptr;
    void (*setText)(Vm&, Value self, Value text) = nullptr;
    /// For a type whose values can be indexed.
    Value (*item)(Vm&, Value self, Value index) = nullptr;
    /// For a type whose values can stand for a number.
    int (*number)(Value self) = nullptr;
};

/// Everything built in, by symbol.
class Vocabulary {
public:
    explicit Vocabulary(SymbolTable& symbols);

    /// The rows must outlive this. A later row hides an earlier one of the same name and owner.
    void add(const Topic& topic);
    void add(const HostType& type) { m_hostTypes[static_cast<std::size_t>(type.type)] = &type; }
    void add(const UnsupportedFeature& feature);

    const Builtin* builtin(Type owner, Symbol name) const { return lookUp(m_builtins, owner, name); }
    const Property* property(Type owner, Symbol name) const { return lookUp(m_properties, owner, name); }
    /// Null for the language's own types.
    const HostType* hostType(Type type) const { return m_hostTypes[static_cast<std::size_t>(type)]; }
    /// Whether any type has a method of this name.
    bool isMethod(Symbol name) const { return indexOf(name) < m_isMethod.size() && m_isMethod[indexOf(name)] != 0; }
    /// The feature that lists the name for just this owner, or null.
    const UnsupportedFeature* unsupported(Type owner, Symbol name) const;

    const std::vector<Topic>& topics() const { return m_topics; }
    const std::vector<UnsupportedName>& unsupportedNames() const { return m_unsupported; }
    void suggestBuiltins(Type owner, Suggestion& suggestion) const;
    void suggestProperties(Type owner, Suggestion& suggestion) const;

private:
    template <typename Row>
    using Table = std::array<std::vector<const Row*>, static_cast<std::size_t>(Type::Limit)>;

    template <typename Row>
    static const Row* lookUp(const Table<Row>& table, Type owner, Symbol name)
    {
        const std::vector<const Row*>& rows = table[static_cast<std::size_t>(owner)];
        return indexOf(name) < rows.size() ? rows[indexOf(name)] : nullptr;
    }

    SymbolTable& m_symbols;
    Table<Builtin> m_builtins;
    Table<Property> m_properties;
    std::vector<char> m_isMethod;
    std::array<const HostType*, static_cast<std::size_t>(Type::Limit)> m_hostTypes{};
    std::vector<Topic> m_topics;
    std::vector<UnsupportedName> m_unsupported;
    /// Places in that, by the name's hash. As symbols, they would decide how a script's own names are spelled in print.
    std::unordered_multimap<std::uint32_t, std::size_t> m_unsupportedByHash;
};

/// Fills a new vocabulary with the names that some kind of script can use.
using AddWords = void (*)(Vocabulary&);

} // namespace footlight::lingo
