#include "model/runtime/play/Prober.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/World.h"

#include <cmath>

namespace footlight::runtime {

namespace {

/// Together, a few million steps: ample for scanning a large cast, and over in a blink for an endless loop.
constexpr int probeSlices = 100;
constexpr int probeSliceBudget = 30'000;
constexpr std::size_t mostParameters = 500;

struct Format {
    std::string_view name;
    PropertyKind kind;
    std::initializer_list<MemberType> memberTypes = {};
};

void applyFormat(PropertySpec& spec, std::string name)
{
    using enum MemberType;
    const Format formats[] = {
        {"integer", PropertyKind::Integer},
        {"float", PropertyKind::Float},
        {"string", PropertyKind::String},
        {"symbol", PropertyKind::Symbol},
        {"boolean", PropertyKind::Boolean},
        {"frame", PropertyKind::Frame},
        {"marker", PropertyKind::Marker},
        {"ink", PropertyKind::Ink},
        {"cursor", PropertyKind::Cursor},
        {"color", PropertyKind::Color},
        {"point", PropertyKind::Point},
        {"rect", PropertyKind::Rect},
        {"path", PropertyKind::Path},
        {"outline", PropertyKind::Path},
        {"control", PropertyKind::String},
        {"sprite", PropertyKind::Sprite},
        {"player", PropertyKind::Sprite},
        {"key", PropertyKind::Key},
        {"message", PropertyKind::Message},
        {"member",
         PropertyKind::Member,
         {Bitmap, Shape, VectorShape, Text, Field, Button, Clip, Video, TileMap, Emitter, Camera, Sound, Transition,
          Script, Other}},
        {"graphic",
         PropertyKind::Member,
         {Bitmap, Shape, VectorShape, Text, Field, Button, Clip, Video, TileMap, Emitter}},
        {"bitmap", PropertyKind::Member, {Bitmap}},
        {"picture", PropertyKind::Member, {Bitmap}},
        {"shape", PropertyKind::Member, {Shape}},
        {"field", PropertyKind::Member, {Field}},
        {"text", PropertyKind::Member, {Text}},
        {"richText", PropertyKind::Member, {Text}},
        {"button", PropertyKind::Member, {Button}},
        {"sound", PropertyKind::Member, {Sound}},
        {"script", PropertyKind::Member, {Script}},
        {"animation", PropertyKind::String},
        {"filmLoop", PropertyKind::Member, {Clip}},
        {"movie", PropertyKind::Member, {Other}},
        {"digitalVideo", PropertyKind::Member, {Video}},
        {"palette", PropertyKind::Member, {Other}},
        {"transition", PropertyKind::Member, {Transition}},
        {"ole", PropertyKind::Member, {Other}},
        {"xtra", PropertyKind::Member, {Other}},
        {"vectorShape", PropertyKind::Member, {VectorShape}},
        {"flash", PropertyKind::Member, {Other}},
    };
    spec.format = std::move(name);
    for (const Format& format : formats) {
        if (equalFolded(format.name, spec.format)) {
            spec.format = format.name;
            spec.kind = format.kind;
            spec.memberTypes = format.memberTypes;
        }
    }
}

std::string plainText(lingo::Vm& vm, lingo::Value value)
{
    return withLineEnds(lingo::toString(vm, value).view(), '\n');
}

void applyRange(lingo::Vm& vm, PropertySpec& spec, lingo::Value range)
{
    if (range.isList()) {
        for (const lingo::Value choice : range.asList()->values()) {
            const Literal value = toLiteral(vm, choice);
            const movie::Member* member = value.as<MemberId>() ? movieOf(vm).member(*value.as<MemberId>()) : nullptr;
            spec.choices.push_back({value, member             ? member->displayName()
                                           : choice.isFloat() ? literalText(movieOf(vm), value)
                                                              : plainText(vm, choice)});
        }
        return;
    }
    const auto number = [&](std::string_view key) -> std::optional<double> {
        const lingo::Value value = optionIn(vm, range, key);
        const std::optional<lingo::Value> parsed
            = value.isString() ? lingo::parseNumber(value.asString()->view()) : value;
        return parsed && parsed->isNumber() && std::isfinite(parsed->asNumber()) ? std::optional(parsed->asNumber())
                                                                                 : std::nullopt;
    };
    if (const auto min = number("min"), max = number("max"); min && max)
        spec.range = {std::min(*min, *max), std::max(*min, *max), std::abs(number("increment").value_or(0))};
}

std::optional<PropertySpec::Condition> conditionFrom(lingo::Vm& vm, const std::string& key, lingo::Value condition)
{
    if (condition.isVoid())
        return std::nullopt;
    if (!condition.isPropList() || condition.asPropList()->size != 1)
        throw lingo::ScriptError(
            translated("The #showWhen of %1 must name one property and its values, as in [#pAction: [#go, #play]].",
                       lingo::inQuotes(key)));
    const auto& [other, wanted] = condition.asPropList()->items[0];
    const Literal values = toLiteral(vm, wanted);
    const auto* list = values.as<Literal::List>();
    return PropertySpec::Condition{plainText(vm, other), list ? *list : Literal::List{values}};
}

/// The sprite of the present frame that a default names: by its channel, its name or its member's name.
std::optional<SpanId> spriteNamedBy(const lingo::Vm& vm, const Literal& given, Channel own)
{
    const auto* name = given.as<std::string>();
    for (Channel channel = 1; channel <= spritesOf(vm).last(); ++channel) {
        const movie::Span* span = spritesOf(vm).spanOf(channel);
        const movie::Member* member = spritesOf(vm).member(channel);
        const bool isNamed = span && name && !name->empty() && channel != own
                             && (equalFolded(span->name, *name) || (member && equalFolded(member->name, *name)));
        if (isNamed || (span && given == Literal{channel}))
            return span->id;
    }
    return std::nullopt;
}

PropertySpec specFrom(lingo::Vm& vm, const lingo::PropList::Entry& entry, Channel own)
{
    PropertySpec spec{.key = plainText(vm, entry.key)};
    if (!entry.value.isPropList())
        throw lingo::ScriptError(
            translated("The description of %1 must be a property list with #comment, #format and #default.",
                       lingo::inQuotes(spec.key)));
    const lingo::Value comment = optionIn(vm, entry.value, "comment");
    spec.label = comment.isVoid() ? spec.key : plainText(vm, comment);
    spec.help = plainText(vm, optionIn(vm, entry.value, "help"));
    spec.defaultValue = toLiteral(vm, optionIn(vm, entry.value, "default"));
    applyFormat(spec, plainText(vm, optionIn(vm, entry.value, "format")));
    applyRange(vm, spec, optionIn(vm, entry.value, "range"));
    spec.shownWhen = conditionFrom(vm, spec.key, optionIn(vm, entry.value, "showWhen"));
    spec.isRelative = lingo::isTrue(optionIn(vm, entry.value, "relative"));
    spec.isRequired = lingo::isTrue(optionIn(vm, entry.value, "required"));
    spec.overriddenBy = toLiteral(vm, optionIn(vm, entry.value, "overriddenBy"));
    if (const auto sprite
        = spec.kind == PropertyKind::Sprite ? spriteNamedBy(vm, spec.defaultValue, own) : std::nullopt)
        spec.defaultValue = {*sprite};
    return spec;
}

/// Lies beneath a handler that is asked about a sprite, and passes its answer on.
class Question : public SpriteTask {
public:
    explicit Question(Channel channel)
        : m_channel(channel)
    {
    }

