#include "model/media/VideoFrames.h"

#include "model/draw/Yuv.h"
#include "model/media/VideoImport.h"

namespace footlight::media {

namespace {

/// A decoder that stopped within so many frames is taken to be the same sprite's.
constexpr int nearFrames = 20;

} // namespace

draw::SharedTexture VideoFrames::frame(const movie::Video& video, int number, Size wanted)
{
    Reel& reel = reelOf(video.file);
    if (!reel.index)
        return nullptr;
    const Key key{reel.serial, number, draw::halvingsFor(reel.index->size(), wanted)};
    if (const draw::SharedTexture* shown = m_shown.find(key))
        return *shown;
    const draw::SharedTexture* passed = m_passed ? m_passed->find(key) : nullptr;
    const draw::SharedTexture texture = passed ? *passed : decode(*reel.index, key);
    reel.isDamaged = reel.isDamaged || (!texture && number < video.frameCount);
    return m_shown.keep(key, texture, texture ? texture->bytes() : 0);
}

std::string VideoFrames::problem(const movie::Video& video)
{
    Reel& reel = reelOf(video.file);
    if (!reel.index)
        return reel.index.error().message;
    if (!hasItsFullLength(video.file) && reel.index->count() < video.frameCount)
        return translated("it breaks off after frame %1 of %2. Copy its file again, or import the original again",
                          reel.index->count(), video.frameCount);
    return reel.isDamaged ? translated("some of its frames are damaged. Import the original again") : std::string();
}

VideoFrames::Reel& VideoFrames::reelOf(const movie::File& file)
{
    const void* address = file.large ? static_cast<const void*>(file.large.get()) : file.bytes.get();
    if (Reel* known = m_reels.find(address))
        return *known;
    constexpr std::size_t ofLongIndex = 4 << 20;
    return m_reels.keep(address, {++m_lastSerial, file, compose::VideoIndex::open(file)},
                        file.large ? ofLongIndex : file.contents().size());
}

void VideoFrames::dropWhatIsIdle()
{
    // Some seconds of one video, and several frames of as many as can play at once.
    constexpr int idleDecodings = 200;
    while (!m_heads.empty() && m_decodings - m_heads.back().usedAt > idleDecodings)
        m_heads.pop_back();
    if (m_decodings - m_wentBackAt > idleDecodings)
        m_passed.reset();
}

VideoFrames::Head& VideoFrames::headFor(const Key& key, Size size)
{
    auto best = m_heads.end();
    for (auto head = m_heads.begin(); head != m_heads.end(); ++head) {
        const bool isJustBehind
            = head->reel == key.reel && head->frame <= key.frame && key.frame - head->frame <= nearFrames;
        if (isJustBehind && (best == m_heads.end() || head->frame > best->frame))
            best = head;
    }
    if (best != m_heads.end()) {
        m_heads.splice(m_heads.begin(), m_heads, best);
        return m_heads.front();
    }
    // A decoder holds four pictures and their motion.
    Head& added = m_heads.emplace_front();
    added.reel = key.reel;
    added.bytes = std::size_t{7} * size.width * size.height + (1 << 20);
    constexpr std::size_t room = 128 << 20;
    std::size_t used = 0;
    m_heads.remove_if([&](const Head& head) { return (used += head.bytes) > room && &head != &added; });
    return added;
}

draw::SharedTexture VideoFrames::decode(compose::VideoIndex& index, const Key& key)
{
    const std::optional<compose::VideoIndex::Packet> last = index.packet(key.frame);
    if (!last)
        return nullptr;
    dropWhatIsIdle();
    const bool isGoingBack = std::ranges::any_of(m_heads, [&](const Head& head) {
        return head.reel == key.reel && head.frame > key.frame && head.frame - key.frame <= nearFrames;
    });
    Head& head = headFor(key, index.size());
    head.usedAt = ++m_decodings;
    const bool startsAfresh = head.frame < last->keyframe;
    for (int frame = startsAfresh ? last->keyframe : head.frame + 1; frame <= key.frame; ++frame) {
        if (!head.decoder.decode(index.read(*index.packet(frame)))) {
            m_heads.pop_front();
            return nullptr;
        }
        head.frame = frame;
        if (isGoingBack && startsAfresh && frame < key.frame && key.frame - frame <= nearFrames) {
            constexpr int megabytes = 128;
            if (!m_passed)
                m_passed.emplace(megabytes);
            m_wentBackAt = m_decodings;
            if (const draw::SharedTexture texture = head.decoder.picture(key.halvings))
                m_passed->keep({key.reel, frame, key.halvings}, texture, texture->bytes());
        }
    }
    return head.decoder.picture(key.halvings);
}

} // namespace footlight::media
