#include "model/storage/OpenFile.h"

#include "model/storage/Disk.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace footlight::storage {

namespace {

constexpr std::int64_t openFileBlock = 1 << 20;

} // namespace

Result<std::shared_ptr<const OpenFile>> OpenFile::open(const QString& path, Life life)
{
    const QFileInfo info(path);
    if (info.isSymLink() || !info.isFile())
        return Error{translated("it is not an ordinary file")};
    const auto opened = std::make_shared<OpenFile>(life);
    opened->m_path = info.absoluteFilePath();
    opened->m_file.setFileName(opened->m_path);
    if (!opened->m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotRead(opened->m_file);
    opened->m_size = opened->m_file.size();
    return std::shared_ptr<const OpenFile>(opened);
}

OpenFile::OpenFile(Life life)
    : m_life(life)
{
}

OpenFile::~OpenFile()
{
    if (m_life == Life::Temporary)
        QFile::remove(m_path);
}

// QFile has one position, which threads could not share.
std::string OpenFile::read(std::int64_t offset, std::int64_t count) const
{
    std::string bytes(count, 0);
    std::int64_t done = 0;
    while (done < count) {
        const ssize_t got = pread(m_file.handle(), bytes.data() + done, count - done, offset + done);
        if (got == 0 || (got < 0 && errno != EINTR))
            break;
        done += std::max<ssize_t>(got, 0);
    }
    bytes.resize(done);
    return bytes;
}

QString OpenFile::place() const
{
    struct stat held = {};
    struct stat there = {};
    const bool isThere = fstat(m_file.handle(), &held) == 0 && stat(QFile::encodeName(m_path).constData(), &there) == 0
                         && held.st_dev == there.st_dev && held.st_ino == there.st_ino;
    return isThere ? m_path : QString();
}

bool OpenFile::isKeptFarFrom(const QString& folder) const
{
    struct stat held = {};
    struct stat other = {};
    return m_life == Life::Lasting && !place().isEmpty() && fstat(m_file.handle(), &held) == 0
           && stat(QFile::encodeName(folder).constData(), &other) == 0 && held.st_dev != other.st_dev;
}

QString OpenFile::digest() const
{
    std::call_once(m_hashing, [this] {
        QCryptographicHash hash(QCryptographicHash::Blake2b_256);
        for (std::int64_t offset = 0; offset < m_size; offset += openFileBlock)
            hash.addData(QByteArrayView(read(offset, openFileBlock)));
        m_digest = QString::fromLatin1(hash.result().toHex().left(digestLength));
    });
    return m_digest;
}

Result<void> OpenFile::duplicate(const QString& path, const Advance& advance) const
{
    // By its descriptor, since its first name may by now be another file's.
    const std::string held = "/proc/self/fd/" + std::to_string(m_file.handle());
    if (linkat(AT_FDCWD, held.c_str(), AT_FDCWD, QFile::encodeName(path).constData(), AT_SYMLINK_FOLLOW) == 0)
        return {};
    Result<void> copied;
    const Result<void> written = writeFile(path, [&](QFileDevice& file) {
        for (std::int64_t offset = 0; offset < m_size && copied; offset += openFileBlock) {
            const std::int64_t count = std::min(openFileBlock, m_size - offset);
            const std::string block = read(offset, count);
            if (std::ssize(block) != count)
                copied = Error{translated("it can no longer be read from “%1”", m_path.toStdString())};
            else if (advance && !advance(static_cast<double>(offset) / static_cast<double>(m_size)))
                copied = Error::cancellation();
            else if (!writeAll(file, block))
                return false;
        }
        return static_cast<bool>(copied);
    });
    return copied ? written : copied;
}

} // namespace footlight::storage
