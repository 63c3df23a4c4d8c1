#include "model/builder/Writer.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Names.h"
#include "model/builder/Patterns.h"
#include "model/builder/SourceLines.h"
#include "model/runtime/play/Parameters.h"

namespace footlight::builder {

namespace {

/// A default cannot hold an id, so it holds the name that finds the same thing.
Literal byName(const Literal& value, const PropertySpec& spec, const movie::Movie& movie)
{
    if (const auto* id = value.as<SpanId>()) {
        const movie::Span* span = movie.span(*id);
        const movie::Member* member = span ? movie.member(span->memberAt(span->start)) : nullptr;
        const std::string name = span && !span->name.empty() ? span->name : member ? member->name : "";
        return name.empty() ? spec.defaultValue : Literal{name};
    }
    if (spec.kind != PropertyKind::Member || value.as<std::string>() || value.as<Literal::Symbol>())
        return value;
    const movie::Member* member = value.as<MemberId>() ? movie.member(*value.as<MemberId>()) : nullptr;
    return member && !member->name.empty() ? Literal{member->name} : spec.defaultValue;
}

std::string summaryOf(const Rule& rule)
{
    std::string text(rule.event.phrase->title);
    for (const Step& step : rule.steps) {
        if (step.phrase->id == endPhrase)
            continue;
        const char* const pause = step.phrase->role != Role::Action ? "; " : ", ";
        text.append(&step == rule.steps.data() ? ": " : pause).append(1, asciiLower(step.phrase->title[0]));
        text.append(step.phrase->title.substr(1));
    }
    return text + '.';
}

class ScriptWriter {
public:
    ScriptWriter(const Behavior& behavior, const movie::Movie& movie)
        : m_behavior(withNamedParameters(behavior))
        , m_movie(movie)
    {
    }

    std::string script()
    {
        for (std::size_t index = 0; index < m_behavior.rules.size(); ++index) {
            addRule(m_behavior.rules[index], std::to_string(index + 1));
        }
        std::string others;
        for (const Handwriting::Piece& handler : m_behavior.typed.handlers)
            others.append("\n").append(handler.text).append("\n");
        Words used = wordsIn(ruleHandlers() + others);
        for (const Helper& helper : helpers()) {
            if (used.contains(foldCase(helper.name)))
                others += unlessTyped(helper.name, helper.text);
        }
        const auto isForBumps
            = [](const Handwriting::Piece& body) { return equalFolded(body.name, bumpListener.name); };
        if (used.contains("beginstotouch") && !m_behavior.typed.hasHandler("beginsToTouch")
            && std::ranges::none_of(m_bodies, isForBumps))
            others += unlessTyped(bumpListener.name, bumpListener.text);
        addChores(ruleHandlers() + others);
        const std::string code = ruleHandlers() + others;
        return heading(wordsIn(code)) + code + '\n' + settings() + descriptions();
    }

private:
    std::string constant(const Literal& value) const
    {
        const auto* text = value.as<std::string>();
        return runtime::literalText(m_movie, text ? Literal{withLineEnds(*text, '\r')} : value);
    }

    std::string fillingText(const Blank& blank, const Filling& filling) const
    {
        if (!filling.formula.empty()) {
            const Step& formula = filling.formula.front();
            const bool isForText = blank.spec.kind == PropertyKind::String || blank.spec.kind == PropertyKind::Key;
            return isForText && formula.phrase->gives != PropertyKind::String ? "asText(" + codeOf(formula) + ')'
                                                                              : codeOf(formula);
        }
        const std::string text = variableKeyIn(filling.value);
        switch (blank.use) {
        case Blank::Use::Variable:
            return filling.value.as<Literal::Symbol>() ? "sprite(spriteNum).variables[#" + identifierFrom(text) + ']'
                                                       : prefixedName('g', text);
        case Blank::Use::SpriteVariable:
            return '#' + identifierFrom(text);
        case Blank::Use::Handler:
            return identifierFrom(text);
        case Blank::Use::Lingo:
            return withLineEnds(text, '\n');
        default:
            return filling.label ? filling.property : constant(filling.value);
        }
    }

