#include "model/runtime/checks/UnmatchedNames.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/runtime/checks/BrokenReferences.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace footlight::runtime {

using lingo::inQuotes;

UnmatchedNames::UnmatchedNames(const movie::Movie& movie, const std::map<MemberId, ScriptNames>& scripts,
                               const FoldedNames& builtins)
    : m_movie(movie)
    , m_scripts(scripts)
    , m_builtins(builtins)
{
    for (const auto& [id, names] : scripts) {
        m_all.handlers.insert(m_all.handlers.end(), names.handlers.begin(), names.handlers.end());
        m_all.scriptsUsed.insert(names.scriptsUsed.begin(), names.scriptsUsed.end());
        m_all.namesGiven.insert(names.namesGiven.begin(), names.namesGiven.end());
        m_all.channelsFilled.insert(names.channelsFilled.begin(), names.channelsFilled.end());
        m_all.usesAnyScript = m_all.usesAnyScript || names.usesAnyScript;
        m_all.givesAnyName = m_all.givesAnyName || names.givesAnyName;
        m_all.fillsAnyChannel = m_all.fillsAnyChannel || names.fillsAnyChannel;
    }
    for (const std::string& handler : m_all.handlers)
        m_handlers.insert(foldCase(handler));
    for (const auto& [id, names] : scripts) {
        const movie::Member& member = *movie.member(id);
        if (member.isScript(movie::ScriptType::Movie) || m_all.usesAnyScript
            || m_all.scriptsUsed.contains(foldCase(member.name)))
            m_everywhere.insert(id);
    }
    for (const movie::Span* span : movie.score().spans())
        noteSpan(*span);
}

void UnmatchedNames::noteSpan(const movie::Span& span)
{
    if (span.isSprite())
        m_sprites.push_back(&span);
    for (const movie::Attachment& attachment : span.behaviors) {
        if (span.channel == scriptChannel)
            m_everywhere.insert(attachment.script);
        if (!handles(attachment.script, "messageHeard"))
            continue;
        for (const movie::Parameter& parameter : attachment.parameters) {
            if (const auto* symbol = parameter.value.as<Literal::Symbol>())
                m_awaited.insert(foldCase(symbol->name));
        }
    }
}

std::vector<Problem> UnmatchedNames::in(const movie::Member& script) const
{
    std::vector<Problem> problems;
    for (const NameUse& use : m_scripts.at(script.id).uses) {
        std::optional<Finding> found = check(use);
        const auto hidesCommand = [&](MemberId id) {
            return handles(id, use.command) && m_movie.member(id)->isScript(movie::ScriptType::Movie);
        };
        if (!found || handles(script.id, use.command) || std::ranges::any_of(m_everywhere, hidesCommand))
            continue;
        const LiteralName& place = found->place;
        Problem& problem = problems.emplace_back();
        problem.diagnostic = {Severity::Warning,
                              std::move(found->message),
                              script.script->path.empty() ? script.displayName() : script.script->path,
                              place.line,
                              place.column,
                              script.id};
        // A string has no way to hold these.
        const auto holds = [&](const char* mark) { return found->replacement.find(mark) != std::string::npos; };
        if (!found->replacement.empty() && std::ranges::none_of(std::array{"\"", "“", "”", "\n", "\r"}, holds))
            problem.fix
                = Fix{found->fixTitle, ScriptFix{script.id, place.line, place.column, place.text, found->replacement}};
    }
    return problems;
}

std::optional<UnmatchedNames::Finding> UnmatchedNames::check(const NameUse& use) const
{
    switch (use.kind) {
    case NameUse::Kind::Sprite:
        return checkSprite(use.name);
    case NameUse::Kind::Member:
    case NameUse::Kind::Script:
        return checkMember(use);
    case NameUse::Kind::Marker:
        return checkMarker(use.name);
    case NameUse::Kind::Handler:
        return checkHandler(use.name);
    case NameUse::Kind::Message:
    case NameUse::Kind::Call:
        return use.receiver ? checkDelivery(use) : checkMessage(use);
    }
    return std::nullopt;
}

std::optional<UnmatchedNames::Finding> UnmatchedNames::checkSprite(const LiteralName& sprite) const
{
    if (!spritesNamed(sprite).empty())
        return std::nullopt;
    if (sprite.isNumber) {
        if (m_all.fillsAnyChannel || m_all.channelsFilled.contains(sprite.number))
            return std::nullopt;
        return Finding{translated("This line uses sprite %1, but channel %2 is empty.", sprite.text, sprite.text),
                       sprite};
    }
    std::vector<std::string> names;
    names.reserve(m_sprites.size());
    for (const movie::Span* span : m_sprites)
        names.push_back(span->name);
    return withNearest(translated("There is no sprite named %1.", inQuotes(sprite.text)), sprite, names);
}

std::optional<UnmatchedNames::Finding> UnmatchedNames::checkMember(const NameUse& use) const
{
    if (m_all.givesAnyName || m_all.namesGiven.contains(foldCase(use.name.text)) || m_movie.memberNamed(use.name.text))
        return std::nullopt;
    const bool isScript = use.kind == NameUse::Kind::Script;
    std::vector<std::string> names;
    for (const movie::Member* member : m_movie.members()) {
        if (!isScript || member->script)
            names.push_back(member->name);
    }
    return withNearest(translated(isScript ? translatable("There is no script named %1.")
                                           : translatable("There is no cast member named %1."),
                                  inQuotes(use.name.text)),
                       use.name, names);
}

