#include "model/media/Sheets.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/media/Import.h"
#include "model/media/Picture.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRegularExpression>

#include <set>

namespace footlight::media {

namespace {

constexpr std::int64_t mostSheetPixels = std::int64_t{1} << 28;

/// One with no clear pixel in its corner has a ground of that color instead.
QImage withClearGround(const QImage& sheet)
{
    QImage clear = sheet.convertToFormat(QImage::Format_ARGB32);
    const QRgb ground = clear.isNull() ? 0 : clear.pixel(0, 0);
    for (int y = 0; !sheet.hasAlphaChannel() && y < clear.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(clear.scanLine(y));
        std::replace(line, line + clear.width(), ground, QRgb{0});
    }
    return clear;
}

bool isClear(const QImage& image, const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        if (std::any_of(line + area.left(), line + area.right() + 1, [](QRgb pixel) { return qAlpha(pixel) > 0; }))
            return false;
    }
    return true;
}

/// The first and the last of each run of places that are not empty.
std::vector<std::pair<int, int>> filledRuns(int count, const std::function<bool(int)>& isEmpty)
{
    std::vector<std::pair<int, int>> runs;
    for (int place = 0; place < count; ++place) {
        if (isEmpty(place))
            continue;
        if (runs.empty() || runs.back().second != place - 1)
            runs.emplace_back(place, place);
        runs.back().second = place;
    }
    return runs;
}

Result<void> checkSheetSize(std::int64_t count, QSize size)
{
    if (count == 0 || size.isEmpty())
        return Error{translated("it has no frames")};
    if (count > mostStills || std::max(size.width(), size.height()) > maxPictureSide
        || count * size.width() * size.height() > mostSheetPixels)
        return Error{translated("its %1 frames are past the limits of %2 frames and %3 megapixels in all", count,
                                mostStills, mostSheetPixels >> 20)};
    return {};
}

std::string framedPng(const QImage& cell, QPoint corner, QSize size)
{
    QImage frame(size, QImage::Format_ARGB32);
    frame.fill(Qt::transparent);
    QPainter painter(&frame);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(corner, cell);
    painter.end();
    QBuffer png;
    frame.save(&png, "png");
    return png.data().toStdString();
}

Result<QImage> pictureOfSheet(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > maxImportBytes || !file.open(QIODevice::ReadOnly))
        return Error{translated("it is not beside it, or cannot be read")};
    const Result<Picture> picture = Picture::open(std::make_shared<const std::string>(file.readAll().toStdString()));
    return picture ? picture->decode(picture->size()) : picture.error();
}

QRect rectInJson(const QJsonValue& box)
{
    const auto part = [&box](const char* key) { return std::clamp(box[QLatin1String(key)].toInt(), 0, 1 << 20); };
    return {part("x"), part("y"), part("w"), part("h")};
}

struct ListedFrame {
    QString animation; ///< Its name without the number.
    int number = 0;
    QJsonValue json;
};

/// Frames that are listed by name have no order but that of their numbers.
std::vector<ListedFrame> listedFrames(const QJsonValue& frames, bool hasTags)
{
    static const QRegularExpression numbered(QStringLiteral(R"(^(?:.*/)??([^/]*?)[-_ /]*(\d*)(?:\.\w+)?$)"));
    std::vector<ListedFrame> listed;
    const auto add = [&](const QString& name, const QJsonValue& json) {
        const QRegularExpressionMatch match = numbered.match(name.right(200));
        listed.push_back({hasTags ? QString() : match.captured(1), match.captured(2).toInt(), json});
    };
    const QJsonArray inOrder = frames.toArray();
    for (const auto& frame : inOrder)
        add(frame[u"filename"].toString(), frame);
    const QJsonObject byName = frames.toObject();
    for (auto frame = byName.begin(); frame != byName.end(); ++frame)
        add(frame.key(), frame.value());
    if (frames.isObject() || !hasTags)
        std::ranges::stable_sort(listed, {},
                                 [](const ListedFrame& each) { return std::pair(each.animation, each.number); });
    return listed;
}

