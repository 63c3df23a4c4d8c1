#include "views/DragData.h"

#include "model/media/Import.h"
#include "model/movie/CastEdits.h"

#include <QCollator>
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QUrl>

namespace footlight::views {

namespace {

struct ArrivalWords {
    Q_DECLARE_TR_FUNCTIONS(ArrivalWords)
};

constexpr QLatin1String ownMimeType("application/x-footlight-members");

DragKind kindOfFile(const QString& path)
{
    const MemberType type = media::likelyType(path);
    if (type == MemberType::Script) {
        // Only its text tells a behavior from a movie script.
        const Result<movie::Member> script = media::importFile(path);
        return script ? dragKind(*script) : DragKind::Other;
    }
    if (type == MemberType::Sound)
        return DragKind::Sound;
    return isVisual(type) ? DragKind::Visual : DragKind::Other;
}

QStringList inNumericOrder(QStringList paths)
{
    // The C locale's collation knows nothing of numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::stable_sort(paths.begin(), paths.end(), collator);
    return paths;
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
    for (const QString& path : data.libraryItems + data.files)
        kinds.push_back(kindOfFile(path));
    return kinds;
}

Arrival bringIntoMovie(const movie::Movie& movie, const DragData& data, Slot from)
{
    Arrival arrival{.movie = movie};
    std::ranges::copy_if(data.members, std::back_inserter(arrival.members),
                         [&](MemberId id) { return movie.member(id) != nullptr; });

    QStringList failures;
    const auto bring = [&](const QString& path, auto add) {
        Result<movie::Member> member = media::importFile(path);
        const Result<movie::AddedMember> added = member ? add(arrival.movie, *std::move(member), from) : member.error();
        if (added) {
            arrival.movie = added->movie;
            arrival.members.push_back(added->id);
        } else {
            failures.append(QStringLiteral("%1: %2").arg(QFileInfo(path).fileName(),
                                                         QString::fromStdString(added.error().message)));
        }
    };
    for (const QString& path : data.libraryItems)
        bring(path, movie::addOrReuseMember);
    for (const QString& path : inNumericOrder(data.files))
        bring(path, movie::addMember);

    if (!failures.isEmpty()) {
        failures.prepend(failures.size() == 1
                             ? ArrivalWords::tr("One file could not be imported.")
                             : ArrivalWords::tr("%1 files could not be imported.").arg(failures.size()));
        arrival.problems = failures.join(u'\n');
    }
    return arrival;
}

} // namespace footlight::views
