#pragma once

#include "model/compose/VisualMedia.h"

class QImage;

namespace footlight::media {

/// The desktop's MediaSource: it decodes members' pictures and sounds on demand, and knows the computer's fonts. What
/// was used longest ago is dropped to keep within a fixed amount of memory.
class MediaCache final : public compose::VisualMedia {
public:
    MediaCache();

    std::string omissions(const movie::Member& member) override;
    std::shared_ptr<const runtime::Samples> samples(const movie::Member& member) override;

    /// Why the member's picture, sound or font cannot be used, such as "the file is missing"; none when it can.
    std::optional<std::string> problem(const movie::Member& member);

    /// A picture as `Pictures::ready` has it for `wanted` pixels, in Format_ARGB32_Premultiplied.
    QImage image(const movie::Bitmap& bitmap, Size wanted);

private:
    class Files;

    explicit MediaCache(const std::shared_ptr<Files>& files);

    Files& m_files;
};

} // namespace footlight::media
