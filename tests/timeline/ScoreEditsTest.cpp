#include "model/movie/CastEdits.h"
#include "model/movie/Clipping.h"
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
            span.keyframes.push_back({.offset = offset, .pose = {.loc = {offset, 0}}});
        return span;
    }

private slots:
    void spansMovedTogetherPassThroughEachOther()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(1, 1, 10, {}), tweened(2, 1, 10, {})});
        const movie::Movie moved = *movie::moveSpans(placed.movie, placed.spans, {1, 4});
        QCOMPARE(moved.spanAt(2, 14)->id, placed.spans[0]);
        QCOMPARE(moved.spanAt(3, 14)->id, placed.spans[1]);
        const auto blocked = movie::moveSpans(placed.movie, std::vector{placed.spans[0]}, {1, 4});
        QCOMPARE(blocked.error().message, "Channel 2 is already in use at frame 5.");
    }

    void stretchingSpreadsKeyframesAndStopsAtANeighbour()
    {
        const movie::Placed placed = *movie::addSpans({}, {tweened(1, 1, 11, {5, 10}), tweened(1, 22, 30, {})});
        const movie::Movie longer
            = *movie::stretchSpans(placed.movie, std::vector{placed.spans[0]}, movie::SpanEdge::End, 100);
        const movie::Span& span = *longer.span(placed.spans[0]);
        QCOMPARE(span.end, 21);
        QCOMPARE(span.keyframes[1].offset, 10);
        QCOMPARE(span.keyframes[2].offset, 20);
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
        const movie::Clipping clipping{source.movie, source.spans};

        movie::Placed pasted{movie::addMember({}, {.name = "other"})->movie};
        for (int round = 0; round < 2; ++round)
            pasted = *movie::pasteSpans(pasted.movie, clipping, movie::Origin::OtherMovie, 3);
        const movie::Span& span = *pasted.movie.spanAt(2, 3);
        QCOMPARE(pasted.movie.members().size(), 3U);
        QCOMPARE(pasted.movie.member(span.memberAt(3))->name, "box");
        QVERIFY(span.behaviors[0].parameters[0].value == Literal{Literal::List{{pasted.movie.memberNamed("pop")->id}}});
    }
};

FOOTLIGHT_TEST(ScoreEditsTest)

} // namespace footlight::tests

#include "ScoreEditsTest.moc"
