#include "views/score/ScoreRows.h"

#include "views/MemberLooks.h"
#include "views/canvas/Marks.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class ScoreRows {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::ScoreRows)
};

MemberId leadingMember(const movie::Span& span)
{
    if (span.channel != scriptChannel)
        return span.memberAt(span.start);
    return span.behaviors.empty() ? MemberId() : span.behaviors.front().script;
}

} // namespace

Channel channelOfRow(int row)
{
    return row < pinnedRowCount ? scriptChannel : row - pinnedRowCount + 1;
}

int rowOfChannel(Channel channel)
{
    return channel == scriptChannel ? pinnedRowCount - 1 : channel + pinnedRowCount - 1;
}

QString rowLabel(int row)
{
    return row < pinnedRowCount ? ScoreRows::tr("Script") : QString::number(channelOfRow(row));
}

QString spanLabel(const movie::Movie& movie, const movie::Span& span)
{
    if (span.channel == scriptChannel && span.behaviors.empty())
        return ScoreRows::tr("No behavior");
    return span.name.empty() ? memberTitle(movie, leadingMember(span)) : QString::fromStdString(span.name);
}

QStringList behaviorNames(const movie::Movie& movie, const movie::Span& span)
{
    QStringList names;
    for (const movie::Attachment& attachment : span.behaviors)
        names << memberTitle(movie, attachment.script);
    return names;
}

QColor spanColor(const movie::Movie& movie, const movie::Span& span)
{
    const movie::Member* member = movie.member(leadingMember(span));
    if (!member)
        return refusalColor;
    if (member->as<movie::Script>())
        return behaviorColor;
    if (member->as<movie::Shape>())
        return {0x1f, 0xb0, 0x9a};
    return member->as<movie::Text>() ? QColor(0xd0, 0x68, 0xc0) : QColor(0x4f, 0x8d, 0xf0);
}

QString spanSummary(const movie::Movie& movie, const movie::Span& span)
{
    QStringList lines{spanLabel(movie, span)};
    lines << (span.length() == 1 ? ScoreRows::tr("Frame %1").arg(span.start)
                                 : ScoreRows::tr("Frames %1–%2").arg(span.start).arg(span.end));
    if (span.channel != scriptChannel && !span.behaviors.empty())
        lines << ScoreRows::tr("Behaviors: %1").arg(behaviorNames(movie, span).join(u", "));
    return lines.join(u'\n');
}

} // namespace footlight::views
