#include "views/drops/WantedSprites.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/probe/Answers.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/common/Legibility.h"
#include "views/drops/LibraryButton.h"
#include "views/drops/LibraryNeeds.h"
#include "views/drops/Placing.h"

namespace footlight::views {

namespace {

std::optional<movie::Member> drawnAsWanted(const runtime::WantedSprite& wanted, const movie::Settings& settings,
                                           const std::function<Color()>& legible)
{
    const std::string kind = foldCase(runtime::wordsOf(wanted.shows));
    if (kind == "camera")
        return movie::Member{.content = movie::Camera{settings.stageSize}};
    if (kind == "particles")
        return movie::Member{.content = movie::Emitter::of(movie::Emitter::Preset::Sparks)};
    using enum movie::ShapeKind;
    for (const auto& [name, shape] : {std::pair{"line", Line}, {"box", Rect}, {"oval", Oval}}) {
        if (kind == name)
            return movie::Member{
                .content = movie::Shape{shape, wanted.size.value_or(movie::Shape().size), true, wanted.lineSize}};
    }
    using enum movie::TextKind;
    for (const auto& [name, textKind] : {std::pair{"text", Text}, {"title", Text}, {"field", Field}}) {
        if (kind != name)
            continue;
        movie::Text text = standardText(textKind, wanted.color.value_or(legible()), settings.stageSize);
        text.text = wanted.text;
        if (wanted.size)
            text.size.width = std::max(wanted.size->width, 1);
        if (kind == "title") {
            text.fontSize *= 2;
            text.size.width *= 2;
            text.bold = true;
            text.alignment = movie::Alignment::Center;
        }
        return movie::Member{.content = std::move(text)};
    }
    return std::nullopt;
}

Result<movie::AddedMember> addWantedMember(const movie::Movie& movie, const runtime::WantedSprite& wanted,
                                           const std::function<Color()>& legible)
{
    if (const auto* picture = wanted.shows.as<std::string>())
        return fetchFromLibrary(movie, QString::fromStdString(*picture), MemberType::Bitmap);
    if (wanted.shows == Literal{Literal::Symbol{"button"}}) {
        Result<movie::AddedMember> button = addLibraryButton(movie, wanted.text);
        if (button && !wanted.name.empty() && button->movie.member(button->id)->name != wanted.name)
            button->movie
                = *movie::renameMember(button->movie, button->id, movie::unusedMemberName(button->movie, wanted.name));
        return button;
    }
    std::optional<movie::Member> member = drawnAsWanted(wanted, movie.settings(), legible);
    if (!member)
        return Error{translated(
            "A behavior's sprite shows a Library picture, or #text, #title, #field, #button, #line, #box, #oval, "
            "#camera or #particles.")};
    member->name
        = movie::unusedMemberName(movie, wanted.name.empty() ? movie::nameFromWords(wanted.text) : wanted.name);
    return movie::addMember(movie, *std::move(member));
}

} // namespace

Result<movie::Placed> placeWantedSprite(const movie::Movie& movie, runtime::MediaSource& media,
                                        const runtime::WantedSprite& wanted, movie::Period period, Point spot)
{
    const Result<movie::AddedMember> added = addWantedMember(movie, wanted, [&] {
        return legibleAt(runtime::authoredPicture(movie, media, period.first), media, wanted.loc.value_or(spot));
    });
    if (!added)
        return added.error();
    const movie::Member& member = *added->movie.member(added->id);
    const Size size = media.naturalSize(member);
    const Size stage = movie.settings().stageSize;
    // Words begin at the pointer.
    const Point corner = spot - Point{member.type() == MemberType::Text ? 0 : size.width / 2, size.height / 2};
    // What is dropped beside the Stage is meant for a larger world.
    const bool staysPut
        = !Rect::at({}, stage).contains(spot) && !member.as<movie::Camera>() && !member.as<movie::Text>();
    const Point onStage = staysPut ? corner
                                   : Point{std::max(std::min(corner.x, stage.width - size.width), 0),
                                           std::max(std::min(corner.y, stage.height - size.height), 0)};
    const movie::Pose pose{.member = added->id,
                           .loc = wanted.loc.value_or(runtime::locForRect(member, size, Rect::at(onStage, size))),
                           .color = member.as<movie::Shape>() ? wanted.color.value_or(black) : black};
    movie::Span sprite = movie::stillSprite(pose, movie::frontCell(added->movie, period.first), period.length());
    sprite.name = member.name == wanted.name ? "" : wanted.name;
    return movie::addSpans(added->movie, {sprite});
}

} // namespace footlight::views
