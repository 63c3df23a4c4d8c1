#pragma once

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/format/Fields.h"
#include "model/format/Json.h"

#include <stdexcept>

namespace footlight::format {

/// What is wrong with movie.json, and where. It is thrown only within the reading of one file.
struct FormatError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A sentence about each key that looks misspelled, at the first place where it stands.
using Misspellings = std::map<std::string, std::string>;

/// A value of movie.json with its place, such as `score.sprites[2].loc`. Reading it as what it is not throws.
struct Node {
    const Json* json;
    std::string place;
    Misspellings* misspellings = nullptr; ///< Null when nobody asks.

    [[noreturn]] void fail(const std::string& cause) const;
    /// Fails with "expected `what`, but found" the value.
    [[noreturn]] void expected(const std::string& what) const;

    /// The items of an array, which must number `count` if that is given.
    std::vector<Node> items(std::optional<std::size_t> count = std::nullopt) const;

    void read(int& value, Bounds bounds) const;
    void read(double& value) const;
    void read(double& value, Bounds bounds) const;
    void read(bool& value) const;
    void read(std::string& value) const;
    void read(Color& value) const;
    void read(Point& value) const;
    void read(PointF& value) const;
    void read(Ink& value) const;
    void read(movie::LineDirection& value) const;
    template <typename T>
    void read(std::optional<T>& value, auto... bounds) const
    {
        read(value.emplace(), bounds...);
    }

    template <typename T>
    T as(auto... bounds) const
    {
        T value{};
        read(value, bounds...);
        return value;
    }
};

/// Reads the keys of one object, and remembers which are left. A key that is absent or null leaves its value alone.
class ObjectReader {
public:
    explicit ObjectReader(Node node);

    const Node& node() const { return m_node; }
    std::optional<Node> take(std::string_view key);
    /// The items of the array at the key; none when it is absent.
    std::vector<Node> items(std::string_view key);
    bool isNull(std::string_view key) const;
    /// The keys not taken. It notes misspellings too.
    movie::UnknownKeys rest() const;
    /// Notes each key that was not taken but is close to one that was asked for.
    void noteMisspellings() const;

    void always(std::string_view key, auto& value, auto... bounds)
    {
        if (const std::optional<Node> found = take(key))
            found->read(value, bounds...);
    }

    void field(std::string_view key, auto& value, const auto& /*usual*/, auto... bounds)
    {
        always(key, value, bounds...);
    }

    void choice(std::string_view key, auto& value, const auto& names, auto... /*usual*/)
    {
        const std::optional<Node> found = take(key);
        if (!found)
            return;
        std::string all;
        for (const auto& name : names) {
            if (equalFolded(name.key, found->as<std::string>())) {
                value = name.value;
                return;
            }
            all += (all.empty() ? "" : ", ") + std::string(name.key);
        }
        found->expected(translated("one of %1", all));
    }

private:
    bool wasAskedFor(std::string_view key) const;

    Node m_node;
    std::vector<std::string_view> m_asked; ///< The keys are constants, so they outlive this.
};

} // namespace footlight::format
