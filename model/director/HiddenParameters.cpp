#include "model/director/HiddenParameters.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"

#include <set>

namespace footlight::director {

std::string withHiddenParametersRenamed(std::string_view source)
{
    std::set<std::string> properties;
    for (const std::string& name : lingo::parseScript(source).properties)
        properties.insert(foldCase(name));
    properties.erase("me");

    using Kind = lingo::Token::Kind;
    std::string result;
    std::size_t copied = 0;
    int place = 0; // In its line.
    bool isHeader = false;
    for (const lingo::Token& token : lingo::tokenize(source)) {
        isHeader = place == 0 ? token.key == "on" : isHeader;
        if (isHeader && place >= 2 && token.kind == Kind::Word && properties.contains(token.key)) {
            result.append(source.substr(copied, token.offset - copied)).append("unused_");
            copied = token.offset;
        }
        place = token.kind == Kind::LineEnd ? 0 : place + 1;
    }
    return result.append(source.substr(copied));
}

} // namespace footlight::director
