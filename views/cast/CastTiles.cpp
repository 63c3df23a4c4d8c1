#include "views/cast/CastTiles.h"

#include "views/cast/LinkedFiles.h"
#include "views/cast/MemberList.h"
#include "views/common/MemberLooks.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>
#include <map>

namespace footlight::views {

namespace {

struct TileWords {
    Q_DECLARE_TR_FUNCTIONS(TileWords)
};

CastFilter::Kind filterKindOf(MemberType type)
{
    using Kind = CastFilter::Kind;
    switch (type) {
    case MemberType::Bitmap:
    case MemberType::TileMap:
        return Kind::Pictures;
    case MemberType::Shape:
    case MemberType::VectorShape:
    case MemberType::Emitter:
    case MemberType::Camera:
        return Kind::Shapes;
    case MemberType::Text:
    case MemberType::Field:
    case MemberType::Button:
    case MemberType::Font:
        return Kind::Texts;
    case MemberType::Video:
        return Kind::Videos;
    case MemberType::Clip:
        return Kind::Clips;
    case MemberType::Sound:
        return Kind::Sounds;
    case MemberType::Transition:
        return Kind::Transitions;
    case MemberType::Script:
        return Kind::Scripts;
    case MemberType::Other:
        break;
    }
    return Kind::All;
}

MemberTile tileOf(const movie::Movie& movie, const movie::Member& member, bool clashes, const LinkedFiles& links)
{
    using State = LinkedFiles::State;
    MemberTile tile{.member = movie.shareMember(member.id), .caption = QString::number(member.slot.number)};
    QStringList lines{QString::fromStdString(member.displayName()),
                      TileWords::tr("%1, member %2").arg(kindName(member), tile.caption),
                      QString::fromStdString(member.comments), links.describe(member)};
    if (clashes) {
        tile.badge = QStringLiteral("warning");
        lines.append(TileWords::tr("Another member has this name. Scripts that use the name get the first."));
    }
    const State link = links.state(member.id);
    if (link == State::Missing || link == State::Unreadable)
        tile.badge = QStringLiteral("link-broken");
    else if (link == State::NotFollowed)
        tile.badge = QStringLiteral("link-paused");
    if (link == State::Followed)
        tile.marks.append(QStringLiteral("import-link"));
    if (member.script && !member.as<movie::Script>())
        tile.marks.append(QStringLiteral("script"));
    if (member.as<movie::Clip>() || member.as<movie::Transition>())
        tile.marks.append(member.as<movie::Clip>() ? QStringLiteral("clip") : QStringLiteral("transition"));
    if (member.as<movie::TileMap>() || member.as<movie::Emitter>())
        tile.marks.append(member.as<movie::TileMap>() ? QStringLiteral("tile-map") : QStringLiteral("particles"));
    if (member.as<movie::Video>())
        tile.marks.append(QStringLiteral("video"));
    lines.removeAll(QString());
    tile.toolTip = lines.join(u'\n');
    return tile;
}

} // namespace

QString CastFilter::title(Kind kind)
{
    const QString titles[]
        = {TileWords::tr("All Members"),    TileWords::tr("Pictures"),      TileWords::tr("Videos"),
           TileWords::tr("Film Loops"),     TileWords::tr("Shapes"),        TileWords::tr("Text and Buttons"),
           TileWords::tr("Sounds"),         TileWords::tr("Transitions"),   TileWords::tr("Scripts"),
           TileWords::tr("Linked Members"), TileWords::tr("Unused Members")};
    return titles[static_cast<int>(kind)];
}

bool CastFilter::accepts(const movie::Member& member, const movie::MemberUses& uses) const
{
    const bool isOfKind = kind == Kind::All || kind == filterKindOf(member.type())
                          || (kind == Kind::Linked && !member.link.empty())
                          || (kind == Kind::Unused && movie::isUnused(member, uses));
    if (!isOfKind || words.isEmpty())
        return isOfKind;
    const QStringList searched{QString::fromStdString(member.displayName()), kindName(member),
                               QString::number(member.slot.number), QString::fromStdString(member.comments)};
    return searched.join(u'\n').contains(words, Qt::CaseInsensitive);
}

std::vector<MemberTile> castTiles(const movie::Movie& movie, int cast, const CastFilter& filter,
                                  const movie::MemberUses& uses, const LinkedFiles& links)
{
    const auto foldedName
        = [](const movie::Member& member) { return QString::fromStdString(member.name).toCaseFolded(); };
    QHash<QString, int> namesakes;
    for (const movie::Member* member : movie.members())
        ++namesakes[foldedName(*member)];

    std::vector<MemberTile> tiles;
    const auto addEmptySlots = [&](int last) {
        while (!filter.isOn() && std::ssize(tiles) < last)
            tiles.push_back({.caption = QString::number(tiles.size() + 1)});
    };
    for (const movie::Member* member : movie.members(cast)) {
        addEmptySlots(member->slot.number - 1);
        if (filter.accepts(*member, uses))
            tiles.push_back(tileOf(movie, *member, !member->name.empty() && namesakes[foldedName(*member)] > 1, links));
    }
    // Twelve fill whole rows at most widths.
    if (!tiles.empty())
        addEmptySlots(std::min((static_cast<int>(tiles.size()) / 12 + 2) * 12, movie::maxMemberNumber));
    return tiles;
}

std::vector<MemberId> sortedMembers(const movie::Movie& movie, std::vector<MemberId> members, CastSort by)
{
    movie::MemberUses uses = movie::allUses(movie);
    std::map<MemberId, std::pair<qint64, int>> ranks;
    for (const MemberId id : members) {
        auto& rank = ranks[id];
        if (by == CastSort::Type) {
            rank.first = static_cast<int>(movie.member(id)->type());
        } else if (by == CastSort::Size) {
            rank.first = -memberBytes(*movie.member(id));
        } else if (by == CastSort::Use) {
            rank.first = movie::maxFrame + (uses[id].empty() ? 2 : 1);
            for (const movie::MemberUse& use : uses[id]) {
                if (const movie::Span* span = movie.span(use.span))
                    rank = std::min(rank, {span->start, span->channel});
            }
        }
    }
    const QCollator collator = nameOrder();
    std::ranges::stable_sort(members, [&](MemberId first, MemberId second) {
        if (ranks[first] != ranks[second])
            return ranks[first] < ranks[second];
        return collator(memberTitle(movie, first), memberTitle(movie, second));
    });
    return members;
}

} // namespace footlight::views
