#pragma once

#include "model/base/Color.h"

#include <memory>

namespace footlight::movie {

/// What is done to a sprite's finished picture, in this order. Lengths are pixels of the space that it stands in, and
/// the rest are percentages. At zero an effect is off, so that a tween can bring it in.
struct Effects {
    double brightness = 0;
    double contrast = 0;
    double saturation = 0;
    double hue = 0; ///< Degrees.
    double outline = 0;
    Color outlineColor = white;
    double glow = 0;
    double glowStrength = 80;
    Color glowColor{0xff, 0xe0, 0x70};
    double shadow = 0; ///< Its opacity.
    double shadowH = 4;
    double shadowV = 6;
    double shadowBlur = 8;
    Color shadowColor = black;
    double blur = 0;

    bool adjustsColors() const { return brightness != 0 || contrast != 0 || saturation != 0 || hue != 0; }
    bool changesPicture() const { return adjustsColors() || outline > 0 || glow > 0 || shadow > 0 || blur > 0; }
    /// How far past the sprite's picture they paint.
    double reach() const;
    bool operator==(const Effects&) const = default;
};

/// From this row come an effect's key in the file, its Lingo property, its row in forms, its tween and its hash.
struct EffectProperty {
    const char* key;
    const char* label;
    const char* help;
    double Effects::* number = nullptr; ///< Null for a color.
    int least = 0;
    int most = 100;
    double Effects::* needs = nullptr; ///< It has no use while that is zero.
    Color Effects::* color = nullptr;
};

inline constexpr EffectProperty effectProperties[] = {
    {"shadow", "Shadow", "How dark its drop shadow is, in percent.", &Effects::shadow},
    {"shadowH", "Shadow X", "How far to the right its shadow falls.", &Effects::shadowH, -100, 100, &Effects::shadow},
    {"shadowV", "Shadow Y", "How far down its shadow falls.", &Effects::shadowV, -100, 100, &Effects::shadow},
    {"shadowBlur", "Shadow blur", "How soft its shadow is, in pixels.", &Effects::shadowBlur, 0, 100, &Effects::shadow},
    {"shadowColor", "Shadow color", "Its shadow's color.", nullptr, 0, 0, &Effects::shadow, &Effects::shadowColor},
    {"glow", "Glow", "How far it glows, in pixels.", &Effects::glow},
    {"glowStrength", "Glow strength", "How bright its glow is, in percent.", &Effects::glowStrength, 0, 100,
     &Effects::glow},
    {"glowColor", "Glow color", "Its glow's color.", nullptr, 0, 0, &Effects::glow, &Effects::glowColor},
    {"outline", "Outline", "The width of a line round all of it, in pixels.", &Effects::outline, 0, 50},
    {"outlineColor", "Outline color", "That line's color.", nullptr, 0, 0, &Effects::outline, &Effects::outlineColor},
    {"blur", "Blur", "How far it is blurred, in pixels.", &Effects::blur},
    {"brightness", "Brightness", "From -100 for black to 100 for white.", &Effects::brightness, -100},
    {"contrast", "Contrast", "From -100 for plain gray to 100.", &Effects::contrast, -100},
    {"saturation", "Saturation", "From -100 for no color to 100.", &Effects::saturation, -100},
    {"hue", "Hue", "Degrees that its colors are turned round the rainbow.", &Effects::hue, -180, 180},
};

/// Effects as a value that costs next to nothing while they are the defaults, as most sprites' are.
class SharedEffects {
public:
    SharedEffects() = default;
    SharedEffects(const Effects& effects)
        : m_effects(effects == none ? nullptr : std::make_shared<const Effects>(effects))
    {
    }

    const Effects& operator*() const { return m_effects ? *m_effects : none; }
    const Effects* operator->() const { return &**this; }
    bool changesPicture() const { return m_effects && m_effects->changesPicture(); }
    bool operator==(const SharedEffects& other) const { return m_effects == other.m_effects || **this == *other; }

private:
    static constexpr Effects none{};

    std::shared_ptr<const Effects> m_effects;
};

} // namespace footlight::movie
