#pragma once

#include "model/base/Result.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace footlight::format {

/// Keeps keys in the order that they were read or added.
using Json = nlohmann::ordered_json;

/// Fails for text that is too large, nests too deeply or has too many keys in one object.
Result<void> checkJsonLimits(std::string_view text);

/// Reads UTF-8, and refuses a key that is given twice. An error begins with its line.
Result<Json> parseJson(std::string_view text);

/// On one line, with a space after each comma and colon.
std::string oneLine(const Json& value);

/// The value as people write it. An array of objects has one a line and is itself spread out, as is whatever holds
/// one, down to `depth` levels. Anything deeper stays on its line.
std::string spreadOut(const Json& value, int depth, const std::string& indent = {});

/// An integer when the number is whole.
Json plainNumber(double number);

} // namespace footlight::format
