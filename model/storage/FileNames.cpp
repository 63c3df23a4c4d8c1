#include "model/storage/FileNames.h"

#include "model/format/MovieJson.h"
#include "model/format/TreePaths.h"
#include "model/storage/LongVideos.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace footlight::storage {

namespace {

struct WantedFile {
    const movie::Member* member;
    const movie::File* file;

    bool isScript() const { return member->script && file == &*member->script; }
};

/// Missing files and long videos first, then by age, so that a new member never takes an older one's name.
std::vector<WantedFile> wantedFiles(const movie::Movie& movie)
{
    std::vector<WantedFile> files;
    for (const movie::Member* member : movie.members()) {
        for (const movie::File* file : {member->mediaFile(), member->script ? &*member->script : nullptr}) {
            if (file && (!file->isMissing() || !file->path.empty()))
                files.push_back({member, file});
        }
    }
    std::ranges::stable_sort(
        files, {}, [](const WantedFile& each) { return std::pair(each.file->bytes != nullptr, each.member->id); });
    return files;
}

class PathBook {
public:
    explicit PathBook(const PathApproval& approve)
        : m_approve(approve)
    {
    }

    QString place(const WantedFile& wanted)
    {
        const movie::File& file = *wanted.file;
        if (openFileOf(file))
            return take(QLatin1String("media/") + longVideoName(file), file);
        const std::optional<QString> wish = pathInTree(QString::fromStdString(file.path));
        if (!file.bytes && wish)
            return take(*wish, file);
        const QString path = wish && isPortablePath(*wish) && !liesUnderFile(*wish) ? *wish : standardPath(wanted);
        const qsizetype dot = path.lastIndexOf(u'.') > path.lastIndexOf(u'/') ? path.lastIndexOf(u'.') : path.size();
        if (const movie::File* twin = m_files.value(foldedPath(path)); twin && *twin == file)
            return m_spellings[foldedPath(path)];
        for (int& number = m_lastNumbers[foldedPath(path)];;) {
            const QString name = ++number == 1 ? path : path.left(dot) + u'-' + QString::number(number) + path.mid(dot);
            if (m_files.contains(foldedPath(name)) || m_folders.contains(foldedPath(name)))
                continue;
            if (const std::optional<QString> approved = m_approve ? m_approve(name, file) : name)
                return take(*approved, file);
        }
    }

private:
    static QString standardPath(const WantedFile& wanted)
    {
        QString name = QString::fromStdString(wanted.file->path).section(u'/', -1);
        if (name.isEmpty())
            name = QString::fromStdString(wanted.member->displayName() + (wanted.isScript() ? ".ls" : ""));
        return QLatin1String(wanted.isScript() ? "scripts/" : "media/") + portableName(name);
    }

    static QStringList foldersOf(const QString& path)
    {
        QStringList folders;
        const QString folded = foldedPath(path);
        for (qsizetype slash = folded.indexOf(u'/'); slash >= 0; slash = folded.indexOf(u'/', slash + 1))
            folders.append(folded.left(slash));
        return folders;
    }

    bool liesUnderFile(const QString& path) const
    {
        return std::ranges::any_of(foldersOf(path), [this](const QString& each) { return m_files.contains(each); });
    }

    QString take(const QString& path, const movie::File& file)
    {
        m_files.insert(foldedPath(path), &file);
        m_spellings.insert(foldedPath(path), path);
        for (const QString& folder : foldersOf(path))
            m_folders.insert(folder);
        return path;
    }

    const PathApproval& m_approve;
    // All by folded path.
    QHash<QString, const movie::File*> m_files{{movieJsonName, nullptr}};
    QHash<QString, QString> m_spellings;
    QHash<QString, int> m_lastNumbers;
    QSet<QString> m_folders{QStringLiteral("media"), QStringLiteral("scripts")};
};

} // namespace

std::optional<QString> pathInTree(const QString& path)
{
    const std::optional<std::string> plain = format::pathInTree(path.toStdString());
    return plain ? std::optional(QString::fromStdString(*plain)) : std::nullopt;
}

QString foldedPath(const QString& path)
{
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString portableName(QString name)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([\x00-\x1f<>:"/\\|?*]|^[. ]|[. ]$)"));
    static const QRegularExpression device(QStringLiteral(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"),
                                           QRegularExpression::CaseInsensitiveOption);
    // Disks allow 255 bytes, and a number or a temporary suffix may yet be added. The end holds the extension.
    constexpr qsizetype longestName = 200;
    constexpr qsizetype keptEnd = 12;
    if (name.toUtf8().size() > longestName) {
        const QList<uint> characters = name.toUcs4();
        const std::u32string whole(characters.begin(), characters.end());
        name = QString::fromStdU32String(whole.substr(0, longestName / 4 - keptEnd)
                                         + whole.substr(whole.size() - keptEnd));
    }
    name.replace(forbidden, QStringLiteral("_"));
    return name.isEmpty() || name.contains(device) ? u'_' + name : name;
}

bool isPortablePath(const QString& path)
{
    return std::ranges::all_of(path.split(u'/'), [](const QString& name) { return portableName(name) == name; });
}

FilePaths assignPaths(const movie::Movie& movie, const PathApproval& approve)
{
    PathBook book(approve);
    FilePaths paths;
    for (const WantedFile& wanted : wantedFiles(movie))
        paths[wanted.file] = book.place(wanted);
    return paths;
}

Result<std::string> movieJsonFor(const movie::Movie& movie, const FilePaths& paths)
{
    return format::writeMovieJson(movie, [&paths](const movie::File& file) {
        const auto found = paths.find(&file);
        return found == paths.end() ? std::string() : found->second.toStdString();
    });
}

} // namespace footlight::storage
