#include "model/builder/Reader.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Names.h"
#include "model/builder/Patterns.h"
#include "model/builder/SourceLines.h"
#include "model/builder/StepReader.h"
#include "model/lingo/syntax/Parser.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace footlight::builder {

namespace {

using Statements = std::span<const Lines>;

Error unreadable(int line, const std::string& reason)
{
    return {"Line " + std::to_string(line) + " cannot be read as a rule. " + reason};
}

bool opensHandler(const SourceLine& line)
{
    return line.key(0) == "on" && line.tokens.size() > 1 && line.tokens[1].kind == lingo::Token::Kind::Word;
}

bool closesHandler(const SourceLine& line)
{
    const std::string_view what = line.key(1);
    return line.key(0) == "end" && what != "if" && what != "repeat" && what != "case" && what != "tell";
}

const Phrase* phraseTitled(std::string_view title)
{
    const auto found
        = std::ranges::find_if(phrases(), [&](const Phrase& phrase) { return equalFolded(phrase.title, title); });
    return found == phrases().end() ? nullptr : &*found;
}

/// The comment that begins a rule.
struct RuleHeading {
    int number = 0;
    const Phrase* event = nullptr;
};

RuleHeading headingIn(const SourceLine& line)
{
    constexpr std::string_view start = "-- Rule ";
    const std::string_view text = line.trimmed();
    RuleHeading heading;
    if (!text.starts_with(start))
        return heading;
    const char* const end = std::to_address(text.end());
    const std::string_view rest(std::from_chars(&text[start.size()], end, heading.number).ptr, end);
    const Phrase* phrase = rest.starts_with(": ") ? phraseTitled(rest.substr(2)) : nullptr;
    heading.event = phrase && phrase->role == Role::Event ? phrase : nullptr;
    return heading;
}

/// The descriptions in movies of format 1 have these too.
constexpr const char* firstVersionTitles[] = {"If a variable is a number",
                                              "If a variable is not a number",
                                              "If a variable has reached a number",
                                              "If a variable is below a number",
                                              "Wait for a click",
                                              "Wait for a key",
                                              "Wait for a time"};

/// Whether the handler gives only phrases' titles, so that nobody's words go when it is written afresh.
bool isWrittenSummary(Lines handler)
{
    std::optional<std::string> text;
    const auto take = [&](char, Tokens& tokens) { return (text = takeString(tokens)).has_value(); };
    if (handler.size() != 3 || std::ranges::any_of(handler, &SourceLine::hasComment)
        || !matchPattern("return {0}", handler[1].tokens, take) || !text)
        return false;
    constexpr std::string_view marks = ":;,.\n ";
    for (std::size_t start = 0; start < text->size();) {
        const std::size_t end = text->find_first_of(":;,.", start);
        const std::string title = text->substr(start, end - start);
        if (!phraseTitled(title)
            && std::ranges::none_of(firstVersionTitles, [&](const char* old) { return equalFolded(old, title); }))
            return false;
        start = text->find_first_not_of(marks, end);
    }
    return true;
}

bool isWrittenAnyway(Lines handler)
{
    const std::string text = textOf(handler);
    const auto isSame = [&](std::string_view other) { return isSameLingo(text, other); };
    if (handler.front().key(1) == "getbehaviortooltip" || handler.front().key(1) == "getbehaviordescription")
        return isWrittenSummary(handler);
    return std::ranges::any_of(helpers(), isSame, &Helper::text)
           || std::ranges::any_of(helpers(), isSame, &Helper::versionOneText) || isSame(bumpListener.text)
           || isSame(attachAnywhere) || isSame(attachToSprites) || isSame(refusalOfFrames);
}

class ScriptReader {
public:
    Result<Behavior> read(Lines lines)
    {
        if (const Result<void> divided = divide(lines); !divided)
            return divided.error();
        for (const Lines handler : m_handlers) {
            if (const Result<void> done = readHandler(handler); !done)
                return done.error();
        }
        for (const Lines uncalled : m_sleepers)
            keepTyped(uncalled);
        std::ranges::stable_sort(m_rules, {}, &std::pair<int, Rule>::first);
        for (auto& [number, rule] : m_rules)
            m_behavior.rules.push_back(std::move(rule));
        keepWhatIsNeeded();
        return m_behavior;
    }

private:
    /// Sorts the top level into handlers, settings, declarations and the rest.
    Result<void> divide(Lines lines)
    {
        for (std::size_t length = 1; !lines.empty(); lines = lines.subspan(length)) {
            length = 1;
            if (!opensHandler(lines.front())) {
                readOuterLine(lines.front());
                continue;
            }
            while (length < lines.size() && !closesHandler(lines[length]) && !opensHandler(lines[length]))
                ++length;
            if (length == lines.size() || !closesHandler(lines[length]))
                return unreadable(lines.front().number, translated("This handler has no “end”."));
            const Lines handler = lines.first(++length);
            m_comments[handler.front().number] = std::exchange(m_pendingComments, {});
            if (handler.front().key(1) != "getpropertydescriptionlist")
                (isSleeper(handler) ? m_sleepers : m_handlers).push_back(handler);
            else if (const Result<void> done = readSettings(handler); !done)
                return done;
        }
        moveToPreamble(m_pendingComments);
        return {};
    }

