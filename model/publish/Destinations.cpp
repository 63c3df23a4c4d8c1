#include "model/publish/Destinations.h"

#include "model/base/Unicode.h"
#include "model/publish/Strings.h"
#include "model/publish/ValueFlow.h"
#include "model/storage/FileNames.h"

#include <set>

namespace footlight::publish {

namespace {

QString bareMovieName(const QString& text)
{
    static const QRegularExpression pathParts(R"(^.*[/\\:]|\.(dir|dxr|dcr|footlight)([?#].*)?$)");
    return storage::foldedPath(text).remove(pathParts);
}

/// With `isEverywhere`, all that the movie spells out. Otherwise only what is in the scripts that speak of movies, and
/// in their parameters.
Shapes mentionsIn(const movie::Movie& movie, bool isEverywhere)
{
    static const QRegularExpression otherMovies("movie|window", QRegularExpression::CaseInsensitiveOption);
    Shapes mentions;
    std::set<MemberId> speakers;
    for (const movie::Member* member : movie.members()) {
        if (const auto* text = member->as<movie::Text>(); text && isEverywhere)
            mentions += piecesOf({QString::fromStdString(text->text)});
        if (!member->script || (!isEverywhere && !QString::fromUtf8(member->script->contents()).contains(otherMovies)))
            continue;
        speakers.insert(member->id);
        for (const QString& string : stringsInScriptOf(*member))
            mentions.insert(string);
    }
    for (const movie::Span* span : movie.score().spans()) {
        for (const movie::Attachment& attachment : span->behaviors) {
            for (const movie::Parameter& parameter : attachment.parameters)
                mentions += speakers.contains(attachment.script) ? shapesInParameter(parameter.value) : Shapes();
        }
    }
    return mentions;
}

} // namespace

bool Destinations::includes(const QString& name) const
{
    const QString folded = storage::foldedPath(name);
    return names.contains(folded)
           || std::ranges::any_of(patterns, [&](const QRegularExpression& each) { return folded.contains(each); });
}

Destinations destinationsOf(const movie::Movie& movie, const QString& ownName)
{
    const QRegularExpression saysSomething(R"([\p{L}\p{N}\x01])");
    Destinations found;
    QSet<QString> patterns;
    for (const JumpToMovie& jump : jumpsToMovies(movie, ownName)) {
        for (const QString& shape : jump.name) {
            const QString bare = bareMovieName(shape);
            if (!bare.contains(anyNumber) && !bare.contains(anyText))
                found.names.insert(bare);
            else if (bare.contains(saysSomething))
                patterns.insert(bare);
            else if (!found.unknown)
                found.unknown = jump.place;
        }
    }
    for (const QString& bare : std::as_const(patterns)) {
        QString pattern;
        for (const char32_t each : bare.toUcs4()) {
            pattern += each == anyNumber.unicode() ? QStringLiteral(R"(\d+)")
                       : each == anyText.unicode() ? QStringLiteral(".*")
                                                   : QRegularExpression::escape(QString::fromUcs4(&each, 1));
        }
        found.patterns.emplace_back(QRegularExpression::anchoredPattern(pattern));
    }
    for (const QString& mention : mentionsIn(movie, found.unknown.has_value()))
        found.names.insert(bareMovieName(mention));
    return found;
}

} // namespace footlight::publish
