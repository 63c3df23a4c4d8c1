#include "views/cast/LinkedFiles.h"

#include "model/media/Import.h"
#include "views/common/Progress.h"
#include "views/document/Document.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QSettings>

#include <algorithm>

namespace footlight::views {

namespace {

/// Null for a member that is neither a picture nor a sound.
template <typename Member>
auto* linkableFile(Member& member)
{
    auto* picture = member.template as<movie::Bitmap>();
    auto* sound = member.template as<movie::Sound>();
    return picture ? &picture->file : sound ? &sound->file : nullptr;
}

QString linkDigest(std::string_view bytes)
{
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.left(16).toHex());
}

QString approvalKey(const movie::Member& member)
{
    return QStringLiteral("approvedLinks/") + linkDigest(member.link);
}

bool isLinkApproved(const movie::Member& member)
{
    const QStringList versions = QSettings().value(approvalKey(member)).toStringList();
    return !versions.isEmpty() && versions.contains(linkDigest(linkableFile(member)->contents()));
}

QString sourceStamp(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isAbsolute() || !info.isFile())
        return {};
    return QStringLiteral("%1 %2 %3")
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch())
        .arg(info.metadataChangeTime().toMSecsSinceEpoch());
}

/// The movie with the member linked to `path` and holding what is there now.
Result<movie::Movie> withSource(const movie::Movie& movie, MemberId id, const QString& path)
{
    // A recording that has to be converted takes seconds.
    Result<movie::Member> read = Error{LinkedFiles::tr("reading it was canceled").toStdString()};
    workWithProgress(LinkedFiles::tr("Reading a Linked File"), QFileInfo(path).fileName(),
                     [&](const Advance& advance) { read = media::importFile(path, [&] { return !advance(0); }); });
    if (!read)
        return read.error();
    movie::Member member = *movie.member(id);
    if (read->type() != member.type()) {
        return Error{
            (member.as<movie::Sound>() ? LinkedFiles::tr("it is not a sound") : LinkedFiles::tr("it is not a picture"))
                .toStdString()};
    }
    movie::File& file = *linkableFile(member);
    if (const movie::File& fresh = *linkableFile(*read); member.link != path.toStdString())
        file = fresh;
    else if (file.contents() != fresh.contents())
        file.bytes = fresh.bytes;
    member.link = path.toStdString();
    LinkedFiles::approve(member);
    return movie.withMember(std::move(member));
}

} // namespace

LinkedFiles::LinkedFiles(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    // Programs write in several steps, so a file is read once it has been quiet for a moment.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &LinkedFiles::reload);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_sources[path].isStale = true;
        m_settling.start();
    });
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) { review(diff.members); });
    connect(&document, &Document::wasReset, this, [this] {
        for (auto& [path, source] : m_sources)
            source.isStale = true;
        m_settling.start();
    });
}

LinkedFiles::State LinkedFiles::state(MemberId id) const
{
    const auto link = m_links.find(id);
    if (link == m_links.end())
        return State::Unlinked;
    if (!link->second.isApproved)
        return State::NotFollowed;
    const Source& source = m_sources.at(link->second.path);
    if (source.stamp.isEmpty())
        return State::Missing;
    return source.problem.isEmpty() ? State::Followed : State::Unreadable;
}

QString LinkedFiles::describe(const movie::Member& member) const
{
    const QString path = QString::fromStdString(member.link);
    const QString shown = QDir::toNativeSeparators(path);
    switch (state(member.id)) {
    case State::Unlinked:
        break;
    case State::Followed:
        return tr("Linked to %1").arg(shown);
    case State::NotFollowed:
        return tr("The link to %1 is not followed, because it was made elsewhere or the member has been changed here.")
            .arg(shown);
    case State::Missing:
        return tr("The linked file %1 is missing. The movie’s own copy is used.").arg(shown);
    case State::Unreadable:
        return tr("The linked file %1 cannot be used: %2. The movie’s own copy is used.")
            .arg(shown, m_sources.at(path).problem);
    }
    return {};
}

std::vector<MemberId> LinkedFiles::membersIn(State wanted) const
{
    std::vector<MemberId> members;
    for (const auto& [id, link] : m_links) {
        if (state(id) == wanted)
            members.push_back(id);
    }
    return members;
}

void LinkedFiles::approve(const movie::Member& member)
{
    if (member.link.empty() || !linkableFile(member))
        return;
    // Earlier versions stay approved, for the movies and undo steps that still hold them.
    constexpr int mostVersions = 200;
    QSettings settings;
    QStringList versions = settings.value(approvalKey(member)).toStringList();
    versions.prepend(linkDigest(linkableFile(member)->contents()));
    versions.removeDuplicates();
    settings.setValue(approvalKey(member), versions.mid(0, mostVersions));
}

