#pragma once

#include "model/director/Container.h"

namespace footlight::director {

/// A color as a file holds it.
struct StoredColor {
    int index = 0; ///< In the palette that is in force,
    std::optional<Color> rgb; ///< unless there is this.
};

/// What a file says of itself.
struct Config {
    int version = 4; ///< Director's, in whole numbers: MX 2004 is 10.
    std::string_view versionName;
    bool isFromWindows = false;
    Size stageSize;
    StoredColor stageColor;
    int tempo = 0;
    int firstMember = 1;
    Slot palette; ///< A member, or with a negative number a built-in palette.
};

/// Throws Damage for a file of a version that cannot be read.
Config readConfig(const Container& container);

/// Bitmaps and the config count built-in palettes from 0 down, where the score counts from -1.
Slot paletteOfStoredForm(Slot stored);

/// A cast that a movie lists. The strings are not yet decoded.
struct CastEntry {
    std::string_view name;
    std::string_view path; ///< On the author's computer. Empty for a cast inside the movie.
    int firstMember = 1;
    int owner = Container::movieOwner;
};

/// Never empty: a file without a list has one cast.
std::vector<CastEntry> readCastList(const Container& container, const Config& config);

} // namespace footlight::director
