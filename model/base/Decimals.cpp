#include "model/base/Decimals.h"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace footlight::inline base {

std::optional<double> parseDecimal(std::string_view text)
{
    // The libraries would also read "inf" and "nan".
    if (text.empty() || text.front() == '+' || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
#ifdef __cpp_lib_to_chars
    double number = 0;
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return error == std::errc() && end == std::to_address(text.end()) ? std::optional(number) : std::nullopt;
#else
    // Clang's library reads no floats before its version 20.
    const std::string ended(text);
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(ended.c_str(), &end);
    const bool isOutOfRange = errno == ERANGE && (number == 0 || std::isinf(number));
    return *end == 0 && !isOutOfRange ? std::optional(number) : std::nullopt;
#endif
}

} // namespace footlight::inline base
