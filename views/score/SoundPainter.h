#pragma once

#include "views/score/SoundBar.h"

#include <QColor>

class QPainter;

namespace footlight::views {

class Waveforms;

/// Paints what is heard on the bar of a sound or a video.
class SoundPainter {
public:
    struct Colors {
        QColor fill; ///< The bar's.
        QColor wave;
        QColor ink;
    };

    /// `shown` is the part of the bar that is in view.
    SoundPainter(QPainter& painter, const movie::Movie& movie, const movie::Span& span, const SoundBar& bar,
                 QRect shown, Colors colors);

    /// The waveform, the end and the cue points, which lie under the bar's words.
    void paintMedia(Waveforms& waveforms);
    /// The volume line and the fades' knobs.
    void paintLevels(bool isSelected);

private:
    void paintWaveform(Waveforms& waveforms, const movie::Member& sound, double seconds);
    void paintEnd(double seconds);
    void paintCuePoints();

    QPainter& m_painter;
    const movie::Movie& m_movie;
    const movie::Span& m_span;
    const SoundBar& m_bar;
    QRect m_shown;
    Colors m_colors;
};

} // namespace footlight::views