/// Each tag's frames in the order that it plays them.
std::vector<ListedFrame> taggedFrames(const std::vector<ListedFrame>& frames, const QJsonArray& tags)
{
    std::vector<ListedFrame> played;
    std::set<int> used;
    for (const auto& tag : tags) {
        std::vector<ListedFrame> own;
        const int last = std::min(tag[u"to"].toInt(), static_cast<int>(frames.size()) - 1);
        for (int index = std::max(tag[u"from"].toInt(), 0); index <= last && std::ssize(played) <= mostStills;
             ++index) {
            own.push_back({tag[u"name"].toString(), index, frames[index].json});
            used.insert(index);
        }
        const QString direction = tag[u"direction"].toString();
        if (direction.endsWith(u"reverse"))
            std::ranges::reverse(own);
        played.insert(played.end(), own.begin(), own.end());
        if (direction.startsWith(u"pingpong") && own.size() > 2)
            played.insert(played.end(), own.rbegin() + 1, own.rend() - 1);
    }
    for (int index = 0; index < std::ssize(frames); ++index) {
        if (!used.contains(index))
            played.push_back({QStringLiteral("untagged"), index, frames[index].json});
    }
    return played;
}

} // namespace

SheetCells cellsByGrid(const QImage& sheet, int columns, int rows)
{
    const QImage clear = withClearGround(sheet);
    const QSize size(sheet.width() / std::max(columns, 1), sheet.height() / std::max(rows, 1));
    SheetCells cells;
    for (int row = 0; row < rows && !size.isEmpty(); ++row) {
        std::vector<QRect> own;
        for (int column = 0; column < columns; ++column) {
            if (const QRect cell({column * size.width(), row * size.height()}, size); !isClear(clear, cell))
                own.push_back(cell);
        }
        if (!own.empty())
            cells.push_back(std::move(own));
    }
    return cells;
}

SheetCells cellsByGaps(const QImage& sheet)
{
    const QImage clear = withClearGround(sheet);
    SheetCells cells;
    for (const auto& band :
         filledRuns(clear.height(), [&](int y) { return isClear(clear, {0, y, clear.width(), 1}); })) {
        const int height = band.second - band.first + 1;
        std::vector<QRect>& row = cells.emplace_back();
        for (const auto& [left, right] :
             filledRuns(clear.width(), [&](int x) { return isClear(clear, {x, band.first, 1, height}); }))
            row.emplace_back(left, band.first, right - left + 1, height);
    }
    return cells;
}

Result<Animation> animationOfCells(const QImage& sheet, const SheetCells& cells, const QStringList& names,
                                   double picturesPerSecond)
{
    QSize size(0, 0);
    std::int64_t count = 0;
    for (const std::vector<QRect>& row : cells) {
        count += std::ssize(row);
        for (const QRect& cell : row)
            size = size.expandedTo(cell.size());
    }
    if (const Result<void> checked = checkSheetSize(count, size); !checked)
        return checked.error();
    const QImage clear = withClearGround(sheet);
    Animation animation{.size = {size.width(), size.height()}};
    for (qsizetype row = 0; row < std::ssize(cells); ++row) {
        std::string name = names.value(row).toStdString();
        for (const QRect& cell : cells[row]) {
            const QPoint corner((size.width() - cell.width()) / 2, size.height() - cell.height());
            animation.stills.push_back({framedPng(clear.copy(cell), corner, size),
                                        qRound(1000 / std::max(picturesPerSecond, 0.1)), std::exchange(name, {})});
        }
    }
    return animation;
}

