#include "views/score/SoundPainter.h"

#include "views/canvas/Marks.h"
#include "views/score/Waveforms.h"

#include <QPainter>

namespace footlight::views {

SoundPainter::SoundPainter(QPainter& painter, const movie::Movie& movie, const movie::Span& span, const SoundBar& bar,
                           QRect shown, Colors colors)
    : m_painter(painter)
    , m_movie(movie)
    , m_span(span)
    , m_bar(bar)
    , m_shown(shown)
    , m_colors(colors)
{
}

void SoundPainter::paintMedia(Waveforms& waveforms)
{
    if (!cuesOf(m_movie, m_span))
        return;
    const movie::Member* member = m_movie.member(m_span.memberAt(m_span.start));
    const auto* video = member->as<movie::Video>();
    const double seconds = video ? video->duration() / 1000 : waveforms.of(*member).seconds;
    if (const movie::Member* sound = video ? m_movie.member(video->sound) : member; sound && sound->as<movie::Sound>())
        paintWaveform(waveforms, *sound, seconds);
    paintEnd(seconds);
    paintCuePoints();
}

void SoundPainter::paintLevels(bool isSelected)
{
    const movie::SoundCue& cue = m_bar.cue();
    const bool isShaped = cue.volume != 100 || cue.fadeIn > 0 || cue.fadeOut > 0;
    if (!isShaped && !m_bar.hasHandles())
        return;
    QPolygonF line;
    for (int x = m_shown.left() + 1; x < m_shown.right(); ++x)
        line << QPointF(x, m_bar.yOf(m_bar.levelAt(x)));
    m_painter.setPen(QPen(translucent(m_colors.ink, isShaped || isSelected ? 220 : 110), 1));
    m_painter.drawPolyline(line);

    m_painter.setPen(QPen(m_colors.fill, 1));
    m_painter.setBrush(translucent(m_colors.ink, isSelected ? 255 : 190));
    for (const SoundHandle fade : {SoundHandle::FadeIn, SoundHandle::FadeOut}) {
        if (const std::optional<QPointF> knob = m_bar.knobOf(fade); knob && m_bar.hasHandles())
            m_painter.drawEllipse(*knob, 4, 4);
    }
}

void SoundPainter::paintWaveform(Waveforms& waveforms, const movie::Member& sound, double seconds)
{
    const Waveform& waveform = waveforms.of(sound);
    const double skipped = m_bar.cue().skipped / 1000.0;
    const bool loops = repeats(m_movie, m_span) && skipped < seconds;
    const double middle = QRectF(m_shown).center().y() - 0.5;
    const QColor unheard = mixed(m_colors.fill, m_colors.wave, 0.3);
    for (int x = m_shown.left(); x < m_shown.right(); ++x) {
        const double played = m_bar.secondsAt(x);
        const double place = skipped + (loops ? std::fmod(played, seconds - skipped) : played);
        const std::optional<float> peak = waveform.peakBetween(place, place + m_bar.secondsAt(x + 1) - played, false);
        if (!peak)
            continue;
        const auto column = [&](double level, const QColor& color) {
            const double half = std::max(std::min(*peak * level, 1.0) * (m_shown.height() / 2.0 - 2), 0.5);
            m_painter.fillRect(QRectF(x, middle - half, 1, 2 * half), color);
        };
        const double level = m_bar.levelAt(x);
        if (level < 1)
            column(1, unheard);
        column(level, m_colors.wave);
    }
}

void SoundPainter::paintEnd(double seconds)
{
    const double x = m_bar.xAt(seconds - m_bar.cue().skipped / 1000.0);
    // A sound's span is rounded up to whole frames, which is not worth a mark.
    if (seconds <= 0 || x > m_shown.right() - 14)
        return;
    QRectF after = QRectF(m_shown).adjusted(0, 1, -1, -2);
    after.setLeft(std::max(x, after.left()));
    if (!repeats(m_movie, m_span))
        m_painter.fillRect(after, QColor(128, 128, 128, 70));
    if (x >= m_shown.left())
        m_painter.fillRect(QRectF(std::round(x), after.top(), 1, after.height()), translucent(m_colors.ink, 190));
}

void SoundPainter::paintCuePoints()
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(behaviorColor);
    const double bottom = m_shown.bottom() - 0.5;
    for (const movie::CuePoint& point : cuesOf(m_movie, m_span)->points) {
        if (const std::optional<double> x = m_bar.xOfPlace(point.time);
            x && *x >= m_shown.left() && *x <= m_shown.right())
            m_painter.drawPolygon(QPolygonF{{*x - 3.5, bottom}, {*x, bottom - 7}, {*x + 3.5, bottom}});
    }
}

} // namespace footlight::views
