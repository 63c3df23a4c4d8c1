#pragma once

#include "model/movie/Movie.h"

#include <QPointF>
#include <QStringList>

namespace footlight::views {

class SilentPlayback;

/// A pretend person at a demo, who makes a list of moves: `to NAME` (a sprite, wherever it has got to), `to X Y`,
/// `fling X Y` (which lets go at speed), `down`, `up`, `click`, `key NAME TICKS` and `wait TICKS`.
class DemoHand {
public:
    DemoHand(QStringList moves, movie::Movie movie);

    /// Sends one tick's worth of input. False when the moves have run out.
    bool act(SilentPlayback& playing);

    /// None when no move uses it.
    std::optional<QPointF> pointer() const { return m_usesPointer ? std::optional(m_pointer) : std::nullopt; }
    bool isPressing() const { return m_isPressing; }
    /// The name of the key that is held, if any.
    const QString& key() const { return m_key; }

private:
    QPointF destination(const QStringList& words, const SilentPlayback& playing) const;
    void press(SilentPlayback& playing, bool isDown);

    QStringList m_moves;
    movie::Movie m_movie;
    int m_ticks = 0; ///< Into the first of the moves.
    bool m_usesPointer;
    QPointF m_pointer{560, 400};
    QPointF m_origin;
    bool m_isPressing = false;
    QString m_key;
};

} // namespace footlight::views
