#include "model/builder/Names.h"

#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Patterns.h"
#include "model/builder/Phrases.h"
#include "model/builder/SourceLines.h"

#include <algorithm>

namespace footlight::builder {

namespace {

char asciiUpper(char byte)
{
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - ('a' - 'A')) : byte;
}

std::string camelCase(std::string_view text)
{
    constexpr std::size_t longestName = 60;
    std::string name;
    bool startsWord = false;
    for (std::size_t position = 0; position < text.size() && name.size() < longestName;) {
        const char32_t character = nextCharacter(text, position);
        std::string letter;
        // At the end of a line, the capital would be read as a continuation mark.
        appendCharacter(letter, character == U'Â' ? U'â' : character);
        const bool isLetter = lingo::tokenize('a' + letter).front().text == 'a' + letter;
        if (isLetter && startsWord && !name.empty())
            letter[0] = asciiUpper(letter[0]);
        if (isLetter)
            name += letter;
        startsWord = !isLetter;
    }
    return name.empty() ? "unnamed" : name;
}

Words takenHandlerNames()
{
    Words taken
        = wordsIn("on end if then else case of otherwise repeat with while tell exit next return global property "
                  "put set me the new pass play do go not and or mod TRUE FALSE VOID point numToChar symbol QUOTE TAB "
                  "getPropertyDescriptionList getBehaviorDescription getBehaviorTooltip isOKToAttach "
                  "getRefusalReason runPropertyDialog getDropHints getProblem showWhileEditing asText isAsleep");
    // Only a word that is called can be hidden by a handler.
    const auto addCalled = [&taken](std::string_view text) {
        const std::vector<lingo::Token> tokens = lingo::tokenize(text);
        for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
            const bool isCommand = (index == 0 || tokens[index - 1].kind == lingo::Token::Kind::LineEnd)
                                   && tokens[index + 1].kind == lingo::Token::Kind::LineEnd;
            if (tokens[index].kind == lingo::Token::Kind::Word && (isCommand || tokens[index + 1].key == "("))
                taken.insert(tokens[index].key);
        }
    };
    for (const Phrase& phrase : phrases())
        addCalled(phrase.lingo);
    for (const Helper& helper : helpers())
        addCalled(helper.text);
    return taken;
}

} // namespace

std::string identifierFrom(std::string_view text)
{
    const std::string name = camelCase(text);
    return name[0] >= '0' && name[0] <= '9' ? '_' + name : name;
}

std::string prefixedName(char prefix, std::string_view text)
{
    std::string name = camelCase(text);
    name[0] = asciiUpper(name[0]);
    return prefix + name;
}

std::string unprefixedName(std::string_view name)
{
    std::string text(name.substr(1));
    if (!text.empty())
        text[0] = asciiLower(text[0]);
    return text;
}

bool isKitVariable(std::string_view text)
{
    const std::string name = prefixedName('g', text);
    return std::ranges::any_of(helperGlobals, [&](std::string_view global) { return equalFolded(global, name); });
}

bool isTakenHandlerName(std::string_view name)
{
    static const Words taken = takenHandlerNames();
    return taken.contains(foldCase(name)) || name.starts_with(sleeperName.substr(0, sleeperName.find('{')));
}

} // namespace footlight::builder
