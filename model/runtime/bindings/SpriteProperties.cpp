#include "model/base/Translation.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Cursors.h"
#include "model/runtime/bindings/Quads.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/play/Timeline.h"

#include <cmath>

namespace footlight::runtime {

namespace {

const Sprite& spriteOf(Vm& vm, Value self)
{
    return spritesOf(vm).at(self.asInteger());
}

const movie::Pose& poseOf(Vm& vm, Value self)
{
    return spriteOf(vm, self).state.pose;
}

/// The state to change, with the parts that the score must now leave alone.
Sprite::State& takeOver(Vm& vm, Value self, std::uint16_t held = 0)
{
    Sprite::State& state = spritesOf(vm)[self.asInteger()].state;
    state.held |= held;
    return state;
}

/// Text is never stretched, so sizing its sprite sizes the member's box.
void resizeTextBox(Vm& vm, Value self, Size size)
{
    const movie::Member* member = spritesOf(vm).member(self.asInteger());
    if (member && member->as<movie::Text>()) {
        changeContent<movie::Text>(vm, memberValue(member->slot), "text", [size](movie::Text& text) {
            text.size = {std::clamp(size.width, 1, maxPictureSide), std::clamp(size.height, 1, maxPictureSide)};
        });
    }
}

void setSpriteRect(Vm& vm, Value self, const Rect& rect)
{
    resizeTextBox(vm, self, rect.normalized().size());
    spritesOf(vm).setRect(self.asInteger(), rect);
}

void setSpriteMember(Vm& vm, Value self, Value to)
{
    const Slot slot = toSlot(vm, to);
    if (slot.number < 0 && !to.isNumber() && !liveMovieOf(vm).missingName().empty())
        failNoMember(vm, to);
    spritesOf(vm).setMember(self.asInteger(), {slot.cast, std::max(slot.number, 0)});
}

void setSpriteMemberNumber(Vm& vm, Value self, Value to)
{
    const bool staysInCast = to.isNumber() && lingo::toInteger(vm, to) <= movie::maxMemberNumber;
    setSpriteMember(
        vm, self,
        staysInCast ? memberValue({spriteOf(vm, self).state.slot.cast, std::max(lingo::toInteger(vm, to), 0)}) : to);
}

Value instanceList(Vm& vm, Value self)
{
    lingo::List*& instances = spritesOf(vm)[self.asInteger()].instances;
    if (!instances)
        instances = vm.heap().list();
    return Value::object(instances);
}

void setInstanceList(Vm& vm, Value self, Value to)
{
    if (!to.isList())
        lingo::failExpected(vm, translated("a linear list"), to);
    spritesOf(vm)[self.asInteger()].instances = to.asList();
}

Value authoredBehaviors(Vm& vm, Value self)
{
    const movie::Movie& movie = movieOf(vm);
    std::vector<Value> entries;
    if (const movie::Span* span = spritesOf(vm).spanOf(self.asInteger())) {
        for (const movie::Attachment& attachment : span->behaviors) {
            const Value values = attachment.parameters.empty()
                                     ? Value::integer(0)
                                     : vm.string(literalText(movie, asProps(attachment.parameters)));
            entries.push_back(
                listOf(vm, std::array{memberValue(movie.slotOf(attachment.script).value_or(Slot{})), values}));
        }
    }
    return listOf(vm, entries);
}

Value cornerPoints(Vm& vm, Value self)
{
    const std::optional<DisplayItem> item = spritesOf(vm).item(self.asInteger());
    const Rect rect = item ? item->rect : spritesOf(vm).plainRect(self.asInteger());
    const auto corner
        = [&](double x, double y) { return fromPointF(vm, (item ? item->placement() : Transform{}).map({x, y})); };
    return listOf(vm, std::array{corner(rect.left, rect.top), corner(rect.right, rect.top),
                                 corner(rect.right, rect.bottom), corner(rect.left, rect.bottom)});
}

const movie::Span* spanOf(Vm& vm, Value self)
{
    return spritesOf(vm).spanOf(self.asInteger());
}

template <double PointF::* Axis, Held Part>
constexpr Property locPart(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::integer(toCoordinate(poseOf(vm, self).loc.*Axis)); },
            [](Vm& vm, Value self, Value to) {
                PointF loc = poseOf(vm, self).loc;
                loc.*Axis = lingo::toInteger(vm, to);
                spritesOf(vm).setLoc(self.asInteger(), loc, Part);
            }};
}

