#include "views/cast/DeleteWarning.h"

#include "model/movie/CastEdits.h"
#include "views/MemberLooks.h"

#include <QCoreApplication>
#include <QStringList>

namespace footlight::views {

namespace {

struct UseWords {
    Q_DECLARE_TR_FUNCTIONS(UseWords)
};

QString describeUse(const movie::Movie& movie, MemberId member, const movie::MemberUse& use)
{
    const QString name = memberTitle(movie, member);
    const QString place = spanPlace(*movie.span(use.span));
    if (use.role == movie::MemberUse::Role::Picture)
        return UseWords::tr("“%1” is shown in %2.").arg(name, place);
    if (use.role == movie::MemberUse::Role::Behavior)
        return UseWords::tr("“%1” is attached in %2.").arg(name, place);
    return UseWords::tr("“%1” is needed by %2 in %3.").arg(name, memberTitle(movie, use.behavior), place);
}

} // namespace

QString describeUses(const movie::Movie& movie, const std::vector<MemberId>& members)
{
    constexpr int mostLines = 10;
    QStringList lines;
    int unlisted = 0;
    for (const MemberId member : members) {
        for (const movie::MemberUse& use : movie::usesOf(movie, member)) {
            if (lines.size() < mostLines)
                lines.append(describeUse(movie, member, use));
            else
                ++unlisted;
        }
    }
    if (unlisted > 0)
        lines.append(UseWords::tr("…and %1 more.").arg(unlisted));
    return lines.join(u'\n');
}

} // namespace footlight::views