Result<DescribedSheet> readDescribedSheet(const QString& jsonPath)
{
    constexpr qint64 longestDescription = 8 << 20;
    QFile file(jsonPath);
    if (!QFileInfo(jsonPath).isFile() || !file.open(QIODevice::ReadOnly) || file.size() > longestDescription)
        return Error{translated("it cannot be read, or is over %1 MB", longestDescription >> 20)};
    const QByteArray text = QByteArray::fromStdString(decodeText(file.readAll().toStdString()));
    QJsonParseError fault{};
    const QJsonDocument json = QJsonDocument::fromJson(text, &fault);
    if (json.isNull() && text.trimmed().startsWith('{'))
        return Error{translated("it is damaged at line %1", text.left(fault.offset).count('\n') + 1)};
    const QString picture = json[u"meta"][u"image"].toString().replace(u'\\', u'/').section(u'/', -1);
    if (picture.isEmpty())
        return Error{translated("it is not Aseprite's or TexturePacker's description of a sprite sheet")};
    DescribedSheet described{.picturePath = QFileInfo(jsonPath).dir().filePath(picture)};
    const Result<QImage> sheet = pictureOfSheet(described.picturePath);
    if (!sheet)
        return Error{translated("its picture “%1” cannot be used: %2", picture.toStdString(), sheet.error().message)};

    const QJsonArray tags = json[u"meta"][u"frameTags"].toArray();
    std::vector<ListedFrame> frames = listedFrames(json[u"frames"], !tags.isEmpty());
    if (!tags.isEmpty())
        frames = taggedFrames(frames, tags);
    QSize size(0, 0);
    for (const ListedFrame& frame : frames)
        size = size.expandedTo(rectInJson(frame.json[u"sourceSize"]).size())
                   .expandedTo(rectInJson(frame.json[u"frame"]).size());
    if (const Result<void> checked = checkSheetSize(std::ssize(frames), size); !checked)
        return checked.error();

    described.animation.size = {size.width(), size.height()};
    std::set<QString> named;
    for (const ListedFrame& frame : frames) {
        const QRect cell = rectInJson(frame.json[u"frame"]);
        const QImage cut = frame.json[u"rotated"].toBool()
                               ? sheet->copy(cell.transposed()).transformed(QTransform().rotate(-90))
                               : sheet->copy(cell);
        const bool begins = named.insert(frame.animation.toCaseFolded()).second;
        described.animation.stills.push_back(
            {framedPng(cut, rectInJson(frame.json[u"spriteSourceSize"]).topLeft(), size),
             std::clamp(frame.json[u"duration"].toInt(100), 1, 60'000), begins ? frame.animation.toStdString() : ""});
    }
    return described;
}

bool describesSheet(const QString& path)
{
    return path.endsWith(u".json", Qt::CaseInsensitive);
}

QString nameOfRun(const QString& path)
{
    static const QRegularExpression number(QStringLiteral(R"([ _.-]*\d+$)"));
    return QFileInfo(path).completeBaseName().remove(number);
}

std::vector<QStringList> importGroups(const QStringList& pathsInOrder)
{
    constexpr qsizetype shortestRun = 4;
    QStringList paths = pathsInOrder;
    for (const QString& path : pathsInOrder) {
        if (const Result<DescribedSheet> sheet = describesSheet(path) ? readDescribedSheet(path) : Error{})
            paths.removeIf([&](const QString& other) { return QFileInfo(other) == QFileInfo(sheet->picturePath); });
    }
    const auto sizeInRun = [](const QString& path) {
        if (!path.endsWith(u".png", Qt::CaseInsensitive))
            return QSize();
        const QImageReader reader(path, "png");
        const bool hasAlpha = QImage::toPixelFormat(reader.imageFormat()).alphaUsage() == QPixelFormat::UsesAlpha;
        return hasAlpha && nameOfRun(path) != QFileInfo(path).completeBaseName() ? reader.size() : QSize();
    };
    std::vector<QStringList> groups;
    for (qsizetype first = 0; first < paths.size(); first += groups.back().size()) {
        const QSize size = sizeInRun(paths[first]);
        qsizetype end = first + 1;
        while (size.isValid() && end < paths.size() && nameOfRun(paths[end]) == nameOfRun(paths[first])
               && sizeInRun(paths[end]) == size)
            ++end;
        groups.push_back(paths.mid(first, end - first >= shortestRun ? end - first : 1));
    }
    return groups;
}

Result<Animation> animationOfRun(const QStringList& paths)
{
    constexpr int milliseconds = 100;
    const QSize size = QImageReader(paths.front(), "png").size();
    if (const Result<void> checked = checkSheetSize(paths.size(), size); !checked)
        return checked.error();
    Animation animation{.size = {size.width(), size.height()}};
    for (const QString& path : paths) {
        const Result<movie::Member> member = importFile(path);
        if (!member || !member->as<movie::Bitmap>())
            return Error{translated("“%1” cannot be read", QFileInfo(path).fileName().toStdString())};
        animation.stills.push_back({std::string(member->as<movie::Bitmap>()->file.contents()), milliseconds});
    }
    return animation;
}

} // namespace footlight::media