template <int Rect::* Edge>
constexpr Property spriteEdge(std::string_view name)
{
    return {name, "One edge of the rect.",
            [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).bounds(self.asInteger()).*Edge); },
            [](Vm& vm, Value self, Value to) {
                Rect rect = spritesOf(vm).bounds(self.asInteger());
                rect.*Edge = toIntegerWithin(vm, to, -maxCoordinate, maxCoordinate);
                setSpriteRect(vm, self, rect);
            }};
}

template <int Size::* Side>
constexpr Property spriteSide(std::string_view name)
{
    return {name, "The size before any rotation. Setting it keeps the loc.",
            [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).plainRect(self.asInteger()).size().*Side); },
            [](Vm& vm, Value self, Value to) {
                Size size = spritesOf(vm).plainRect(self.asInteger()).size();
                size.*Side = toIntegerWithin(vm, to, 0, maxCoordinate);
                resizeTextBox(vm, self, size);
                takeOver(vm, self, HeldSize).pose.size = size;
            }};
}

/// The value to change, which the score must now leave alone.
template <auto Field>
auto& takeOverPosed(Vm& vm, Value self)
{
    constexpr Held bit = heldBit(movie::bitOf(Field));
    return takeOver(vm, self, bit).pose.*Field;
}

Value posedValue(Vm&, double degrees)
{
    return Value::real(degrees);
}

Value posedValue(Vm&, int percent)
{
    return Value::integer(percent);
}

Value posedValue(Vm& vm, Color color)
{
    return vm.heap().color(color);
}

template <typename T>
T toPosed(Vm& vm, Value value)
{
    if constexpr (std::is_same_v<T, Color>) {
        return lingo::toColor(vm, value);
    } else if constexpr (std::is_same_v<T, int>) {
        return toIntegerWithin(vm, value, 0, 100);
    } else {
        const double degrees = lingo::toFloat(vm, value);
        return std::isfinite(degrees) ? degrees : 0;
    }
}

template <typename T, T movie::Pose::* Field>
constexpr Property posedProperty(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return posedValue(vm, poseOf(vm, self).*Field); },
            [](Vm& vm, Value self, Value to) { takeOverPosed<Field>(vm, self) = toPosed<T>(vm, to); }};
}

template <std::size_t Index>
constexpr Property posedPropertyAt()
{
    constexpr auto row = std::get<Index>(movie::poseProperties);
    return posedProperty<typename decltype(row)::Type, row.field>(row.key, row.lingoHelp);
}

template <std::size_t... Index>
constexpr std::array<Property, sizeof...(Index)> posedProperties(std::index_sequence<Index...>)
{
    return {posedPropertyAt<Index>()...};
}

// The last row is the effects, each of which is a property by itself.
constexpr auto spritePoseProperties = posedProperties(std::make_index_sequence<movie::posePropertyCount - 1>());

Value effectOf(Vm& vm, Value self, const movie::EffectProperty& which)
{
    const movie::Effects& effects = *poseOf(vm, self).effects;
    return which.number ? Value::real(effects.*which.number) : vm.heap().color(effects.*which.color);
}

void setEffect(Vm& vm, Value self, const movie::EffectProperty& which, Value to)
{
    movie::Effects effects = *poseOf(vm, self).effects;
    if (which.number)
        effects.*which.number = std::clamp<double>(toPosed<double>(vm, to), which.least, which.most);
    else
        effects.*which.color = lingo::toColor(vm, to);
    takeOverPosed<&movie::Pose::effects>(vm, self) = effects;
}

template <std::size_t Index>
constexpr Property effectAt()
{
    return {movie::effectProperties[Index].key, movie::effectProperties[Index].help,
            [](Vm& vm, Value self) { return effectOf(vm, self, movie::effectProperties[Index]); },
            [](Vm& vm, Value self, Value to) { setEffect(vm, self, movie::effectProperties[Index], to); }};
}

constexpr auto spriteEffects = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return yielding<Property>({effectAt<Index>()...});
}(std::make_index_sequence<std::size(movie::effectProperties)>());

template <Color movie::Pose::* Which>
constexpr Property paletteIndexOf(std::string_view name, std::string_view help)
{
    return {name, help,
            [](Vm& vm, Value self) {
                return Value::integer((poseOf(vm, self).*Which).nearestPaletteIndex(vm.environment().palette()));
            },
            [](Vm& vm, Value self, Value to) { takeOverPosed<Which>(vm, self) = lingo::toColor(vm, to); }};
}

