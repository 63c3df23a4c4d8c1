#pragma once

#include <array>
#include <cstdint>
#include <vector>

/// Where the channels of a surround sound stand, and how they come down to two.
namespace footlight::media {

/// The bits of a WAV file's channel mask.
namespace speaker {
enum : std::uint32_t {
    Left = 0x1,
    Right = 0x2,
    Center = 0x4,
    Subwoofer = 0x8,
    BackLeft = 0x10,
    BackRight = 0x20,
    InnerLeft = 0x40,
    InnerRight = 0x80,
    BackCenter = 0x100,
    SideLeft = 0x200,
    SideRight = 0x400,
};
} // namespace speaker

/// One `speaker` bit for each channel, in the order of WAV and FLAC. Without a mask, the usual ones for that many.
std::vector<std::uint32_t> speakersInWav(int channels, std::uint32_t mask = 0);
/// The same in the order of Vorbis and Opus.
std::vector<std::uint32_t> speakersInOgg(int channels);

/// How much of each channel goes to the left and to the right, by ITU-R BS.775: the center and the surrounds at half
/// power, and no subwoofer. The shares are scaled so that nothing can clip.
std::vector<std::array<float, 2>> stereoShares(const std::vector<std::uint32_t>& speakers);

} // namespace footlight::media
