#include "model/storage/Disk.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/format/Limits.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace footlight::storage {

namespace {

std::filesystem::path standardPathOf(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

Result<void> outcomeOf(std::error_code failure, const std::string& lead)
{
    return failure ? Error{lead + failure.message()} : Result<void>();
}

} // namespace

Result<std::string> readFile(const QString& path, std::int64_t maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{translated("there is no such file")};
    if (info.isDir())
        return Error{translated("it is a folder, not a file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    if (file.size() > maxBytes)
        return format::tooLarge(maxBytes);

    // A pipe has no size, so reading goes on to the end whatever the size said.
    std::string bytes;
    bytes.reserve(file.size());
    constexpr qint64 blockSize = 1 << 16;
    for (QByteArray block = file.read(blockSize); !block.isEmpty(); block = file.read(blockSize)) {
        if (std::ssize(bytes) + block.size() > maxBytes)
            return format::tooLarge(maxBytes);
        bytes.append(block.constData(), block.size());
    }
    if (file.error() != QFile::NoError)
        return cannotRead(file);
    return bytes;
}

Result<void> writeFile(const QString& path, std::string_view bytes)
{
    return writeFile(path, [bytes](QFileDevice& file) { return writeAll(file, bytes); });
}

Result<void> writeFile(const QString& path, const std::function<bool(QFileDevice&)>& fill)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !fill(file) || !file.commit())
        return cannotWrite(file);
    return {};
}

bool writeAll(QFileDevice& file, QByteArrayView bytes)
{
    // As a disk fills up, one write is cut short with no error. Only the next is told why.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

// These use the standard library because QDir gives no cause for a failure, and QFile will not replace a file.
Result<void> makeFolder(const QString& path)
{
    std::error_code failure;
    std::filesystem::create_directories(standardPathOf(path), failure);
    return outcomeOf(failure, translated("the folder cannot be made: "));
}

Result<void> moveFile(const QString& from, const QString& to)
{
    std::error_code failure;
    std::filesystem::rename(standardPathOf(from), standardPathOf(to), failure);
    return outcomeOf(failure, translated("it cannot be written: "));
}

Result<void> copyFile(const QString& from, const QString& to)
{
    std::error_code failure;
    std::filesystem::copy_file(standardPathOf(from), standardPathOf(to), failure);
    return outcomeOf(failure, translated("it cannot be copied: "));
}

bool removeFileUnder(const QString& root, const QString& path)
{
    const bool isRemoved = QFile::remove(root + u'/' + path);
    QString folder = path.section(u'/', 0, -2);
    while (!folder.isEmpty() && QDir().rmdir(root + u'/' + folder))
        folder = folder.section(u'/', 0, -2);
    return isRemoved;
}

std::string scriptText(std::string_view bytes)
{
    return withLineEnds(decodeText(bytes), '\n');
}

Error cannotRead(const QFileDevice& file)
{
    return {translated("it cannot be read: %1", file.errorString().toStdString())};
}

Error cannotWrite(const QFileDevice& file)
{
    return {translated("it cannot be written: %1", file.errorString().toStdString())};
}

} // namespace footlight::storage
