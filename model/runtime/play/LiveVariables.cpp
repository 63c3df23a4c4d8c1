#include "model/runtime/play/LiveVariables.h"

#include "model/base/Decimals.h"
#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/movie/TextRuns.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

using VariableOwner = movie::Variable::Owner;

std::string storedText(lingo::Vm& vm, lingo::Value value)
{
    return value.isFloat() ? shortestDecimal(value.asNumber()) : std::string(lingo::toString(vm, value).view());
}

lingo::Value startingValue(lingo::Vm& vm, const movie::Variable& variable)
{
    const std::optional<std::string> bytes
        = variable.owner == VariableOwner::Remembered ? hostOf(vm).readData(rememberedFileOf(variable)) : std::nullopt;
    if (bytes && variable.kind == movie::Variable::Kind::Text)
        return vm.string(decodeText(*bytes));
    return lingo::parseNumber(decodeText(bytes.value_or(""))).value_or(toValue(vm, variable.initial));
}

/// Looking changes nothing, so that the editor can watch a movie that is being recorded.
lingo::Value presentValueOf(lingo::Vm& vm, const movie::Variable& variable, Channel channel)
{
    const bool isOwn = variable.owner == VariableOwner::EachSprite;
    const std::optional<lingo::Symbol> name = vm.symbols().find(isOwn ? variable.key() : variable.globalName());
    if (!name)
        return {};
    if (!isOwn) {
        const std::optional<int> slot = vm.findGlobal(*name);
        return slot ? vm.globals()[*slot] : lingo::Value();
    }
    lingo::PropList* own = spritesOf(vm).at(channel).variables;
    const lingo::Value* found = own ? lingo::findValue(vm, *own, lingo::Value::symbol(*name)) : nullptr;
    return found ? *found : lingo::Value();
}

std::string shownNumber(double number)
{
    constexpr int places = 4;
    std::string digits = spellDecimal(number, places);
    if (digits.find('.') != std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    return digits == "-0" ? "0" : digits;
}

/// Moves the runs along with the words. A value has the style of its opening brace.
std::string filledWords(lingo::Vm& vm, std::string_view words, Channel channel, std::vector<movie::TextRun>& runs)
{
    auto run = runs.begin();
    std::size_t counted = 0;
    int passed = 0;
    int shift = 0;
    std::string filled = movie::withBracesFilled(words, [&](std::string_view name) -> std::optional<std::string> {
        const movie::Variable* variable = movie::findVariable(movieOf(vm).settings().variables, name);
        if (!variable)
            return std::nullopt;
        std::string value = shownText(vm, *variable, channel);
        const auto start = static_cast<std::size_t>(name.data() - words.data());
        const int brace
            = passed + static_cast<int>(characterCount(std::string_view(words).substr(counted, start - counted))) - 1;
        passed = brace + static_cast<int>(characterCount(name)) + 2;
        counted = start + name.size() + 1;
        const int end = brace + shift + static_cast<int>(characterCount(value));
        for (; run != runs.end() && run->start < passed; ++run)
            run->start = run->start <= brace ? run->start + shift : end;
        shift = end - passed;
        return value;
    });
    for (; run != runs.end(); ++run)
        run->start += shift;
    return filled;
}

} // namespace

void LiveVariables::start(lingo::Vm& vm)
{
    const movie::Movie& movie = movieOf(vm);
    for (const movie::Variable& variable : movie.settings().variables) {
        if (variable.owner == VariableOwner::EachSprite || !globalOf(vm, variable).isVoid())
            continue;
        const lingo::Value value = startingValue(vm, variable);
        globalOf(vm, variable) = value;
        if (variable.owner == VariableOwner::Remembered)
            m_remembered[rememberedFileOf(variable)] = storedText(vm, value);
    }
    m_textsWithBraces.clear();
    for (const movie::Member* member : liveMovieOf(vm).authored().members()) {
        if (const auto* text = member->as<movie::Text>();
            text && !text->editable && text->text.find('{') != std::string::npos)
            m_textsWithBraces.insert(member->id);
    }
}

