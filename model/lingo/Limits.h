#pragma once

#include <cstddef>

/// Passing any of these is a script error. docs/lingo.md states them for designers.
namespace footlight::lingo {

inline constexpr std::size_t maxSourceBytes = std::size_t{4} << 20;
/// Brackets and blocks inside one another, in source or in data.
inline constexpr int maxNesting = 200;
/// Operators applied to one another's results in one expression, `&` apart.
inline constexpr int maxExpressionDepth = 1000;
/// Variables and intermediate values of one handler.
inline constexpr int maxRegisters = 30'000;
inline constexpr int maxCallDepth = 10'000;
/// The registers of all the handlers that are running.
inline constexpr std::size_t maxStackValues = std::size_t{1} << 20;
inline constexpr std::size_t maxHeapBytes = std::size_t{1} << 30;
/// Of all the scripts that one playback compiles, which are never freed.
inline constexpr std::size_t maxInstructions = 10'000'000;
inline constexpr std::size_t maxStringBytes = std::size_t{128} << 20;
inline constexpr std::size_t maxSymbols = 1'000'000;
inline constexpr std::size_t maxSymbolBytes = 1000;
/// Values that one operation may visit in nested lists, which can share parts and so be far larger than their memory.
inline constexpr std::size_t maxVisits = 20'000'000;
inline constexpr int maxAncestors = 1000;
inline constexpr std::size_t maxReportedErrors = 50;

} // namespace footlight::lingo
