#pragma once

#include <cstdint>

namespace footlight::runtime {

/// What a waiting loop may ask about again and again.
enum class Poll : std::uint8_t { Clock = 1, Sound = 2, Input = 4 };

/// The kinds of Poll that have been made.
struct Polls {
    bool has(Poll what) const { return (bits & static_cast<unsigned>(what)) != 0; }
    void add(Poll what) { bits |= static_cast<unsigned>(what); }
    void add(Polls others) { bits |= others.bits; }

    unsigned bits = 0;
};

} // namespace footlight::runtime
