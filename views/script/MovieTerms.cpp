#include "views/script/MovieTerms.h"

#include "model/base/Unicode.h"
#include "model/lingo/editing/Definitions.h"
#include "model/lingo/editing/Glossary.h"
#include "model/runtime/bindings/Bindings.h"
#include "views/common/MemberLooks.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_map>

namespace footlight::views {

namespace {

using TermKind = lingo::Term::Kind;
using TermKinds = std::initializer_list<TermKind>;

constexpr std::pair<std::string_view, std::string_view> eventRows[] = {
    {"beginSprite me", "The playhead has entered the sprite's span."},
    {"endSprite me", "The playhead has left the sprite's span."},
    {"prepareFrame me", "The frame is about to be drawn."},
    {"enterFrame me", "The frame has just been drawn."},
    {"exitFrame me", "The frame is ending."},
    {"stepFrame me", "Sent each frame to the objects in the actorList."},
    {"mouseDown me", "The button was pressed on the sprite."},
    {"mouseUp me", "The button was let go on the sprite."},
    {"mouseUpOutside me", "The button was pressed on the sprite and let go elsewhere."},
    {"hyperlinkClicked me, link, range",
     "A link in the sprite’s text was clicked. Return FALSE to have it followed as well."},
    {"mouseEnter me", "The pointer has come over the sprite."},
    {"mouseWithin me", "Sent each frame while the pointer is over the sprite."},
    {"mouseLeave me", "The pointer has left the sprite."},
    {"rightMouseDown me", "The right button was pressed on the sprite."},
    {"rightMouseUp me", "The right button was let go on the sprite."},
    {"keyDown me", "A key was pressed."},
    {"keyUp me", "A key was let go."},
    {"stageMouseDown me", "The button was pressed anywhere on the Stage."},
    {"stageMouseUp me", "The button was let go, wherever the pointer is."},
    {"stageKeyDown me", "A key was pressed, whoever takes it."},
    {"stageKeyUp me", "A key was let go, whoever takes it."},
    {"messageHeard me, message", "A message is about to be delivered to the sprite."},
    {"parametersChanged me", "A parameter was changed while the movie plays."},
    {"cuePassed me, channel, number, name", "A cue point of a video or a sound has passed."},
    {"captionChanged me", "The caption that is due has changed."},
    {"videoEnded me, channel", "The video in that sprite has come to its end."},
    {"prepareMovie", "The movie is about to show its first frame."},
    {"startMovie", "The movie has drawn its first frame."},
    {"stopMovie", "The movie is stopping."},
    {"openWindow", "The window that this movie plays in has been opened."},
    {"closeWindow", "Its window has been closed."},
    {"activateWindow", "Its window has got the keyboard."},
    {"deactivateWindow", "Its window has lost the keyboard."},
    {"moveWindow", "Its window has been moved."},
    {"resizeWindow", "Its window has another size."},
    {"idle", "Sent while the movie waits for the next frame."},
    {"timeOut", "Nobody has clicked or typed for the timeoutLength."},
    {"new me", "Sets up a new instance, and ends with return me."},
    {"getPropertyDescriptionList me", "Gives each parameter's #comment, #format, #default and perhaps #range."},
    {"getBehaviorDescription me", "Gives the text that the Inspector and the Library show."},
    {"getBehaviorTooltip me", "Gives the behavior's tooltip."},
    {"isOKToAttach me, spriteType, channel", "Gives FALSE to refuse a sprite or a frame."},
    {"getRefusalReason me, spriteType, channel", "Gives the words shown for a refusal."},
    {"runPropertyDialog me, values", "Gives the values to store, in place of showing the dialog."},
};

const std::vector<lingo::Term>& builtInTerms()
{
    static const std::vector<lingo::Term> all = [] {
        lingo::SymbolTable symbols;
        lingo::Vocabulary vocabulary(symbols);
        runtime::addAllWords(vocabulary);
        std::vector<lingo::Term> terms = lingo::glossaryOf(vocabulary);
        for (const auto& [usage, help] : eventRows)
            terms.push_back({TermKind::Event, std::string(usage.substr(0, usage.find(' '))),
                             std::string("on ").append(usage), std::string(help), "Event"});
        return terms;
    }();
    return all;
}

bool isAmong(TermKind kind, TermKinds kinds)
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

} // namespace

bool isBuiltIn(const std::string& key, TermKinds kinds)
{
    static const auto kindsByKey = [] {
        std::unordered_multimap<std::string, TermKind> byKey;
        for (const lingo::Term& term : builtInTerms())
            byKey.emplace(foldCase(term.name), term.kind);
        return byKey;
    }();
    const auto [first, last] = kindsByKey.equal_range(key);
    return std::any_of(first, last, [&](const auto& entry) { return isAmong(entry.second, kinds); });
}

class MovieTerms::Search {
    Q_DECLARE_TR_FUNCTIONS(MovieTerms)

public:
    Search(MovieTerms& terms, const movie::Movie& movie, const Question& question)
        : m_terms(terms)
        , m_movie(movie)
        , m_question(question)
    {
    }