    Channel channel() const override { return m_channel; }
    void resume(lingo::Vm& vm, lingo::Value answer) override { vm.finish(answer); }

private:
    Channel m_channel;
};

} // namespace

Prober::Prober(const movie::Movie& movie, MediaSource& media, lingo::AddWords addWords)
    : m_world(std::make_unique<World>(movie, static_cast<Host&>(*this), media, PlaybackOptions{.isPreview = true},
                                      addWords))
    , m_vm(m_world->vm)
{
}

Prober::~Prober() = default;

lingo::Value& Prober::selected()
{
    return settingsOf(m_vm).slot(lingo::Value::system(), lingo::names::none);
}

bool Prober::select(MemberId script, Placement placement)
{
    const Channel channel = std::clamp(placement.channel, scriptChannel, movie::maxChannel);
    for (const Channel leaving : spritesOf(m_vm).leaving(placement.frame))
        spritesOf(m_vm).endSpan(leaving);
    spritesOf(m_vm).load(placement.frame);
    timelineOf(m_vm).setFrame(placement.frame);
    m_channel = channel;
    selected() = {};

    const movie::Member* member = movieOf(m_vm).member(script);
    if (!member || !member->script || !member->script->bytes) {
        errors.push_back({.message = translated("The behavior's script is missing."), .member = script});
        return false;
    }
    const lingo::Script* compiled = scriptsOf(m_vm).script(*member);
    if (!compiled) {
        std::ranges::copy_if(scriptsOf(m_vm).diagnostics(*member), std::back_inserter(errors),
                             [](const Diagnostic& each) { return each.severity == Severity::Error; });
        return false;
    }
    lingo::Instance* instance = m_vm.heap().instance(*compiled);
    lingo::setOrAddSlot(m_vm, *instance, eventsOf(m_vm).spriteNum, lingo::Value::integer(channel));
    selected() = lingo::Value::object(instance);
    return true;
}

bool Prober::has(std::string_view handler)
{
    return selected().isInstance() && selected().asInstance()->script->handler(m_vm.symbols().intern(handler));
}

std::optional<lingo::Value> Prober::ask(std::string_view handler, std::span<const lingo::Value> arguments)
{
    if (!has(handler))
        return std::nullopt;
    lingo::Instance* instance = selected().asInstance();
    m_vm.start<Question>(m_channel);
    m_vm.call({instance->script->handler(m_vm.symbols().intern(handler)), instance}, arguments, selected());
    return finish(handler);
}

std::optional<lingo::Value> Prober::finish(std::string_view what)
{
    lingo::Vm::Status status = lingo::Vm::Status::BudgetSpent;
    for (int slice = 0; slice < probeSlices && status != lingo::Vm::Status::Failed; ++slice) {
        status = m_vm.run(probeSliceBudget);
        if (status == lingo::Vm::Status::Idle)
            return m_vm.lastResult();
        if (status == lingo::Vm::Status::Paused && suspensionOf(m_vm).reason == Pause::Alert)
            alerts.push_back(suspensionOf(m_vm).alertText);
    }
    errors.push_back(
        status == lingo::Vm::Status::Failed
            ? m_vm.error()
            : m_vm.diagnosticHere(Severity::Error, translated("%1 did not finish. Does it have an endless loop?",
                                                              lingo::inQuotes(what))));
    m_vm.clearStack();
    return std::nullopt;
}

std::set<std::string> Prober::declaredProperties()
{
    const lingo::Script& script = *selected().asInstance()->script;
    std::set<std::string> names;
    for (const lingo::Symbol property : std::span(script.properties).first(script.declaredCount))
        names.insert(foldCase(m_vm.symbols().name(property)));
    return names;
}

std::vector<PropertySpec> Prober::parameters()
{
    constexpr std::string_view handler = "getPropertyDescriptionList";
    const std::optional<lingo::Value> list = ask(handler);
    std::vector<PropertySpec> specs;
    if (!list || list->isVoid() || *list == lingo::Value::integer(0) || (list->isList() && list->asList()->size == 0))
        return specs;
    try {
        if (!list->isPropList())
            lingo::failExpected(m_vm, translated("a property list from getPropertyDescriptionList"), *list);
        if (list->asPropList()->size > mostParameters)
            throw lingo::ScriptError(translated("A behavior cannot have more than %1 parameters.", mostParameters));
        for (const lingo::PropList::Entry& entry : list->asPropList()->entries()) {
            PropertySpec spec = specFrom(m_vm, entry, m_channel);
            if (std::ranges::none_of(specs,
                                     [&](const PropertySpec& other) { return equalFolded(other.key, spec.key); }))
                specs.push_back(std::move(spec));
        }
    } catch (const lingo::ScriptError& error) {
        const lingo::Script& script = *selected().asInstance()->script;
        const lingo::Position at = script.handler(m_vm.symbols().intern(handler))->positions.back();
        errors.push_back({.message = error.what(),
                          .file = script.file,
                          .line = at.line,
                          .column = at.column,
                          .member = script.member});
    }
    return specs;
}

} // namespace footlight::runtime
