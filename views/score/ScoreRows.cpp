#include "views/score/ScoreRows.h"

#include "model/movie/score/SoundEdits.h"
#include "views/canvas/Marks.h"
#include "views/common/MemberLooks.h"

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

QString tempoCellLabel(const movie::TempoCue& cue)
{
    using Kind = movie::TempoCue::Kind;
    if (cue.kind == Kind::Rate)
        return ScoreRows::tr("%1 fps").arg(cue.rate);
    if (cue.kind == Kind::Delay)
        return ScoreRows::tr("Wait %L1 s").arg(cue.delay / 1000.0);
    if (cue.kind == Kind::WaitForInput)
        return ScoreRows::tr("Wait for click or key");
    return ScoreRows::tr("Wait for sound %1").arg(cue.kind == Kind::WaitForSound1 ? 1 : 2);
}

QString secondsLabel(int milliseconds)
{
    return ScoreRows::tr("%L1 s").arg(milliseconds / 1000.0, 0, 'f', 2);
}

QStringList soundFacts(const movie::SoundCue& cue)
{
    QStringList lines;
    if (cue.skipped > 0)
        lines << trimReading(cue);
    if (cue.volume != 100)
        lines << handleReading(cue, SoundHandle::Volume);
    if (cue.fadeIn > 0)
        lines << handleReading(cue, SoundHandle::FadeIn);
    if (cue.fadeOut > 0)
        lines << handleReading(cue, SoundHandle::FadeOut);
    return lines;
}

/// Of a handle or a cue point. Empty elsewhere.
QString soundToolTip(const movie::Movie& movie, const ScoreGeometry& geometry, const movie::Span& span, QPoint position)
{
    const movie::Cues* cues = cuesOf(movie, span);
    if (!cues)
        return {};
    const SoundBar bar(movie, geometry, span);
    if (const std::optional<SoundHandle> handle = bar.handleAt(position))
        return handleReading(bar.cue(), *handle) + u'\n'
               + (handle == SoundHandle::Volume ? ScoreRows::tr("Drag up or down")
                                                : ScoreRows::tr("Drag left or right"));
    for (const movie::CuePoint& point : cues->points) {
        if (const std::optional<double> x = bar.xOfPlace(point.time); x && std::abs(*x - position.x()) <= 4)
            return ScoreRows::tr("Cue point “%1” at %2")
                .arg(QString::fromStdString(point.name), secondsLabel(point.time));
    }
    return {};
}

} // namespace

QString channelLabel(const movie::Movie& movie, Channel channel)
{
    const std::string& name = movie.score().channelSettings(channel).name;
    if (!name.empty() || isSpriteChannel(channel))
        return QString::fromStdString(name);
    if (isSoundChannel(channel))
        return ScoreRows::tr("Sound %1").arg(channel - sound1Channel + 1);
    if (channel == scriptChannel)
        return ScoreRows::tr("Script");
    return channel == tempoChannel ? ScoreRows::tr("Tempo") : ScoreRows::tr("Transition");
}

bool movie::ChannelSettings::* settingOf(ChannelSwitch which)
{
    if (which == ChannelSwitch::Solo)
        return &movie::ChannelSettings::solo;
    return which == ChannelSwitch::Mute ? &movie::ChannelSettings::muted : &movie::ChannelSettings::locked;
}

QString switchTitle(const movie::Movie& movie, Channel channel, ChannelSwitch which)
{
    const bool isOn = movie.score().channelSettings(channel).*settingOf(which);
    if (which == ChannelSwitch::Solo)
        return isOn ? ScoreRows::tr("End Solo") : ScoreRows::tr("Solo Channel");
    if (which == ChannelSwitch::Mute)
        return isOn ? ScoreRows::tr("Unmute Channel") : ScoreRows::tr("Mute Channel");
    return isOn ? ScoreRows::tr("Unlock Channel") : ScoreRows::tr("Lock Channel");
}

QString spanLabel(const movie::Movie& movie, const movie::Span& span)
{
    if (span.channel == tempoChannel)
        return tempoCellLabel(span.tempo);
    if (span.channel == scriptChannel && span.behaviors.empty())
        return ScoreRows::tr("No behavior");
    return span.name.empty() ? memberTitle(movie, leadingMember(span)) : QString::fromStdString(span.name);
}

