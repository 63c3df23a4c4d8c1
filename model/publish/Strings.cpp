#include "model/publish/Strings.h"

#include "model/lingo/syntax/Lexer.h"
#include "model/movie/NestedValues.h"
#include "model/movie/cast/MemberCues.h"
#include "model/movie/cast/Translating.h"

namespace footlight::publish {

std::vector<movie::Text> textsInEveryLanguage(const movie::Movie& movie)
{
    std::vector<movie::Text> texts;
    const auto addTextsOf = [&](const movie::Movie& version) {
        for (const movie::Member* member : version.members()) {
            if (const auto* text = member->as<movie::Text>())
                texts.push_back(*text);
        }
    };
    addTextsOf(movie);
    for (std::size_t index = 1; index < movie.settings().languages.size(); ++index)
        addTextsOf(movie::inLanguage(movie, movie.settings().languages[index].name));
    return texts;
}

std::string wordsForScriptsIn(const movie::Movie& movie)
{
    std::string words;
    for (const movie::Language& language : movie.settings().languages) {
        words += language.name + '\n';
        for (const auto& [original, translation] : language.words)
            words += translation + '\n';
    }
    for (const movie::Member* member : movie.members()) {
        if (const movie::Cues* cues = movie::cuesOf(member)) {
            for (const movie::Caption& caption : cues->captions)
                words += caption.text + '\n';
            for (const movie::CuePoint& point : cues->points)
                words += point.name + '\n';
        }
    }
    return words;
}

QStringList stringsInScriptOf(const movie::Member& member)
{
    QStringList strings;
    for (const lingo::Token& token : lingo::tokenize(member.script ? member.script->contents() : "")) {
        if (token.kind == lingo::Token::Kind::String)
            strings += QString::fromStdString(token.text);
    }
    return strings;
}

std::set<std::string> stringsIn(const movie::Movie& movie)
{
    std::set<std::string> strings;
    for (const movie::Member* member : movie.members()) {
        for (const QString& string : stringsInScriptOf(*member))
            strings.insert(string.toStdString());
    }
    for (const movie::Span* span : movie.score().spans())
        movie::visitParameterValues<std::string>(*span, [&](const std::string& value) { strings.insert(value); });
    for (const movie::Variable& variable : movie.settings().variables) {
        if (const auto* text = variable.initial.as<std::string>())
            strings.insert(*text);
    }
    return strings;
}

} // namespace footlight::publish
