#include "model/storage/Zip.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

#include <QDateTime>
#include <QFile>

#include <zip.h>

namespace footlight::storage {

namespace {

using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

class ZipTree final : public ZippedTree {
public:
    struct Entry {
        zip_uint64_t index = 0;
        zip_uint64_t size = 0;
    };
    /// By name, in its plainest form where that is a file's path inside the archive.
    using Entries = std::map<QString, Entry>;

    ZipTree(Archive archive, Entries entries, QString top)
        : m_archive(std::move(archive))
        , m_entries(std::move(entries))
        , m_top(std::move(top))
    {
        for (const auto& [name, entry] : m_entries) {
            if (name.startsWith(m_top))
                m_spellings.insert(foldedPath(name.mid(m_top.size())), name.mid(m_top.size()));
        }
    }

    QString topFolder() const override { return m_top; }

    std::optional<QString> locate(const QString& path) override
    {
        const QString found = m_entries.contains(m_top + path) ? path : m_spellings.value(foldedPath(path));
        return found.isEmpty() ? std::nullopt : std::optional(found);
    }

    Result<std::string> read(const QString& path, std::int64_t maxBytes) override
    {
        return unzip(m_top + path, maxBytes);
    }

    bool isDamaged(const QString& path) const override { return m_damaged.contains(m_top + path); }

    Result<std::map<QString, std::string>> readAllBut(const QSet<QString>& paths) override
    {
        std::map<QString, std::string> files;
        for (const auto& [name, entry] : m_entries) {
            const auto next = m_entries.upper_bound(name);
            const bool isFilledFolder = name.endsWith(u'/') && next != m_entries.end() && next->first.startsWith(name);
            if (isFilledFolder || (name.startsWith(m_top) && paths.contains(name.mid(m_top.size()))))
                continue;
            Result<std::string> bytes = unzip(name, format::maxFileBytes);
            if (!bytes)
                return Error{name.toStdString() + ": " + bytes.error().message};
            files[name] = *std::move(bytes);
        }
        return files;
    }

private:
    Result<std::string> unzip(const QString& name, std::int64_t maxBytes)
    {
        const auto found = m_entries.find(name);
        if (found == m_entries.end())
            return Error{translated("there is no such file")};
        const Entry entry = found->second;
        if (std::cmp_greater(entry.size, maxBytes))
            return format::tooLarge(maxBytes);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                     zip_fclose);
        if (!file)
            return Error{translated("it cannot be unzipped: %1", zip_strerror(m_archive.get()))};
        // In pieces, so that a size that is overstated takes no memory.
        constexpr zip_uint64_t piece = 1 << 16;
        std::string bytes;
        bytes.reserve(std::min(entry.size, piece << 8));
        for (zip_int64_t count = 1; count > 0 && bytes.size() < entry.size;) {
            const std::size_t had = bytes.size();
            bytes.resize(had + std::min(entry.size - had, piece));
            count = zip_fread(file.get(), bytes.data() + had, bytes.size() - had);
            bytes.resize(had + std::max<zip_int64_t>(count, 0));
        }
        // The read past the end is what makes libzip compare checksums, and it catches an understated size.
        char beyond = 0;
        if (bytes.size() == entry.size && zip_fread(file.get(), &beyond, 1) == 0)
            return bytes;
        m_damaged.insert(name);
        return Error{translated("it is damaged inside the ZIP file, and fails its checksum")};
    }

    Archive m_archive;
    Entries m_entries;
    QString m_top;
    QHash<QString, QString> m_spellings; ///< The tree's paths, by their folded forms.
    QSet<QString> m_damaged;
};

Result<ZipTree::Entries> listEntries(zip_t* archive)
{
    ZipTree::Entries entries;
    zip_uint64_t room = format::maxMovieBytes;
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, 0, &stat) != 0)
            return Error{translated("the ZIP file is damaged: %1", zip_strerror(archive))};
        if (stat.size > room)
            return Error{"unzipped, " + format::tooLarge(format::maxMovieBytes).message};
        room -= stat.size;
        const QString name = QString::fromUtf8(stat.name);
        entries[name.endsWith(u'/') ? name : pathInTree(name).value_or(name)] = {index, stat.size};
    }
    return entries;
}

Result<QString> findTopFolder(const ZipTree::Entries& entries)
{
    std::multimap<qsizetype, QString> byDepth;
    for (const auto& [name, entry] : entries) {
        if (foldedPath(name.section(u'/', -1)) == movieJsonName && pathInTree(name))
            byDepth.emplace(name.count(u'/'), name.left(name.lastIndexOf(u'/') + 1));
    }
    if (byDepth.empty())
        return Error{translated("the ZIP file holds no movie.json, so it is not a Footlight movie")};
    if (byDepth.count(byDepth.begin()->first) > 1)
        return Error{translated("the ZIP file holds several movies; unzip it and open one of them")};
    return byDepth.begin()->second;
}

Result<void> checkZipSignature(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    const QByteArray start = file.read(4);
    if (start.isEmpty())
        return Error{translated("the file is empty")};
    if (!start.startsWith("PK"))
        return Error{translated("it is not a Footlight movie, which is a .footlight ZIP file or a folder with a "
                                "movie.json, nor a Director movie or cast")};
    return {};
}

struct ZipContent {
    std::string_view bytes;
    const movie::LargeFile* large = nullptr; ///< In place of the bytes.
    std::int64_t position = 0;
};

