#include "model/storage/Disk.h"

#include "model/base/Encoding.h"

#include <QFileInfo>
#include <QSaveFile>

namespace footlight::storage {

Result<std::string> readFile(const QString& path, std::int64_t maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{"there is no such file"};
    if (info.isDir())
        return Error{"it is a folder, not a file"};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    if (file.size() > maxBytes)
        return tooLarge(maxBytes);

    // A pipe has no size, so reading goes on to the end whatever the size said.
    std::string bytes;
    bytes.reserve(file.size());
    constexpr qint64 blockSize = 1 << 16;
    for (QByteArray block = file.read(blockSize); !block.isEmpty(); block = file.read(blockSize)) {
        if (std::ssize(bytes) + block.size() > maxBytes)
            return tooLarge(maxBytes);
        bytes.append(block.constData(), block.size());
    }
    if (file.error() != QFile::NoError)
        return cannotRead(file);
    return bytes;
}

Result<void> writeFile(const QString& path, std::string_view bytes)
{
    return writeFile(path, [all = QByteArrayView(bytes)](QFileDevice& file) {
        return file.write(all.data(), all.size()) == all.size();
    });
}

Result<void> writeFile(const QString& path, const std::function<bool(QFileDevice&)>& fill)
{
    QSaveFile file(path);
    // Without the flush, Qt would miss a failure to write what is still in its buffer.
    if (!file.open(QIODevice::WriteOnly) || !fill(file) || !file.flush() || !file.commit())
        return cannotWrite(file);
    return {};
}

std::string scriptText(std::string_view bytes)
{
    return withLineEnds(decodeText(bytes), '\n');
}

Error tooLarge(std::int64_t maxBytes)
{
    return {"it is larger than the limit of " + std::to_string(maxBytes >> 20) + " MB"};
}

Error cannotRead(const QFileDevice& file)
{
    return {"it cannot be read: " + file.errorString().toStdString()};
}

Error cannotWrite(const QFileDevice& file)
{
    return {"it cannot be written: " + file.errorString().toStdString()};
}

} // namespace footlight::storage
