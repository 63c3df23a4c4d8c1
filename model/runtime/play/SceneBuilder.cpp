#include "model/runtime/play/SceneBuilder.h"

#include "model/runtime/state/Hashing.h"

namespace footlight::runtime {

namespace {

/// Null for a sprite that is not to be seen.
const DisplayItem* shownItem(const Sprites& sprites, Channel channel)
{
    if (!isSpriteChannel(channel) || channel > movie::maxChannel || !sprites.at(channel).visible
        || !sprites.member(channel))
        return nullptr;
    const std::optional<DisplayItem>& item = sprites.item(channel);
    return item ? &*item : nullptr;
}

DisplayItem withCaret(DisplayItem item, SceneBuilder::Caret caret)
{
    if (item.channel == caret.channel)
        item.selection = caret.selection;
    return item;
}

} // namespace

SceneBuilder::SceneBuilder(const movie::Movie& movie, MediaSource& media)
    : m_movie(&movie)
    , m_media(&media)
{
}

void SceneBuilder::restart()
{
    wipeTrails();
    wipeCanvas();
    const movie::Settings& settings = m_movie->settings();
    if (m_picture.size == settings.stageSize)
        return;
    const DisplayList before = std::exchange(m_picture, {settings.stageSize, settings.stageColor});
    m_changes.addDifferences(before, m_picture);
}

void SceneBuilder::draw(Sprites& sprites, Caret caret)
{
    setTransition(std::nullopt);
    std::vector<Channel> touched = sprites.takeTouched();
    touched.insert(touched.end(), {caret.channel, std::exchange(m_caretChannel, caret.channel)});
    const movie::Settings& settings = m_movie->settings();
    const bool keepsBackdrop
        = m_picture.size == settings.stageSize && m_picture.color == settings.stageColor && !m_canvas.isInUse();
    if (!keepsBackdrop || std::ssize(m_places) <= sprites.last()
        || !std::ranges::all_of(touched, [&](Channel channel) { return redrawInPlace(sprites, channel, caret); }))
        redrawAll(sprites, caret);
}

/// False if the sprite has come, gone or changed its depth, or if it leaves trails.
bool SceneBuilder::redrawInPlace(const Sprites& sprites, Channel channel, Caret caret)
{
    const DisplayItem* item = shownItem(sprites, channel);
    const Place& place = m_places[channel];
    if (!item || !place.index)
        return !item && !place.index;
    if (place.depth != sprites.depth(channel) || sprites.at(channel).state.trails)
        return false;
    DisplayItem& shown = m_picture.items[*place.index];
    const auto show = [&](const DisplayItem& fresh) {
        if (shown == fresh)
            return;
        m_changes.add(shown, m_picture);
        shown = fresh;
        m_changes.add(shown, m_picture);
    };
    if (channel == caret.channel)
        show(withCaret(*item, caret));
    else
        show(*item);
    return true;
}

void SceneBuilder::redrawAll(const Sprites& sprites, Caret caret)
{
    const DisplayList before = std::exchange(m_picture, compose(sprites, caret));
    m_changes.addDifferences(before, m_picture);
    m_trails.stamp(m_picture, sprites, *m_media);
    m_places.assign(sprites.last() + 1, {});
    for (std::uint32_t index = 0; index < m_picture.items.size(); ++index) {
        if (const Channel channel = m_picture.items[index].channel; isSpriteChannel(channel))
            m_places[channel] = {index, sprites.depth(channel)};
    }
    if (!m_trails.isEmpty())
        m_places.clear();
}

DisplayList SceneBuilder::compose(const Sprites& sprites, Caret caret)
{
    std::vector<std::pair<int, const DisplayItem*>> byDepth;
    for (Channel channel = 1; channel <= sprites.last(); ++channel) {
        if (const DisplayItem* item = shownItem(sprites, channel))
            byDepth.emplace_back(sprites.depth(channel), item);
    }
    std::ranges::stable_sort(byDepth, {}, [](const auto& each) { return each.first; });
    DisplayList picture{m_movie->settings().stageSize, m_movie->settings().stageColor};
    picture.items.reserve(byDepth.size());
    for (const auto& [depth, item] : byDepth)
        picture.items.push_back(*item);
    m_trails.drawInto(picture, sprites);
    m_canvas.drawInto(picture);
    if (const auto typed = std::ranges::find(picture.items, caret.channel, &DisplayItem::channel);
        caret.channel > 0 && typed != picture.items.end())
        typed->selection = caret.selection;
    return picture;
}

void SceneBuilder::setTransition(std::optional<RunningTransition> transition)
{
    if (transition || m_picture.transition)
        m_changes.addStage(m_picture.size);
    m_picture.transition = std::move(transition);
}

void SceneBuilder::wipeTrails()
{
    m_trails = {};
    m_places.clear();
}

void SceneBuilder::wipeCanvas()
{
    m_canvas = {};
    m_places.clear();
}

void SceneBuilder::addTo(lingo::StateHash& hash) const
{
    // Trails are items of the picture, and are hashed with it.
    const auto& [movie, media, picture, changes, places, caretChannel, trails, canvas, isLocked] = *this;
    hash.add(isLocked);
    runtime::addTo(hash, picture);
    canvas.addTo(hash);
}

void SceneBuilder::addTo(Footprint& footprint) const
{
    footprint.addPicture(m_picture.items);
    footprint.addItemsOf(m_places);
    m_trails.addTo(footprint);
    m_canvas.addTo(footprint);
}

} // namespace footlight::runtime