zip_int64_t serveLargeFile(void* state, void* data, zip_uint64_t size, zip_source_cmd_t command)
{
    auto& content = *static_cast<ZipContent*>(state);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_STAT:
        zip_stat_init(static_cast<zip_stat_t*>(data));
        static_cast<zip_stat_t*>(data)->valid = ZIP_STAT_SIZE;
        static_cast<zip_stat_t*>(data)->size = content.large->size();
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR: {
        const zip_error_t error{.zip_err = ZIP_ER_READ};
        return zip_error_to_data(&error, data, size);
    }
    case ZIP_SOURCE_READ: {
        const std::int64_t count = std::min(static_cast<std::int64_t>(size), content.large->size() - content.position);
        const std::string piece = content.large->read(content.position, count);
        std::ranges::copy(piece, static_cast<char*>(data));
        content.position += count;
        return std::ssize(piece) == count ? count : -1;
    }
    default:
        content.position = 0;
        return 0;
    }
}

bool addEntry(zip_t* archive, const QString& path, ZipContent& content)
{
    zip_source_t* source = content.large ? zip_source_function(archive, serveLargeFile, &content)
                                         : zip_source_buffer(archive, content.bytes.data(), content.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    // Most media are compressed already, and trying again would only make saving slow.
    const bool isText = QStringList{"html", "js", "json", "ls", "svg"}.contains(path.section(u'.', -1));
    const time_t fixedDate = QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch();
    constexpr int level = 6;
    return zip_set_file_compression(archive, index, isText ? ZIP_CM_DEFLATE : ZIP_CM_STORE, isText ? level : 0) == 0
           && zip_file_set_mtime(archive, index, fixedDate, 0) == 0;
}

/// Lets libzip write a new archive straight into a file.
zip_int64_t serveZipWriter(void* state, void* data, zip_uint64_t size, zip_source_cmd_t command)
{
    auto& file = *static_cast<QFileDevice*>(state);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        zip_stat_init(static_cast<zip_stat_t*>(data));
        static_cast<zip_stat_t*>(data)->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR: {
        const zip_error_t error{.zip_err = ZIP_ER_WRITE};
        return zip_error_to_data(&error, data, size);
    }
    case ZIP_SOURCE_WRITE: {
        const QByteArrayView bytes(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return writeAll(file, bytes) ? bytes.size() : -1;
    }
    case ZIP_SOURCE_TELL_WRITE:
        return file.pos();
    case ZIP_SOURCE_SEEK_WRITE: {
        const auto& [offset, whence] = *static_cast<const zip_source_args_seek_t*>(data);
        return file.seek(offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.pos() : file.size())) ? 0 : -1;
    }
    default:
        // There is no old archive to read, and the file is opened and committed by its owner.
        return 0;
    }
}

struct ZipProgress {
    std::function<bool(double)> advance;
    double done = 0;
    bool isCancelled = false;

    void follow(zip_t* archive)
    {
        const auto note = [](zip_t*, double part, void* self) { static_cast<ZipProgress*>(self)->done = part; };
        const auto ask = [](zip_t*, void* state) -> int {
            auto& self = *static_cast<ZipProgress*>(state);
            self.isCancelled = self.isCancelled || (self.advance && !self.advance(self.done));
            return self.isCancelled;
        };
        zip_register_progress_callback_with_state(archive, 0.001, note, nullptr, this);
        zip_register_cancel_callback_with_state(archive, ask, nullptr, this);
    }
};

bool writeArchive(QFileDevice& file, std::map<QString, ZipContent>& files, ZipProgress& progress)
{
    zip_source_t* sink = zip_source_function_create(serveZipWriter, &file, nullptr);
    Archive archive(zip_open_from_source(sink, ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(sink);
        return false;
    }
    progress.follow(archive.get());
    const auto add = [&](auto& each) { return addEntry(archive.get(), each.first, each.second); };
    if (!std::ranges::all_of(files, add) || zip_close(archive.get()) != 0)
        return false;
    std::ignore = archive.release(); // Closing freed it.
    return true;
}

Result<void> writeContents(const QString& path, std::map<QString, ZipContent> files, ZipProgress progress)
{
    std::int64_t total = 0;
    for (const auto& [name, content] : files)
        total += std::ssize(content.bytes);
    if (total > format::maxMovieBytes)
        return format::tooLarge(format::maxMovieBytes);
    const Result<void> written
        = writeFile(path, [&](QFileDevice& file) { return writeArchive(file, files, progress); });
    return !written && progress.isCancelled ? Error::cancellation() : written;
}

} // namespace

Result<std::unique_ptr<ZippedTree>> openZip(const QString& path)
{
    if (const Result<void> signature = checkZipSignature(path); !signature)
        return signature.error();
    Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive)
        return Error{translated("the ZIP file is damaged or has been cut short")};
    const auto entries = listEntries(archive.get());
    const Result<QString> top = entries ? findTopFolder(*entries) : entries.error();
    if (!top)
        return top.error();
    return std::unique_ptr<ZippedTree>(std::make_unique<ZipTree>(std::move(archive), *entries, *top));
}

Result<void> writeZip(const QString& path, const std::map<QString, std::string_view>& files)
{
    std::map<QString, ZipContent> contents;
    for (const auto& [name, bytes] : files)
        contents[name] = {bytes};
    return writeContents(path, std::move(contents), {});
}

Result<void> writeZipOfFiles(const QString& path, const std::map<QString, movie::File>& files,
                             const std::function<bool(double)>& advance)
{
    std::map<QString, ZipContent> contents;
    for (const auto& [name, file] : files)
        contents[name] = {file.contents(), file.large.get()};
    return writeContents(path, std::move(contents), {advance});
}

} // namespace footlight::storage
