#include "model/runtime/checks/BrokenReferences.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/movie/NestedValues.h"
#include "model/movie/TextRuns.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace footlight::runtime {

namespace {

std::string asSentenceStart(std::string words)
{
    if (words.front() >= 'a' && words.front() <= 'z')
        words.front() = static_cast<char>(std::toupper(words.front()));
    return words;
}

std::string absentMemberInWords(std::optional<Slot> slot)
{
    if (!slot)
        return translated("a member that is missing from the cast");
    return translated("member %1%2, which is missing from the cast", slot->number,
                      slot->cast > 1 ? translated(" of cast %1", slot->cast) : "");
}

std::string memberTypeInWords(MemberType type)
{
    switch (type) {
    case MemberType::Bitmap:
        return translated("picture");
    case MemberType::Clip:
        return translated("clip");
    case MemberType::VectorShape:
        return translated("vector shape");
    case MemberType::Video:
        return translated("video");
    case MemberType::TileMap:
        return translated("tile map");
    case MemberType::Emitter:
        return translated("source of particles");
    case MemberType::Other:
        return translated("member of another kind");
    default:
        return std::string(typeName(type));
    }
}

std::string wantedTypeInWords(const PropertySpec& spec)
{
    if (spec.memberTypes.size() == 1)
        return memberTypeInWords(spec.memberTypes.front());
    return std::ranges::all_of(spec.memberTypes, isVisual) ? translated("visible member") : "member";
}

std::optional<MemberId> firstMissingMember(const movie::Movie& movie, const movie::Span& span)
{
    for (const movie::Keyframe& keyframe : span.keyframes) {
        if (keyframe.pose.member && !movie.member(keyframe.pose.member))
            return keyframe.pose.member;
    }
    return std::nullopt;
}

/// Says what is wrong with one parameter's value, in words that follow the parameter's name.
class ParameterCheck {
public:
    ParameterCheck(const movie::Movie& movie, const movie::Span& user, const PropertySpec& spec)
        : m_movie(movie)
        , m_user(user)
        , m_spec(spec)
    {
    }

    std::vector<std::string> faultsOf(const Literal* stored) &&
    {
        if (stored) {
            movie::visitNested<MemberId>(*stored, [this](MemberId id) {
                if (id)
                    checkMember(m_movie.member(id), m_movie.slotOf(id));
            });
            movie::visitNested<Slot>(*stored, [this](Slot slot) {
                if (slot.number > 0)
                    checkMember(m_movie.memberAt(slot), slot);
            });
            movie::visitNested<SpanId>(*stored, [this](SpanId id) { checkTarget(id); });
            if (const int* channel = stored->as<int>(); channel && m_spec.kind == PropertyKind::Sprite)
                checkChannel(*channel);
        }
        // A default that is a number is only a placeholder. One that is a name should exist.
        if (const auto* name = (stored ? *stored : m_spec.defaultValue).as<std::string>(); name && !name->empty())
            checkName(*name);
        return std::move(m_faults);
    }

private:
    void note(std::string fault)
    {
        if (std::ranges::count(m_faults, fault) == 0)
            m_faults.push_back(std::move(fault));
    }

    bool suits(const movie::Member& member) const
    {
        const auto isOffered = [&](const PropertySpec::Choice& choice) { return choice.value == Literal{member.id}; };
        return m_spec.kind != PropertyKind::Member || std::ranges::count(m_spec.memberTypes, member.type()) > 0
               || std::ranges::any_of(m_spec.choices, isOffered);
    }

    void checkMember(const movie::Member* member, std::optional<Slot> slot)
    {
        if (!member)
            note(translated("needs %1", absentMemberInWords(slot)));
        else if (!suits(*member))
            note(translated("needs a %1, but %2 is a %3", wantedTypeInWords(m_spec),
                            lingo::inQuotes(member->displayName()), memberTypeInWords(member->type())));
    }

