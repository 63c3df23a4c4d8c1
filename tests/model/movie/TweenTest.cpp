#include "model/movie/score/Arrangement.h"
#include "model/movie/score/PoseEdits.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

namespace footlight::tests {

class TweenTest : public QObject {
    Q_OBJECT

    /// A keyframe every 20 frames, from frame 1.
    static movie::Span through(std::initializer_list<Point> locs, movie::Tweening tweening = {})
    {
        movie::Span span{.end = static_cast<int>(locs.size()) * 20 - 19, .keyframes = {}, .tweening = tweening};
        for (const Point loc : locs)
            span.keyframes.push_back({.offset = static_cast<int>(span.keyframes.size()) * 20, .pose = {.loc = loc}});
        return span;
    }

    static PointF step(const movie::Span& span, Frame frame)
    {
        return span.poseAt(frame + 1, {}).loc - span.poseAt(frame, {}).loc;
    }

private slots:
    void easingIsAShareOfTheSpan()
    {
        // Half the time at full speed and half at half of it, on average: 100 a frame.
        const movie::Span span = through({{0, 0}, {1500, 0}}, {.easeOut = 50});
        QCOMPARE(step(span, 1).x, 100);
        QCOMPARE(step(span, 10).x, 100);
        QCOMPARE(step(span, 20).x, 5);
        QCOMPARE(step(through({{0, 0}, {1500, 0}}, {.easeIn = 50}), 1).x, 5);
    }

    void aCurveArcsAndALoopClosesWithoutACorner()
    {
        const movie::Span arc = through({{0, 0}, {400, -300}, {800, 0}}, {.curvature = 100});
        QCOMPARE(arc.poseAt(11, {}).loc, (Point{175, -225}));
        QCOMPARE(arc.poseAt(31, {}).loc, (Point{625, -225}));
        const movie::Span loop
            = through({{0, -900}, {900, 0}, {0, 900}, {-900, 0}, {0, -900}}, {.curvature = 100, .closesLoop = true});
        QCOMPARE(step(loop, 1).x, step(loop, 80).x);
        QVERIFY(std::abs(step(loop, 1).y) < 5);
    }

    void smoothSpeedHasNoJolt()
    {
        const movie::Span span = through({{0, 0}, {200, 0}, {2000, 0}}, {.smoothSpeed = true});
        QVERIFY(step(span, 21).x - step(span, 20).x < 12);
        QCOMPARE(step(through({{0, 0}, {200, 0}, {2000, 0}}), 21).x, 90);
    }

    void whatIsNotTweenedJumps()
    {
        movie::Span span = through({{0, 0}, {100, 0}}, {.path = false});
        span.keyframes[1].pose.rotation = 720;
        QCOMPARE(span.poseAt(11, {}).loc.x, 0);
        QCOMPARE(span.poseAt(11, {}).rotation, 360.0);
    }

    void noSettingOvershootsOrTurnsBack()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            movie::Span span = through({{}, {}, {}, {}}, {random.bounded(101), random.bounded(101), random.bounded(101),
                                                          round % 2 == 0, round % 3 != 0});
            span.end += random.bounded(40);
            for (movie::Keyframe& keyframe : span.keyframes)
                keyframe.pose.blend = random.bounded(101);
            for (Frame frame = 1; frame <= 60; ++frame) {
                const int goal = span.keyframes[(frame - 1) / 20 + 1].pose.blend;
                const int now = span.poseAt(frame, {}).blend;
                const int next = span.poseAt(frame + 1, {}).blend;
                QVERIFY(next >= std::min(now, goal) && next <= std::max(now, goal));
            }
        }
    }

    void distributingMakesEqualGaps()
    {
        const std::vector<Rect> boxes{{90, 0, 100, 9}, {0, 0, 10, 9}, {12, 0, 52, 9}};
        QCOMPARE(movie::distributedShifts(boxes, true), (std::vector<Point>{{}, {}, {18, 0}}));
    }
};

FOOTLIGHT_TEST(TweenTest)

} // namespace footlight::tests

#include "TweenTest.moc"