    void moveToPreamble(std::vector<std::string>& comments)
    {
        std::ranges::move(std::exchange(comments, {}), std::back_inserter(m_behavior.typed.preamble));
    }

    void readOuterLine(const SourceLine& line)
    {
        if (line.tokens.empty() && line.hasComment) {
            if (line.trimmed() != headline)
                m_pendingComments.push_back(line.text);
            return;
        }
        moveToPreamble(m_pendingComments);
        const bool isGlobal = line.key(0) == "global";
        const bool isDeclaration = isGlobal || line.key(0) == "property";
        for (std::size_t index = 1; isDeclaration && index < line.tokens.size(); ++index) {
            if (line.tokens[index].kind == lingo::Token::Kind::Word)
                (isGlobal ? m_behavior.typed.globals : m_behavior.typed.properties).push_back(line.tokens[index].text);
        }
        if (isDeclaration ? line.hasComment : !line.isBlank())
            m_behavior.typed.preamble.push_back(line.text);
    }

    Result<void> readSettings(Lines handler)
    {
        const auto statements = statementsIn(insideOf(handler));
        if (!statements || statements->size() < 2 || !m_settings.empty() || !hasPlainEnds(handler)
            || !isPlainly(statements->front().front(), "settings = [:]")
            || !isPlainly(statements->back().front(), "return settings"))
            return unreadable(
                handler.front().number,
                translated("This handler must begin with “settings = [:]” and end with “return settings”."));
        m_settings.assign(statements->begin() + 1, statements->end() - 1);
        moveToPreamble(m_comments[handler.front().number]);
        return {};
    }

    static bool hasPlainEnds(Lines handler)
    {
        return isPlainly(handler.front(), "on " + handler.front().tokens[1].text + " me") && !handler.back().hasComment;
    }

    static const Phrase* plainEventOf(std::string_view handler)
    {
        const auto found = std::ranges::find_if(phrases(), [&](const Phrase& phrase) {
            return phrase.lingo.empty() && equalFolded(phrase.handler, handler);
        });
        return found == phrases().end() ? nullptr : &*found;
    }

    Result<void> readHandler(Lines handler)
    {
        const std::string& name = handler.front().tokens[1].text;
        std::vector<std::string>& comments = m_comments[handler.front().number];
        const bool hasRules
            = std::ranges::any_of(handler, [](const SourceLine& line) { return headingIn(line).event; });
        const auto statements = hasPlainEnds(handler) && (hasRules || plainEventOf(name))
                                    ? statementsIn(insideOf(handler))
                                    : std::nullopt;
        if (statements) {
            readRules(name, *statements);
        } else if (hasRules) {
            return unreadable(handler.back().hasComment ? handler.back().number : handler.front().number,
                              translated("A handler with rules must be “on %1 me”, whole statements and “end”, with "
                                         "nothing after those two.",
                                         name));
        } else if (!isWrittenAnyway(handler)) {
            keepTyped(handler);
        }
        moveToPreamble(comments);
        return {};
    }

    void keepTyped(Lines handler)
    {
        std::string text;
        for (const std::string& comment : std::exchange(m_comments[handler.front().number], {}))
            text.append(comment).append("\n");
        m_behavior.typed.handlers.push_back({handler.front().tokens[1].text, text + textOf(handler)});
    }

    void readRules(const std::string& handler, std::vector<Lines> all)
    {
        std::erase_if(all, [&](Lines statement) {
            return std::ranges::any_of(chores, [&](const Chore& chore) {
                return equalFolded(chore.handler, handler) && isSameLingo(statement.front().text, chore.line);
            });
        });
        Step plain = Step::of(plainEventOf(handler) ? *plainEventOf(handler) : *findPhrase("message"));
        if (!plain.fillings.empty())
            plain.fillings[0].value = {handler};

        // Rules run in the order of their numbers, so within a handler these must not fall.
        int number = 0;
        for (Statements rest = all; !rest.empty();) {
            const RuleHeading heading = headingIn(rest.front().front());
            number = std::max(number, heading.number);
            rest = rest.subspan(heading.event ? 1 : 0);
            const auto next = std::ranges::find_if(rest, [](Lines each) { return headingIn(each.front()).event; });
            Statements own(rest.begin(), next);
            rest = rest.subspan(own.size());
            if (own.empty())
                m_rules.emplace_back(number, Rule{plain});
            while (!own.empty())
                m_rules.emplace_back(number, takeRule(own, plain, heading.event));
        }
    }