std::optional<UnmatchedNames::Finding> UnmatchedNames::checkMarker(const LiteralName& name) const
{
    if (m_movie.score().markerNamed(name.text))
        return std::nullopt;
    std::vector<std::string> names;
    for (const movie::Marker& marker : m_movie.score().markers())
        names.push_back(marker.name);
    return withNearest(translated("There is no marker named %1.", inQuotes(name.text)), name, names);
}

std::optional<UnmatchedNames::Finding> UnmatchedNames::checkHandler(const LiteralName& name) const
{
    if (const std::string folded = foldCase(name.text); m_builtins.contains(folded) || m_handlers.contains(folded))
        return std::nullopt;
    std::vector<std::string> names = m_all.handlers;
    for (const auto& [folded, spelling] : m_builtins)
        names.push_back(spelling);
    return withNearest(translated("There is no handler named %1.", inQuotes(name.text)), name, names);
}

/// For a message whose receiver is not known.
std::optional<UnmatchedNames::Finding> UnmatchedNames::checkMessage(const NameUse& use) const
{
    const std::string& message = use.name.text;
    if (use.isOptional || isAnsweredWhereverSent(message)
        || std::ranges::any_of(m_sprites, [&](const movie::Span* span) { return answers(*span, message); }))
        return std::nullopt;
    const auto owner = std::ranges::find_if(m_scripts, [&](const auto& each) { return handles(each.first, message); });
    if (owner == m_scripts.end())
        return withNearest(translated("%1 is sent, but no script has a handler for it.", inQuotes(message)), use.name,
                           m_all.handlers);
    // A script may put any member on the stage, and `call` any object.
    const movie::Member& script = *m_movie.member(owner->first);
    if (use.kind == NameUse::Kind::Call || !script.as<movie::Script>())
        return std::nullopt;
    return Finding{translated("%1 is sent, but %2, which answers it, is on no sprite.", inQuotes(message),
                              inQuotes(script.displayName())),
                   use.name};
}

/// For a message to one sprite.
std::optional<UnmatchedNames::Finding> UnmatchedNames::checkDelivery(const NameUse& use) const
{
    const std::string& message = use.name.text;
    const std::vector<const movie::Span*> receivers = spritesNamed(use.receiver);
    if (receivers.empty() && !use.receiver.isNumber)
        return checkSprite(use.receiver);
    const auto isAnswering = [&](const movie::Span* span) { return answers(*span, message); };
    if (std::ranges::any_of(receivers, isAnswering))
        return std::nullopt;
    const bool isEmpty = checkSprite(use.receiver).has_value();
    const auto takesItInstead = [&](MemberId id) {
        return handles(id, message) && !m_movie.member(id)->isScript(movie::ScriptType::Parent) && !m_all.usesAnyScript;
    };
    if (isEmpty ? std::ranges::any_of(m_everywhere, takesItInstead) : isAnsweredWhereverSent(message))
        return std::nullopt;

    std::string words
        = translated("%1 is sent to %2", inQuotes(message),
                     use.receiver.isNumber ? translated("channel %1", use.receiver.text) : inQuotes(use.receiver.text));
    if (isEmpty)
        words += translated(", which is empty.");
    else if (receivers.size() == 1 && use.receiver.isNumber)
        words += translated(", where %1 has no handler for it.", spanInWords(m_movie, *receivers.front()));
    else
        words += translated(", which has no handler for it.");
    if (const auto able = std::ranges::find_if(m_sprites, isAnswering); able != m_sprites.end()) {
        const std::string channel = std::to_string((*able)->channel);
        words += translated(" It is answered by %1 in channel %2.", spanInWords(m_movie, **able), channel);
        return use.receiver.isNumber
                   ? Finding{words, use.receiver, channel, translated("Send to Channel %1", channel)}
                   : Finding{words, use.receiver, (*able)->name, translated("Send to %1", inQuotes((*able)->name))};
    }
    const bool isKnown = m_handlers.contains(foldCase(message));
    return isKnown ? Finding{words, use.receiver} : withNearest(words, use.name, m_all.handlers);
}

UnmatchedNames::Finding UnmatchedNames::withNearest(std::string message, const LiteralName& name,
                                                    const std::vector<std::string>& candidates)
{
    lingo::Suggestion suggestion(name.text);
    for (const std::string& candidate : candidates)
        suggestion.consider(candidate);
    message += suggestion.sentence();
    return {std::move(message), name, suggestion.best(), translated("Change to %1", inQuotes(suggestion.best()))};
}

std::vector<const movie::Span*> UnmatchedNames::spritesNamed(const LiteralName& sprite) const
{
    std::vector<const movie::Span*> found;
    std::ranges::copy_if(m_sprites, std::back_inserter(found), [&](const movie::Span* span) {
        return sprite.isNumber ? span->channel == sprite.number : equalFolded(span->name, sprite.text);
    });
    return found;
}

bool UnmatchedNames::handles(MemberId script, std::string_view message) const
{
    const auto names = m_scripts.find(script);
    return names != m_scripts.end() && std::ranges::any_of(names->second.handlers, [&](const std::string& handler) {
               return equalFolded(handler, message);
           });
}

bool UnmatchedNames::answers(const movie::Span& span, std::string_view message) const
{
    return std::ranges::any_of(span.behaviors,
                               [&](const movie::Attachment& each) { return handles(each.script, message); })
           || std::ranges::any_of(span.keyframes,
                                  [&](const movie::Keyframe& each) { return handles(each.pose.member, message); });
}

bool UnmatchedNames::isAnsweredWhereverSent(std::string_view message) const
{
    return m_awaited.contains(foldCase(message))
           || std::ranges::any_of(m_everywhere, [&](MemberId id) { return handles(id, message); });
}

} // namespace footlight::runtime
