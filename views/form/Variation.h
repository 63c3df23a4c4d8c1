#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace footlight::views {

/// Different numbers for several items.
struct Variation {
    double from = 0;
    double to = 0;
    bool isRandom = false;

    /// Reads "between 3 and 7", "3 to 7", "3..7" or "3-7", with "random" before or after for chance to choose.
    static std::optional<Variation> read(const QString& text);

    /// Even steps from end to end, or else chance, by which whole numbers are all equally likely.
    std::vector<double> numbers(std::size_t count, bool areWhole) const;
};

} // namespace footlight::views
