#include "model/publish/Companions.h"

#include "model/base/Translation.h"
#include "model/director/Import.h"
#include "model/publish/Absences.h"
#include "model/publish/Destinations.h"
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
        waiting.pop_back();
        if (std::optional<Diagnostic> warning = destinations.unknown) {
            warning->message = ifUnknown;
            found.warnings.push_back(from == name ? *warning : inOtherMovie(from.toStdString(), *warning));
            found.mayBeIncomplete = true;
        }
        for (const auto& [title, entry] : beside) {
            if (visited.contains(storage::foldedPath(title)) || !destinations.includes(title) || !looksLikeMovie(entry))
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
