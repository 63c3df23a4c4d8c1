#include "model/publish/Companions.h"

#include "model/director/Import.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace footlight::publish {

namespace {

/// Each is folded, and without the folders and extension that an old script may give it.
QSet<QString> namesMentionedIn(const movie::Movie& movie)
{
    const QRegularExpression pathParts(R"(^.*[/\\:]|\.(dir|dxr|dcr|footlight)$)");
    QSet<QString> names;
    const auto mention = [&](const QString& text) { names.insert(storage::foldedPath(text).remove(pathParts)); };
    const auto speaksOfMovies = [](const movie::Member* member) {
        return member && member->script
               && QByteArray::fromStdString(std::string(member->script->contents())).toLower().contains("movie");
    };
    QSet<std::uint32_t> speakers;
    for (const movie::Member* member : movie.members()) {
        if (!speaksOfMovies(member))
            continue;
        speakers.insert(member->id.value);
        for (const QString& line : QString::fromStdString(std::string(member->script->contents())).split(u'\n')) {
            const QStringList pieces = line.split(u'"');
            for (qsizetype quoted = 1; quoted < pieces.size(); quoted += 2)
                mention(pieces[quoted]);
        }
    }
    for (const movie::Span* span : movie.spans()) {
        for (const movie::Attachment& attachment : span->behaviors) {
            for (const movie::Parameter& parameter : attachment.parameters) {
                if (const auto* text = parameter.value.as<std::string>();
                    text && speakers.contains(attachment.script.value))
                    mention(QString::fromStdString(*text));
            }
        }
    }
    return names;
}

} // namespace

std::map<QString, movie::Movie> companionsOf(const movie::Movie& movie, const QString& name, const QString& path)
{
    std::map<QString, movie::Movie> found;
    if (path.isEmpty())
        return found;
    QHash<QString, QString> unvisited;
    for (const QFileInfo& entry :
         QFileInfo(storage::movieLocation(path)).dir().entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        const QString title = director::titleOf(storage::movieName(entry.filePath()));
        unvisited.insert(storage::foldedPath(title), title);
    }
    unvisited.remove(storage::foldedPath(name));
    for (std::vector<movie::Movie> waiting{movie}; !waiting.empty();) {
        const QSet<QString> mentioned = namesMentionedIn(waiting.back());
        waiting.pop_back();
        for (const QString& folded : mentioned) {
            const QString title = unvisited.take(folded);
            const Result<movie::Movie> next
                = title.isEmpty() ? Error{} : director::openSiblingMovie(path, title.toStdString());
            if (next)
                waiting.push_back(found[title] = *next);
        }
    }
    return found;
}

} // namespace footlight::publish
