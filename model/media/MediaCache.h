#pragma once

#include "model/base/Ink.h"
#include "model/runtime/scene/MediaSource.h"

class QImage;

namespace footlight::media {

class TextLayout;

/// Decodes members' pictures and sounds and lays out their text, on demand. Entries are found by content, so one cache
/// serves any number of movies and never needs telling of an edit. What was used longest ago is dropped to keep
/// within a fixed amount of memory. For one thread; text and SVG need a QGuiApplication.
class MediaCache final : public runtime::MediaSource {
public:
    MediaCache();
    ~MediaCache() override;
    MediaCache(const MediaCache&) = delete;
    MediaCache& operator=(const MediaCache&) = delete;

    Size naturalSize(const movie::Member& member) override;
    std::shared_ptr<const Pixels> pixels(const movie::Member& member) override;
    std::shared_ptr<const Pixels> mattedPixels(const movie::Member& member) override;
    std::string omissions(const movie::Member& member) override;
    Pixels render(const runtime::DisplayList& picture) override;
    std::shared_ptr<const runtime::Samples> samples(const movie::Member& member) override;
    Rect caretRect(const movie::Text& text, int index) override;
    int caretAt(const movie::Text& text, Point point) override;

    /// Why the member's picture or sound cannot be used, such as "the file is missing"; none when it can.
    std::optional<std::string> problem(const movie::Member& member);

    /// A picture ready to be drawn over `wanted` device pixels, with all that the ink does to it before it meets the
    /// stage. An SVG is rendered at about that size; other pictures keep their own unless they are to shrink by much.
    /// A picture that cannot be read gives a placeholder.
    QImage image(const movie::Bitmap& bitmap, Size wanted, const InkStyle& style = {},
                 const movie::Bitmap* mask = nullptr);
    /// The same, at just that size.
    QImage scaledImage(const movie::Bitmap& bitmap, Size size, const InkStyle& style);

    /// The stage at a zoom, without its transition. The last two are kept, which are the ends of a transition.
    QImage stageImage(const runtime::DisplayList& picture, double scale);

    std::shared_ptr<const TextLayout> layout(const movie::Text& text);

private:
    struct Tables;
    std::unique_ptr<Tables> m_tables;
};

} // namespace footlight::media
