#include "views/drops/Placing.h"

#include "model/movie/ScoreClock.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/runtime/scene/MediaSource.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

int framesOfSound(const movie::Movie& movie, runtime::MediaSource& media, const movie::Member* sound, Frame first)
{
    const auto samples = sound ? media.samples(*sound) : nullptr;
    if (!samples)
        return movie::defaultSpriteLength;
    return movie::ScoreClock(movie).framesLasting(first, static_cast<double>(samples->frameCount()) / samples->rate);
}

} // namespace

Result<void> checkCellIsOpen(const movie::Movie& movie, movie::Cell cell)
{
    const movie::Span* span = movie.score().spanAt(cell.channel, cell.frame);
    return movie::checkSpanIsOpen(movie, span ? *span : movie::Span{.channel = cell.channel});
}

Point stageCenter(const movie::Movie& movie)
{
    return {movie.settings().stageSize.width / 2, movie.settings().stageSize.height / 2};
}

Size fittedWithin(Size natural, Size stage)
{
    const double excess = std::max({1.0 * natural.width / stage.width, 1.0 * natural.height / stage.height, 1.0});
    return {std::max(toCoordinate(natural.width / excess), 1), std::max(toCoordinate(natural.height / excess), 1)};
}

Size sizeWhenDropped(Size natural, Size stage)
{
    return natural.width > stage.width && natural.height > stage.height ? fittedWithin(natural, stage) : natural;
}

Point snappedCenter(Point center, Size size, Size stage)
{
    const auto along = [](int middle, int length, int room) {
        constexpr int reach = 8;
        const int centered = (room - length) / 2 + length / 2;
        if (std::abs(room - length) <= room / 10)
            return centered;
        const int nearest = std::ranges::min({centered, length / 2, room - length + length / 2}, {},
                                             [&](int each) { return std::abs(each - middle); });
        return std::abs(nearest - middle) <= reach ? nearest : middle;
    };
    return {along(center.x, size.width, stage.width), along(center.y, size.height, stage.height)};
}

std::vector<Point> centersInRows(int count, Size size, Point center, Size stage)
{
    constexpr int gap = 8;
    const int mostColumns = std::max((stage.width + gap) / (size.width + gap), 1);
    const int rows = (count + mostColumns - 1) / mostColumns;
    const int columns = (count + rows - 1) / rows;
    const auto along = [](int index, int places, int length, int middle, int room) {
        const int spare = std::max(room - length, 0);
        const int step = places > 1 ? std::min(length + gap, spare / (places - 1)) : 0;
        const int spread = step * (places - 1);
        const int least = (room - spare) / 2;
        return std::clamp(middle - spread / 2, least, least + spare - spread) + index * step;
    };
    std::vector<Point> centers;
    centers.reserve(count);
    for (int index = 0; index < count; ++index) {
        centers.push_back({along(index % columns, columns, size.width, center.x, stage.width),
                           along(index / columns, rows, size.height, center.y, stage.height)});
    }
    return centers;
}

double scaleForStage(Size stage)
{
    const Size usual = movie::Settings().stageSize;
    return std::max(std::min(1.0 * stage.width / usual.width, 1.0 * stage.height / usual.height), 1.0);
}

movie::Text standardText(movie::TextKind kind, Color color, Size stage)
{
    movie::Text text{.kind = kind, .color = color};
    if (kind == movie::TextKind::Field)
        text = {.kind = kind, .fontSize = 18, .background = white, .border = 1, .margin = 4, .editable = true};
    else if (kind == movie::TextKind::PushButton)
        text = {.kind = kind, .size = {130, 32}, .fontSize = 18};
    else if (kind != movie::TextKind::Text)
        text = {.kind = kind, .size = {160, 32}, .fontSize = 18, .color = color};
    const double scale = scaleForStage(stage);
    for (int* length : {&text.fontSize, &text.margin, &text.size.width, &text.size.height})
        *length = qRound(*length * scale);
    return text;
}

Result<movie::Placed> placeSounds(const movie::Movie& movie, runtime::MediaSource& media,
                                  std::span<const movie::Member* const> sounds, std::optional<Channel> channel,
                                  Frame frame)
{
    movie::Placed placed{movie};
    for (const movie::Member* sound : sounds) {
        const int length = framesOfSound(movie, media, sound, frame);
        const auto roomIn = [&](Channel each) {
            return movie.score().channelSettings(each).locked ? 0 : movie::roomAt(placed.movie, {each, frame}, length);
        };
        const Channel chosen = channel.value_or(movie::roomiestSoundRow(placed.movie, frame, length));
        const int room = roomIn(chosen);
        if (room == 0 && !channel)
            return Error{QCoreApplication::translate("Placing", "No sound channel is free at frame %1.")
                             .arg(frame)
                             .toStdString()};
        if (const Result<void> open = movie::checkSpanIsOpen(movie, {.channel = chosen}); !open)
            return open.error();
        const movie::Pose pose{.member = sound ? sound->id : MemberId()};
        const auto added
            = movie::addSpans(placed.movie, {movie::stillSprite(pose, {chosen, frame}, std::max(room, 1))});
        if (!added)
            return added.error();
        placed.movie = added->movie;
        placed.spans.push_back(added->spans.front());
        frame += channel ? room : 0;
    }
    return placed;
}

Result<movie::Placed> placeTransitionMember(const movie::Movie& movie, MemberId transition, Frame frame)
{
    const movie::Cell cell{transitionChannel, frame};
    if (const Result<void> open = checkCellIsOpen(movie, cell); !open)
        return open.error();
    const movie::Span* present = movie.score().spanAt(cell.channel, frame);
    if (!present)
        return movie::addSpans(movie, {movie::stillSprite({.member = transition}, cell, 1)});
    movie::Span replaced = *present;
    replaced.keyframes.front().pose.member = transition;
    return movie::Placed{*movie.withSpan(std::move(replaced)), {present->id}};
}

Result<movie::Placed> placeFrameScript(const movie::Movie& movie, Frame frame)
{
    movie::Member script = movie::newScript(movie, movie::ScriptType::Behavior);
    script.script = movie::File::of(script.script->path, "on exitFrame me\n  \nend\n");
    const Result<movie::AddedMember> added = movie::addMember(movie, std::move(script));
    if (!added)
        return added.error();
    const Result<movie::AttachedBehavior> attached = movie::attachToFrame(added->movie, frame, added->id);
    if (!attached)
        return attached.error();
    return movie::Placed{attached->movie, {attached->refs.front().span}};
}

} // namespace footlight::views
