#include "model/runtime/checks/Reach.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Lexer.h"
#include "model/runtime/play/Parameters.h"

#include <algorithm>
#include <map>
#include <set>

namespace footlight::runtime {

namespace {

/// Where a script can send the playhead, apart from markers.
struct ScriptJumps {
    bool alwaysHolds = false;
    std::set<Frame> frames;
    std::set<std::string> names; ///< Folded: the variables that it goes to.
    bool isUnknown = false;
};

/// `line` is what follows a `go` or a `play`.
void noteJump(ScriptJumps& jumps, std::span<const lingo::Token> line)
{
    using Kind = lingo::Token::Kind;
    const auto isFiller
        = [](const lingo::Token& token) { return token.key == "to" || token.key == "(" || token.key == "frame"; };
    while (isFiller(line.front()))
        line = line.subspan(1);
    const std::size_t length = line[0].key == "the" && line[1].key == "frame" ? 2 : 1;
    const lingo::Token& target = line.front();
    constexpr std::string_view elsewhere[] = {"movie", "done", "next", "previous", "loop"};
    if (target.kind == Kind::End || std::ranges::count(elsewhere, target.key) > 0)
        return;
    const lingo::Token& after = line[length];
    if (after.kind != Kind::LineEnd && after.key != ")" && after.key != "of" && after.key != "else")
        jumps.isUnknown = true;
    else if (target.kind == Kind::Integer)
        jumps.frames.insert(toCoordinate(target.number));
    else if (target.kind == Kind::Word && length == 1)
        jumps.names.insert(target.key);
}

ScriptJumps jumpsIn(std::string_view source)
{
    const std::vector<lingo::Token> tokens = lingo::tokenize(source);
    ScriptJumps jumps;
    std::string words;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string& key = tokens[index].key;
        const bool isOfMovie = index < 2 || tokens[index - 1].key != "." || tokens[index - 2].key == "_movie";
        if ((key == "go" || key == "play") && isOfMovie)
            noteJump(jumps, std::span(tokens).subspan(index + 1));
        jumps.isUnknown = jumps.isUnknown || key == "do";
        if (key != "me" && key != "to" && key != "(" && key != ")")
            words += key;
    }
    jumps.alwaysHolds = words.find("onexitframegotheframeend") != std::string::npos;
    return jumps;
}

class ReachFinder {
public:
    ReachFinder(const movie::Movie& movie, const SpecFinder& specsOf)
        : m_movie(movie)
    {
        for (const movie::Marker& marker : movie.score().markers())
            m_entries.insert(marker.frame);
        for (const movie::Member* member : movie.members()) {
            if (member->script)
                m_jumps[member->id] = jumpsIn(member->script->contents());
            if (member->script && !member->isScript(movie::ScriptType::Behavior))
                addEntries(m_jumps[member->id], {}, {});
        }
        for (const movie::Span* span : movie.score().spans()) {
            for (const movie::Attachment& attachment : span->behaviors) {
                const ScriptJumps& jumps = m_jumps[attachment.script];
                addEntries(jumps, attachment,
                           jumps.names.empty() ? std::span<const PropertySpec>() : specsOf(*span, attachment));
                if (span->channel == scriptChannel && jumps.alwaysHolds && movie.score().isChannelOn(scriptChannel))
                    m_holds[span->end] = span->start;
            }
        }
    }

    /// The frame at which the playhead stops short of the sprite.
    std::optional<Frame> holdBefore(const movie::Span& sprite) const
    {
        const Frame entry = *std::prev(m_entries.upper_bound(sprite.end));
        const auto hold = m_holds.lower_bound(entry);
        if (m_isUnknown || hold == m_holds.end() || std::max(hold->second, entry) >= sprite.start)
            return std::nullopt;
        return std::max(hold->second, entry);
    }

private:
    void addEntries(const ScriptJumps& jumps, const movie::Attachment& attachment, std::span<const PropertySpec> specs)
    {
        m_isUnknown = m_isUnknown || jumps.isUnknown;
        m_entries.insert(jumps.frames.begin(), jumps.frames.end());
        for (const std::string& name : jumps.names) {
            const auto spec
                = std::ranges::find_if(specs, [&](const PropertySpec& each) { return equalFolded(each.key, name); });
            if (spec == specs.end())
                m_isUnknown = true;
            else if (const std::optional<double> frame = presentValue(m_movie, attachment, *spec).number())
                m_entries.insert(toCoordinate(*frame));
        }
    }

    const movie::Movie& m_movie;
    std::map<MemberId, ScriptJumps> m_jumps;
    std::set<Frame> m_entries{1};
    std::map<Frame, Frame> m_holds; ///< The first frame of each, by its last.
    bool m_isUnknown = false;
};

} // namespace

std::vector<Unreached> unreachedSprites(const movie::Movie& movie, const SpecFinder& specsOf)
{
    std::vector<Unreached> unreached;
    if (movie.score().spansIn(scriptChannel).empty())
        return unreached;
    const ReachFinder finder(movie, specsOf);
    for (const movie::Span* span : movie.score().spans()) {
        if (const std::optional<Frame> hold = span->isSprite() ? finder.holdBefore(*span) : std::nullopt)
            unreached.push_back({span->id, *hold});
    }
    return unreached;
}

} // namespace footlight::runtime
