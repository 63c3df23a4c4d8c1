#include "model/director/Import.h"

#include "model/base/Translation.h"
#include "model/director/Casts.h"
#include "model/director/ChannelCount.h"
#include "model/director/Projector.h"
#include "model/director/Score.h"
#include "model/director/ScriptSurvey.h"
#include "model/director/ServedFiles.h"
#include "model/director/TextFit.h"
#include "model/storage/Disk.h"
#include "model/storage/MovieFile.h"

#include <QFile>

namespace footlight::director {

namespace {

void importStage(const SourceFile& file, Draft& draft)
{
    const Config& config = file.config;
    // A cast file holds numbers here that mean nothing.
    const bool isMovie = config.version == 4 || !file.container.child(Container::movieOwner, "MCsL", "casts").isEmpty();
    if (!isMovie)
        return;
    movie::Settings settings;
    settings.tempo = config.tempo > 0 ? std::min(config.tempo, movie::maxTempo) : settings.tempo;
    settings.stageSize = {std::clamp(config.stageSize.width, 1, movie::maxStageSide),
                          std::clamp(config.stageSize.height, 1, movie::maxStageSide)};
    if (config.stageSize.isEmpty())
        settings.stageSize = movie::Settings().stageSize;
    if (settings.stageSize != config.stageSize)
        draft.notesOn(translated("the stage"))
            .approximated(translated("its size was %1 × %2", config.stageSize.width, config.stageSize.height));
    draft.movie = *draft.movie.withSettings(std::move(settings));
}

} // namespace

bool isDirectorFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    // A projector's movie may lie anywhere in it, and only what is looked at is read.
    const uchar* bytes = file.map(0, file.size());
    try {
        return bytes && startOfMovie({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(file.size())});
    } catch (const Damage&) {
        return true;
    }
}

Result<Imported> importFile(const QString& path, const ImportOptions& options)
{
    Result<std::string> bytes = storage::readFile(path, maxSourceBytes);
    return bytes ? importBytes(*std::move(bytes), path, options) : bytes.error();
}

Result<Imported> importBytes(std::string bytes, const QString& path, const ImportOptions& options)
{
    if (!options.encoding.isEmpty() && !isKnownEncoding(options.encoding))
        return Error{translated("there is no encoding named “%1”", options.encoding.toStdString())};
    Draft draft;
    draft.onProgress = options.onProgress;
    try {
        const auto held = std::make_shared<const std::string>(std::move(bytes));
        const auto start
            = options.packedMovie.isEmpty() ? std::nullopt : startOfPacked(packedFilesOf(*held), options.packedMovie);
        if (!start && !options.packedMovie.isEmpty())
            return Error{translated("it holds no movie named “%1”", options.packedMovie.toStdString())};
        const SourceFile file(held, options.encoding, start);
        Neighbors neighbors(path.isEmpty() ? QString() : QFileInfo(path).absolutePath());
        draft.config = file.config;
        importStage(file, draft);
        importCasts(file, QFileInfo(path).fileName(), options.encoding, neighbors, draft);
        fitTexts(draft);
        importScore(file, draft);
        keepChannelCount(file, draft);
        draft.advance(0.95);
        surveyScripts(draft);
        draft.advance(1);
    } catch (const Damage& damage) {
        return Error{damage.what()};
    } catch (const Cancellation&) {
        return Error::cancellation();
    } catch (const std::bad_alloc&) {
        return Error{translated("there is not enough memory to import it")};
    }
    const std::string system = draft.config.isFromWindows ? " for Windows" : " for Macintosh";
    return Imported{draft.movie, "Director " + std::string(draft.config.versionName) + system, draft.report.notes()};
}

QString titleOf(const QString& path)
{
    const QFileInfo file(path);
    const bool hasExtension
        = QStringList{"dir", "dxr", "dcr", "cst", "cxt", "cct", "exe", "bin"}.contains(file.suffix().toLower());
    return hasExtension && !file.completeBaseName().isEmpty() ? file.completeBaseName() : file.fileName();
}

Result<movie::Movie> openSiblingMovie(const QString& path, const std::string& name)
{
    Result<movie::Movie> own = storage::loadSiblingMovie(path, name);
    if (own)
        return own;
    if (std::optional<Result<movie::Movie>> served = openServedFile(path, name))
        return *std::move(served);
    if (isDirectorFile(path)) {
        if (const Result<Imported> packed = importFile(path, {.packedMovie = QString::fromStdString(name)}))
            return packed->movie;
    }
    Neighbors neighbors(QFileInfo(storage::movieLocation(path)).absolutePath());
    for (const char* extension : {".dir", "", ".dxr", ".dcr"}) {
        if (const QString found = neighbors.find(QString::fromStdString(name + extension)); isDirectorFile(found)) {
            const Result<Imported> imported = importFile(found);
            return imported ? Result<movie::Movie>(imported->movie) : imported.error();
        }
    }
    return own;
}

} // namespace footlight::director
