#include "model/movie/cast/CastEdits.h"
#include "model/movie/clipboard/Excerpt.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/Stacking.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

class ScoreEditsTest : public QObject {
    Q_OBJECT

    static movie::Span tweened(Channel channel, Frame start, Frame end, std::initializer_list<int> offsets)
    {
        movie::Span span{.channel = channel, .start = start, .end = end};
        for (const int offset : offsets)
            span.keyframes.push_back({.offset = offset, .pose = {.loc = Point{offset, 0}}});
        return span;
    }

    static Size tenByTen(const movie::Member&) { return {10, 10}; }

    /// The same but for a pixel's rounding.
    static bool isNear(const movie::Pose& first, const movie::Pose& second)
    {
        const PointF apart = first.loc - second.loc;
        return std::abs(apart.x) <= 1 && std::abs(apart.y) <= 1 && std::abs(first.rotation - second.rotation) <= 0.2
               && first.member == second.member;
    }

private slots:
    void splitJoinAndReverseKeepEveryFrame()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 60; ++round) {
            movie::Span span = tweened(1, 5, 44, {random.bounded(1, 20), random.bounded(20, 45)});
            for (movie::Keyframe& keyframe : span.keyframes)
                keyframe.pose = {.member = {random.bounded(2U)},
                                 .loc = Point{random.bounded(600), random.bounded(400)},
                                 .rotation = random.bounded(720.0)};
            if (round % 2 == 1)
                span.tweening = {random.bounded(101), random.bounded(50), random.bounded(50), false, round % 3 == 0};
            const movie::Placed placed = *movie::addSpans({}, {span});
            const Frame cut = random.bounded(6, 45);
            const movie::Placed split = *movie::splitSpans(placed.movie, placed.spans, cut, tenByTen);
            const movie::Movie joined = *movie::joinSpans(split.movie, split.movie.score().spansIn(1), tenByTen);
            const movie::Movie reversed = *movie::reverseSprites(placed.movie, placed.spans, tenByTen);
            QCOMPARE(split.movie.score().spanAt(1, cut)->start, cut);
            QCOMPARE(split.movie.score().spanAt(1, cut)->poseAt(cut, {}), span.poseAt(cut, {}));
            QCOMPARE(joined.score().spansIn(1).size(), 1U);
            for (Frame frame = 5; frame <= 44; ++frame) {
                const auto poseIn
                    = [](const movie::Movie& in, Frame at) { return in.score().spanAt(1, at)->poseAt(at, {}); };
                QVERIFY(isNear(poseIn(split.movie, frame), span.poseAt(frame, {})));
                QVERIFY(isNear(poseIn(joined, frame), poseIn(split.movie, frame)));
                QVERIFY(isNear(poseIn(reversed, 49 - frame), span.poseAt(frame, {})));
            }
            if (round % 2 == 0)
                QVERIFY(joined.score().spanAt(1, 5)->keyframes.size() <= 6);
        }
    }

    void arrangingKeepsTheOthersInOrder()
    {
        using enum movie::Restack;
        const movie::Placed placed = *movie::addSpans(
            {}, {tweened(1, 1, 30, {}), tweened(2, 1, 9, {}), tweened(2, 20, 30, {}), tweened(3, 1, 9, {})});
        const auto channelsAfter = [&](int index, movie::Restack how) {
            const auto moved = movie::restackSprites(placed.movie, {&placed.spans[index], 1}, how);
            std::string channels;
            for (const SpanId id : placed.spans)
                channels += moved ? std::to_string(moved->span(id)->channel) : "";
            return channels + moved.error().message;
        };
        QCOMPARE(channelsAfter(0, Forward), "2113");
        QCOMPARE(channelsAfter(0, ToFront), "4223");
        QCOMPARE(channelsAfter(3, Backward), "1322");
        QCOMPARE(channelsAfter(3, ToBack), "2331");
        QCOMPARE(channelsAfter(3, Forward), "The selection is already in front.");
    }

    void removedFramesLeaveTheTempoAndTheSceneName()
    {
        movie::Movie before
            = movie::addSpans(
                  {}, {tweened(1, 1, 20, {6}), {.channel = tempoChannel, .start = 5, .end = 5, .tempo = {.rate = 8}}})
                  ->movie;
        before = *before.withScoreSettings({.markers = {{4, "Gone"}, {6, "Stays"}}});
        const movie::Movie after = *movie::removeFrames(before, {4, 8}, {}, tenByTen);
        QCOMPARE(after.score().markers(), (std::vector<movie::Marker>{{4, "Stays"}}));
        QVERIFY(after.tempoAt(3) == 30 && after.tempoAt(4) == 8);
        QCOMPARE(after.score().spanAt(1, 15)->poseAt(15, {}).loc, (Point{6, 0}));
        QCOMPARE(after.score().lastFrame(), 15);
    }

    void pastedClipsBringTheirMembersOnce()
    {
        const auto wing = *movie::addMember({}, {.name = "wing", .content = movie::Shape{}});
        const auto loopOf = [](MemberId id) { return movie::Clip::of({movie::stillSprite({.member = id}, {})}, {}); };
        const auto inner = *movie::addMember(wing.movie, {.name = "inner", .content = loopOf(wing.id)});
        const auto outer = *movie::addMember(inner.movie, {.name = "outer", .content = loopOf(inner.id)});
        const auto ring
            = *movie::addMember(outer.movie, {.name = "ring", .content = loopOf(outer.movie.nextMemberId())});
        movie::PastedMembers pasted{movie::addMember({}, {.name = "other"})->movie};
        for (int round = 0; round < 2; ++round)
            pasted = *movie::pasteMembers(pasted.movie, {.source = ring.movie, .members = {outer.id, ring.id}},
                                          movie::Origin::OtherMovie);
        const auto held
            = [&](MemberId id) { return pasted.movie.member(id)->as<movie::Clip>()->score.spans()[0]->memberAt(1); };
        QCOMPARE(pasted.movie.members().size(), 7U);
        QCOMPARE(pasted.movie.member(held(held(pasted.members[0])))->name, "wing");
        QCOMPARE(held(pasted.members[1]), pasted.members[1]);
    }

    void spansMovedTogetherPassThroughEachOther()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(1, 1, 10, {}), tweened(2, 1, 10, {})});
        const movie::Movie moved = *movie::moveSpans(placed.movie, placed.spans, {1, 4});
        QCOMPARE(moved.score().spanAt(2, 14)->id, placed.spans[0]);
        QCOMPARE(moved.score().spanAt(3, 14)->id, placed.spans[1]);
        const auto blocked = movie::moveSpans(placed.movie, std::vector{placed.spans[0]}, {1, 4});
        QCOMPARE(blocked.error().message, "Channel 2 is already in use at frame 5.");
    }

    void stretchingSpreadsKeyframesAndStopsAtANeighbor()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(1, 1, 11, {5, 10}), tweened(1, 22, 30, {})});
        const movie::Movie longer
            = *movie::stretchSpans(placed.movie, std::vector{placed.spans[0]}, movie::SpanEdge::End, 100);
        const movie::Span& span = *longer.span(placed.spans[0]);
        QCOMPARE(span.end, 21);
        QCOMPARE(span.keyframes[1].offset, 10);
        QCOMPARE(span.keyframes[2].offset, 20);
    }

    void aStretchedFlipBookGivesEachPageItsShare()
    {
        const std::vector pages{movie::stillSprite({.member = {1}}, {1, 1}),
                                movie::stillSprite({.member = {2}}, {1, 1})};
        const movie::Placed placed = *movie::addSpans({}, {movie::flipBook(pages)});
        const movie::Movie longer = *movie::stretchSpans(placed.movie, placed.spans, movie::SpanEdge::End, 22);
        QCOMPARE(longer.span(placed.spans[0])->end, 24);
        QCOMPARE(longer.span(placed.spans[0])->keyframes[1].offset, 12);
    }

    void sendingBackStopsInFrontOfALockedBackdrop()
    {
        movie::Span backdrop = tweened(1, 1, 10, {});
        backdrop.locked = true;
        const movie::Placed placed = *movie::addSpans({}, {backdrop, tweened(2, 1, 10, {}), tweened(3, 1, 10, {})});
        const movie::Movie sent = *movie::restackSprites(placed.movie, {&placed.spans[2], 1}, movie::Restack::ToBack);
        for (const auto& [index, channel] : {std::pair(0, 1), {2, 2}, {1, 3}})
            QCOMPARE(sent.span(placed.spans[index])->channel, channel);
    }

    void keyframesBeyondTheEndDoNotDragItAlong()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(1, 1, 10, {40}), tweened(1, 21, 30, {})});
        for (const auto& [frames, end] : {std::pair(-3, 10), {2, 12}, {100, 20}}) {
            const auto moved
                = movie::moveSpanEdges(placed.movie, std::vector{placed.spans[0]}, movie::SpanEdge::End, frames);
            QCOMPARE(moved.error().message, "");
            QCOMPARE(moved->span(placed.spans[0])->end, end);
            QCOMPARE(moved->span(placed.spans[0])->keyframes.back().offset, 40);
        }
    }

    void noRunOfEditsLosesAKeyframe()
    {
        QRandomGenerator random(7);
        movie::Placed placed = *movie::addSpans({}, {tweened(1, 5, 20, {1, 2, 15}), tweened(2, 9, 40, {7, 8, 9})});
        for (int round = 0; round < 500; ++round) {
            const std::vector one{placed.spans[random.bounded(2)]};
            const int frames = random.bounded(-30, 30);
            const movie::Shift shift = movie::limitShift(placed.movie, one, {random.bounded(-2, 2), frames});
            if (const auto moved = movie::moveSpans(placed.movie, one, shift))
                placed.movie = *moved;
            const auto stretched = movie::stretchSpans(placed.movie, one, movie::SpanEdge(random.bounded(2)), frames);
            QVERIFY(stretched);
            placed.movie = *stretched;
            const movie::Span& span = *placed.movie.span(one[0]);
            QCOMPARE(span.keyframes.size(), 4U);
            QVERIFY(span.keyframes.back().offset < span.length());
        }
    }

    void duplicatesKeepTheirOrderFromBackToFront()
    {
        const movie::Placed placed
            = *movie::addSpans({}, {tweened(0, 1, 2, {}), tweened(1, 1, 9, {}), tweened(2, 1, 9, {})});
        const movie::Placed copies = *movie::duplicateSpans(placed.movie, placed.spans);
        QCOMPARE(copies.movie.span(copies.spans[0])->start, 3);
        QCOMPARE(copies.movie.span(copies.spans[1])->channel, 3);
        QCOMPARE(copies.movie.span(copies.spans[2])->channel, 4);
    }

    void aFullScoreSaysSo()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(movie::maxChannel, 1, 9, {})});
        QVERIFY(movie::duplicateSpans(placed.movie, placed.spans).error().message.starts_with("No channel is free"));
        QCOMPARE(movie::frontCell(placed.movie, 1).channel, 1);
    }

    void pastingIntoAnotherMovieBringsMembersOnce()
    {
        const auto box = *movie::addMember({}, {.name = "box", .content = movie::Shape{}});
        const auto sound = *movie::addMember(box.movie, {.name = "pop", .content = movie::Sound{}});
        movie::Span sprite = movie::stillSprite({.member = box.id}, {1, 10});
        sprite.behaviors.push_back({.parameters = {{"pSounds", {Literal::List{{sound.id}}}}}});
        const movie::Placed source = *movie::addSpans(sound.movie, {sprite});
        const movie::Excerpt excerpt{source.movie, source.spans};

        movie::Placed pasted{movie::addMember({}, {.name = "other"})->movie};
        for (int round = 0; round < 2; ++round)
            pasted = *movie::pasteSpans(pasted.movie, excerpt, movie::Origin::OtherMovie, 3);
        const movie::Span& span = *pasted.movie.score().spanAt(2, 3);
        QCOMPARE(pasted.movie.members().size(), 3U);
        QCOMPARE(pasted.movie.member(span.memberAt(3))->name, "box");
        QVERIFY(span.behaviors[0].parameters[0].value == Literal{Literal::List{{pasted.movie.memberNamed("pop")->id}}});
    }
};

FOOTLIGHT_TEST(ScoreEditsTest)

} // namespace footlight::tests

#include "ScoreEditsTest.moc"
