#include "model/publish/WebVideo.h"

#include "model/compose/VideoIndex.h"

#include <QJsonArray>

namespace footlight::publish {

namespace {

class PartOfFile final : public movie::LargeFile {
public:
    PartOfFile(movie::File whole, std::int64_t start, std::int64_t end)
        : m_whole(std::move(whole))
        , m_start(start)
        , m_size(end - start)
    {
    }

    std::int64_t size() const override { return m_size; }
    std::string read(std::int64_t offset, std::int64_t count) const override
    {
        return m_whole.read(m_start + offset, std::min(count, m_size - offset));
    }

private:
    movie::File m_whole;
    std::int64_t m_start;
    std::int64_t m_size;
};

/// VP8 may have packets that only prepare for later ones. The first byte tells.
bool makesPicture(const movie::File& file, const compose::VideoIndex::Packet& packet)
{
    constexpr int isShown = 0x10;
    return packet.size > 0 && (file.read(packet.offset, 1)[0] & isShown) != 0;
}

} // namespace

Result<WebVideo> webVideo(const movie::File& file, const std::function<bool()>& goesOn)
{
    // Small enough to start at once, and to be unpacked between two frames.
    constexpr std::int64_t usualBytes = 512 << 10;
    constexpr std::int64_t mostBytes = 4 << 20;
    Result<compose::VideoIndex> index = compose::VideoIndex::open(file);
    WebVideo video;
    if (!index || !makesPicture(file, *index->packet(0)))
        return video;
    QJsonArray keyframes;
    QJsonArray repeats;
    std::int64_t start = compose::VideoIndex::headerBytes;
    std::int64_t end = start;
    int first = 0;
    int frame = 0;
    const auto endPiece = [&] {
        video.pieces.push_back(
            {std::exchange(first, frame), {.large = std::make_shared<PartOfFile>(file, start, end)}});
        start = end;
    };
    for (; const auto packet = index->packet(frame); ++frame) {
        const bool isKeyframe = packet->keyframe == frame;
        if (end - start >= (isKeyframe ? usualBytes : mostBytes)) {
            if (!goesOn())
                return Error::cancellation();
            endPiece();
        }
        if (isKeyframe)
            keyframes.append(frame);
        if (!makesPicture(file, *packet))
            repeats.append(frame);
        end = packet->offset + packet->size;
    }
    endPiece();
    video.facts = {{"width", index->size().width},
                   {"height", index->size().height},
                   {"frames", frame},
                   {"keyframes", keyframes},
                   {"repeats", repeats}};
    return video;
}

} // namespace footlight::publish
