#include "model/builder/StepReader.h"

#include "model/base/Unicode.h"
#include "model/builder/Names.h"

#include <algorithm>
#include <utility>

namespace footlight::builder {

namespace {

/// Where the block's own `else` stands alone on a line, or its size if nowhere.
std::size_t placeOfElse(Lines inside)
{
    for (std::size_t index = 0; index < inside.size(); ++index) {
        if (isPlainly(inside[index], "else") && statementsIn(inside.first(index)))
            return index;
    }
    return inside.size();
}

bool takeKind(Tokens& tokens, lingo::Token::Kind kind)
{
    return std::exchange(tokens, tokens.subspan(1)).front().kind == kind;
}

} // namespace

bool isPlainly(const SourceLine& line, std::string_view code)
{
    return !line.hasComment && matchPattern(code, line.tokens);
}

Lines insideOf(Lines lines)
{
    return lines.subspan(1, lines.size() - 2);
}

StepReader::StepReader(const std::vector<std::string>& globals, const std::vector<Lines>& settings)
    : m_globals(globals)
    , m_settings(settings)
{
}

void StepReader::read(Lines statement, std::vector<Step>& steps)
{
    if (readCondition(statement, steps) || readRepeat(statement, steps))
        return steps.push_back(Step::of(*findPhrase(endPhrase)));
    for (const Phrase& phrase : phrases()) {
        if (statement.size() > 1 || phrase.role != Role::Action || phrase.id == typedLingo)
            continue;
        if (std::optional<Step> step = matchLine(statement.front(), phrase, phrase.lingo))
            return steps.push_back(*std::move(step));
    }
    steps.push_back({findPhrase(typedLingo), {Filling{{textOf(statement)}}}});
}

std::optional<Step> StepReader::readEvent(Lines block, const Phrase& event)
{
    if (block.size() < 2 || !isPlainly(block.back(), "end if") || !statementsIn(insideOf(block)))
        return std::nullopt;
    return matchLine(block.front(), event, "if " + std::string(event.lingo) + " then");
}

bool StepReader::readCondition(Lines block, std::vector<Step>& steps)
{
    if (block.size() < 2 || !isPlainly(block.back(), "end if"))
        return false;
    const Lines inside = insideOf(block);
    const std::size_t split = placeOfElse(inside);
    const auto first = statementsIn(inside.first(split));
    const auto second = statementsIn(inside.subspan(std::min(split + 1, inside.size())));
    const auto test = first && second ? testIn(block.front()) : std::nullopt;
    if (!test || !first || !second)
        return false;
    steps.insert(steps.end(), test->begin(), test->end());
    for (const Lines statement : *first)
        read(statement, steps);
    if (split < inside.size())
        steps.push_back(Step::of(*findPhrase(otherwisePhrase)));
    for (const Lines statement : *second)
        read(statement, steps);
    return true;
}

bool StepReader::readRepeat(Lines block, std::vector<Step>& steps)
{
    const auto inside
        = block.size() > 1 && isPlainly(block.back(), "end repeat") ? statementsIn(insideOf(block)) : std::nullopt;
    for (const Phrase& phrase : phrases()) {
        const std::optional<Step> step
            = inside && phrase.isRepeat() ? matchLine(block.front(), phrase, phrase.lingo) : std::nullopt;
        if (!step || !inside)
            continue;
        steps.push_back(*step);
        for (const Lines statement : *inside)
            read(statement, steps);
        return true;
    }
    return false;
}

/// One condition as it is, or any number in parentheses.
std::optional<std::vector<Step>> StepReader::testIn(const SourceLine& line)
{
    const auto takeCondition = [this](Tokens& tokens, const std::string& end) -> std::optional<Step> {
        for (const Phrase& phrase : phrases()) {
            Tokens rest = tokens;
            std::optional<Step> step = phrase.role == Role::Condition
                                           ? takeStep(rest, phrase, std::string(phrase.lingo) + end)
                                           : std::nullopt;
            if (step) {
                tokens = rest;
                return step;
            }
        }
        return std::nullopt;
    };
    Tokens tokens = line.tokens;
    if (line.hasComment || !takeLingo(tokens, "if"))
        return std::nullopt;
    m_formulas.clear();
    std::vector<Step> test;
    if (const std::optional<Step> alone = takeCondition(tokens, " then"))
        test.push_back(*alone);
    for (Step::Join join = Step::Join::None; test.empty() || join != Step::Join::None;) {
        const bool isNegated = takeLingo(tokens, "not");
        const std::optional<Step> step = takeLingo(tokens, "(") ? takeCondition(tokens, ")") : std::nullopt;
        if (!step)
            return std::nullopt;
        test.push_back({step->phrase, step->fillings, join, isNegated});
        join = takeLingo(tokens, "and") ? Step::Join::And : takeLingo(tokens, "or") ? Step::Join::Or : Step::Join::None;
        if (join == Step::Join::None && !takeLingo(tokens, "then"))
            return std::nullopt;
    }
    const Words before = m_claimed;
    if (tokens.empty() && std::ranges::all_of(test, [this](const Step& step) { return claim(step); }))
        return test;
    m_claimed = before;
    return std::nullopt;
}

std::optional<Step> StepReader::matchLine(const SourceLine& line, const Phrase& phrase, std::string_view pattern)
{
    Tokens tokens = line.tokens;
    m_formulas.clear();
    const std::optional<Step> step = line.hasComment ? std::nullopt : takeStep(tokens, phrase, pattern);
    return step && tokens.empty() && claim(*step) ? step : std::nullopt;
}

bool StepReader::claim(const Step& step)
{
    Words all = m_claimed;
    bool areAllNew = true;
    forEachFillingOf(step, [&](const Blank&, const Filling& filling) {
        areAllNew = areAllNew && (!filling.label || all.insert(foldCase(filling.property)).second);
    });
    if (areAllNew)
        m_claimed = std::move(all);
    return areAllNew;
}

std::optional<Step> StepReader::takeStep(Tokens& tokens, const Phrase& phrase, std::string_view pattern, int depth)
{
    std::vector<std::optional<Filling>> found(phrase.blanks.size());
    const auto take = [&](char gap, Tokens& rest) {
        if (gap == 'r')
            return takeKind(rest, lingo::Token::Kind::Symbol);
        if (gap == 'c')
            return rest.front().key.starts_with("round") && takeKind(rest, lingo::Token::Kind::Word);
        const std::optional<Taken> taken = fillingAt(rest, phrase.blanks[gap - '0'], depth);
        if (!taken)
            return false;
        rest = taken->rest;
        const std::optional<Filling> before = std::exchange(found[gap - '0'], taken->filling);
        return !before || before == taken->filling;
    };
    if (!takePattern(pattern, tokens, take))
        return std::nullopt;
    Step step{&phrase};
    for (const std::optional<Filling>& filling : found)
        step.fillings.push_back(filling.value_or(Filling{}));
    return step;
}

std::optional<StepReader::Taken> StepReader::fillingAt(Tokens tokens, const Blank& blank, int depth)
{
    if (!blank.takesFormulas())
        return nameAt(tokens, blank);
    for (const Literal& sample : {Literal{0}, Literal{0.0}}) {
        const PropertySpec spec = blank.specFor(sample);
        Tokens rest = tokens;
        if (const auto constant = blank.use == Blank::Use::Value ? takeConstant(rest, spec) : std::nullopt)
            return Taken{{*constant}, rest};
        const bool isWord = tokens.front().kind == lingo::Token::Kind::Word;
        if (const std::optional<Filling> parameter = isWord ? parameterNamed(tokens.front().text, spec) : std::nullopt)
            return Taken{*parameter, tokens.subspan(1)};
    }
    if (depth >= deepestFormula || !blank.spec.choices.empty())
        return std::nullopt;
    const std::pair place(tokens.data(), blank.spec.kind);
    if (!m_formulas.contains(place)) {
        std::optional<Taken> formula = formulaAt(tokens, blank, depth + 1);
        m_formulas[place] = std::move(formula);
    }
    return m_formulas[place];
}

std::optional<StepReader::Taken> StepReader::formulaAt(Tokens tokens, const Blank& blank, int depth)
{
    const bool isForText = blank.spec.kind == PropertyKind::String || blank.spec.kind == PropertyKind::Key;
    for (const Phrase& phrase : phrases()) {
        if (!phrase.fits(blank))
            continue;
        const std::string lingo(phrase.lingo);
        Tokens rest = tokens;
        if (std::optional<Step> step
            = takeStep(rest, phrase,
                       isForText && phrase.gives != PropertyKind::String ? "asText(" + lingo + ')' : lingo, depth))
            return Taken{Filling::of(*std::move(step)), rest};
    }
    return std::nullopt;
}

std::optional<StepReader::Taken> StepReader::nameAt(Tokens tokens, const Blank& blank) const
{
    const bool isOwn = blank.use == Blank::Use::Variable && takeLingo(tokens, "sprite(spriteNum).variables[");
    if (tokens.empty())
        return std::nullopt;
    const lingo::Token& word = tokens.front();
    Tokens rest = tokens.subspan(1);
    if (isOwn || blank.use == Blank::Use::SpriteVariable) {
        const bool isKey = word.kind == lingo::Token::Kind::Symbol && identifierFrom(word.text) == word.text;
        return isKey && (!isOwn || takeLingo(rest, "]")) ? std::optional(Taken{{{Literal::Symbol{word.text}}}, rest})
                                                         : std::nullopt;
    }
    if (word.kind != lingo::Token::Kind::Word)
        return std::nullopt;
    if (blank.use == Blank::Use::Handler) {
        const bool isUsable = !isTakenHandlerName(word.text) && identifierFrom(word.text) == word.text;
        return isUsable ? std::optional(Taken{{{word.text}}, rest}) : std::nullopt;
    }
    const std::string name = unprefixedName(word.text);
    const bool isGlobal
        = std::ranges::any_of(m_globals, [&](const std::string& global) { return equalFolded(global, word.text); });
    return isGlobal && prefixedName('g', name) == word.text && !isKitVariable(name)
               ? std::optional(Taken{{{name}}, rest})
               : std::nullopt;
}

/// A parameter belongs to the first blank that uses it, and only if its setting is as that blank would write it.
std::optional<Filling> StepReader::parameterNamed(const std::string& property, const PropertySpec& spec) const
{
    Filling filling;
    std::string_view line;
    const auto take = [&](char gap, Tokens& tokens) {
        if (gap == 'p') {
            filling.property = std::exchange(tokens, tokens.subspan(1)).front().text;
            return equalFolded(filling.property, property);
        }
        if (gap == 'q') {
            takeLingo(tokens, requiredOption);
            return true;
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

} // namespace footlight::builder
