#pragma once

#include "model/movie/Movie.h"

#include <QColor>
#include <QString>

/// Which rows the score has, and what their spans say. Rows count from 0 at the top.
namespace footlight::views {

/// The first rows hold what belongs to the whole frame. They stay in view while the sprite channels scroll.
inline constexpr int pinnedRowCount = 1;
inline constexpr int scoreRowCount = pinnedRowCount + movie::maxChannel;

Channel channelOfRow(int row);
int rowOfChannel(Channel channel);
QString rowLabel(int row);

/// The sprite's name or its member's; in the script channel, the behavior's.
QString spanLabel(const movie::Movie& movie, const movie::Span& span);
/// The names of the span's behaviors, in firing order.
QStringList behaviorNames(const movie::Movie& movie, const movie::Span& span);
/// The hue of the span's kind of member.
QColor spanColor(const movie::Movie& movie, const movie::Span& span);
/// Where the span is and what it holds, as plain text.
QString spanSummary(const movie::Movie& movie, const movie::Span& span);

} // namespace footlight::views
