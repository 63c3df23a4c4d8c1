#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

namespace footlight::compose {

/// Where the frames of VP8 lie in an IVF file. It looks only as far into the file as it is asked to.
class VideoIndex {
public:
    struct Packet {
        std::int64_t offset = 0;
        int size = 0; ///< None repeats the frame before.
        int keyframe = 0; ///< The frame from which decoding must begin to reach this one.
    };

    static constexpr int headerBytes = 32;
    static constexpr int maxSide = 4096;
    static constexpr int maxFrames = 2'000'000;

    /// Fails for a file that is missing, or does not begin as such a video does.
    static Result<VideoIndex> open(const movie::File& file);

    /// Every frame that is listed has this size, so a decoder that is given no others never needs more memory.
    Size size() const { return m_size; }
    /// Frames count from 0. None past the end, or past a place where the file is damaged.
    std::optional<Packet> packet(int frame);
    /// How many frames are whole. It looks through all of the file.
    int count();
    /// The bytes for the decoder.
    std::string read(const Packet& packet) const { return m_file.read(packet.offset, packet.size); }

private:
    bool listNext();

    movie::File m_file;
    Size m_size;
    std::vector<Packet> m_packets;
};

} // namespace footlight::compose
