#pragma once

#include "model/movie/Span.h"

#include <string_view>
#include <tuple>

namespace footlight::movie {

/// A value of a pose that tweens by itself: a `double`, an `int` in percent, a `Color`, or all of `effectProperties`.
/// From this row come its key in the file, its Lingo property, its rows in forms, its tween, its tuning while playing,
/// and its hash.
template <typename T>
struct PoseProperty {
    using Type = T;

    T Pose::* field;
    const char* key; ///< In the file, in Lingo and in forms.
    const char* lingoHelp;
    int formPlace; ///< The Inspector lists the properties in this order.
    const char* label;
    const char* help;
    const char* tweenKey; ///< Of the switch that makes it jump at keyframes instead.
    const char* tweenLabel;
};

/// In the order of their keys in the file.
inline constexpr std::tuple poseProperties{
    PoseProperty<double>{&Pose::rotation, "rotation", "Degrees clockwise about its loc.", 4, "Rotation",
                         "In degrees, clockwise.", "tweenRotation", "Tween rotation"},
    PoseProperty<double>{&Pose::skew, "skew", "Degrees that its upright edges lean.", 5, "Skew", "In degrees.",
                         "tweenSkew", "Tween skew"},
    PoseProperty<int>{&Pose::blend, "blend", "Opacity, from 0 to 100.", 2, "Opacity",
                      "In percent. Scripts call it blend.", "tweenBlend", "Tween opacity"},
    PoseProperty<Color>{&Pose::color, "color", "Its foreground color.", 1, "Color",
                        "A shape’s color, or a picture’s tint.", "tweenColor", "Tween color"},
    PoseProperty<Color>{&Pose::bgColor, "bgColor", "Its background color.", 3, "Background",
                        "The color that the Background Transparent ink leaves out.", "tweenBgColor",
                        "Tween background"},
    PoseProperty<double>{&Pose::scale, "scalePercent", "Enlarges all of it about its loc, letters and lines too.", 0,
                         "Scale", "In percent. It enlarges letters and lines too.", "tweenScale", "Tween scale"},
    PoseProperty<double>{&Pose::drawn, "percentDrawn", "How much of a vector shape has been drawn, from 0 to 100.", 6,
                         "Drawn", "In percent. Tween it from 0 to draw the shape on.", "tweenDrawn",
                         "Tween drawing on"},
    PoseProperty<SharedEffects>{&Pose::effects, "effects", "", 7, "Effects", "", "tweenEffects", "Tween effects"},
};

inline constexpr std::size_t posePropertyCount = std::tuple_size_v<decltype(poseProperties)>;
inline constexpr PosePropertySet allPoseProperties = (1U << posePropertyCount) - 1;

/// Calls `visit(property, bit)` for each, where `bit` stands for it in a PosePropertySet.
template <typename Visit>
constexpr void forEachPoseProperty(const Visit& visit)
{
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(std::get<Index>(poseProperties), PosePropertySet{1U << Index}), ...);
    }(std::make_index_sequence<posePropertyCount>());
}

template <typename T>
constexpr PosePropertySet bitOf(T Pose::* field)
{
    PosePropertySet found = 0;
    forEachPoseProperty([&]<typename Own>(const PoseProperty<Own>& property, PosePropertySet bit) {
        if constexpr (std::is_same_v<Own, T>)
            found |= property.field == field ? bit : 0;
    });
    return found;
}

} // namespace footlight::movie