void LiveVariables::remember(lingo::Vm& vm, bool isLastChance)
{
    constexpr int framesBetweenWrites = 30;
    m_framesUntilWrite = std::max(m_framesUntilWrite - 1, 0);
    if (m_framesUntilWrite > 0 && !isLastChance)
        return;
    for (const movie::Variable& variable : movieOf(vm).settings().variables) {
        // A script that clears the globals does not mean to wipe a high score.
        const lingo::Value value
            = variable.owner == VariableOwner::Remembered ? globalOf(vm, variable) : lingo::Value();
        if (value.isVoid())
            continue;
        const std::string file = rememberedFileOf(variable);
        const std::string text = storedText(vm, value);
        if (std::exchange(m_remembered[file], text) == text)
            continue;
        m_framesUntilWrite = framesBetweenWrites;
        if (const Result<void> written = hostOf(vm).writeData(file, text); !written)
            warn(vm, translated("“%1” was not remembered: %2", variable.name, written.error().message));
    }
}

void LiveVariables::showInTexts(lingo::Vm& vm)
{
    Sprites& sprites = spritesOf(vm);
    for (Channel channel = 1; !m_textsWithBraces.empty() && channel <= sprites.last(); ++channel) {
        const movie::Member* member = sprites.member(channel);
        const auto* text = member && m_textsWithBraces.contains(member->id) ? member->as<movie::Text>() : nullptr;
        // What a script or a player has put there is only text.
        const movie::Member* authored = text ? liveMovieOf(vm).authored().member(member->id) : nullptr;
        if (!authored || !authored->as<movie::Text>() || authored->as<movie::Text>()->text != text->text
            || sprites.at(channel).state.editable)
            continue;
        std::vector<movie::TextRun> runs = text->runs;
        std::string filled = filledWords(vm, text->text, channel, runs);
        const std::shared_ptr<const movie::Member>& before = sprites.at(channel).state.look.standIn;
        if (before && before->as<movie::Text>()->text == filled)
            continue;
        movie::Member shown = *member;
        shown.as<movie::Text>()->text = std::move(filled);
        shown.as<movie::Text>()->runs = std::move(runs);
        if (!text->runs.empty())
            movie::setStyles(*shown.as<movie::Text>(), movie::stylesSplitAt(*shown.as<movie::Text>(), 0, 0));
        sprites[channel].state.look.standIn = std::make_shared<const movie::Member>(std::move(shown));
    }
}

lingo::Value& globalOf(lingo::Vm& vm, const movie::Variable& variable)
{
    const int slot = vm.globalSlot(vm.symbols().intern(variable.globalName()));
    return vm.globals()[slot];
}

lingo::Value variablesOfSprite(lingo::Vm& vm, Channel channel)
{
    if (!spritesOf(vm).at(channel).variables) {
        lingo::PropList* own = vm.heap().propList();
        for (const movie::Variable& variable : movieOf(vm).settings().variables) {
            if (variable.owner == VariableOwner::EachSprite)
                lingo::addEntry(vm, *own, vm.symbol(variable.key()), toValue(vm, variable.initial));
        }
        spritesOf(vm)[channel].variables = own;
    }
    return lingo::Value::object(spritesOf(vm).at(channel).variables);
}

void resetVariables(lingo::Vm& vm)
{
    for (const movie::Variable& variable : movieOf(vm).settings().variables) {
        if (variable.owner == VariableOwner::Movie)
            globalOf(vm, variable) = toValue(vm, variable.initial);
    }
    for (Channel channel = 1; channel <= spritesOf(vm).last(); ++channel) {
        if (spritesOf(vm).at(channel).variables)
            spritesOf(vm)[channel].variables = nullptr;
    }
}

std::string shownText(lingo::Vm& vm, lingo::Value value)
{
    return value.isFloat() ? shownNumber(value.asNumber()) : std::string(lingo::toString(vm, value).view());
}

std::string shownText(lingo::Vm& vm, const movie::Variable& variable, Channel channel)
{
    const lingo::Value value = presentValueOf(vm, variable, channel);
    if (variable.kind == movie::Variable::Kind::YesOrNo)
        return (value.isVoid() ? variable.initial == Literal{1} : lingo::isTrue(value)) ? "yes" : "no";
    if (!value.isVoid())
        return withLineEnds(shownText(vm, value), '\n');
    const auto* text = variable.initial.as<std::string>();
    return text ? *text : shownNumber(variable.initial.number().value_or(0));
}

std::string rememberedFileOf(const movie::Variable& variable)
{
    return "variables/g" + foldCase(variable.key()) + ".txt";
}

} // namespace footlight::runtime
