#include "model/builder/Reader.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Names.h"
#include "model/builder/Patterns.h"
#include "model/builder/SourceLines.h"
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

bool isPlainly(const SourceLine& line, std::string_view code)
{
    return !line.hasComment && matchPattern(code, line.tokens);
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

/// Without the first and the last.
Lines insideOf(Lines lines)
{
    return lines.subspan(1, lines.size() - 2);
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
        if (!phraseTitled(text->substr(start, end - start)))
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
    return std::ranges::any_of(helpers(), isSame, &Helper::text) || isSame(attachAnywhere) || isSame(attachToSprites)
           || isSame(refusalOfFrames);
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
                m_handlers.push_back(handler);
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
            std::string text;
            for (const std::string& comment : std::exchange(comments, {}))
                text.append(comment).append("\n");
            m_behavior.typed.handlers.push_back({name, text + textOf(handler)});
        }
        moveToPreamble(comments);
        return {};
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

    /// A rule ends with its outermost “end if”; what was typed after that makes another.
    Rule takeRule(Statements& statements, const Step& plain, const Phrase* named)
    {
        Rule rule{plain};
        for (const Phrase& phrase : phrases()) {
            const bool isLikely = named ? &phrase == named : phrase.id != "keyHeld";
            if (isLikely && phrase.role == Role::Event && !phrase.lingo.empty()
                && phrase.handler == plain.phrase->handler && readBlock(statements.front(), phrase, rule)) {
                statements = statements.subspan(1);
                return rule;
            }
        }
        for (bool isClosed = false; !isClosed && !statements.empty(); statements = statements.subspan(1)) {
            if (!rule.steps.empty() && named && !named->lingo.empty() && statements.front().size() > 1)
                break;
            isClosed = readCondition(statements.front(), rule);
            if (!isClosed)
                rule.steps.push_back(actionIn(statements.front()));
        }
        return rule;
    }

    bool readCondition(Lines statement, Rule& rule)
    {
        return std::ranges::any_of(phrases(), [&](const Phrase& phrase) {
            return phrase.role == Role::Condition && readBlock(statement, phrase, rule);
        });
    }

    /// Reads an `if` with no `else` that makes this phrase's test.
    bool readBlock(Lines block, const Phrase& phrase, Rule& rule)
    {
        if (block.size() < 2 || !isPlainly(block.back(), "end if"))
            return false;
        const Words claimed = m_claimed;
        const std::optional<Step> test = match(block.front(), phrase, "if " + std::string(phrase.lingo) + " then");
        const auto inner = test ? statementsIn(insideOf(block)) : std::nullopt;
        if (!test || !inner) {
            m_claimed = claimed;
            return false;
        }
        (phrase.role == Role::Event ? rule.event : rule.steps.emplace_back()) = *test;
        for (const Lines& statement : *inner) {
            if (&statement != &inner->back() || !readCondition(statement, rule))
                rule.steps.push_back(actionIn(statement));
        }
        return true;
    }

    Step actionIn(Lines statement)
    {
        for (const Phrase& phrase : phrases()) {
            if (statement.size() > 1 || phrase.role != Role::Action || phrase.id == typedLingo)
                continue;
            if (std::optional<Step> step = match(statement.front(), phrase, phrase.lingo))
                return *std::move(step);
        }
        return {findPhrase(typedLingo), {Filling{{textOf(statement)}}}};
    }

    std::optional<Step> match(const SourceLine& line, const Phrase& phrase, std::string_view pattern)
    {
        std::vector<std::optional<Filling>> found(phrase.blanks.size());
        const auto take = [&](char gap, Tokens& tokens) {
            if (gap == 'r')
                return std::exchange(tokens, tokens.subspan(1)).front().kind == lingo::Token::Kind::Symbol;
            const std::optional<Filling> filling = takeFilling(tokens, phrase.blanks[gap - '0']);
            const std::optional<Filling> before = std::exchange(found[gap - '0'], filling);
            return filling && (!before || before == filling);
        };
        if (line.hasComment || !matchPattern(pattern, line.tokens, take))
            return std::nullopt;
        Step step{&phrase};
        for (const std::optional<Filling>& filling : found) {
            step.fillings.push_back(filling.value_or(Filling{}));
            if (step.fillings.back().label)
                m_claimed.insert(foldCase(step.fillings.back().property));
        }
        return step;
    }

    std::optional<Filling> takeFilling(Tokens& tokens, const Blank& blank) const
    {
        if (Tokens rest = tokens; blank.use == Blank::Use::Value) {
            if (const std::optional<Literal> constant = takeConstant(rest, blank.spec)) {
                tokens = rest;
                return Filling{*constant};
            }
        }
        const lingo::Token& word = std::exchange(tokens, tokens.subspan(1)).front();
        if (word.kind != lingo::Token::Kind::Word)
            return std::nullopt;
        if (blank.use == Blank::Use::Handler) {
            const bool isUsable = !isTakenHandlerName(word.text) && identifierFrom(word.text) == word.text;
            return isUsable ? std::optional(Filling{{word.text}}) : std::nullopt;
        }
        if (blank.use != Blank::Use::Variable)
            return parameterNamed(word.text, blank.spec);
        const std::string name = unprefixedName(word.text);
        const bool isGlobal = std::ranges::any_of(
            m_behavior.typed.globals, [&](const std::string& global) { return equalFolded(global, word.text); });
        return isGlobal && prefixedName('g', name) == word.text && !isKitVariable(name) ? std::optional(Filling{{name}})
                                                                                        : std::nullopt;
    }

    /// A parameter belongs to the first blank that uses it, and only if its setting is as that blank would write it.
    std::optional<Filling> parameterNamed(const std::string& property, const PropertySpec& spec) const
    {
        Filling filling;
        std::string_view line;
        const auto take = [&](char gap, Tokens& tokens) {
            if (gap == 'p') {
                filling.property = std::exchange(tokens, tokens.subspan(1)).front().text;
                return equalFolded(filling.property, property);
            }
            if (gap == 'x') {
                filling.typedOptions = line.substr(tokens.front().offset, tokens.back().offset - tokens.front().offset);
                tokens = tokens.last(1);
                return filling.typedOptions.empty()
                       || (filling.typedOptions[0] == ',' && filling.typedOptions.find('\n') == std::string::npos);
            }
            if (gap == 'l')
                return (filling.label = takeString(tokens)).has_value();
            const std::optional<Literal> value = takeConstant(tokens, spec);
            filling.value = value.value_or(Literal{});
            return value.has_value();
        };
        const auto describes = [&](Lines setting) {
            line = setting.front().text;
            return !setting.front().hasComment && matchPattern(settingPattern(spec), setting.front().tokens, take);
        };
        if (m_claimed.contains(foldCase(property)) || std::ranges::none_of(m_settings, describes))
            return std::nullopt;
        if (filling.label && filling.label->ends_with(':'))
            filling.label->pop_back();
        return filling;
    }

    /// Keeps the declarations and settings that no rule accounts for, and those that typed lines would miss if the
    /// rule went.
    void keepWhatIsNeeded()
    {
        Handwriting& typed = m_behavior.typed;
        Words mentioned;
        Words accounted = m_claimed;
        for (const Handwriting::Piece& handler : typed.handlers)
            mentioned.merge(wordsIn(handler.text));
        for (const std::string& line : typed.preamble)
            mentioned.merge(wordsIn(line));
        forEachFilling(m_behavior, [&](const Blank& blank, const Filling& filling) {
            if (blank.use == Blank::Use::Lingo)
                mentioned.merge(wordsIn(*filling.value.as<std::string>()));
            else if (blank.use == Blank::Use::Variable)
                accounted.insert(foldCase(prefixedName('g', *filling.value.as<std::string>())));
        });
        Words seen;
        for (const Lines setting : m_settings) {
            const SourceLine& line = setting.front();
            const bool isEntry = line.key(0) == "settings" && line.key(3) == "]" && line.key(4) == "=";
            const std::string name = isEntry ? foldCase(line.tokens[2].text) : "";
            const bool isRules = m_claimed.contains(name) && seen.insert(name).second;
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
    std::vector<Lines> m_settings;
    std::vector<std::string> m_pendingComments;
    std::map<int, std::vector<std::string>> m_comments; ///< Those just above each handler, by its line.
    Words m_claimed; ///< The parameters that blanks have taken.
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
