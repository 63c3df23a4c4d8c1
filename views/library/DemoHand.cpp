#include "views/library/DemoHand.h"

#include "model/media/Conversions.h"
#include "model/runtime/host/KeyNames.h"
#include "views/common/SilentPlayback.h"

namespace footlight::views {

DemoHand::DemoHand(QStringList moves, movie::Movie movie)
    : m_moves(std::move(moves))
    , m_movie(std::move(movie))
    , m_usesPointer(std::ranges::any_of(m_moves, [](const QString& move) { return move.startsWith(u"to "); }))
{
}

bool DemoHand::act(SilentPlayback& playing)
{
    using Kind = runtime::InputEvent::Kind;
    if (m_moves.isEmpty())
        return false;
    const QStringList words = m_moves.front().split(u' ');
    const QString& verb = words.front();
    const bool isFirst = m_ticks++ == 0;
    const int length = verb == u"to" ? 20 : verb == u"wait" || verb == u"key" ? std::max(words.back().toInt(), 2) : 6;
    const bool isLast = m_ticks >= length;
    if (verb == u"to") {
        m_origin = isFirst ? m_pointer : m_origin;
        const double part = static_cast<double>(m_ticks) / length;
        m_pointer = m_origin + (destination(words, playing) - m_origin) * part * part * (3 - 2 * part);
        playing.send({.kind = Kind::Move, .point = media::fromQt(m_pointer.toPoint())});
    } else if (verb == u"fling") {
        m_pointer += (destination(words, playing) - m_pointer) / (length - m_ticks + 1);
        playing.send({.kind = Kind::Move, .point = media::fromQt(m_pointer.toPoint())});
        if (isLast)
            press(playing, false);
    } else if (verb == u"key" && (isFirst || isLast)) {
        m_key = isFirst ? words.value(1) : QString();
        playing.send({.kind = isFirst ? Kind::KeyDown : Kind::KeyUp,
                      .key = runtime::keyNamed(words.value(1).toStdString()).value_or(runtime::Key()).character});
    } else if (isFirst && (verb == u"down" || verb == u"click" || verb == u"up")) {
        press(playing, verb != u"up");
    } else if (isLast && verb == u"click") {
        press(playing, false);
    }
    if (isLast) {
        m_moves.removeFirst();
        m_ticks = 0;
    }
    return true;
}

QPointF DemoHand::destination(const QStringList& words, const SilentPlayback& playing) const
{
    bool isNumber = false;
    if (const int x = words.value(1).toInt(&isNumber); isNumber)
        return QPoint(x, words.value(2).toInt());
    const std::string name = words.mid(1).join(u' ').toStdString();
    for (const runtime::DisplayItem& item : playing.playback().picture().items) {
        if (const movie::Span* span = m_movie.span(item.span); span && span->name == name)
            return media::toQt(item.bounds()).center();
    }
    return m_pointer;
}

void DemoHand::press(SilentPlayback& playing, bool isDown)
{
    m_isPressing = isDown;
    playing.send({.kind = isDown ? runtime::InputEvent::Kind::Down : runtime::InputEvent::Kind::Up});
}

} // namespace footlight::views
