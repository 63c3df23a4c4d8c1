#pragma once

#include "model/base/Cursor.h"
#include "model/movie/Movie.h"

#include <QCollator>
#include <QIcon>

namespace footlight::media {
class MediaCache;
}

/// How members and spans are named and pictured, wherever they are listed.
namespace footlight::views {

/// "Picture", "Behavior" and so on.
QString kindName(const movie::Member& member);
QIcon kindIcon(const movie::Member& member);

/// The member's thumbnail on a tile, or its kind's icon. Nothing is decoded until it is painted, so a menu of thousands
/// is cheap. `media` must outlive the painting.
QIcon memberIcon(std::shared_ptr<const movie::Member> member, media::MediaCache& media);
/// The same, but with a thumbnail for a clip too. A clip or a transition is shown `elapsed` frames on.
QIcon memberIcon(const movie::Movie& movie, MemberId id, media::MediaCache& media, int elapsed = 0);

/// Ignores case, and puts fly2 before fly10.
QCollator nameOrder();

/// Its name, or "Missing member 3".
QString memberTitle(const movie::Movie& movie, MemberId id);
/// Its own name, or else its member's.
QString spriteTitle(const movie::Movie& movie, const movie::Span& span);
/// "channel 3, frames 1–30", or "script channel, frame 1".
QString spanPlace(const movie::Span& span);

/// "channel 3" or "tempo channel".
QString channelPlace(Channel channel);

QString inkTitle(Ink ink);
QString cursorTitle(const CursorName& name);

} // namespace footlight::views
