#pragma once

#include "model/director/Charset.h"
#include "model/director/Draft.h"
#include "model/director/FrameStream.h"
#include "model/director/ScoreChunk.h"

namespace footlight::director {

/// Makes the spans of a score or a film loop.
class SpanMaker {
public:
    /// `owner` is the film loop, or null for the score. Everything must outlive this.
    SpanMaker(Draft& draft, const Charset& charset, const FrameStream& stream, const movie::Member* owner);

    /// The spans of the sprite channels and the script channel, in order of channel and time, without ids. Where the
    /// file lists none, frames with the same member, script and ink are joined.
    std::vector<movie::Span> make(std::vector<StoredSpan> listed);

    Notebook notesOn(Channel channel, Frame start, Frame end) const;

private:
    using Cells = std::span<const Change<SpriteCell>>;

    void addUnlisted(Channel channel, Frame first, Frame last, std::vector<StoredSpan>& spans) const;
    Cells cellsOf(Channel channel, Frame first, Frame last) const;
    movie::Span spanOf(const StoredSpan& stored);
    void addLook(movie::Span& span, const StoredSpan& stored, const Notebook& notes);
    movie::Pose poseOf(const SpriteCell& cell, Frame frame);

    Draft& m_draft;
    const Charset& m_charset;
    const FrameStream& m_stream;
    const movie::Member* m_owner;
    int m_ownCast;
    std::map<Frame, Slot> m_paletteChanges;
    std::map<Slot, Palette> m_palettes;
};

} // namespace footlight::director
