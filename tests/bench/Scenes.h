#pragma once

#include "model/movie/Movie.h"

#include <QImage>
#include <QWidget>

#include <functional>

/// What the benchmarks of drawing share. Each contender is a window that a timer drives at the same rate, and that is
/// repainted through the event loop.
namespace footlight::bench {

/// Milliseconds from one repaint to the next.
struct FrameTime {
    double processor = 0; ///< Of all threads.
    double clock = 0;
};

/// A movie that holds on its one frame, and counts that in the global `g`.
class SceneMaker {
public:
    SceneMaker(QSize stage, const std::string& eachFrame = {});

    MemberId add(movie::Member member);
    MemberId addPicture(const QImage& image, const char* format = "PNG");
    /// Its `exitFrame` has the sprite in `s`, and the properties pH and pV.
    MemberId addBehavior(const std::string& body);
    /// By its path in the Library, such as "Game/Solid.ls".
    MemberId addFromLibrary(const QString& path);
    /// In the next channel.
    void place(movie::Span sprite);
    void place(const movie::Pose& pose, MemberId behavior = {}, Ink ink = Ink::Copy);

    movie::Movie movie;
};

/// Round, and fading toward its edge.
QImage glow(int side, int hue);
/// With a gradient and grain, so that it compresses no better than a photograph.
QImage photograph(QSize size, int seed);

FrameTime timePlayer(const movie::Movie& movie, int frames);
/// `paint` is given the number of the frame.
FrameTime timePainter(QSize size, int frames, const std::function<void(QPainter&, int)>& paint);
/// `tick` must lead to a repaint.
FrameTime timeWidget(QWidget& widget, QSize size, int frames, const std::function<void()>& tick);

/// Runs the contenders in turns, and gives the median of each.
std::vector<FrameTime> medians(int rounds, const std::vector<std::function<FrameTime()>>& contenders);

} // namespace footlight::bench