    void checkTarget(SpanId id)
    {
        const movie::Span* target = m_movie.span(id);
        if (id && !target)
            note(translated("points at a sprite that is not in the score"));
        else if (target && !movie::shareFrames(*target, m_user))
            note(translated("points at %1, but they share no frame", spanInWords(m_movie, *target)));
    }

    void checkChannel(Channel channel)
    {
        if (isSpriteChannel(channel)
            && (channel > movie::maxChannel || movie::spansBetween(m_movie, channel, m_user.start, m_user.end).empty()))
            note(translated("points at %1, which is empty in these frames", movie::channelTitle(channel)));
    }

    void checkName(const std::string& name)
    {
        if (m_spec.kind == PropertyKind::Marker && !m_movie.score().markerNamed(name))
            note(translated("needs the marker %1, which is not in the score", lingo::inQuotes(name)));
        if (m_spec.format == "control" && !movie::findControl(m_movie.settings().controls, name))
            note(translated("needs the control %1, which the movie does not have", lingo::inQuotes(name)));
        if (m_spec.kind != PropertyKind::Member)
            return;
        const movie::Member* named = m_movie.memberNamed(name);
        const auto isSuitableNamesake
            = [&](const movie::Member* each) { return suits(*each) && equalFolded(each->name, name); };
        if (!named)
            note(translated("needs a %1 named %2, which is not in the cast", wantedTypeInWords(m_spec),
                            lingo::inQuotes(name)));
        else if (!suits(*named) && std::ranges::none_of(m_movie.members(), isSuitableNamesake))
            checkMember(named, named->slot);
    }

    const movie::Movie& m_movie;
    const movie::Span& m_user;
    const PropertySpec& m_spec;
    std::vector<std::string> m_faults;
};

} // namespace

std::string labelInWords(const PropertySpec& spec)
{
    const std::string label = spec.label.substr(0, spec.label.find_last_not_of(": \t\n") + 1);
    return lingo::inQuotes(label.empty() ? spec.key : label);
}

std::vector<Diagnostic> brokenReferencesOf(const movie::Movie& movie, const movie::Member& member)
{
    std::vector<Diagnostic> warnings;
    const auto warn = [&](std::string message, std::string file) {
        warnings.push_back({Severity::Warning, std::move(message), std::move(file), 0, 0, member.id});
    };
    const auto* video = member.as<movie::Video>();
    const bool isPlayedOrShown = member.as<movie::Bitmap>() || member.as<movie::Sound>() || video;
    for (const movie::File* file :
         {isPlayedOrShown ? member.mediaFile() : nullptr, member.script ? &*member.script : nullptr}) {
        if (!file || !file->isMissing())
            continue;
        std::string message = translated("The file of %1 is missing.", lingo::inQuotes(member.displayName()));
        if (video && file == &video->file)
            message += translated(
                " A long video is kept in the folder “Footlight Videos”, which must lie beside the movie.");
        warn(std::move(message), file->path);
    }
    const auto* map = member.as<movie::TileMap>();
    const auto* emitter = member.as<movie::Emitter>();
    std::set<MemberId> needed{map ? map->picture : emitter ? emitter->picture : video ? video->sound : MemberId()};
    if (const auto* text = member.as<movie::Text>())
        needed.insert(text->faces.begin(), text->faces.end());
    for (const MemberId id : needed) {
        if (id && !movie.member(id))
            warn(translated("%1 needs %2.", lingo::inQuotes(member.displayName()),
                            absentMemberInWords(movie.slotOf(id))),
                 {});
    }
    return warnings;
}

std::vector<Diagnostic> brokenLinksOf(const movie::Movie& movie, const movie::Member& member)
{
    std::vector<Diagnostic> warnings;
    std::set<std::string> seen;
    const auto* text = member.as<movie::Text>();
    for (const movie::TextRun& run : text ? movie::stylesSplitAt(*text, 0, 0) : std::vector<movie::TextRun>()) {
        if (run.link.empty() || movie::isWebLink(run.link) || movie.score().markerNamed(run.link)
            || !seen.insert(run.link).second)
            continue;
        warnings.push_back({.severity = Severity::Warning,
                            .message = translated("A link in %1 leads to the marker %2, which is not in the score.",
                                                  lingo::inQuotes(member.displayName()), lingo::inQuotes(run.link)),
                            .file = "movie.json",
                            .member = member.id});
    }
    return warnings;
}