void LinkedFiles::allow(const std::vector<MemberId>& members)
{
    for (const MemberId id : members) {
        if (const auto link = m_links.find(id); link != m_links.end()) {
            approve(*m_document.movie().member(id));
            link->second.isApproved = true;
            m_sources[link->second.path].isStale = true;
        }
    }
    reload();
}

void LinkedFiles::relink(MemberId id, const QString& path)
{
    m_document.finishTyping();
    const movie::Member* member = m_document.settledMovie().member(id);
    if (!member || !linkableFile(*member))
        return;
    const QFileInfo chosen(path);
    Result<movie::Movie> edited = withSource(m_document.settledMovie(), id, chosen.absoluteFilePath());
    if (!edited) {
        m_document.refuse(
            tr("%1 cannot be linked: %2.").arg(chosen.fileName(), QString::fromStdString(edited.error().message)));
        return;
    }
    // Namesakes from different folders are different files, and only one of them can be the one that is here.
    const auto nameOf = [this](MemberId each) { return QFileInfo(m_links.at(each).path).fileName(); };
    std::map<QString, QSet<QString>> claims;
    const std::vector<MemberId> missing = membersIn(State::Missing);
    for (const MemberId other : missing)
        claims[nameOf(other)].insert(m_links.at(other).path);
    const QString oldPath = QString::fromStdString(member->link);
    for (const MemberId other : missing) {
        const QString& lost = m_links.at(other).path;
        const bool wasBeside = QFileInfo(lost).path() == QFileInfo(oldPath).path();
        if (other == id || !edited->member(other) || (!wasBeside && claims[nameOf(other)].size() > 1))
            continue;
        const QString found
            = lost == oldPath ? chosen.absoluteFilePath() : chosen.dir().absoluteFilePath(nameOf(other));
        if (Result<movie::Movie> relinked = withSource(*edited, other, found))
            edited = std::move(relinked);
    }
    m_document.apply(tr("Relink"), edited);
    allow({id});
}

void LinkedFiles::unlink(const std::vector<MemberId>& members)
{
    Result<movie::Movie> edited = m_document.settle();
    for (const MemberId id : members) {
        if (edited && edited->member(id)) {
            movie::Member member = *edited->member(id);
            member.link.clear();
            edited = edited->withMember(std::move(member));
        }
    }
    m_document.apply(tr("Unlink"), edited);
}

void LinkedFiles::review(const std::vector<MemberId>& members)
{
    bool differs = false;
    for (const MemberId id : members) {
        const movie::Member* member = m_document.movie().member(id);
        if (!member || member->link.empty() || !linkableFile(*member)) {
            differs |= m_links.erase(id) > 0;
            continue;
        }
        Link& link = m_links[id];
        const QString path = QString::fromStdString(member->link);
        if (link.path == path && link.bytes == linkableFile(*member)->bytes)
            continue;
        differs = true;
        link = {linkableFile(*member)->bytes, path, isLinkApproved(*member)};
        // Nothing is reloaded here, or an undo could never get past a reload.
        if (link.isApproved
            && (!m_sources.contains(path) || m_sources[path].stamp.isEmpty() != sourceStamp(path).isEmpty()))
            m_sources[path] = {.stamp = sourceStamp(path)};
    }
    if (differs) {
        watch();
        emit statesChanged();
    }
}

void LinkedFiles::watch()
{
    QSet<QString> wanted;
    for (const auto& [id, link] : m_links) {
        if (!link.isApproved || !QDir::isAbsolutePath(link.path))
            continue;
        if (QFileInfo::exists(link.path))
            wanted.insert(link.path);
        // The folder tells of a file that is replaced by renaming, or that comes back.
        QString folder = QFileInfo(link.path).path();
        while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path())
            folder = QFileInfo(folder).path();
        wanted.insert(folder);
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void LinkedFiles::reload()
{
    // A gesture would be cancelled, and whatever has a dialog open may be about to apply an older movie.
    if (m_document.isInGesture() || QApplication::activeModalWidget()) {
        m_settling.start();
        return;
    }
    movie::Movie edited = m_document.movie();
    std::map<QString, Source> fresh;
    for (const auto& [id, link] : m_links) {
        if (!link.isApproved)
            continue;
        const Source& known = m_sources[link.path];
        const QString stamp = sourceStamp(link.path);
        if (stamp == known.stamp && !known.isStale)
            continue;
        Source& source = fresh[link.path] = {.stamp = stamp};
        // The file that was being watched may have been renamed away.
        m_watcher.removePath(link.path);
        if (stamp.isEmpty())
            continue;
        if (const Result<movie::Movie> reloaded = withSource(edited, id, link.path))
            edited = *reloaded;
        else
            source.problem = QString::fromStdString(reloaded.error().message);
    }
    for (const auto& [path, source] : fresh)
        m_sources[path] = source;
    watch();
    if (fresh.empty())
        return;
    m_document.apply(tr("Reload Linked Files"), edited);
    emit statesChanged();
}

} // namespace footlight::views
