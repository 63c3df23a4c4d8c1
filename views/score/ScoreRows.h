#pragma once

#include "views/score/SoundBar.h"

#include <QColor>
#include <QFlags>
#include <QStringList>

/// What the score's headers and bars say.
namespace footlight::views {

/// What a sprite's bar can say. The numbers are kept in the settings.
enum class BarLabel { Name = 1, Member = 2, Behaviors = 4, Location = 8, Ink = 16, Blend = 32 };
using BarLabels = QFlags<BarLabel>;

/// The name that the channel was given; failing that, "Tempo" and so on for an effects channel.
QString channelLabel(const movie::Movie& movie, Channel channel);
/// The setting that a header's switch stands for.
bool movie::ChannelSettings::* settingOf(ChannelSwitch which);
/// What pressing the switch would do now, such as "Unmute Channel".
QString switchTitle(const movie::Movie& movie, Channel channel, ChannelSwitch which);

/// The sprite's name or its member's; in an effects channel, the tempo or the name of what plays.
QString spanLabel(const movie::Movie& movie, const movie::Span& span);
/// The chosen facts about a sprite's first frame, but for its behaviors.
QString spriteLabel(const movie::Movie& movie, const movie::Span& span, BarLabels labels);
/// The names of the span's behaviors, in firing order.
QStringList behaviorNames(const movie::Movie& movie, const movie::Span& span);
/// The hue of the span's kind of member.
QColor spanColor(const movie::Movie& movie, const movie::Span& span);
/// Such as "Volume 80%".
QString handleReading(const movie::SoundCue& cue, SoundHandle handle);
QString trimReading(const movie::SoundCue& cue);
/// Where the span is and what it holds, as plain text.
QString spanSummary(const movie::Movie& movie, const movie::Span& span);
/// What is at a place in the score, or what can be done there, as plain text.
QString scoreToolTip(const movie::Movie& movie, const ScoreGeometry& geometry, QPoint position,
                     const QFontMetrics& metrics);

} // namespace footlight::views
