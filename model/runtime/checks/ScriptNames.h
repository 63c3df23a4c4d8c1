#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace footlight::runtime {

/// A number, string or symbol in a script that stands for something in the movie.
struct LiteralName {
    std::string text; ///< Without its quotes or its `#`.
    bool isNumber = false;
    int number = 0;
    int line = 0; ///< Zero when there is no literal.
    int column = 0;

    explicit operator bool() const { return line > 0; }
};

struct NameUse {
    enum class Kind { Sprite, Member, Script, Marker, Message, Call, Handler };

    Kind kind = Kind::Sprite;
    LiteralName name;
    LiteralName receiver; ///< For a message, the sprite that it is sent to.
    std::string command; ///< The folded name of the call, if a script's own handler could take it instead.
    bool isOptional = false; ///< The script is ready for a message to go unanswered.
};

/// What a script's text says of the movie around it. The names in sets are folded.
struct ScriptNames {
    /// In the order of the text. Members and markers that the script checks for are left out.
    std::vector<NameUse> uses;
    std::vector<std::string> handlers;

    std::set<std::string> properties;
    std::set<std::string> scriptsUsed; ///< By `script("name")`.
    std::set<std::string> namesGiven; ///< By `x.name = "name"`.
    std::set<int> channelsFilled; ///< By `puppetSprite` or by setting the member.
    // The same three, where the name or number is worked out while playing.
    bool usesAnyScript = false;
    bool givesAnyName = false;
    bool fillsAnyChannel = false;
};

/// Names as they are spelled, by their folded forms.
using FoldedNames = std::map<std::string, std::string>;

ScriptNames namesInScript(std::string_view source);

} // namespace footlight::runtime