std::vector<Diagnostic> unknownVariablesOf(const movie::Movie& movie, const movie::Member& member)
{
    constexpr std::size_t mostWarnings = 5;
    const auto* text = member.as<movie::Text>();
    if (!text)
        return {};
    const std::vector<movie::Variable>& variables = movie.settings().variables;
    std::vector<Diagnostic> warnings;
    std::set<std::string> seen;
    movie::withBracesFilled(text->text, [&](std::string_view name) {
        // Braces round what could not be a name are meant to be read.
        const movie::Variable wanted{.name = std::string(name)};
        if (warnings.size() == mostWarnings || !seen.insert(wanted.name).second || movie::findVariable(variables, name)
            || !movie::checkVariables({&wanted, 1}))
            return std::nullopt;
        lingo::Suggestion suggestion(wanted.name);
        for (const std::span<const movie::Variable> some : {std::span(variables), movie::kitVariables()}) {
            for (const movie::Variable& variable : some)
                suggestion.consider(variable.name);
        }
        warnings.push_back({.severity = Severity::Warning,
                            .message = translated("There is no variable named %1, so %2 shows the braces instead.",
                                                  lingo::inQuotes(name), lingo::inQuotes(member.displayName()))
                                       + suggestion.sentence(),
                            .file = "movie.json",
                            .member = member.id});
        return std::nullopt;
    });
    return warnings;
}

std::optional<std::string> missingMemberOf(const movie::Movie& movie, const movie::Span& span)
{
    const std::optional<MemberId> missing = firstMissingMember(movie, span);
    if (!missing)
        return std::nullopt;
    return translated("%1 needs %2.", asSentenceStart(spanInWords(movie, span)),
                      absentMemberInWords(movie.slotOf(*missing)));
}

std::vector<std::string> brokenReferencesOf(const movie::Movie& movie, const movie::Span& span,
                                            const movie::Attachment& attachment, std::span<const PropertySpec> specs)
{
    const movie::Member* script = movie.member(attachment.script);
    if (!script)
        return {translated("The script of a behavior on %1 is missing from the cast.", spanInWords(movie, span))};
    if (!script->as<movie::Script>())
        return {
            translated("%1 is attached as a behavior, but is not a script.", behaviorInWords(movie, span, *script))};
    std::vector<std::string> messages;
    const auto check = [&](const PropertySpec& spec) {
        for (const std::string& fault : ParameterCheck(movie, span, spec).faultsOf(attachment.parameter(spec.key)))
            messages.push_back(behaviorInWords(movie, span, *script) + ": " + labelInWords(spec) + ' ' + fault + '.');
    };
    std::ranges::for_each(specs, check);
    if (specs.empty()) {
        for (const movie::Parameter& parameter : attachment.parameters)
            check({.key = parameter.key});
    }
    return messages;
}

std::string spanInWords(const movie::Movie& movie, const movie::Span& span)
{
    if (span.channel == scriptChannel)
        return translated("frame %1", span.start);
    if (!span.isSprite())
        return movie::channelTitle(span.channel);
    if (!span.name.empty())
        return lingo::inQuotes(span.name);
    const movie::Member* shown = movie.member(span.memberAt(span.start));
    return shown && !shown->name.empty() ? lingo::inQuotes(shown->name) : translated("sprite %1", span.channel);
}

std::string behaviorInWords(const movie::Movie& movie, const movie::Span& span, const movie::Member& script)
{
    return translated("%1 on %2", lingo::inQuotes(script.displayName()), spanInWords(movie, span));
}

} // namespace footlight::runtime
