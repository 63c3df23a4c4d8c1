#include "model/storage/Disk.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/format/Limits.h"

#include <QDir>
#include <QSaveFile>

#include <QCryptographicHash>
#include <QDirIterator>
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

Result<void> writeWhole(const QString& path, const std::function<bool(QFileDevice&)>& fill)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !fill(file) || !file.commit())
        return cannotWrite(file);
    return {};
}

/// The hidden place where a file's next contents wait. What killed programs left there is removed.
QString clearedDraftOf(const QFileInfo& file)
{
    const QByteArray hash = QCryptographicHash::hash(file.fileName().toUtf8(), QCryptographicHash::Sha256);
    const QString name = ".footlight-draft-" + QString::fromLatin1(hash.toHex().left(16));
    for (QDirIterator left(file.path(), {name + u'*'}, QDir::Files | QDir::Hidden); left.hasNext();)
        QFile::remove(left.next());
    return file.dir().filePath(name);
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
    const QFileInfo old(QFileInfo(path).canonicalFilePath());
    if (!old.isFile() || !old.isWritable())
        return writeWhole(path, fill);
    // Killed as it replaces a file, QSaveFile leaves a copy under a name that could as well be one of the user's.
    const QString draft = clearedDraftOf(old);
    Result<void> outcome = writeWhole(draft, [&](QFileDevice& file) {
        file.setPermissions(old.permissions());
        return fill(file);
    });
    if (outcome)
        outcome = moveFile(draft, old.filePath());
    if (!outcome)
        QFile::remove(draft);
    return outcome;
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
