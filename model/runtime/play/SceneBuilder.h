#pragma once

#include "model/runtime/imaging/StageCanvas.h"
#include "model/runtime/play/Trails.h"
#include "model/runtime/scene/SceneChanges.h"

namespace footlight::runtime {

/// Keeps the picture of the stage, and is the one that knows what has changed in it. While sprites only change their
/// looks or move, a drawing takes time in proportion to their number.
class SceneBuilder {
public:
    /// The editable text that has the keyboard, if the channel is not zero.
    struct Caret {
        Channel channel = 0;
        TextSelection selection;
    };

    /// Both must outlive it.
    SceneBuilder(const movie::Movie& movie, MediaSource& media);
    /// Call it when the movie has become another. Its first transition leads from the last picture of the one before.
    void restart();

    /// The stage as last drawn.
    const DisplayList& picture() const { return m_picture; }
    /// What has changed in that since the previous call.
    SceneChanges takeChanges() { return std::exchange(m_changes, {}); }
    /// Counts as changed where the windows in front of it differ.
    void noteCovered(const DisplayList& before, const DisplayList& after) { m_changes.addDifferences(before, after); }
    /// The overlay lies on the stage, in front of all else.
    void draw(Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay);
    /// The stage as it would be drawn now.
    DisplayList compose(const Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay);

    /// Changes only the picture at the pointer, which is in front of all else. Gives whether that was another.
    bool setCursor(std::optional<DisplayItem> cursor);
    bool showsCursor() const { return m_showsCursor; }
    /// Until a script has made a cursor of a picture, none need be looked for.
    bool expectsCursor() const { return m_expectsCursor; }
    void expectCursor() { m_expectsCursor = true; }

    void setTransition(std::optional<RunningTransition> transition);
    /// By `the updateLock`, under which it is not to be drawn.
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool isLocked) { m_isLocked = isLocked; }
    void wipeTrails();
    void wipeCanvas();
    /// `(the stage).image`.
    lingo::Value image(lingo::Heap& heap, lingo::Type type)
    {
        setCursor(std::nullopt);
        return m_canvas.image(heap, type, *m_media, m_picture);
    }

    void trace(lingo::Heap& heap) const { m_canvas.trace(heap); }
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    /// Where a channel's sprite is among the picture's items.
    struct Place {
        std::optional<std::uint32_t> index;
        int depth = 0;
    };

    bool redrawInPlace(const Sprites& sprites, Channel channel, Caret caret);
    void redrawAll(const Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay);

    const movie::Movie* m_movie;
    MediaSource* m_media;
    DisplayList m_picture;
    SceneChanges m_changes;
    std::vector<Place> m_places; ///< By channel. Empty when the whole picture must be made again.
    Channel m_caretChannel = 0;
    Trails m_trails;
    StageCanvas m_canvas;
    bool m_isLocked = false;
    bool m_showsCursor = false; ///< As the last item of the picture.
    bool m_expectsCursor = false;
};

} // namespace footlight::runtime
