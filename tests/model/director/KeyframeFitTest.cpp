#include "model/director/KeyframeFit.h"

#include "tests/support/Suite.h"

#include <QTest>

#include <random>

namespace footlight::tests {

class KeyframeFitTest : public QObject {
    Q_OBJECT

    static movie::Span fitted(const std::vector<movie::Pose>& poses)
    {
        std::vector<movie::Keyframe> changes;
        for (int offset = 0; offset < std::ssize(poses); ++offset) {
            if (changes.empty() || changes.back().pose != poses[offset])
                changes.push_back({offset, poses[offset]});
        }
        movie::Span span{.start = 1, .end = static_cast<int>(poses.size())};
        director::fitKeyframes(span, changes);
        return span;
    }

private slots:
    void anyMotionIsKeptExactly()
    {
        std::mt19937 random(3);
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        for (int round = 0; round < 300; ++round) {
            std::vector<movie::Pose> poses{{}};
            for (int leg = upTo(5); leg >= 0; --leg) {
                const movie::Pose from = poses.back();
                const Point shift = upTo(3) == 0 ? Point{} : Point{upTo(80) - 40, upTo(6) - 3};
                const std::optional<Size> size = upTo(3) == 0 ? std::optional(Size{upTo(9), 4}) : std::nullopt;
                const MemberId member{static_cast<std::uint32_t>(upTo(1))};
                for (int step = 1, steps = 1 + upTo(60); step <= steps; ++step)
                    poses.push_back({member, from.loc + Point{shift.x * step / steps, shift.y * step / steps}, size});
            }
            const movie::Span span = fitted(poses);
            for (Frame frame = 1; frame <= span.end; ++frame)
                QCOMPARE(span.poseAt(frame, {}), poses[frame - 1]);
        }
    }

    void aSpanOfFootlightsOwnNeedsNoMoreKeyframesThanItHad()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 200; ++round) {
            movie::Span span;
            for (int key = 0; key < 4; ++key) {
                // With an odd number of frames no step lands half way between two pixels.
                const int offset = span.keyframes.back().offset + 1 + 2 * static_cast<int>(random() % 8);
                span.keyframes.push_back(
                    {offset, {.loc = Point{static_cast<int>(random() % 300), static_cast<int>(random() % 9)}}});
            }
            std::vector<movie::Pose> poses;
            for (Frame frame = 1; frame <= span.keyframes.back().offset + 9; ++frame)
                poses.push_back(span.poseAt(frame, {}));
            QVERIFY(fitted(poses).keyframes.size() <= span.keyframes.size());
        }
    }

    void jumpsNeedOneKeyframeEach()
    {
        std::vector<movie::Pose> poses;
        for (const int x : {0, 50, 20})
            poses.insert(poses.end(), 10, {.loc = Point{x, 0}});
        const movie::Span span = fitted(poses);
        QCOMPARE(span.keyframes.size(), 3U);
        QVERIFY(!span.tweening.path);
    }
};

FOOTLIGHT_TEST(KeyframeFitTest)

} // namespace footlight::tests

#include "KeyframeFitTest.moc"
