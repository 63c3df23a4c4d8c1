#include "model/publish/RuntimeFiles.h"

#include "model/base/Translation.h"
#include "model/storage/PublishedFolder.h"

#include <QDir>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>

namespace footlight::publish {

using namespace storage::published;

namespace {

/// None if the program is not there.
std::optional<QStringList> linesFrom(const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished())
        return std::nullopt;
    return QString::fromLocal8Bit(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

Result<FileList> runtimeFiles(const QString& player, const QSet<QString>& pictureFormats)
{
    if (QSysInfo::kernelType() != u"linux")
        return Error{translated("stand-alone programs are supported only on Linux")};
    if (!QFileInfo(player).isExecutable())
        return Error{translated("the player, %1, is not installed", player.toStdString())};
    FileList files{{inRuntime("footlight-player"), player}};
    const QDir plugins(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    // The screen, no screen, accents typed with dead keys, and input methods.
    QStringList names{"platforms/libqxcb", "platforms/libqoffscreen",
                      "platforminputcontexts/libcomposeplatforminputcontextplugin",
                      "platforminputcontexts/libibusplatforminputcontextplugin"};
    for (const QString& format : pictureFormats)
        names.append("imageformats/libq" + format);
    for (const QString& name : std::as_const(names)) {
        if (plugins.exists(name + ".so"))
            files[inRuntime("plugins/" + name + ".so")] = plugins.filePath(name + ".so");
    }

    QStringList programs;
    for (const auto& [place, path] : files)
        programs.append(path);
    const std::optional<QStringList> lines = linesFrom("ldd", programs);
    if (!lines || lines->isEmpty())
        return Error{translated("the libraries that the player needs cannot be listed, because ldd does not run")};
    // These have to match the system's own loader.
    const QRegularExpression cLibrary(R"(^(ld-linux|lib(c|m|dl|rt|pthread|resolv|util)\.so))");
    const QRegularExpression need(R"(^\s+([^/\s]+) => (.*?)( \(0x\w+\))?$)");
    for (const QString& line : *lines) {
        const QRegularExpressionMatch found = need.match(line);
        if (!found.hasMatch() || found.captured(1).contains(cLibrary))
            continue;
        if (!QFileInfo::exists(found.captured(2)))
            return Error{translated("the library %1 is not installed", found.captured(1).toStdString())};
        files[inRuntime(found.captured(1))] = QFileInfo(found.captured(2)).canonicalFilePath();
    }
    return files;
}

Notices noticesFor(const FileList& runtime, const QString& ownFolder)
{
    Notices notices;
    for (const QFileInfo& file : QDir(ownFolder).entryInfoList(QDir::Files))
        notices.files[inLicenses(file.fileName())] = file.filePath();
    // Debian lists some files under /lib that are really under /usr/lib.
    QSet<QString> unexplained;
    for (const auto& [place, path] : runtime) {
        if (place.contains(u".so"))
            unexplained.insert(path.startsWith(u"/usr/") ? path.mid(4) : path);
    }
    QStringList search{"--search"};
    for (const QString& path : std::as_const(unexplained))
        search << path << "/usr" + path;
    QStringList packages;
    for (const QString& line : linesFrom("dpkg-query", search).value_or(QStringList())) {
        const QString path = line.section(": ", 1);
        if (!line.startsWith(u"diversion") && unexplained.remove(path.startsWith(u"/usr/") ? path.mid(4) : path))
            packages.append(line.section(": ", 0, 0));
    }
    packages.removeDuplicates();
    notices.isComplete = unexplained.isEmpty();
    for (const QString& package : std::as_const(packages)) {
        const QString name = package.section(u':', 0, 0);
        if (const QString notice = "/usr/share/doc/" + name + "/copyright"; QFileInfo::exists(notice))
            notices.files[inLicenses(name + ".txt")] = notice;
        else
            notices.isComplete = false;
    }
    // The notices refer to these for the full texts.
    for (const QFileInfo& file : QDir("/usr/share/common-licenses").entryInfoList(QDir::Files))
        notices.files[inLicenses("common-licenses/" + file.fileName())] = file.filePath();

    const QStringList show{
        "--show", "--showformat=${Package} ${Version}, from the source ${source:Package} ${source:Version}\\n"};
    QStringList lines
        = packages.isEmpty() ? QStringList() : linesFrom("dpkg-query", show + packages).value_or(QStringList());
    for (const QString& path : std::as_const(unexplained))
        lines.append(QFileInfo(path).fileName() + ", which is from no package: add its license here");
    lines.sort();
    notices.index
        = "The libraries in the runtime folder are unchanged copies, and you may replace them with your own.\n"
          "They come from these packages of "
          + QSysInfo::prettyProductName() + ", which also publishes their source.\n\n" + lines.join(u'\n') + u'\n';
    return notices;
}

} // namespace footlight::publish
