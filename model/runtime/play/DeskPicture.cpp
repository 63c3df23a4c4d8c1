#include "model/runtime/play/DeskPicture.h"

#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/scene/PlainItems.h"

namespace footlight::runtime {

namespace {

constexpr int titleBarHeight = 24;

bool hasTitleBar(Vm& vm, const MovieWindow& window)
{
    // Types 1 to 3 are Director's plain boxes.
    const Value type = optionIn(vm, window.options, "windowType");
    return (!type.isInteger() || type.asInteger() < 1 || type.asInteger() > 3)
           && lingo::isTrue(optionIn(vm, window.options, "titleVisible"))
           && lingo::isTrue(optionIn(vm, optionIn(vm, window.options, "titlebarOptions"), "visible"));
}

/// An equal member of the last drawing serves again, so that it does not count as a change.
std::shared_ptr<const movie::Member> memberForDesk(Vm& vm, const movie::Member& member)
{
    for (const DisplayItem& item : deskOf(vm).drawn.items) {
        if (*item.member == member)
            return item.member;
    }
    return std::make_shared<const movie::Member>(member);
}

void addWindowFrame(Vm& vm, std::vector<DisplayItem>& items, Value window, const WindowPlace& place)
{
    constexpr Color edge{0x2b, 0x2f, 0x3a};
    constexpr Color idle{0x6b, 0x70, 0x7d};
    const Rect& bar = place.titleBar;
    if (bar.isEmpty())
        return;
    items.push_back(plainBox({bar.left - 1, bar.top, bar.right + 1, place.inside.bottom + 1},
                             deskOf(vm).focus == window ? edge : idle));
    const movie::Text title{.text = windowIn(window).title,
                            .size = {std::max(bar.width() - 8 - titleBarHeight, 1), titleBarHeight - 4},
                            .adjustsHeight = false,
                            .wordWrap = false,
                            .fontSize = 13,
                            .color = white};
    items.push_back(
        {.member = memberForDesk(vm, {.content = title}), .rect = Rect::at(bar.topLeft() + Point{8, 3}, title.size)});
    const PointF cross{bar.right - titleBarHeight / 2.0, bar.top + titleBarHeight / 2.0};
    for (int stroke = 0; stroke < 2 && !place.closeBox.isEmpty(); ++stroke)
        items.emplace_back(plainBox(rectAbout({12, 2}), white)).transform
            = Transform::placing(cross, 45 + 90 * stroke, 0, false, false);
}

/// A window's movie is drawn as a clip, masked by the window.
std::vector<DisplayItem> itemsOfWindows(Vm& vm, bool asLastDrawn)
{
    std::vector<DisplayItem> items;
    for (const Value each : deskOf(vm).windows) {
        const MovieWindow& window = windowIn(each);
        if (!window.isShown())
            continue;
        const WindowPlace place = WindowPlace::of(vm, window);
        const InMovie inWindow(vm, window.context);
        DisplayList picture = asLastDrawn ? sceneOf(vm).picture() : composeStage(vm);
        const Rect all = Rect::at({}, picture.size);
        if (picture.transition) {
            const movie::Bitmap moment{.drawn = std::make_shared<const Pixels>(mediaOf(vm).render(picture))};
            picture.items.assign(1, {.member = memberForDesk(vm, {.content = moment}), .rect = all});
        }
        addWindowFrame(vm, items, each, place);
        items.push_back(plainBox(place.inside, picture.color));
        items.emplace_back(plainBox(place.inside, black)).masking.own = -window.context;
        items.push_back({.member = memberForDesk(vm, {.content = movie::Clip{.box = all}}),
                         .rect = all,
                         .transform = place.fromMovie,
                         .parts = std::move(picture.items),
                         .masking = {.by = -window.context}});
    }
    return items;
}

DisplayList coveredBy(DisplayList picture, const std::vector<DisplayItem>& windows)
{
    picture.items.insert(picture.items.end(), windows.begin(), windows.end());
    if (picture.transition)
        picture.transition->from = std::make_shared<DisplayList>(coveredBy(*picture.transition->from, windows));
    return picture;
}

} // namespace

WindowPlace WindowPlace::of(Vm& vm, const MovieWindow& window)
{
    const Size stage = stageMovieOf(vm).settings().stageSize;
    const Rect wanted = rectOfWindow(vm, window);
    const int bar = hasTitleBar(vm, window) ? titleBarHeight : 0;
    const double shrink = std::min({1.0, 1.0 * stage.width / std::max(wanted.width(), 1),
                                    std::max(stage.height - bar, 1) / std::max(1.0 * wanted.height(), 1.0)});
    const Size size{toCoordinate(wanted.width() * shrink), toCoordinate(wanted.height() * shrink)};
    // Movies put a window beyond any screen to hide it.
    constexpr int beyondScreens = 2000;
    const bool isHidden = wanted.right <= 0 || wanted.bottom <= 0 || wanted.left >= stage.width + beyondScreens
                          || wanted.top >= stage.height + beyondScreens;
    const Point corner = isHidden ? wanted.topLeft()
                                  : Point{std::max(std::min(wanted.left, stage.width - size.width), 0),
                                          std::max(std::min(wanted.top, stage.height - size.height), bar)};
    WindowPlace place{Rect::at(corner, size), Rect::at(corner - Point{0, bar}, {size.width, bar})};
    if (lingo::isTrue(optionIn(vm, optionIn(vm, window.options, "titlebarOptions"), "closeBox")))
        place.closeBox = {place.titleBar.right - bar, place.titleBar.top, place.titleBar.right, place.titleBar.bottom};
    const Rect source = Rect::at({}, sourceSizeOf(vm, window));
    place.fromMovie = Transform::fitting(RectF::of(source), RectF::of(window.drawRect.value_or(source)))
                          .then(Transform::scale(shrink, shrink))
                          .then(Transform::shift(corner));
    return place;
}

Size sourceSizeOf(Vm& vm, const MovieWindow& window)
{
    if (!window.isShown() && (window.context == 0 || window.wantsOtherMovie)) {
        if (const Result<movie::Movie> opened = window.sizeInFile ? Error{} : hostOf(vm).openMovie(window.movieName))
            window.sizeInFile = opened->settings().stageSize;
        if (window.sizeInFile)
            return *window.sizeInFile;
    }
    const InMovie inWindow(vm, window.context);
    return movieOf(vm).settings().stageSize;
}

Rect rectOfWindow(Vm& vm, const MovieWindow& window)
{
    if (window.rect)
        return *window.rect;
    const Size stage = stageMovieOf(vm).settings().stageSize;
    const Size size = sourceSizeOf(vm, window);
    return Rect::at({(stage.width - size.width) / 2, (stage.height - size.height) / 2}, size);
}

void drawDesk(Vm& vm)
{
    Desk& desk = deskOf(vm);
    if (desk.windows.empty() && !desk.picture)
        return;
    const InMovie onStage(vm, 0);
    SceneBuilder& scene = sceneOf(vm);
    DisplayList windows{.size = scene.picture().size, .items = itemsOfWindows(vm, true)};
    scene.noteCovered(desk.drawn, windows);
    desk.drawn = std::move(windows);
    desk.picture.reset();
    if (!desk.drawn.items.empty())
        desk.picture = coveredBy(scene.picture(), desk.drawn.items);
}

DisplayList composeDesk(Vm& vm)
{
    const InMovie onStage(vm, 0);
    return coveredBy(composeStage(vm), itemsOfWindows(vm, false));
}

} // namespace footlight::runtime
