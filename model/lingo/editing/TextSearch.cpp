#include "model/lingo/editing/TextSearch.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Lexer.h"

namespace footlight::lingo {

namespace {

/// Whether the characters on both sides of the offset could be in one name.
bool splitsName(std::string_view source, std::size_t offset)
{
    if (offset == 0 || offset >= source.size())
        return false;
    std::size_t begin = offset - 1;
    while (begin > 0 && isContinuationByte(source[begin]))
        --begin;
    std::size_t end = offset;
    nextCharacter(source, end);
    const std::string name = std::string("a").append(TextRange{begin, end}.in(source));
    return tokenize(name).front().text == name;
}

} // namespace

std::vector<TextRange> findText(std::string_view source, const TextQuery& query)
{
    std::vector<TextRange> found;
    if (query.text.empty())
        return found;
    const std::string text = query.matchesCase || !isValidUtf8(source) ? std::string(source) : foldCase(source);
    const std::string wanted = query.matchesCase ? query.text : foldCase(query.text);
    for (std::size_t at = text.find(wanted); at != std::string::npos;) {
        const TextRange range{at, at + wanted.size()};
        const bool counts = !query.isWholeWord || !(splitsName(source, range.begin) || splitsName(source, range.end));
        if (counts)
            found.push_back(range);
        at = text.find(wanted, counts ? range.end : at + 1);
    }
    return found;
}

std::string withReplacements(std::string_view source, const std::vector<TextRange>& ranges,
                             std::string_view replacement)
{
    std::string result;
    std::size_t done = 0;
    for (const TextRange& range : ranges) {
        result.append(TextRange{done, range.begin}.in(source)).append(replacement);
        done = range.end;
    }
    return result.append(source.substr(done));
}

} // namespace footlight::lingo