    /// `number` is that of the rule for an event, and the depth for a repeat.
    std::string codeOf(const Step& step, const std::string& number = {}) const
    {
        return fillPattern(step.phrase->lingo, [&](char gap) {
            if (gap == 'r' || gap == 'c')
                return (gap == 'r' ? "#rule" : "round") + number;
            return fillingText(step.phrase->blanks[gap - '0'], step.fillings[gap - '0']);
        });
    }

    /// Takes the conditions that are joined to the one at `index`, and leaves that at the last of them.
    std::string testOf(std::span<const Step> steps, std::size_t& index) const
    {
        const auto goesOn = [&] { return index + 1 < steps.size() && isJoined(steps, index + 1); };
        if (!goesOn() && !steps[index].isNegated)
            return codeOf(steps[index]);
        for (std::string test;; ++index) {
            test.append(steps[index].isNegated ? "not (" : "(").append(codeOf(steps[index])).append(")");
            if (!goesOn())
                return test;
            test += steps[index + 1].join == Step::Join::And ? " and " : " or ";
        }
    }

    std::string stepsText(std::span<const Step> steps) const
    {
        const std::vector<int> depths = depthsOf(steps);
        std::string text;
        std::vector<const char*> ends;
        const auto closeDownTo = [&](std::size_t depth) {
            for (; ends.size() > depth; ends.pop_back())
                text += indented(ends.back(), ends.size() - 1);
        };
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Phrase& phrase = *steps[index].phrase;
            if (depths[index] < 0)
                continue;
            const auto depth = static_cast<std::size_t>(depths[index]);
            closeDownTo(phrase.id == otherwisePhrase ? depth + 1 : depth);
            if (phrase.role == Role::Condition)
                text += indented("if " + testOf(steps, index) + " then", depth);
            else if (phrase.id != endPhrase)
                text += indented(codeOf(steps[index], std::to_string(depth + 1)), depth);
            if (phrase.role == Role::Condition || phrase.isRepeat())
                ends.push_back(phrase.isRepeat() ? "end repeat" : "end if");
        }
        closeDownTo(0);
        return text;
    }

    void addRule(const Rule& rule, const std::string& number)
    {
        std::string sleeper = fillPattern(sleeperName, [&](char) { return number; });
        std::string text = rule.sleeps() ? indented(fillPattern(sleeperCall, [&](char) { return sleeper; }), 0)
                                         : stepsText(rule.steps);
        if (const std::string test = codeOf(rule.event, number); !test.empty())
            text = "if " + test + " then\n" + indented(text, 1) + "end if";
        std::string& body = bodyOf(handlerOf(rule));
        body.append(body.empty() ? "" : "\n")
            .append(indented("-- Rule " + number + ": " + std::string(rule.event.phrase->title) + '\n' + text, 1));
        if (rule.sleeps())
            bodyOf(sleeper) = indented(stepsText(rule.steps), 1);
    }

    std::string& bodyOf(std::string_view handler)
    {
        const auto found = std::ranges::find_if(
            m_bodies, [&](const Handwriting::Piece& body) { return equalFolded(body.name, handler); });
        return found != m_bodies.end() ? found->text
                                       : m_bodies.emplace_back(Handwriting::Piece{std::string(handler)}).text;
    }

    void addChores(const std::string& code)
    {
        for (const Chore& chore : chores) {
            if (code.find(chore.cause) != std::string::npos && !m_behavior.typed.hasHandler(chore.handler)) {
                std::string& body = bodyOf(chore.handler);
                body.insert(chore.handler == "endSprite" ? body.size() : 0, indented(chore.line, 1));
            }
        }
    }

    std::string ruleHandlers() const
    {
        std::string text;
        for (const Handwriting::Piece& body : m_bodies)
            text.append("\non ").append(body.name).append(" me\n").append(body.text).append("end\n");
        return text;
    }

    std::string unlessTyped(std::string_view name, std::string_view handler) const
    {
        return m_behavior.typed.hasHandler(name) ? "" : std::string("\n").append(handler).append("\n");
    }

