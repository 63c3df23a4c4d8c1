#include "model/publish/Companions.h"

#include "model/base/Translation.h"
#include "model/director/Import.h"
#include "model/director/ServedFiles.h"
#include "model/publish/Absences.h"
#include "model/publish/Destinations.h"
#include "model/publish/Strings.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "model/storage/Tree.h"

#include <QDir>

namespace footlight::publish {

namespace {

bool looksLikeMovie(const QFileInfo& entry)
{
    return looksLikeFootlightMovie(entry) || (entry.isFile() && director::isDirectorFile(entry.filePath()));
}

/// All that lies beside the movie at `path`, by the name that a script would go to it by.
std::multimap<QString, QFileInfo> entriesBeside(const QString& path)
{
    std::multimap<QString, QFileInfo> entries;
    if (path.isEmpty())
        return entries;
    const QDir folder = QFileInfo(storage::movieLocation(path)).dir();
    for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        entries.emplace(director::titleOf(storage::movieName(entry.filePath())), entry);
    return entries;
}

/// The last parts of the texts in the movie's scripts and fields, if any script of it reads files by name.
QSet<QString> fileNamesIn(const movie::Movie& movie)
{
    static const QRegularExpression reader("fileName|getNetText|downloadNetThing|importFileInto",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aroundName(R"([?#].*$|^[^?#]*[/\\:=]|^\s+|\s+$)");
    const auto readsFiles = [](const movie::Member* member) {
        return member->script && QString::fromUtf8(member->script->contents()).contains(reader);
    };
    if (std::ranges::none_of(movie.members(), readsFiles))
        return {};
    QStringList texts;
    for (const movie::Member* member : movie.members()) {
        if (const auto* text = member->as<movie::Text>())
            texts += QString::fromStdString(text->text).split(u'\n');
        texts += stringsInScriptOf(*member);
    }
    QSet<QString> names;
    for (const QString& text : std::as_const(texts))
        names.insert(storage::foldedPath(text).remove(aroundName));
    return names;
}

/// The files beside the movie that it names and may read, as the host is asked for them. A cast may be named without
/// its extension, and is needed only if it is not inside the movie already.
QStringList servedFilesOf(const movie::Movie& movie, const std::multimap<QString, QFileInfo>& beside)
{
    QSet<QString> wanted;
    QSet<QString> surelyCasts; // Only for these is a Footlight movie taken along as a converted cast.
    for (const QString& name : fileNamesIn(movie)) {
        wanted << name << director::titleOf(name) + ".cst";
        surelyCasts << director::servedNameOf(QFileInfo(name));
    }
    for (int cast = 1; cast <= std::ssize(movie.settings().casts); ++cast) {
        const QString link = QString::fromStdString(movie.settings().casts[cast - 1].link);
        if (!movie.members(cast).empty())
            wanted.remove(storage::foldedPath(director::titleOf(link)) + ".cst");
    }
    QStringList served;
    for (const auto& [title, entry] : beside) {
        const bool isConvertedCast
            = surelyCasts.contains(storage::foldedPath(title) + ".cst") && looksLikeFootlightMovie(entry);
        const QString name = isConvertedCast ? title + ".cst" : director::servedNameOf(entry);
        if (!name.isEmpty() && wanted.contains(storage::foldedPath(name)))
            served.append(name);
    }
    return served;
}

} // namespace

bool looksLikeFootlightMovie(const QFileInfo& entry)
{
    if (entry.isDir())
        return storage::FolderTree(entry.filePath()).locate(storage::movieJsonName).has_value();
    return storage::movieName(entry.filePath()) != entry.fileName();
}

Companions companionsOf(const movie::Movie& movie, const QString& name, const QString& path,
                        const std::string& ifUnknown)
{
    Companions found;
    const std::multimap<QString, QFileInfo> beside = entriesBeside(path);
    QSet<QString> visited{storage::foldedPath(name)};
    for (std::vector<std::pair<QString, movie::Movie>> waiting{{name, movie}}; !waiting.empty();) {
        const QString from = waiting.back().first;
        const Destinations destinations = destinationsOf(waiting.back().second, from);
        QStringList needed = servedFilesOf(waiting.back().second, beside);
        waiting.pop_back();
        if (std::optional<Diagnostic> warning = destinations.unknown) {
            warning->message = ifUnknown;
            found.warnings.push_back(from == name ? *warning : inOtherMovie(from.toStdString(), *warning));
            found.mayBeIncomplete = true;
        }
        for (const auto& [title, entry] : beside) {
            if (destinations.includes(title) && director::servedNameOf(entry).isEmpty() && looksLikeMovie(entry))
                needed.append(title);
        }
        for (const QString& title : std::as_const(needed)) {
            if (visited.contains(storage::foldedPath(title)))
                continue;
            visited.insert(storage::foldedPath(title));
            const Result<movie::Movie> next = director::openSiblingMovie(path, title.toStdString());
            if (!next) {
                found.warnings.push_back({Severity::Warning, translated("The movie “%1” is left out: %2.",
                                                                        title.toStdString(), next.error().message)});
                continue;
            }
            for (const Diagnostic& warning : absencesIn(*next))
                found.warnings.push_back(inOtherMovie(title.toStdString(), warning));
            waiting.emplace_back(title, found.movies[title] = *next);
        }
    }
    return found;
}

} // namespace footlight::publish
