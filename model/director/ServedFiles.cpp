#include "model/director/ServedFiles.h"

#include "model/base/Encoding.h"
#include "model/director/Import.h"
#include "model/director/Neighbors.h"
#include "model/media/Import.h"
#include "model/runtime/host/ServedNames.h"
#include "model/storage/Disk.h"
#include "model/storage/MovieFile.h"

namespace footlight::director {

namespace {

constexpr std::int64_t mostServedTextBytes = std::int64_t{16} << 20;

Result<movie::Member> servedText(const QString& path)
{
    const Result<std::string> bytes = storage::readFile(path, mostServedTextBytes);
    if (!bytes)
        return bytes.error();
    return movie::Member{.name = QFileInfo(path).completeBaseName().toStdString(),
                         .content = movie::Text{.text = withLineEnds(decodeText(*bytes), '\n'), .fontSize = 12}};
}

Result<movie::Movie> movieOfOne(Result<movie::Member> member)
{
    if (!member)
        return member.error();
    const movie::Movie empty;
    member->id = empty.nextMemberId();
    member->slot = {1, 1};
    return empty.withMember(*std::move(member));
}

} // namespace

QString servedNameOf(const QFileInfo& file)
{
    const std::string name = file.fileName().toStdString();
    if (runtime::endsInAnyOf(name, {".cst", ".cxt", ".cct"}))
        return file.completeBaseName() + QString::fromUtf8(runtime::servedCastExtension);
    return runtime::isServedAsText(name) || runtime::isServedAsMedium(name) ? file.fileName() : QString();
}

std::optional<Result<movie::Movie>> openServedFile(const QString& path, const std::string& name)
{
    Neighbors neighbors(QFileInfo(storage::movieLocation(path)).absolutePath());
    const QString wanted = QString::fromStdString(name);
    if (runtime::endsInAnyOf(name, {runtime::servedCastExtension})) {
        const QString found = neighbors.find(wanted, {".cxt", ".cct", ""});
        Result<Imported> imported
            = isDirectorFile(found) ? importFile(found) : importFile(path, {.packedMovie = wanted});
        if (imported)
            return imported->movie;
        if (isDirectorFile(found))
            return imported.error();
        // A cast that has been converted is a movie of its name.
        Result<movie::Movie> converted = storage::loadSiblingMovie(path, titleOf(wanted).toStdString());
        return converted ? std::optional(std::move(converted)) : std::nullopt;
    }
    const bool isText = runtime::isServedAsText(name);
    const QString found = isText || runtime::isServedAsMedium(name) ? neighbors.find(wanted) : QString();
    if (found.isEmpty())
        return std::nullopt;
    return movieOfOne(isText ? servedText(found) : media::importFile(found));
}

} // namespace footlight::director