QString spriteLabel(const movie::Movie& movie, const movie::Span& span, BarLabels labels)
{
    const movie::Pose& pose = span.keyframes.front().pose;
    QStringList parts;
    if (labels.testFlag(BarLabel::Name))
        parts << spanLabel(movie, span);
    if (labels.testFlag(BarLabel::Member))
        parts << memberTitle(movie, pose.member);
    parts.removeDuplicates();
    if (labels.testFlag(BarLabel::Location))
        parts << ScoreRows::tr("%1, %2").arg(pose.loc.rounded().x).arg(pose.loc.rounded().y);
    if (labels.testFlag(BarLabel::Ink))
        parts << inkTitle(span.ink);
    if (labels.testFlag(BarLabel::Blend))
        parts << ScoreRows::tr("%1%").arg(pose.blend);
    return parts.join(u" · ");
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
    if (span.channel == tempoChannel)
        return {0x8a, 0x96, 0xab};
    const movie::Member* member = movie.member(leadingMember(span));
    if (!member)
        return refusalColor;
    if (member->as<movie::Script>())
        return behaviorColor;
    if (member->as<movie::Sound>())
        return {0x4c, 0xb8, 0x5c};
    if (member->as<movie::Transition>())
        return {0xf0, 0x78, 0x4a};
    if (member->as<movie::Clip>())
        return {0x93, 0x78, 0xf0};
    if (member->as<movie::Video>())
        return {0x2f, 0xa6, 0xd4};
    if (member->as<movie::Shape>() || member->as<movie::VectorShape>())
        return {0x1f, 0xb0, 0x9a};
    return member->as<movie::Text>() ? QColor(0xd0, 0x68, 0xc0) : QColor(0x4f, 0x8d, 0xf0);
}

QString handleReading(const movie::SoundCue& cue, SoundHandle handle)
{
    if (handle == SoundHandle::Volume)
        return ScoreRows::tr("Volume %1%").arg(cue.volume);
    return handle == SoundHandle::FadeIn ? ScoreRows::tr("Fade in %1").arg(secondsLabel(cue.fadeIn))
                                         : ScoreRows::tr("Fade out %1").arg(secondsLabel(cue.fadeOut));
}

QString trimReading(const movie::SoundCue& cue)
{
    return cue.skipped > 0 ? ScoreRows::tr("Skips the first %1").arg(secondsLabel(cue.skipped))
                           : ScoreRows::tr("Plays from its beginning");
}

QString spanSummary(const movie::Movie& movie, const movie::Span& span)
{
    QStringList lines{spanLabel(movie, span)};
    lines << (span.length() == 1 ? ScoreRows::tr("Frame %1").arg(span.start)
                                 : ScoreRows::tr("Frames %1–%2").arg(span.start).arg(span.end));
    if (span.channel != scriptChannel && !span.behaviors.empty())
        lines << ScoreRows::tr("Behaviors: %1").arg(behaviorNames(movie, span).join(u", "));
    if (span.keyframes.size() > 1)
        lines << ScoreRows::tr("%1 keyframes").arg(span.keyframes.size());
    if (cuesOf(movie, span))
        lines << soundFacts(movie::heardCue(movie, movie.score(), span));
    if (span.isMask)
        lines << ScoreRows::tr("A mask");
    if (const movie::Span* mask = movie.span(span.maskedBy))
        lines << ScoreRows::tr("Masked by “%1”").arg(spanLabel(movie, *mask));
    if (movie.score().isLocked(span))
        lines << ScoreRows::tr("Locked");
    return lines.join(u'\n');
}

QString scoreToolTip(const movie::Movie& movie, const ScoreGeometry& geometry, QPoint position,
                     const QFontMetrics& metrics)
{
    const Channel channel = geometry.channelAt(position.y());
    if (const movie::Span* span = geometry.spanAt(movie, position)) {
        const QString part = soundToolTip(movie, geometry, *span, position);
        return part.isEmpty() ? spanSummary(movie, *span) : part;
    }
    if (const movie::Marker* marker = geometry.markerAt(movie, position, metrics))
        return ScoreRows::tr("%1\nFrame %2").arg(QString::fromStdString(marker->name), QString::number(marker->frame));
    if (const std::optional<ChannelSwitch> which = geometry.switchAt(position))
        return switchTitle(movie, channel, *which);
    if (!geometry.isInChannel(position))
        return {};
    if (geometry.isInHeader(position))
        return ScoreRows::tr("%1\nDouble-click to name this channel").arg(channelLabel(movie, channel)).trimmed();
    if (channel == tempoChannel)
        return ScoreRows::tr("Double-click to set a tempo or a wait");
    if (channel == transitionChannel)
        return ScoreRows::tr("Double-click to choose a transition");
    if (channel == scriptChannel)
        return ScoreRows::tr("Double-click to write a frame script");
    return isSoundChannel(channel) ? ScoreRows::tr("Drop a sound here") : QString();
}

} // namespace footlight::views
