#include "model/publish/WebPage.h"

#include "model/format/Limits.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/publish/CarriedFonts.h"
#include "model/publish/Companions.h"
#include "model/publish/Icon.h"
#include "model/publish/LoadingScript.h"
#include "model/publish/ScratchFolder.h"
#include "model/publish/WebPackage.h"
#include "model/storage/Disk.h"
#include "model/storage/GameNames.h"
#include "model/storage/Installation.h"
#include "model/storage/Zip.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>

namespace footlight::publish {

namespace {

/// By their places beside index.html.
using SiteFiles = std::map<QString, movie::File>;
using PlayerFiles = std::map<QString, std::string>;

constexpr QLatin1String pageName("index.html");
constexpr QLatin1String workerName("offline.js");
constexpr QLatin1String manifestName("manifest.json");
constexpr std::string_view workerStart = "const published = ";

QString titleOf(const Job& job)
{
    return job.settings.title.isEmpty() ? job.name : job.settings.title;
}

std::string base64Of(std::string_view bytes)
{
    return media::borrowedBytes(bytes).toBase64().toStdString();
}

std::string jsonOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

/// Fills each {{name}} in one pass, so that no filling is taken for another.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& fillings)
{
    std::string result;
    for (std::size_t start = form.find("{{"); start != std::string_view::npos; start = form.find("{{")) {
        const std::size_t end = form.find("}}", start);
        result.append(form.substr(0, start)).append(fillings.at(form.substr(start + 2, end - start - 2)));
        form.remove_prefix(end + 2);
    }
    return result.append(form);
}

/// A stream of zlib, in which each file follows its size in four bytes.
QByteArray streamOf(const std::vector<std::string>& files)
{
    QByteArray joined;
    for (const std::string& file : files) {
        const quint32_be size(static_cast<quint32>(file.size()));
        joined.append(reinterpret_cast<const char*>(&size), sizeof(size)).append(file.data(), std::ssize(file));
    }
    return qCompress(joined).remove(0, 4);
}

/// In parts, after each of which the progress bar moves.
std::string elementsOf(const QByteArray& player, const QByteArray& movie)
{
    constexpr qsizetype partBytes = 192 << 10;
    std::string elements;
    qsizetype done = 0;
    for (const auto& [kind, stream] : {std::pair("player", player), std::pair("movie", movie)}) {
        for (qsizetype start = 0; start < stream.size(); start += partBytes) {
            const QByteArray part = stream.mid(start, partBytes);
            done += part.size();
            elements += std::string("<script type=\"text/plain\" class=\"") + kind + "\">"
                        + part.toBase64().toStdString()
                        + "</script><script>document.getElementById(\"progress\").value = "
                        + QByteArray::number(1.0 * done / (player.size() + movie.size()), 'f', 3).toStdString()
                        + "</script>\n";
        }
    }
    return elements;
}

Result<PlayerFiles> readPlayer()
{
    PlayerFiles files;
    for (const char* name : {"offline.js", "page.html", "page.js", "player.wasm", "player-physics.wasm"}) {
        Result<std::string> bytes = storage::readFile(storage::sharedPath("web") + u'/' + name, format::maxFileBytes);
        if (!bytes)
            return Error{translated("Footlight’s own file web/%1 cannot be read: %2", name, bytes.error().message)};
        files[name] = *std::move(bytes);
    }
    return files;
}

constexpr const char* savedGamesMark = "<!-- Saved games: ";

/// A page that replaces one of a movie of the same name keeps its players' saved games, wherever the movie has moved.
QString savedGamesFor(const Job& job)
{
    QString own
        = (job.home.isEmpty() ? storage::GameNames::forPlace(job.destination) : storage::GameNames::follow(job.home))
              .published;
    QFile page(job.format == Format::PageFolder ? QDir(job.destination).filePath(pageName) : job.destination);
    constexpr qint64 tailBytes = 2048;
    if (!QFileInfo(page).isFile() || !page.open(QIODevice::ReadOnly)
        || !page.seek(std::max<qint64>(page.size() - tailBytes, 0)))
        return own;
    const QString noted
        = QString::fromLatin1(page.readAll()).section(QLatin1String(savedGamesMark), 1).section(u' ', 0, 0);
    const QString earlier = QUrl::fromPercentEncoding(noted.toLatin1());
    const auto movieOf = [](const QString& name) { return name.section(u'-', 0, -2); };
    return !earlier.isEmpty() && movieOf(earlier) == movieOf(own) ? earlier : own;
}

std::string pageOf(const Job& job, WebPackage& package, const PlayerFiles& player, const QImage& icon)
{
    const bool isAlone = job.format == Format::Page;
    const QString savedGames = savedGamesFor(job);
    package.index["savedGames"] = savedGames;
    package.index["enlarges"] = job.page.enlarges;
    if (!isAlone)
        package.index["worker"] = workerName;
    package.files.insert(package.files.begin(), jsonOf(package.index));
    const QImage smallIcon = icon.scaled(96, 96, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return filled(player.at("page.html"),
                  {{"title", titleOf(job).toHtmlEscaped().toStdString()},
                   {"color", job.page.color.hex()},
                   {"icon", isAlone ? "data:image/png;base64," + base64Of(encoded(smallIcon)) : "icon-192.png"},
                   {"own", isAlone ? "" : "'self' file:"},
                   {"manifest", isAlone ? "" : R"(<link rel="manifest" href="manifest.json">)"},
                   {"package",
                    elementsOf(streamOf({player.at(package.needsPhysics ? "player-physics.wasm" : "player.wasm")}),
                               streamOf(package.files))},
                   {"script", player.at("page.js")}})
           + savedGamesMark + savedGames.toUtf8().toPercentEncoding().toStdString() + " -->\n";
}

/// What lets the page be added to a home screen, and play offline.
void addAppFiles(SiteFiles& files, const Job& job, const std::string& worker, const QImage& icon,
                 const std::set<QString>& streamed)
{
    QJsonArray icons;
    for (const int side : {192, 512}) {
        const QString name = QStringLiteral("icon-%1.png").arg(side);
        files[name]
            = movie::File::of({}, encoded(icon.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
        icons.append(QJsonObject{{"src", name}, {"sizes", QStringLiteral("%1x%1").arg(side)}, {"type", "image/png"}});
    }
    const QString color = QString::fromStdString(job.page.color.hex());
    files[manifestName] = movie::File::of({}, jsonOf({{"name", titleOf(job)},
                                                      {"start_url", "."},
                                                      {"display", "fullscreen"},
                                                      {"background_color", color},
                                                      {"theme_color", color},
                                                      {"icons", icons}}));
    QJsonArray names;
    for (const auto& each : files) {
        if (!streamed.contains(each.first))
            names.append(each.first);
    }
    const QByteArray version
        = QCryptographicHash::hash(media::borrowedBytes(files.at(pageName).contents()), QCryptographicHash::Sha256)
              .toHex()
              .first(16);
    files[workerName] = movie::File::of(
        {}, std::string(workerStart) + jsonOf({{"version", QString(version)}, {"files", names}}) + ";\n" + worker);
}

Result<void> writeSiteFolder(const Job& job, const SiteFiles& files, const Advance& advance)
{
    const QDir folder(job.destination);
    const ScratchFolder scratch(job.destination);
    const storage::InputFiles inputs = job.inputs();
    Result<void> outcome = scratch.check();
    // The page comes last, when all that it names is there.
    QStringList places;
    for (const auto& [place, file] : files) {
        if (!outcome)
            return outcome;
        places.insert(place == pageName ? places.size() : 0, place);
        const std::string bytes = file.read(0, file.size());
        if (std::ssize(bytes) != file.size())
            return Error{translated("one of its videos cannot be read")};
        if (!advance(static_cast<double>(places.size()) / static_cast<double>(files.size())))
            return Error::cancellation();
        outcome = inputs.checkOutput(folder.filePath(place));
        outcome = outcome ? storage::writeFile(scratch.path(QFileInfo(place).fileName()), bytes) : outcome;
    }
    for (const QString& place : std::as_const(places)) {
        outcome = outcome ? storage::makeFolder(QFileInfo(folder.filePath(place)).path()) : outcome;
        outcome = outcome ? scratch.deliver(QFileInfo(place).fileName(), folder.filePath(place)) : outcome;
    }
    static const QRegularExpression publishedName(QStringLiteral(R"(^[0-9a-f]{24}\.js$)"));
    for (const QString& name : QDir(folder.filePath("media")).entryList(QDir::Files).filter(publishedName)) {
        if (outcome && !files.contains("media/" + name))
            storage::removeFileUnder(folder.path(), "media/" + name);
    }
    return outcome;
}

Result<void> writeSite(const Job& job, const SiteFiles& files, const Advance& advance)
{
    if (job.format == Format::PageFolder)
        return writeSiteFolder(job, files, advance);
    if (const Result<void> place = storage::makeFolder(QFileInfo(job.destination).absolutePath()); !place)
        return place;
    return job.format == Format::Page ? storage::writeFile(job.destination, files.at(pageName).contents())
                                      : storage::writeZipOfFiles(job.destination, files, advance);
}

} // namespace

Result<Outcome> writeWebPage(const Job& job, const Advance& advance)
{
    const bool isFolder = job.format == Format::PageFolder;
    if (isFolder && QFileInfo(job.destination).isFile())
        return Error{translated("it is a file, and this needs a folder")};
    if (isFolder && !isWebFolder(job.destination)
        && !QDir(job.destination).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot))
        return Error{translated("the folder has other things in it. Name a new or an empty one")};
    const Result<PlayerFiles> player = readPlayer();
    const Result<QImage> icon = player ? iconAt(job.icon, 512) : player.error();
    if (!icon)
        return icon.error();

    Outcome outcome{.file = isFolder ? QDir(job.destination).filePath(pageName) : job.destination};
    const auto warn = std::bind_front(&Job::warn, &job);
    const Companions companions
        = companionsOf(job.film.movie, job.name, job.home,
                       translated("A script goes to a movie whose name cannot be told without playing, so the page may "
                                  "lack it. Write its name in quotes in any script."));
    std::ranges::for_each(companions.warnings, warn);
    media::MediaCache media;
    std::vector<NamedMovie> movies{{job.name, withCarriedFonts(job.film.movie, media, warn)}};
    for (const auto& [name, movie] : companions.movies) {
        outcome.companions.append(name);
        movies.push_back({name, withCarriedFonts(movie, media, warn)});
    }
    // Packing and writing are each taken to be half of the work.
    Result<WebPackage> package
        = packForWeb(movies, job.format != Format::Page, [&](double done) { return advance(done / 2); });
    if (!package)
        return package.error();

    SiteFiles files;
    files[pageName] = movie::File::of({}, pageOf(job, *package, *player, *icon));
    for (const auto& [address, contents] : package->largeFiles)
        files[address] = loadingScript(address, contents);
    if (job.format != Format::Page)
        addAppFiles(files, job, player->at(workerName), *icon, package->streamed);
    const Result<void> written = advance(0.5)
                                     ? writeSite(job, files, [&](double done) { return advance((1 + done) / 2); })
                                     : Error::cancellation();
    return written ? Result(outcome) : written.error();
}

bool isWebFolder(const QString& folder)
{
    const Result<std::string> worker = storage::readFile(QDir(folder).filePath(workerName), format::maxJsonBytes);
    return worker && worker->starts_with(workerStart);
}

QString embeddingOf(const Job& job)
{
    const QFileInfo destination(QDir::cleanPath(job.destination));
    const QString address = QUrl::toPercentEncoding(job.format == Format::PageZip ? destination.completeBaseName()
                                                                                  : destination.fileName());
    const Size stage = job.film.movie.settings().stageSize;
    return QStringLiteral(
               R"(<iframe src="%1" title="%2" style="width: %3px; max-width: 100%; aspect-ratio: %3 / %4; border: 0" )"
               R"(allow="autoplay; fullscreen"></iframe>)")
        .arg(job.format == Format::Page ? address : address + u'/' + pageName, titleOf(job).toHtmlEscaped(),
             QString::number(stage.width), QString::number(stage.height));
}

} // namespace footlight::publish
