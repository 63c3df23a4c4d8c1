#include "model/media/TiledFile.h"

#include "model/base/Encoding.h"
#include "model/media/Conversions.h"
#include "model/media/TiledXml.h"
#include "model/media/WholeFile.h"

#include <QDir>
#include <QJsonDocument>

namespace footlight::media {

namespace {

constexpr qint64 longestTiledFile = 64 << 20;

} // namespace

bool isTiledFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"json")
        return suffix == u"tmx" || suffix == u"tmj" || suffix == u"tsx" || suffix == u"tsj";
    const Result<std::string> bytes = readWholeFile(path, longestTiledFile);
    return bytes && decodeText(*bytes).find("\"tilewidth\"") != std::string::npos;
}

Result<QJsonObject> readTiledFile(const QString& path, qint64& bytesLeft)
{
    const Result<std::string> bytes = readWholeFile(path, longestTiledFile);
    if (!bytes)
        return bytes.error();
    bytesLeft -= std::ssize(*bytes);
    if (bytesLeft < 0)
        return Error{translated("the map’s files are too large together")};
    const std::string text = decodeText(*bytes);
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos)
        return Error{translated("the file is empty")};
    if (text[start] == '<')
        return tiledXmlAsJson(QString::fromUtf8(text.data() + start, std::ssize(text) - start));
    QJsonParseError fault{};
    const QJsonDocument json = QJsonDocument::fromJson(borrowedBytes(text), &fault);
    if (json.isObject())
        return json.object();
    if (text[start] != '{')
        return Error{translated("it is not one of Tiled’s files")};
    const auto end = text.begin() + std::clamp<qsizetype>(fault.offset, 0, std::ssize(text));
    return Error{translated("it is damaged at line %1", std::count(text.begin(), end, '\n') + 1)};
}

QString findTiledReference(const QString& referrer, QString reference)
{
    reference.replace(u'\\', u'/');
    const QString folder = QFileInfo(referrer).absolutePath() + u'/';
    const bool isRelative = !reference.startsWith(u'/') && !reference.contains(u':');
    const bool isThere = isRelative && QFileInfo(folder + reference).isFile();
    return folder + (isThere ? reference : reference.section(u'/', -1));
}

} // namespace footlight::media
