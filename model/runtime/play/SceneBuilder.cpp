#include "model/runtime/play/SceneBuilder.h"

#include "model/runtime/play/Scenery.h"
#include "model/runtime/scene/PlainItems.h"
#include "model/runtime/state/Hashing.h"

namespace footlight::runtime {

namespace {

/// Null for a sprite that is not to be seen.
const DisplayItem* shownItem(const Sprites& sprites, Channel channel)
{
    if (!isSpriteChannel(channel) || sprites.at(channel).home.owner > 0 || !sprites.at(channel).visible
        || !sprites.member(channel))
        return nullptr;
    const std::optional<DisplayItem>& item = sprites.item(channel);
    return item ? &*item : nullptr;
}

DisplayItem onStage(DisplayItem item, const Staging& staging, const Viewpoint& viewpoint)
{
    if (staging.isOnPixels)
        item.transform = item.placement();
    viewpoint.place(item, staging.scrollRate);
    return item;
}

bool hasCompany(const Staging& staging)
{
    return staging.repeatsAcross || staging.repeatsDown || staging.gauge;
}

/// Adds the copies of a sprite that repeats, as far as they can be seen, and its gauge.
void addCompany(DisplayList& picture, const DisplayItem& item, const Staging& staging, const Viewpoint& viewpoint)
{
    const Rect own = item.bounds();
    const RectF seen = viewpoint.toStage(staging.scrollRate)
                           .inverted()
                           .value_or(Transform())
                           .bounds(RectF::of(Rect::at({}, picture.size)));
    const Rect wanted
        = own.isEmpty() ? Rect{0, 0, 1, 1} : Transform::fitting(RectF::of(own), {0, 0, 1, 1}).bounds(seen).enclosing();
    const Rect steps{staging.repeatsAcross ? wanted.left : 0, staging.repeatsDown ? wanted.top : 0,
                     staging.repeatsAcross ? wanted.right : 1, staging.repeatsDown ? wanted.bottom : 1};
    constexpr int mostEachWay = 64;
    for (int y = steps.top; y < std::min(steps.bottom, steps.top + mostEachWay); ++y) {
        for (int x = steps.left; x < std::min(steps.right, steps.left + mostEachWay); ++x) {
            if (x == 0 && y == 0)
                continue;
            DisplayItem copy = item;
            copy.channel = scriptChannel;
            copy.span = {};
            copy.transform = copy.transform.then(Transform::shift({1.0 * x * own.width(), 1.0 * y * own.height()}));
            picture.items.push_back(onStage(std::move(copy), staging, viewpoint));
        }
    }
    if (staging.gauge) {
        for (DisplayItem& bar : gaugeOver(own, *staging.gauge))
            picture.items.push_back(onStage(std::move(bar), staging, viewpoint));
    }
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
    m_showsCursor = false;
    const DisplayList before = std::exchange(m_picture, {settings.stageSize, settings.stageColor});
    m_changes.addDifferences(before, m_picture);
}

void SceneBuilder::draw(Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay)
{
    const Viewpoint viewpoint = viewpointOf(sprites, m_movie->settings().stageSize);
    if (viewpoint != sprites.viewpoint() || !overlay.empty())
        m_places.clear();
    sprites.setViewpoint(viewpoint);
    setTransition(std::nullopt);
    std::vector<Channel> touched = sprites.takeTouched();
    touched.insert(touched.end(), {caret.channel, std::exchange(m_caretChannel, caret.channel)});
    const movie::Settings& settings = m_movie->settings();
    const bool keepsBackdrop
        = m_picture.size == settings.stageSize && m_picture.color == settings.stageColor && !m_canvas.isInUse();
    if (!keepsBackdrop || std::ssize(m_places) <= sprites.last()
        || !std::ranges::all_of(touched, [&](Channel channel) { return redrawInPlace(sprites, channel, caret); }))
        redrawAll(sprites, caret, overlay);
}

/// False if the sprite has come, gone or changed its depth, or if there is more to it than its own picture.
bool SceneBuilder::redrawInPlace(const Sprites& sprites, Channel channel, Caret caret)
{
    const DisplayItem* item = shownItem(sprites, channel);
    const Place& place = m_places[channel];
    if (!item || !place.index)
        return !item && !place.index;
    if (m_picture.items[*place.index].masking != item->masking || place.depth != sprites.depth(channel)
        || sprites.at(channel).state.trails || hasCompany(sprites.at(channel).state.staging))
        return false;
    DisplayItem& shown = m_picture.items[*place.index];
    DisplayItem fresh = onStage(*item, sprites.at(channel).state.staging, sprites.viewpoint());
    if (channel == caret.channel)
        fresh.selection = caret.selection;
    if (shown != fresh) {
        m_changes.add(shown, m_picture);
        shown = std::move(fresh);
        m_changes.add(shown, m_picture);
    }
    return true;
}

void SceneBuilder::redrawAll(const Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay)
{
    m_showsCursor = false;
    const DisplayList before = std::exchange(m_picture, compose(sprites, caret, overlay));
    m_changes.addDifferences(before, m_picture);
    m_trails.stamp(m_picture, sprites, *m_media);
    m_places.assign(sprites.last() + 1, {});
    for (std::uint32_t index = 0; index < m_picture.items.size(); ++index) {
        if (const Channel channel = m_picture.items[index].channel; isSpriteChannel(channel))
            m_places[channel] = {index, sprites.depth(channel)};
    }
    const auto isAlone = [&](const DisplayItem& item) { return !hasCompany(sprites.at(item.channel).state.staging); };
    if (!m_trails.isEmpty() || !overlay.empty() || !std::ranges::all_of(m_picture.items, isAlone))
        m_places.clear();
}

DisplayList SceneBuilder::compose(const Sprites& sprites, Caret caret, std::span<const DisplayItem> overlay)
{
    std::vector<std::pair<int, const DisplayItem*>> byDepth;
    for (Channel channel = 1; channel <= sprites.last(); ++channel) {
        if (const DisplayItem* item = shownItem(sprites, channel))
            byDepth.emplace_back(sprites.depth(channel), item);
    }
    std::ranges::stable_sort(byDepth, {}, [](const auto& each) { return each.first; });
    DisplayList picture{m_movie->settings().stageSize, m_movie->settings().stageColor};
    picture.items.reserve(byDepth.size());
    const Viewpoint viewpoint = viewpointOf(sprites, picture.size);
    for (const auto& [depth, item] : byDepth) {
        const Staging& staging = sprites.at(item->channel).state.staging;
        picture.items.push_back(onStage(*item, staging, viewpoint));
        if (hasCompany(staging))
            addCompany(picture, *item, staging, viewpoint);
    }
    m_trails.drawInto(picture, sprites);
    m_canvas.drawInto(picture);
    if (const auto typed = std::ranges::find(picture.items, caret.channel, &DisplayItem::channel);
        caret.channel > 0 && typed != picture.items.end())
        typed->selection = caret.selection;
    picture.items.insert(picture.items.end(), overlay.begin(), overlay.end());
    return picture;
}

bool SceneBuilder::setCursor(std::optional<DisplayItem> cursor)
{
    if (m_showsCursor ? cursor == m_picture.items.back() : !cursor)
        return false;
    if (std::exchange(m_showsCursor, cursor.has_value())) {
        m_changes.add(m_picture.items.back(), m_picture);
        m_picture.items.pop_back();
    }
    if (cursor) {
        m_changes.add(*cursor, m_picture);
        m_picture.items.push_back(*std::move(cursor));
    }
    return true;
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
    // Trails and the cursor are items of the picture, and are hashed with it.
    const auto& [movie, media, picture, changes, places, caretChannel, trails, canvas, isLocked, showsCursor,
                 expectsCursor]
        = *this;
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
