#include "model/movie/Tween.h"
#include "model/movie/score/SpanCommands.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class EasingTest : public QObject {
    Q_OBJECT

    using Kind = movie::Easing::Kind;

    /// From 0 to 600 in 30 frames, and on to 1,200 in as many more.
    static movie::Span eased(Kind first, Kind second)
    {
        return {.end = 61,
                .keyframes = {{0, {}, {}, {first}}, {30, {.loc = {600, 0}}, {}, {second}}, {60, {.loc = {1200, 0}}}}};
    }

    static double placeAt(const movie::Span& span, Frame frame) { return span.exactPoseAt(frame, {}).loc.x; }
    static double speedAt(const movie::Span& span, Frame frame)
    {
        return placeAt(span, frame + 1) - placeAt(span, frame);
    }

private slots:
    void anEaseTakesUpTheSpeedThatItFinds()
    {
        const movie::Span slowing = eased(Kind::Even, Kind::Out);
        QVERIFY(std::abs(speedAt(slowing, 31) - speedAt(slowing, 30)) < 1.5);
        QVERIFY(speedAt(slowing, 60) < 2);
        const movie::Span quickening = eased(Kind::In, Kind::Even);
        QVERIFY(speedAt(quickening, 1) < 2);
        QVERIFY(std::abs(speedAt(quickening, 31) - speedAt(quickening, 30)) < 1.5);
    }

    void presetsDoWhatTheyAreCalled()
    {
        const auto farthest = [](Kind kind) {
            double most = 0;
            for (Frame frame = 1; frame <= 30; ++frame)
                most = std::max(most, placeAt(eased(kind, Kind::Hold), frame));
            return most;
        };
        QCOMPARE(farthest(Kind::Hold), 0.0);
        QVERIFY(farthest(Kind::Overshoot) > 630 && farthest(Kind::Elastic) > 630);
        QVERIFY(farthest(Kind::Bounce) <= 600 && speedAt(eased(Kind::Bounce, Kind::Hold), 13) < 0);
    }

    void reversingMirrorsEachEasingThoughNothingMoves()
    {
        for (int kind = 0; kind <= 2 * static_cast<int>(Kind::Curve) + 1; ++kind) {
            movie::Span span = eased(Kind(kind / 2), Kind::Even);
            if (Kind(kind / 2) == Kind::Curve)
                span.keyframes[0].easing.numbers = {0.1, 0.7, 0.4, 1.2};
            for (movie::Keyframe& keyframe : span.keyframes)
                keyframe.pose.loc.x *= kind % 2;
            const movie::Placed placed = *movie::addSpans({}, {span});
            const movie::Movie result
                = *movie::reverseSprites(placed.movie, placed.spans, [](const auto&) { return Size{}; });
            const movie::Span& reversed = *result.span(placed.spans.front());
            QCOMPARE(reversed.keyframes.size(), 3U);
            for (int offset = 1; offset < 30; ++offset) {
                const double sum
                    = movie::tweenedProgress(span, 0, offset) + movie::tweenedProgress(reversed, 1, 60 - offset);
                QVERIFY2(std::abs(sum - 1) < 1e-3, qPrintable(QString("kind %1, offset %2").arg(kind).arg(offset)));
            }
        }
    }

    void aSplitKeepsTheCurveAndAddsNoKeyframesBetween()
    {
        for (int kind = 0; kind <= static_cast<int>(Kind::Curve); ++kind) {
            const movie::Span span = eased(Kind(kind), Kind::Out);
            const movie::Placed whole = *movie::addSpans({}, {span});
            for (const Frame cut : {2, 12, 31, 45}) {
                const movie::Movie split
                    = movie::splitSpans(whole.movie, whole.spans, cut, [](const auto&) { return Size{}; })->movie;
                const std::size_t count
                    = split.score().spanAt(1, 1)->keyframes.size() + split.score().spanAt(1, 61)->keyframes.size();
                QVERIFY2(count <= 5, qPrintable(QString("kind %1, cut %2").arg(kind).arg(cut)));
                for (Frame frame = 1; frame <= 61; ++frame)
                    QVERIFY2(
                        std::abs(split.score().spanAt(1, frame)->poseAt(frame, {}).loc.x - span.poseAt(frame, {}).loc.x)
                            < 1.5,
                        qPrintable(QString("kind %1, cut %2, frame %3").arg(kind).arg(cut).arg(frame)));
            }
        }
    }
};

FOOTLIGHT_TEST(EasingTest)

} // namespace footlight::tests

#include "EasingTest.moc"