    std::string heading(const Words& used) const
    {
        std::string preamble;
        Words declared;
        for (const std::string& line : m_behavior.typed.preamble) {
            preamble.append(line).append("\n");
            if (Words words = wordsIn(line); words.contains("property") || words.contains("global"))
                declared.merge(words);
        }
        std::string globals;
        std::string properties;
        std::string parameters;
        const auto declare = [&](std::string& list, std::string_view name) {
            if (declared.insert(foldCase(name)).second)
                list.append(list.empty() ? "" : ", ").append(name);
        };
        const auto declareUsed = [&](std::string& list, std::span<const std::string_view> names) {
            for (const std::string_view name : names) {
                if (used.contains(foldCase(name)))
                    declare(list, name);
            }
        };
        declareUsed(globals, helperGlobals);
        declareUsed(properties, helperProperties);
        forEachFilling(m_behavior, [&](const Blank& blank, const Filling& filling) {
            if ((blank.use == Blank::Use::Variable && filling.value.as<std::string>()) || filling.label)
                declare(filling.label ? parameters : globals, fillingText(blank, filling));
        });
        for (const std::string& name : m_behavior.typed.globals)
            declare(globals, name);
        for (const std::string& name : m_behavior.typed.properties)
            declare(properties, name);

        const auto line
            = [](const char* word, const std::string& list) { return list.empty() ? "" : word + list + '\n'; };
        const std::string declarations
            = line("global ", globals) + line("property ", properties) + line("property ", parameters);
        return std::string(headline) + '\n' + preamble + (declarations.empty() ? "" : "\n") + declarations;
    }

    std::string settings() const
    {
        std::string body;
        Words written;
        forEachFilling(m_behavior, [&](const Blank& blank, const Filling& filling) {
            if (!filling.label)
                return;
            written.insert(foldCase(filling.property));
            const auto fill = [&](char gap) -> std::string {
                if (gap == 'q')
                    return std::string(blank.use == Blank::Use::Reference && blank.spec.kind != PropertyKind::Marker
                                           ? requiredOption
                                           : "");
                if (gap == 'x' || gap == 'p')
                    return gap == 'x' ? filling.typedOptions : '#' + filling.property;
                return constant(gap == 'l' ? Literal{*filling.label + ':'}
                                           : byName(filling.value, blank.spec, m_movie));
            };
            body += indented(fillPattern(settingPattern(blank.specFor(filling.value)), fill), 1);
        });
        for (const Handwriting::Piece& setting : m_behavior.typed.settings) {
            if (!written.contains(foldCase(setting.name)))
                body += indented(setting.text, 1);
        }
        return body.empty()
                   ? ""
                   : "\non getPropertyDescriptionList me\n  settings = [:]\n" + body + "  return settings\nend\n";
    }

    std::string descriptions() const
    {
        std::string text;
        if (!m_behavior.rules.empty()) {
            std::string all;
            for (const Rule& rule : m_behavior.rules)
                all.append(all.empty() ? "" : " & RETURN & \\\n    ").append(constant({summaryOf(rule)}));
            const std::string first = constant({summaryOf(m_behavior.rules.front())});
            text += unlessTyped("getBehaviorTooltip", "on getBehaviorTooltip me\n  return " + first + "\nend");
            text += unlessTyped("getBehaviorDescription", "on getBehaviorDescription me\n  return " + all + "\nend");
        }
        const bool isForSprites = needsSprite(m_behavior);
        text += unlessTyped("isOKToAttach", isForSprites ? attachToSprites : attachAnywhere);
        return text + (isForSprites ? unlessTyped("getRefusalReason", refusalOfFrames) : "");
    }

    Behavior m_behavior;
    const movie::Movie& m_movie;
    std::vector<Handwriting::Piece> m_bodies; ///< Of the handlers that hold rules.
};

} // namespace

std::string writeScript(const Behavior& behavior, const movie::Movie& movie)
{
    return ScriptWriter(behavior, movie).script();
}

} // namespace footlight::builder
