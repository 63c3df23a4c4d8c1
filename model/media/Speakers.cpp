#include "model/media/Speakers.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace footlight::media {

namespace {

std::array<float, 2> sharesOfSpeaker(std::uint32_t place)
{
    constexpr float halfPower = std::numbers::sqrt2_v<float> / 2;
    switch (place) {
    case speaker::Left:
    case speaker::InnerLeft:
        return {1, 0};
    case speaker::Right:
    case speaker::InnerRight:
        return {0, 1};
    case speaker::Center:
        return {halfPower, halfPower};
    case speaker::Subwoofer:
        return {0, 0};
    case speaker::BackLeft:
    case speaker::SideLeft:
        return {halfPower, 0};
    case speaker::BackRight:
    case speaker::SideRight:
        return {0, halfPower};
    default:
        return {0.5F, 0.5F};
    }
}

} // namespace

std::vector<std::uint32_t> speakersInWav(int channels, std::uint32_t mask)
{
    using namespace speaker;
    constexpr std::uint32_t front = Left | Right | Center;
    constexpr std::uint32_t back = BackLeft | BackRight;
    constexpr std::uint32_t sides = SideLeft | SideRight;
    constexpr std::array<std::uint32_t, 8> usual{Center,
                                                 Left | Right,
                                                 front,
                                                 Left | Right | back,
                                                 front | back,
                                                 front | Subwoofer | back,
                                                 front | Subwoofer | BackCenter | sides,
                                                 front | Subwoofer | back | sides};
    if (mask == 0)
        mask = usual[std::clamp(channels, 1, 8) - 1];
    std::vector<std::uint32_t> speakers(channels);
    for (std::uint32_t& place : speakers) {
        place = mask == 0 ? 0 : 1U << std::countr_zero(mask);
        mask &= ~place;
    }
    return speakers;
}

std::vector<std::uint32_t> speakersInOgg(int channels)
{
    using namespace speaker;
    switch (channels) {
    case 3:
        return {Left, Center, Right};
    case 5:
        return {Left, Center, Right, BackLeft, BackRight};
    case 6:
        return {Left, Center, Right, BackLeft, BackRight, Subwoofer};
    case 7:
        return {Left, Center, Right, SideLeft, SideRight, BackCenter, Subwoofer};
    case 8:
        return {Left, Center, Right, SideLeft, SideRight, BackLeft, BackRight, Subwoofer};
    default:
        return speakersInWav(channels);
    }
}

std::vector<std::array<float, 2>> stereoShares(const std::vector<std::uint32_t>& speakers)
{
    std::vector<std::array<float, 2>> shares(speakers.size());
    std::ranges::transform(speakers, shares.begin(), sharesOfSpeaker);
    float leftSum = 0;
    float rightSum = 0;
    for (const auto& [left, right] : shares) {
        leftSum += left;
        rightSum += right;
    }
    const float loudest = std::max({leftSum, rightSum, 1.0F});
    for (auto& [left, right] : shares) {
        left /= loudest;
        right /= loudest;
    }
    return shares;
}

} // namespace footlight::media
