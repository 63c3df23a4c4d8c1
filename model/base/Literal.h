#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"
#include "model/base/Ids.h"

#include <variant>
#include <vector>

namespace footlight::inline base {

/// A Lingo value at rest: a behavior's parameter, or a field of a form. It belongs to no running movie.
struct Literal {
    struct Symbol {
        std::string name;

        /// Ignores case.
        bool operator==(const Symbol& other) const;
    };
    using List = std::vector<Literal>;
    struct Props {
        List keys;
        List values;

        bool operator==(const Props& other) const;
    };

    /// The first alternative is VOID. A member is held by its id, or by its slot when a script named an empty one.
    /// A sprite is held by its span's id, and reaches Lingo as the number of its channel.
    /// Whole parts of a point or rect are integers to Lingo and in files.
    std::variant<std::monostate, int, double, std::string, Symbol, MemberId, Slot, PointF, RectF, Color, List, Props,
                 SpanId>
        value;

    /// The value if it is a `T`, or null.
    template <typename T>
    const T* as() const
    {
        return std::get_if<T>(&value);
    }
    /// An integer if the number is whole, and otherwise a float.
    static Literal ofNumber(double number);

    bool isVoid() const { return value.index() == 0; }
    /// The value of an integer or a float.
    std::optional<double> number() const;
    bool operator==(const Literal& other) const;
};

} // namespace footlight::inline base
