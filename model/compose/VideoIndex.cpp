#include "model/compose/VideoIndex.h"

namespace footlight::compose {

namespace {

std::uint32_t ivfNumber(std::string_view bytes, int offset, int length)
{
    std::uint32_t number = 0;
    while (length-- > 0)
        number = number << 8 | static_cast<unsigned char>(bytes[offset + length]);
    return number;
}

} // namespace

Result<VideoIndex> VideoIndex::open(const movie::File& file)
{
    if (file.isMissing())
        return Error{translated("the file is missing")};
    VideoIndex index;
    index.m_file = file;
    const std::string header = file.read(0, headerBytes);
    if (header.size() != headerBytes || !header.starts_with("DKIF") || header.compare(8, 4, "VP80") != 0
        || !index.listNext())
        return Error{translated("it is damaged, or was not converted by Footlight. Import the original again")};
    return index;
}

std::optional<VideoIndex::Packet> VideoIndex::packet(int frame)
{
    while (frame >= std::ssize(m_packets) && listNext()) {}
    return frame >= 0 && frame < std::ssize(m_packets) ? std::optional(m_packets[frame]) : std::nullopt;
}

int VideoIndex::count()
{
    packet(maxFrames);
    return static_cast<int>(m_packets.size());
}

bool VideoIndex::listNext()
{
    // A packet follows its length and its time. A keyframe's first ten bytes end with its width and height.
    constexpr int lead = 12;
    constexpr int keyframeLead = 10;
    constexpr std::uint32_t largestPacket = 32 << 20;
    constexpr int longestRun = 300; // Which bounds the work of a seek.
    const int frame = static_cast<int>(m_packets.size());
    const std::int64_t start = frame == 0 ? headerBytes : m_packets.back().offset + m_packets.back().size;
    const std::string bytes = m_file.read(start, lead + keyframeLead);
    if (frame == maxFrames || bytes.size() < lead)
        return false;
    const std::uint32_t length = ivfNumber(bytes, 0, 4);
    if (length > largestPacket || start + lead + length > m_file.size())
        return false;
    const bool isKeyframe = length > 0 && (bytes[lead] & 1) == 0;
    if (isKeyframe) {
        if (length < keyframeLead || bytes.size() < lead + keyframeLead)
            return false;
        const auto side = [&](int offset) { return static_cast<int>(ivfNumber(bytes, lead + offset, 2) & 0x3fff); };
        const Size size{side(6), side(8)};
        if (frame > 0 ? size != m_size : size.isEmpty() || std::max(size.width, size.height) > maxSide)
            return false;
        m_size = size;
    } else if (frame == 0 || frame - m_packets.back().keyframe > longestRun) {
        return false;
    }
    m_packets.push_back({start + lead, static_cast<int>(length), isKeyframe ? frame : m_packets.back().keyframe});
    return true;
}

} // namespace footlight::compose
