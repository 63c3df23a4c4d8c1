#pragma once

#include "model/base/Literal.h"
#include "model/base/MemberType.h"

namespace footlight::inline base {

/// What a property holds, which decides its control.
enum class PropertyKind {
    Integer,
    Float,
    String,
    Symbol,
    Boolean, ///< The integer 1 or 0.
    Member, ///< A MemberId; anything else means that none is chosen.
    Frame, ///< An integer.
    Marker, ///< A marker's name, a frame's number, or the symbol previous, loop or next.
    Ink, ///< An ink's number.
    Cursor, ///< A cursor's number.
    Color,
    Point,
    Rect,
    Path, ///< A list of points.
    Sprite, ///< A SpanId, or a channel's number that follows no sprite; zero for none.
    Key, ///< A string: one character, or a name such as "left" or "space". Empty for none.
    Message, ///< A symbol, or VOID for none.
    Expression, ///< Any value, typed as Lingo.
};

/// The description of one editable value. It comes from a table, or from running a behavior's
/// getPropertyDescriptionList; a form cannot tell which.
struct PropertySpec {
    struct Range {
        double min = 0;
        double max = 0;
        double step = 0; ///< Zero when the control may choose.

        bool operator==(const Range&) const = default;
    };
    struct Choice {
        Literal value;
        std::string label;

        bool operator==(const Choice&) const = default;
    };
    /// Holds while the property `key` has one of the values.
    struct Condition {
        std::string key;
        std::vector<Literal> values;

        bool operator==(const Condition&) const = default;
    };

    std::string key;
    std::string label;
    PropertyKind kind = PropertyKind::Expression;
    std::string format; ///< A behavior's own word for the kind, such as "bitmap".
    Literal defaultValue; ///< As the script gave it, which may be of another type than `kind`.
    std::optional<Range> range; ///< Shown as a slider.
    std::vector<Choice> choices; ///< When there are any, shown as a menu of exactly these.
    std::vector<MemberType> memberTypes; ///< The members that a Member property may name.
    std::string help;
    std::optional<Condition> shownWhen; ///< For a behavior's parameter that only some choices of another have use for.

    bool isRequired = false; ///< Its behavior cannot work while it is shown and nothing is chosen.
    /// It has no effect while another parameter, named by a symbol, has a value; or while the sprite has the behavior
    /// that a string names.
    Literal overriddenBy;
    bool isRelative = false; ///< A point or a path that is in its sprite's own space, and so moves and turns with it.

    bool operator==(const PropertySpec&) const = default;
};

} // namespace footlight::inline base
