#include "views/common/DragData.h"

#include "model/media/Import.h"
#include "model/media/Sheets.h"
#include "model/media/TiledFile.h"
#include "views/common/ClipFiles.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QUrl>

namespace footlight::views {

namespace {

constexpr QLatin1String ownMimeType("application/x-footlight-members");

DragKind kindOfFile(const QString& path)
{
    if (media::isTiledFile(path))
        return DragKind::Visual;
    const MemberType type = media::describesSheet(path) ? MemberType::Clip : media::likelyType(path);
    if (type == MemberType::Script) {
        // Only its text tells a behavior from a movie script.
        const Result<movie::Member> script = media::importFile(path);
        return script ? dragKind(*script) : DragKind::Other;
    }
    if (type == MemberType::Font)
        return DragKind::Font;
    if (type == MemberType::Sound)
        return DragKind::Sound;
    return isVisual(type) ? DragKind::Visual : DragKind::Other;
}

} // namespace

DragData DragData::fromMimeData(const QMimeData& mime)
{
    DragData data;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            data.files.append(url.toLocalFile());
    }
    const QJsonObject own = QJsonDocument::fromJson(mime.data(ownMimeType)).object();
    if (own[u"process"].toInteger() != QCoreApplication::applicationPid())
        return data;
    for (const auto& id : own[u"members"].toArray())
        data.members.push_back({static_cast<std::uint32_t>(id.toInteger())});
    data.libraryItems = own[u"library"].toVariant().toStringList();
    return data;
}

QMimeData* DragData::toMimeData() const
{
    QJsonArray ids;
    for (const MemberId id : members)
        ids.append(qint64{id.value});
    const QJsonObject own{{QStringLiteral("process"), QCoreApplication::applicationPid()},
                          {QStringLiteral("members"), ids},
                          {QStringLiteral("library"), QJsonArray::fromStringList(libraryItems)}};
    QList<QUrl> urls;
    for (const QString& path : files)
        urls.append(QUrl::fromLocalFile(path));

    auto* mime = new QMimeData;
    mime->setData(ownMimeType, QJsonDocument(own).toJson(QJsonDocument::Compact));
    if (!urls.isEmpty())
        mime->setUrls(urls);
    return mime;
}

DragKind dragKind(const movie::Member& member)
{
    if (isVisual(member.type()))
        return DragKind::Visual;
    if (member.as<movie::Font>())
        return DragKind::Font;
    if (member.type() == MemberType::Sound)
        return DragKind::Sound;
    return member.isScript(movie::ScriptType::Behavior) ? DragKind::Behavior : DragKind::Other;
}

std::vector<DragKind> dragKinds(const movie::Movie& movie, const DragData& data)
{
    std::vector<DragKind> kinds;
    for (const MemberId id : data.members) {
        if (const movie::Member* member = movie.member(id))
            kinds.push_back(dragKind(*member));
    }
    for (const QString& path : data.libraryItems)
        kinds.push_back(isClipFile(path) ? DragKind::Visual : kindOfFile(path));
    for (const QStringList& group : media::importGroups(data.files))
        kinds.push_back(kindOfFile(group.front()));
    return kinds;
}

} // namespace footlight::views
