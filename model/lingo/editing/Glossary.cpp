#include "model/lingo/editing/Glossary.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Vocabulary.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

struct KeywordRow {
    std::string_view name;
    std::string_view usage = {};
    std::string_view help = {};
};

/// In alphabetical order.
constexpr KeywordRow keywordRows[] = {
    {"after"},
    {"and", "a and b", "TRUE if both are."},
    {"before"},
    {"case", "case value of … end case", "Runs the lines under the first label that equals the value."},
    {"contains", "text contains part", "TRUE if the part is anywhere in the text, in any case."},
    {"down"},
    {"else", "else", "Starts what runs when the condition is false."},
    {"end", "end", "Closes a handler, or with its name an if, repeat, case or tell."},
    {"exit", "exit, exit repeat", "Leaves the handler, or only the loop."},
    {"global", "global name", "Declares variables that all scripts share."},
    {"if", "if condition then … else … end if", "Runs lines only when the condition is true."},
    {"in"},
    {"intersects", "sprite a intersects b", "TRUE if two sprites overlap."},
    {"into"},
    {"me", "me", "By custom, the first parameter: the instance whose handler is running."},
    {"mod", "a mod b", "The remainder of dividing whole numbers."},
    {"next", "next repeat", "Skips to the loop's next pass."},
    {"not", "not a", "TRUE if the value is false."},
    {"of"},
    {"on", "on name parameters … end", "Starts a handler, which runs when a message of its name arrives."},
    {"or", "a or b", "TRUE if either is."},
    {"otherwise", "otherwise", "Starts what runs when no label of a case matches."},
    {"property", "property name", "Declares variables that each instance of this script keeps for itself."},
    {"put", "put value, put value into place", "Shows a value in the Message window, or stores it."},
    {"repeat", "repeat with i = 1 to 10, repeat with x in list, repeat while condition",
     "Runs the lines up to end repeat again and again."},
    {"return", "return value", "Leaves the handler with a result. As a value, RETURN is a line break."},
    {"set", "set place to value", "The same as place = value."},
    {"starts", "text starts part", "TRUE if the text begins with the part, in any case."},
    {"tell"},
    {"the", "the name, the name of thing", "Reads or sets a property."},
    {"then"},
    {"to"},
    {"while"},
    {"with"},
    {"within", "sprite a within b", "TRUE if one sprite lies wholly inside another."},
};
static_assert(std::ranges::is_sorted(keywordRows, {}, &KeywordRow::name));

constexpr std::pair<std::string_view, std::string_view> constantRows[] = {
    {"BACKSPACE", "The character of the Backspace key."},
    {"EMPTY", "A string with no characters."},
    {"ENTER", "The character of the keypad's Enter key."},
    {"FALSE", "The number 0."},
    {"PI", "A circle's circumference divided by its diameter."},
    {"QUOTE", "A double quote."},
    {"RETURN", "A line break."},
    {"SPACE", "A space."},
    {"TAB", "A tab."},
    {"TRUE", "The number 1."},
    {"VOID", "No value."},
};

void addTermsOfTopic(const Topic& topic, const HostType* host, std::vector<Term>& terms)
{
    const bool isFree = topic.owner == Type::Void;
    const auto add = [&](Term::Kind kind, std::string_view name, std::string usage, std::string help) {
        if (name.find_first_of("( ") == std::string_view::npos)
            terms.push_back({kind, std::string(name), std::move(usage), std::move(help), std::string(topic.title),
                             host ? std::string(host->ilk) : ""});
    };
    for (const Builtin& builtin : topic.builtins) {
        std::string_view parameters = builtin.parameters;
        if (const std::size_t comma = parameters.find(", "); !isFree)
            parameters = comma == std::string_view::npos ? std::string_view() : parameters.substr(comma + 2);
        add(isFree ? Term::Kind::Function : Term::Kind::Method, builtin.name,
            std::string(isFree ? "" : ".").append(builtin.name).append("(").append(parameters).append(")"),
            std::string(builtin.help));
    }
    for (const Property& property : topic.properties)
        add(isFree ? Term::Kind::SystemProperty : Term::Kind::Property, property.name,
            std::string(isFree ? "the " : ".").append(property.name),
            std::string(property.help).append(property.set ? "" : " It cannot be set."));
}

} // namespace

bool isKeyword(std::string_view key)
{
    return std::ranges::binary_search(keywordRows, key, {}, &KeywordRow::name);
}

bool isConstantName(std::string_view key)
{
    return std::ranges::any_of(constantRows, [&](const auto& row) { return equalFolded(row.first, key); });
}

std::vector<Term> glossaryOf(const Vocabulary& vocabulary)
{
    std::vector<Term> terms;
    for (const KeywordRow& row : keywordRows)
        terms.push_back({Term::Kind::Keyword, std::string(row.name), std::string(row.usage), std::string(row.help)});
    for (const auto& [name, help] : constantRows)
        terms.push_back({Term::Kind::Constant, std::string(name), std::string(name), std::string(help)});
    for (const Topic& topic : vocabulary.topics())
        addTermsOfTopic(topic, vocabulary.hostType(topic.owner), terms);
    for (const auto& [name, feature] : vocabulary.unsupportedNames()) {
        if (feature->owner == Type::Void)
            terms.push_back({Term::Kind::Unsupported, std::string(name), std::string(name), "Not supported.",
                             std::string(feature->title)});
    }
    return terms;
}

} // namespace footlight::lingo