    /// A rule whose event has a test ends with that block; what was typed after it makes another.
    Rule takeRule(Statements& statements, const Step& plain, const Phrase* named)
    {
        for (const Phrase& phrase : phrases()) {
            const bool isLikely = (named ? &phrase == named : phrase.id != "keyHeld") && phrase.role == Role::Event
                                  && !phrase.lingo.empty() && phrase.handler == plain.phrase->handler;
            if (const std::optional<Step> event
                = isLikely ? m_steps.readEvent(statements.front(), phrase) : std::nullopt) {
                const Lines block = std::exchange(statements, statements.subspan(1)).front();
                return {*event, stepsIn(statementsIn(insideOf(block)).value_or(std::vector<Lines>()))};
            }
        }
        std::size_t count = 1;
        while (count < statements.size() && (!named || named->lingo.empty() || statements[count].size() <= 1))
            ++count;
        return {plain, stepsIn(std::exchange(statements, statements.subspan(count)).first(count))};
    }

    std::vector<Step> stepsIn(Statements statements)
    {
        std::vector<Step> steps;
        for (const Lines statement : statements) {
            const std::optional<std::vector<Lines>> sleeping = takeSleeperCalledBy(statement);
            for (const Lines each : sleeping.value_or(std::vector{statement}))
                m_steps.read(each, steps);
        }
        while (!steps.empty() && steps.back().phrase->id == endPhrase)
            steps.pop_back();
        return steps;
    }

    static bool isSleeper(Lines handler)
    {
        return handler.front().tokens[1].text.starts_with(sleeperName.substr(0, sleeperName.find('{')));
    }

    /// The statements of the handler, which is then no longer one of the script's.
    std::optional<std::vector<Lines>> takeSleeperCalledBy(Lines statement)
    {
        const auto called = std::ranges::find_if(m_sleepers, [&](Lines handler) {
            return isPlainly(statement.front(),
                             fillPattern(sleeperCall, [&](char) { return handler.front().tokens[1].text; }));
        });
        auto statements
            = called != m_sleepers.end() && hasPlainEnds(*called) ? statementsIn(insideOf(*called)) : std::nullopt;
        if (statements) {
            moveToPreamble(m_comments[called->front().number]);
            m_sleepers.erase(called);
        }
        return statements;
    }

    /// Keeps the declarations and settings that no rule accounts for, and those that typed lines would miss if the
    /// rule went.
    void keepWhatIsNeeded()
    {
        Handwriting& typed = m_behavior.typed;
        Words mentioned;
        Words accounted = m_steps.claimed();
        for (const Handwriting::Piece& handler : typed.handlers)
            mentioned.merge(wordsIn(handler.text));
        for (const std::string& line : typed.preamble)
            mentioned.merge(wordsIn(line));
        forEachFilling(m_behavior, [&](const Blank& blank, const Filling& filling) {
            if (blank.use == Blank::Use::Lingo)
                mentioned.merge(wordsIn(*filling.value.as<std::string>()));
            else if (blank.use == Blank::Use::Variable)
                accounted.insert(foldCase(prefixedName('g', variableKeyIn(filling.value))));
        });
        Words seen;
        for (const Lines setting : m_settings) {
            const SourceLine& line = setting.front();
            const bool isEntry = line.key(0) == "settings" && line.key(3) == "]" && line.key(4) == "=";
            const std::string name = isEntry ? foldCase(line.tokens[2].text) : "";
            const bool isRules = m_steps.claimed().contains(name) && seen.insert(name).second;
            if (!isRules || mentioned.contains(name))
                typed.settings.push_back({isRules ? name : "", textOf(setting)});
        }
        const auto dropWritten = [&](std::vector<std::string>& names, std::span<const std::string_view> automatic) {
            std::erase_if(names, [&](const std::string& name) {
                return std::ranges::count(automatic, name) > 0
                       || (accounted.contains(foldCase(name)) && !mentioned.contains(foldCase(name)));
            });
        };
        dropWritten(typed.globals, helperGlobals);
        dropWritten(typed.properties, helperProperties);
    }

    Behavior m_behavior;
    std::vector<std::pair<int, Rule>> m_rules; ///< With the numbers in their comments.
    std::vector<Lines> m_handlers;
    std::vector<Lines> m_sleepers;
    std::vector<Lines> m_settings;
    std::vector<std::string> m_pendingComments;
    std::map<int, std::vector<std::string>> m_comments; ///< Those just above each handler, by its line.
    StepReader m_steps{m_behavior.typed.globals, m_settings};
};

} // namespace

bool isMadeFromMenus(std::string_view script)
{
    return script.find(headline.substr(0, headline.find('.'))) != std::string_view::npos;
}

Result<Behavior> readScript(std::string_view script)
{
    for (const Diagnostic& problem : lingo::parseScript(script).diagnostics) {
        if (problem.severity == Severity::Error)
            return unreadable(problem.line, problem.message);
    }
    return ScriptReader().read(sourceLines(script));
}

} // namespace footlight::builder
