#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QFile>

#include <functional>
#include <mutex>

namespace footlight::storage {

/// Is told how much is done, from 0 to 1, and gives false to cancel.
using Advance = std::function<bool(double)>;

/// A file that is held open, and so can still be read once it has been renamed or deleted.
class OpenFile final : public movie::LargeFile {
public:
    enum class Life { Lasting, Temporary };

    /// Refuses a symbolic link. A temporary file is deleted when nothing holds it any more.
    static Result<std::shared_ptr<const OpenFile>> open(const QString& path, Life life = Life::Lasting);
    explicit OpenFile(Life life);
    ~OpenFile() override;

    std::int64_t size() const override { return m_size; }
    std::string read(std::int64_t offset, std::int64_t count) const override;

    /// Where it was opened, or empty if it is no longer there.
    QString place() const;
    /// Whether it will outlast this program, on another disk than that folder's.
    bool isKeptFarFrom(const QString& folder) const;
    /// Hexadecimal digits that stand for its content. The first call reads all of it.
    QString digest() const;
    /// Puts it at another path too, all at once: as a hard link where the disk allows, or else as a copy.
    Result<void> duplicate(const QString& path, const Advance& advance) const;

    static constexpr int digestLength = 20;

private:
    Life m_life;
    QString m_path;
    QFile m_file;
    std::int64_t m_size = 0;
    mutable std::once_flag m_hashing;
    mutable QString m_digest;
};

} // namespace footlight::storage
