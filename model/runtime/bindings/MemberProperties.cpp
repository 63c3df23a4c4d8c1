#include "model/base/Encoding.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/LinkedFiles.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/Ticks.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/scene/MediaSource.h"

namespace footlight::runtime {

namespace {

constexpr std::string_view smoothingNames[] = {"automatic", "smooth", "crisp"};

constexpr std::string_view scriptTypeNames[] = {"score", "movie", "parent"};

/// Null for an empty slot, of which a few properties can still be read.
const movie::Member* memberOrNone(Vm& vm, Value self)
{
    return movieOf(vm).memberAt(slotOf(self));
}

template <typename Change>
void changeMember(Vm& vm, Value self, Change change)
{
    movie::Member member = toMember(vm, self);
    change(member);
    liveMovieOf(vm).putMember(std::move(member));
}

Size sizeOfMember(Vm& vm, Value self)
{
    liveMovieOf(vm).publishImages();
    const movie::Member* member = memberOrNone(vm, self);
    return member && isVisual(member->type()) ? mediaOf(vm).naturalSize(*member) : Size{};
}

/// With all of a text that is longer than its box, by which scroll bars know how far they can go.
Size wholeSizeOfMember(Vm& vm, Value self)
{
    Size size = sizeOfMember(vm, self);
    const movie::Member* member = memberOrNone(vm, self);
    const auto* text = member ? member->as<movie::Text>() : nullptr;
    if (text && !text->adjustsHeight && text->kind == movie::TextKind::Text
        && text->overflow != movie::Overflow::Shrink) {
        movie::Member whole{.content = *text};
        whole.as<movie::Text>()->adjustsHeight = true;
        size.height = std::max(size.height, mediaOf(vm).naturalSize(whole).height);
    }
    return size;
}

void resizeMember(Vm& vm, Value self, Size size)
{
    size = {std::clamp(size.width, 0, maxPictureSide), std::clamp(size.height, 0, maxPictureSide)};
    if (toMember(vm, self).as<movie::Shape>())
        changeContent<movie::Shape>(vm, self, "a shape", [size](movie::Shape& shape) { shape.size = size; });
    // Director's patterned shapes are imported as bitmaps, and their scripts still resize them.
    else if (toMember(vm, self).as<movie::Bitmap>())
        warn(vm, translated("A bitmap member keeps its size. Set its sprite's size instead."));
    else
        changeContent<movie::Text>(vm, self, "text or a shape", [size](movie::Text& text) { text.size = size; });
}

Value typeOfMember(Vm& vm, Value self)
{
    const movie::Member* member = memberOrNone(vm, self);
    return vm.symbol(member ? member->nameOfType() : "empty");
}

Value regPointOfMember(Vm& vm, Value self)
{
    // Measuring replaces a member that has been drawn on, so it comes first.
    const Size size = sizeOfMember(vm, self);
    const movie::Member* member = memberOrNone(vm, self);
    return lingo::fromPoint(vm, member ? member->regPoint(size) : Point{});
}

void setRegPoint(Vm& vm, Value self, std::optional<Point> point)
{
    changeContent<movie::Bitmap>(vm, self, "a bitmap", [point](movie::Bitmap& bitmap) { bitmap.regPoint = point; });
}

/// Movie scripts' handlers are found when a movie opens, so a change to one means finding them again.
void relinkIfMovieScript(Vm& vm, Value self)
{
    if (toMember(vm, self).as<movie::Script>())
        scriptsOf(vm).link(movieOf(vm));
}

void setScriptText(Vm& vm, Value self, Value to)
{
    changeMember(vm, self, [&](movie::Member& member) {
        member.script = movie::File::of(member.script ? member.script->path : "", withLineEnds(toText(vm, to), '\n'));
    });
    relinkIfMovieScript(vm, self);
}

void setScriptType(Vm& vm, Value self, Value to)
{
    changeContent<movie::Script>(vm, self, "a script", [&](movie::Script& script) {
        script.type = to == vm.symbol("behavior") ? movie::ScriptType::Behavior
                                                  : static_cast<movie::ScriptType>(toChoice(vm, to, scriptTypeNames));
    });
    relinkIfMovieScript(vm, self);
}

template <int Size::* Side>
constexpr Property memberSide(std::string_view name)
{
    return {name, "Its natural size. That of text or a shape can be set.",
            [](Vm& vm, Value self) { return Value::integer(wholeSizeOfMember(vm, self).*Side); },
            [](Vm& vm, Value self, Value to) {
                Size size = sizeOfMember(vm, self);
                size.*Side = lingo::toInteger(vm, to);
                resizeMember(vm, self, size);
            }};
}

template <std::string movie::Member::* Field>
constexpr Property memberString(std::string_view name, std::string_view help)
{
    return {name, help,
            [](Vm& vm, Value self) { return vm.string(memberOrNone(vm, self) ? memberOrNone(vm, self)->*Field : ""); },
            [](Vm& vm, Value self, Value to) {
                changeMember(vm, self, [&](movie::Member& member) { member.*Field = toText(vm, to); });
            }};
}

const movie::Shape& shapeOf(Vm& vm, Value self)
{
    return toContent<movie::Shape>(vm, self, "a shape");
}

template <typename Change>
void changeShape(Vm& vm, Value self, Change change)
{
    changeContent<movie::Shape>(vm, self, "a shape", change);
}

std::shared_ptr<const Samples> samplesOf(Vm& vm, Value self)
{
    toContent<movie::Sound>(vm, self, "a sound");
    const std::shared_ptr<const Samples> samples = mediaOf(vm).samples(toMember(vm, self));
    return samples ? samples : std::make_shared<const Samples>();
}

Value bytesOfMember(Vm& vm, Value self)
{
    const Size size = sizeOfMember(vm, self);
    const movie::Member* member = memberOrNone(vm, self);
    if (!member)
        return Value::integer(0);
    const movie::File* file = member->definingFile();
    const auto* text = member->as<movie::Text>();
    const std::size_t bytes = member->as<movie::Bitmap>() ? sizeof(std::uint32_t) * size.width * size.height
                              : text                      ? text->text.size()
                              : file                      ? static_cast<std::size_t>(file->size())
                                                          : 0;
    return Value::integer(static_cast<int>(std::min<std::size_t>(bytes, std::numeric_limits<int>::max())));
}

Value isModified(Vm& vm, Value self)
{
    liveMovieOf(vm).publishImages();
    const movie::Member* member = memberOrNone(vm, self);
    const movie::Member* original = member ? liveMovieOf(vm).authored().member(member->id) : nullptr;
    return Value::boolean(member && (!original || *original != *member));
}

Value loopOfMember(Vm& vm, Value self)
{
    if (const auto* video = toMember(vm, self).as<movie::Video>())
        return Value::boolean(video->loop);
    const auto* filmLoop = toMember(vm, self).as<movie::Clip>();
    return Value::boolean(filmLoop ? filmLoop->loop : toContent<movie::Sound>(vm, self, "a sound").loop);
}

void setLoopOfMember(Vm& vm, Value self, Value to)
{
    const auto set = [to](auto& content) { content.loop = lingo::isTrue(to); };
    if (toMember(vm, self).as<movie::Clip>())
        changeContent<movie::Clip>(vm, self, "a clip", set);
    else if (toMember(vm, self).as<movie::Video>())
        changeContent<movie::Video>(vm, self, "a video", set);
    else
        changeContent<movie::Sound>(vm, self, "a sound", set);
}

template <auto Field>
Value transitionNumber(Vm& vm, Value self)
{
    return Value::integer(static_cast<int>(toContent<movie::Transition>(vm, self, "a transition").*Field));
}

template <auto Field, int Least, int Most>
void setTransitionNumber(Vm& vm, Value self, Value to)
{
    changeContent<movie::Transition>(vm, self, "a transition", [&](movie::Transition& transition) {
        transition.*Field = toIntegerWithin(vm, to, Least, Most);
    });
}

Value durationOfMember(Vm& vm, Value self)
{
    if (const auto* transition = toMember(vm, self).as<movie::Transition>())
        return Value::integer(transition->duration);
    if (const auto* video = toMember(vm, self).as<movie::Video>())
        return Value::integer(ticksIn(video->duration()));
    const Voice whole = Voice::of(samplesOf(vm, self));
    return Value::integer(whole.milliseconds(whole.end));
}

constexpr Property memberProperties[] = {
    memberString<&movie::Member::name>("name", "Its name."),
    memberString<&movie::Member::comments>("comments", "The author's notes."),
    {"number", "Its number, or -1 for an unknown name. Beyond the first cast it includes the cast.",
     [](Vm&, Value self) { return Value::integer(numberOfSlot(slotOf(self))); }},
    {"member", "The member itself.", [](Vm&, Value self) { return self; }},
    {"memberNum", "Its number within its cast.", [](Vm&, Value self) { return Value::integer(slotOf(self).number); }},
    {"castLibNum", "Its cast's number.", [](Vm&, Value self) { return Value::integer(slotOf(self).cast); }},
    {"type", "#bitmap, #shape, #text, #field, #button, #vectorShape, #digitalVideo, #sound, #script or #empty.",
     typeOfMember},
    {"castType", "The same as `type`.", typeOfMember},
    memberSide<&Size::width>("width"),
    memberSide<&Size::height>("height"),
    {"rect", "Its natural size, from 0, 0.",
     [](Vm& vm, Value self) { return lingo::fromRect(vm, Rect::at({}, wholeSizeOfMember(vm, self))); },
     [](Vm& vm, Value self, Value to) { resizeMember(vm, self, lingo::toRect(vm, to).size()); }},
    {"regPoint", "The point that a sprite's loc places. A bitmap's can be set.", regPointOfMember,
     [](Vm& vm, Value self, Value to) { setRegPoint(vm, self, lingo::toPoint(vm, to)); }},
    {"centerRegPoint", "Whether a bitmap's regPoint follows its center.",
     [](Vm& vm, Value self) { return Value::boolean(!toContent<movie::Bitmap>(vm, self, "a bitmap").regPoint); },
     [](Vm& vm, Value self, Value to) {
         setRegPoint(vm, self,
                     lingo::isTrue(to) ? std::nullopt : std::optional(lingo::toPoint(vm, regPointOfMember(vm, self))));
     }},
    {"alphaThreshold", "The least alpha at which a bitmap's pixel takes the mouse. It starts at 1.",
     [](Vm& vm, Value self) { return Value::integer(toContent<movie::Bitmap>(vm, self, "a bitmap").alphaThreshold); },
     [](Vm& vm, Value self, Value to) {
         changeContent<movie::Bitmap>(vm, self, "a bitmap", [&](movie::Bitmap& bitmap) {
             bitmap.alphaThreshold = toIntegerWithin(vm, to, 0, 255);
         });
     }},
    {"depth", "32: pictures are in full color.", [](Vm&, Value) { return Value::integer(32); }},
    fixedProperty<"palette", "#systemMac">(),
    fixedProperty<"paletteRef", "#systemMac">(),
    {"fileName", "EMPTY at first. Setting it reads a picture, sound or text from beside the movie into the member.",
     [](Vm& vm, Value self) { return readStored(vm, self, "fileName", "EMPTY"); }, setFileOfMember},
    fixedProperty<"linked", "FALSE">(),
    fixedProperty<"mediaReady", "TRUE", ": members are always ready.">(),
    fixedProperty<"loaded", "TRUE">(),
    fixedProperty<"state", "4", ", which means ready.">(),
    {"size", "In bytes: a bitmap's pixels, a text's letters, or a sound's or script's file.", bytesOfMember},
    {"modified", "Whether it has changed since the movie opened.", isModified},
    fixedProperty<"modifiedBy", "EMPTY">(),
    fixedProperty<"scriptSyntax", "#lingo">(),
    {"scriptText", "The text of its script.",
     [](Vm& vm, Value self) {
         const movie::Member* member = memberOrNone(vm, self);
         return vm.string(member && member->script ? withLineEnds(member->script->contents(), '\r') : "");
     },
     setScriptText},
    {"scriptType", "#score for a behavior, #movie or #parent.",
     [](Vm& vm, Value self) {
         return vm.symbol(scriptTypeNames[static_cast<int>(toContent<movie::Script>(vm, self, "a script").type)]);
     },
     setScriptType},
    {"shapeType", "#rect, #roundRect, #oval or #line.",
     [](Vm& vm, Value self) { return vm.symbol(shapeKindNames[static_cast<int>(shapeOf(vm, self).kind)]); },
     [](Vm& vm, Value self, Value to) {
         changeShape(vm, self, [&](movie::Shape& shape) {
             shape.kind = static_cast<movie::ShapeKind>(toChoice(vm, to, shapeKindNames));
         });
     }},
    {"filled", "Whether a shape is solid.", [](Vm& vm, Value self) { return Value::boolean(shapeOf(vm, self).filled); },
     [](Vm& vm, Value self, Value to) {
         changeShape(vm, self, [&](movie::Shape& shape) { shape.filled = lingo::isTrue(to); });
     }},
    {"lineSize", "The thickness of a shape's line.",
     [](Vm& vm, Value self) { return Value::integer(shapeOf(vm, self).lineSize); },
     [](Vm& vm, Value self, Value to) {
         changeShape(vm, self, [&](movie::Shape& shape) { shape.lineSize = toIntegerWithin(vm, to, 0, 1000); });
     }},
    {"lineDirection", "0 for a line from the top left, 1 from the bottom left.",
     [](Vm& vm, Value self) { return Value::integer(static_cast<int>(shapeOf(vm, self).lineDirection)); },
     [](Vm& vm, Value self, Value to) {
         changeShape(vm, self, [&](movie::Shape& shape) {
             shape.lineDirection = lingo::isTrue(to) ? movie::LineDirection::Rising : movie::LineDirection::Falling;
         });
     }},
    {"smoothing", "How a bitmap is enlarged and turned: #smooth, #crisp for square pixels, or #automatic.",
     [](Vm& vm, Value self) {
         return vm.symbol(smoothingNames[static_cast<int>(toContent<movie::Bitmap>(vm, self, "a bitmap").smoothing)]);
     },
     [](Vm& vm, Value self, Value to) {
         changeContent<movie::Bitmap>(vm, self, "a bitmap", [&](movie::Bitmap& bitmap) {
             bitmap.smoothing = static_cast<movie::Smoothing>(toChoice(vm, to, smoothingNames));
         });
     }},
    {"loop", "Whether a sound, a video or a clip repeats.", loopOfMember, setLoopOfMember},
    {"duration",
     "A sound's or a transition's length in milliseconds, or a video's in ticks. A transition's can be set.",
     durationOfMember, setTransitionNumber<&movie::Transition::duration, 0, movie::maxTransitionDuration>},
    {"transitionType", "A transition's effect, from 1 to 53.", transitionNumber<&movie::Transition::type>,
     setTransitionNumber<&movie::Transition::type, 1, movie::transitionTypeCount>},
    {"chunkSize", "The side of what a transition changes at a time.", transitionNumber<&movie::Transition::chunkSize>,
     setTransitionNumber<&movie::Transition::chunkSize, 1, movie::maxChunkSize>},
    {"changeArea", "Whether a transition keeps to the part of the stage that changes.",
     transitionNumber<&movie::Transition::changeArea>, setTransitionNumber<&movie::Transition::changeArea, 0, 1>},
    {"sampleRate", "A sound's samples a second.",
     [](Vm& vm, Value self) { return Value::integer(samplesOf(vm, self)->rate); }},
    {"sampleCount", "A sound's length in samples.",
     [](Vm& vm, Value self) { return Value::integer(static_cast<int>(samplesOf(vm, self)->frameCount())); }},
    fixedProperty<"sampleSize", "16", ": the bits of a sample as it is played.">(),
    {"channelCount", "1 for a mono sound, 2 for stereo.",
     [](Vm& vm, Value self) { return Value::integer(samplesOf(vm, self)->channels); }},
};

} // namespace

void addMemberProperties(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A member", types::member, {}, memberProperties});
}

} // namespace footlight::runtime
