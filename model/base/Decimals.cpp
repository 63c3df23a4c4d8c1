#include "model/base/Decimals.h"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace footlight::inline base {

namespace {

constexpr int longestDecimal = 700;

/// The libraries would also read "inf" and "nan".
bool looksLikeDecimal(std::string_view text)
{
    return !text.empty() && text.front() != '+' && text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
}

} // namespace

#ifdef __cpp_lib_to_chars

std::optional<double> parseDecimal(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return looksLikeDecimal(text) && error == std::errc() && end == std::to_address(text.end()) ? std::optional(number)
                                                                                                : std::nullopt;
}

std::string spellDecimal(double number, int places, bool hasExponent)
{
    char digits[longestDecimal];
    const auto format = hasExponent ? std::chars_format::scientific : std::chars_format::fixed;
    return {digits, std::to_chars(digits, std::end(digits), number, format, places).ptr};
}

std::string shortestDecimal(double number)
{
    char digits[longestDecimal];
    return {digits, std::to_chars(digits, std::end(digits), number).ptr};
}

#else

// Clang's library reads no floats before its version 20, and its tables for writing them would add 100 KB to a page.

std::optional<double> parseDecimal(std::string_view text)
{
    const std::string ended(text);
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(ended.c_str(), &end);
    const bool isOutOfRange = errno == ERANGE && (number == 0 || std::isinf(number));
    return looksLikeDecimal(text) && *end == 0 && !isOutOfRange ? std::optional(number) : std::nullopt;
}

std::string spellDecimal(double number, int places, bool hasExponent)
{
    char digits[longestDecimal];
    std::snprintf(digits, sizeof(digits), hasExponent ? "%.*e" : "%.*f", places, number);
    return digits;
}

std::string shortestDecimal(double number)
{
    int places = 0;
    while (parseDecimal(spellDecimal(number, places, true)) != number)
        ++places;
    const std::string scientific = spellDecimal(number, places, true);
    const std::string plain
        = spellDecimal(number, std::max(places - std::stoi(scientific.substr(scientific.find('e') + 1)), 0));
    return plain.size() <= scientific.size() ? plain : scientific;
}

#endif

} // namespace footlight::inline base