    std::vector<lingo::Term> run() &&
    {
        using enum lingo::NameSpot::Role;
        switch (m_question.spot.role) {
        case None:
            break;
        case Plain:
            addPlainNames();
            break;
        case AfterThe:
        case AfterDot:
            addProperties();
            break;
        case Symbol:
            addOwn({TermKind::Handler, TermKind::ScriptProperty});
            addOthers({TermKind::Handler});
            addOwn({TermKind::Symbol});
            addOthers({TermKind::Symbol});
            break;
        case NewHandler:
            addBuiltIn({TermKind::Event});
            break;
        case Global:
            addOthers({TermKind::Global});
            break;
        case Member:
            addMembers();
            break;
        case Marker:
            for (const movie::Marker& marker : m_movie.score().markers())
                addNamed(TermKind::Marker, marker.name, tr("Marker at frame %1").arg(marker.frame));
            break;
        case Sprite:
            for (const movie::Span* span : m_movie.score().spans()) {
                if (span->isSprite() && !span->name.empty())
                    addNamed(TermKind::Sprite, span->name, tr("Sprite in %1").arg(spanPlace(*span)));
            }
            break;
        }
        return std::move(m_found);
    }

private:
    void addPlainNames()
    {
        addOwn({TermKind::ScriptProperty, TermKind::Global});
        const auto declared = static_cast<std::ptrdiff_t>(m_found.size());
        for (const lingo::Term& variable : m_question.variables) {
            const auto isSame = [&](const lingo::Term& term) { return equalFolded(term.name, variable.name); };
            if (m_question.isWanted(variable.name) && !lingo::isKeyword(variable.name)
                && std::none_of(m_found.begin(), m_found.begin() + declared, isSame))
                m_found.push_back(variable);
        }
        addOwn({TermKind::Handler});
        addOthers({TermKind::Handler}, true);
        addBuiltIn({TermKind::Keyword, TermKind::Constant, TermKind::Function});
        addOthers({TermKind::Global});
        // As in `lash(anInstance)`, the older way to call a method.
        addOthers({TermKind::Handler}, false);
        addBuiltIn({TermKind::Unsupported});
    }

    void addProperties()
    {
        const std::string& owner = m_question.spot.owner;
        const bool isDot = m_question.spot.role == lingo::NameSpot::Role::AfterDot;
        const TermKind callable = isDot ? TermKind::Handler : TermKind::ScriptProperty;
        if (owner == "me") {
            addOwn({TermKind::ScriptProperty, callable});
            addNamed(TermKind::Property, "spriteNum", tr("The channel of the sprite that the behavior is on."));
        } else if (owner == "_movie") {
            addBuiltIn({TermKind::SystemProperty, TermKind::Function});
        } else {
            if (owner.empty() && !isDot)
                addBuiltIn({TermKind::SystemProperty});
            addBuiltIn({TermKind::Property, isDot ? TermKind::Method : TermKind::Property}, owner);
            // A sprite passes on to its behaviors what it does not know.
            if (owner.empty() || owner == "sprite") {
                addOwn({TermKind::ScriptProperty, callable});
                addOthers({TermKind::ScriptProperty, callable}, false);
            }
            if (owner.empty())
                addBuiltIn({TermKind::Function});
        }
        addBuiltIn({TermKind::Unsupported});
    }

    void addMembers()
    {
        for (const movie::Member* member : m_movie.members()) {
            if (!member->name.empty() && m_question.isWanted(member->name))
                addNamed(TermKind::Member, member->name,
                         tr("%1, member %2").arg(kindName(*member), QString::number(member->slot.number)),
                         member->as<movie::Script>() ? member->id : MemberId());
        }
    }

    void addNamed(TermKind kind, const std::string& name, const QString& help, MemberId script = {})
    {
        // Such a name cannot be written between quotes.
        if (name.find_first_of("\"\r\n") == std::string::npos && m_question.isWanted(name))
            m_found.push_back(
                {.kind = kind, .name = name, .usage = name, .help = help.toStdString(), .member = script});
    }

    void addBuiltIn(TermKinds kinds, const std::string& owner = {})
    {
        for (const lingo::Term& term : builtInTerms()) {
            if (isAmong(term.kind, kinds) && (owner.empty() || term.owner == owner) && m_question.isWanted(term.name))
                m_found.push_back(term);
        }
    }

    void addFrom(const movie::Member& member, TermKinds kinds)
    {
        for (const lingo::Term& term : m_terms.definitions(member)) {
            if (!isAmong(term.kind, kinds) || !m_question.isWanted(term.name))
                continue;
            // Nobody calls another script's event handlers, and there are a great many of them.
            if (term.kind == TermKind::Handler && member.id != m_question.script
                && isBuiltIn(foldCase(term.name), {TermKind::Event}))
                continue;
            lingo::Term& added = m_found.emplace_back(term);
            added.member = member.id;
            added.origin = member.displayName();
        }
    }

    void addOwn(TermKinds kinds)
    {
        if (const movie::Member* member = m_movie.member(m_question.script))
            addFrom(*member, kinds);
    }

    void addOthers(TermKinds kinds, std::optional<bool> areMovieScripts = {})
    {
        for (const movie::Member* member : m_movie.members()) {
            const bool isMovieScript = member->isScript(movie::ScriptType::Movie);
            if (member->script && member->id != m_question.script
                && areMovieScripts.value_or(isMovieScript) == isMovieScript)
                addFrom(*member, kinds);
        }
    }

    MovieTerms& m_terms;
    const movie::Movie& m_movie;
    const Question& m_question;
    std::vector<lingo::Term> m_found;
};

const std::vector<lingo::Term>& MovieTerms::definitions(const movie::Member& member)
{
    Reading& reading = m_readings[member.id];
    const std::shared_ptr<const std::string> source = member.script ? member.script->bytes : nullptr;
    if (reading.source != source)
        reading = {source, source ? lingo::definitionsIn(*source) : std::vector<lingo::Term>()};
    return reading.terms;
}

std::vector<lingo::Term> MovieTerms::find(const movie::Movie& movie, const Question& question)
{
    std::erase_if(m_readings, [&](const auto& reading) { return !movie.member(reading.first); });
    return Search(*this, movie, question).run();
}

} // namespace footlight::views