template <bool Look::* Flip>
constexpr Property spriteFlip(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(spriteOf(vm, self).state.look.*Flip); },
            [](Vm& vm, Value self, Value to) { takeOver(vm, self).look.*Flip = lingo::isTrue(to); }};
}

template <bool Sprite::State::* Flag>
constexpr Property spriteFlag(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(spriteOf(vm, self).state.*Flag); },
            [](Vm& vm, Value self, Value to) { takeOver(vm, self).*Flag = lingo::isTrue(to); }};
}

constexpr Property spriteVisibility(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(spriteOf(vm, self).visible); },
            [](Vm& vm, Value self, Value to) { spritesOf(vm)[self.asInteger()].visible = lingo::isTrue(to); }};
}

/// A property of the sprite's member that the sprite answers to as well.
template <FixedName Name>
constexpr Property throughMember()
{
    return {
        Name.view(), "That of its member.",
        [](Vm& vm, Value self) {
            return lingo::getProperty(vm, memberValue(spriteOf(vm, self).state.slot), vm.symbols().intern(Name.view()));
        },
        [](Vm& vm, Value self, Value to) {
            lingo::setProperty(vm, memberValue(spriteOf(vm, self).state.slot), vm.symbols().intern(Name.view()), to);
        }};
}

constexpr Property spriteProperties[] = {
    {"spriteNum", "Its channel.", [](Vm&, Value self) { return Value::integer(self.asInteger()); }},
    {"name", "Its span's name.",
     [](Vm& vm, Value self) { return vm.string(spanOf(vm, self) ? spanOf(vm, self)->name : ""); }},
    {"startFrame", "Its span's first frame.",
     [](Vm& vm, Value self) { return Value::integer(spanOf(vm, self) ? spanOf(vm, self)->start : 0); }},
    {"endFrame", "Its span's last frame.",
     [](Vm& vm, Value self) { return Value::integer(spanOf(vm, self) ? spanOf(vm, self)->end : 0); }},
    {"member", "What it shows. A name or number can be given too.",
     [](Vm& vm, Value self) { return memberValue(spriteOf(vm, self).state.slot); }, setSpriteMember},
    {"memberNum", "Its member's number within that member's cast.",
     [](Vm& vm, Value self) { return Value::integer(spriteOf(vm, self).state.slot.number); }, setSpriteMemberNumber},
    {"castNum", "Its member's `number`.",
     [](Vm& vm, Value self) { return Value::integer(numberOfSlot(spriteOf(vm, self).state.slot)); }, setSpriteMember},
    {"castLibNum", "Its member's cast.",
     [](Vm& vm, Value self) { return Value::integer(spriteOf(vm, self).state.slot.cast); },
     [](Vm& vm, Value self, Value to) {
         spritesOf(vm).setMember(self.asInteger(), {toCast(vm, to), spriteOf(vm, self).state.slot.number});
     }},
    {"type", "16, or 0 for an empty channel.",
     [](Vm& vm, Value self) { return Value::integer(spriteOf(vm, self).state.slot.number > 0 ? 16 : 0); }},
    {"loc", "Where its member's registration point is.",
     [](Vm& vm, Value self) { return lingo::fromPoint(vm, poseOf(vm, self).loc.rounded()); },
     [](Vm& vm, Value self, Value to) {
         if (to.isVoid())
             return warn(vm, translated("A sprite's loc was set to VOID, so it stays where it is."));
         spritesOf(vm).setLoc(self.asInteger(), lingo::toPoint(vm, to));
     }},
    locPart<&PointF::x, HeldLocH>("locH", "From the stage's left."),
    locPart<&PointF::y, HeldLocV>("locV", "From the stage's top."),
    {"locZ", "Higher numbers draw in front. It starts as the channel, and VOID restores that.",
     [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).depth(self.asInteger())); },
     [](Vm& vm, Value self, Value to) {
         takeOver(vm, self).locZ = to.isVoid() ? std::nullopt : std::optional(lingo::toInteger(vm, to));
     }},
    {"rect", "Its bounds. Setting them stretches it and moves its loc.",
     [](Vm& vm, Value self) { return lingo::fromRect(vm, spritesOf(vm).bounds(self.asInteger())); },
     [](Vm& vm, Value self, Value to) { setSpriteRect(vm, self, lingo::toRect(vm, to)); }},
    spriteEdge<&Rect::left>("left"),
    spriteEdge<&Rect::top>("top"),
    spriteEdge<&Rect::right>("right"),
    spriteEdge<&Rect::bottom>("bottom"),
    spriteSide<&Size::width>("width"),
    spriteSide<&Size::height>("height"),
    {"stretch", "Whether it has a size of its own. FALSE restores its member's.",
     [](Vm& vm, Value self) { return Value::boolean(poseOf(vm, self).size.has_value()); },
     [](Vm& vm, Value self, Value to) {
         const Size size = spritesOf(vm).plainRect(self.asInteger()).size();
         takeOver(vm, self, HeldSize).pose.size = lingo::isTrue(to) ? std::optional(size) : std::nullopt;
     }},
    {"quad", "Its four corners, clockwise from the top left. Setting them turns, skews and stretches it.", cornerPoints,
     setQuad},
    spriteFlip<&Look::flipH>("flipH", "Mirrors it left to right about its loc."),
    spriteFlip<&Look::flipV>("flipV", "Mirrors it top to bottom about its loc."),
    {"ink", "Its ink's number. A symbol such as #matte can be given too.",
     [](Vm& vm, Value self) { return Value::integer(static_cast<int>(spriteOf(vm, self).state.look.ink)); },
     [](Vm& vm, Value self, Value to) { takeOver(vm, self).look.ink = toInk(vm, to); }},
    paletteIndexOf<&movie::Pose::color>("foreColor", "Its `color` as a palette index."),
    paletteIndexOf<&movie::Pose::bgColor>("backColor", "Its `bgColor` as a palette index."),
    spriteVisibility("visible", "Belongs to the channel, and outlasts spans. A hidden sprite gets no mouse events."),
    spriteVisibility("visibility", "The same as `visible`."),
    {"puppet", "The same as `puppetSprite`.",
     [](Vm& vm, Value self) { return Value::boolean(spriteOf(vm, self).isPuppet); },
     [](Vm& vm, Value self, Value to) {
         spritesOf(vm).setPuppet(self.asInteger(), lingo::isTrue(to), timelineOf(vm).frame());
     }},
    spriteFlag<&Sprite::State::moveable>("moveableSprite", "Whether it can be dragged."),
    spriteFlag<&Sprite::State::trails>(
        "trails", "Whether it leaves its pictures on the stage. Setting `the stageColor` wipes them."),
    spriteFlag<&Sprite::State::editable>("editable", "Whether its text can be typed in."),
    spriteFlag<&Sprite::State::editable>("editableText", "The same as `editable`."),
    {"constraint", "The sprite whose rect its loc stays in, or 0.",
     [](Vm& vm, Value self) { return Value::integer(spriteOf(vm, self).constraint); },
     [](Vm& vm, Value self, Value to) { spritesOf(vm)[self.asInteger()].constraint = toChannel(vm, to); }},
    {"cursor", "The cursor while the pointer is over it, as for `cursor`, or 0.",
     [](Vm& vm, Value self) { return fromCursor(vm, spriteOf(vm, self).cursor); },
     [](Vm& vm, Value self, Value to) { spritesOf(vm)[self.asInteger()].cursor = toCursor(vm, to); }},
    {"scriptInstanceList", "Its behaviors' instances. The list is live.", instanceList, setInstanceList},
    {"scriptList", "Its behaviors as the score has them: pairs of a member and its parameters as text.",
     authoredBehaviors},
    throughMember<"text">(),
    throughMember<"lineSize">(),
};

constexpr auto rareSpriteProperties = yielding<Property>({
    {"blendLevel", "Its `blend`, from 0 to 255.",
     [](Vm& vm, Value self) { return Value::integer((poseOf(vm, self).blend * 255 + 50) / 100); },
     [](Vm& vm, Value self, Value to) {
         takeOverPosed<&movie::Pose::blend>(vm, self) = (toIntegerWithin(vm, to, 0, 255) * 100 + 127) / 255;
     }},
    {"scriptNum", "The member number of its first behavior, or 0.",
     [](Vm& vm, Value self) { return firstBehaviorNumber(movieOf(vm), spanOf(vm, self)); }},
});

} // namespace

void addSpriteProperties(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, spriteProperties});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, spritePoseProperties});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, rareSpriteProperties});
    vocabulary.add(lingo::Topic{"A sprite's effects", types::sprite, {}, spriteEffects});
}

} // namespace footlight::runtime
