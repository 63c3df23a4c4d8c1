#include "model/movie/clipboard/Excerpt.h"
#include "model/movie/score/ClipEdits.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/Stacking.h"
#include "tests/support/Suite.h"
#include "tests/support/WiredMovie.h"
#include "views/document/Document.h"

#include <QTest>

namespace footlight::tests {

class SpriteLinksTest : public QObject {
    Q_OBJECT

    using Movie = movie::Movie;
    static constexpr auto same = movie::Origin::SameMovie;
    static constexpr auto other = movie::Origin::OtherMovie;

    static Size sizeOf(const movie::Member&) { return {10, 10}; }

    /// Where the sprite in this cell points, as "channel@first frame".
    static QString link(const Movie& movie, movie::Cell cell)
    {
        const Literal value = valueAt(movie, cell, "pTarget");
        if (!value.as<SpanId>())
            return "no link";
        const movie::Span* target = movie.span(*value.as<SpanId>());
        return target ? QString("%1@%2").arg(target->channel).arg(target->start) : "lost";
    }

    static Movie split(const Movie& movie, const std::vector<SpanId>& spans, Frame frame)
    {
        return movie::splitSpans(movie, spans, frame, sizeOf)->movie;
    }

private slots:
    void movesAreFollowed()
    {
        const WiredMovie set;
        QCOMPARE(link(*movie::moveSpans(set.movie, {&set.den, 1}, {5, 3}), {1, 1}), "7@4");
        QCOMPARE(link(*movie::restackSprites(set.movie, {&set.fox, 1}, movie::Restack::Forward), {2, 1}), "1@1");
        QCOMPARE(link(*movie::insertFramesBefore(set.movie, 1, 5, {}), {1, 6}), "2@6");
        QCOMPARE(link(*movie::removeFrames(set.movie, {1, 5}, {}, sizeOf), {1, 1}), "2@1");
    }

    void halvesPointAtTheirOwnParts()
    {
        const WiredMovie set;
        for (const Movie& halved :
             {split(set.movie, set.both, 11), split(split(set.movie, {set.den}, 11), {set.fox}, 11),
              split(split(set.movie, {set.fox}, 11), {set.den}, 11)}) {
            QCOMPARE(link(halved, {1, 1}), "2@1");
            QCOMPARE(link(halved, {1, 11}), "2@11");
            const Movie joined = *movie::joinSpans(halved, halved.score().spansIn(2), sizeOf);
            QCOMPARE(link(joined, {1, 11}), "2@1");
        }
        const Movie denHalved = split(set.movie, {set.den}, 11);
        QCOMPARE(link(*movie::removeFrames(denHalved, {1, 12}, {}, sizeOf), {1, 1}), "2@1");
        QCOMPARE(
            link(movie::pasteSpans({}, movie::excerptOfFrames(denHalved, {15, 20}, sizeOf), other, 1)->movie, {1, 1}),
            "2@1");
        const Movie holed = *movie::clearCells(split(set.movie, {set.fox}, 21), 2, {11, 20}, sizeOf);
        QCOMPARE(link(holed, {1, 21}), "2@21");
    }

    void aLockedUserFollowsToo()
    {
        const WiredMovie set;
        const Movie halved = split(set.movie, {set.fox}, 11);
        movie::Span later = *halved.score().spanAt(1, 11);
        later.locked = true;
        QCOMPARE(link(split(*halved.withSpan(later), {set.den}, 11), {1, 11}), "2@11");
    }

    void copiesPointAtCopiedTargets()
    {
        WiredMovie set;
        const auto nested = [](SpanId id) { return Literal{Literal::List{{Literal::Props{{{1}}, {{id}}}}}}; };
        set.set("pMany", nested(set.den));
        const Movie dragged = movie::copySpans(set.movie, set.both, {4, 0})->movie;
        QCOMPARE(link(dragged, {5, 1}), "6@1");
        QCOMPARE(link(dragged, {1, 1}), "2@1");
        QVERIFY(valueAt(dragged, {5, 1}, "pMany") == nested(dragged.score().spanAt(6, 1)->id));
        QCOMPARE(link(movie::duplicateSpans(set.movie, set.both)->movie, {3, 1}), "4@1");
        QCOMPARE(link(movie::duplicateSpans(set.movie, {&set.fox, 1})->movie, {3, 1}), "2@1");
        const Movie twice
            = movie::pasteSpans(set.movie, movie::excerptOfFrames(set.movie, {1, 30}, sizeOf), same, 31)->movie;
        QCOMPARE(link(twice, {1, 1}), "2@1");
        QCOMPARE(link(twice, {1, 31}), "2@31");
    }

    void anUncopiedTargetIsLostInAnotherMovie()
    {
        const WiredMovie set;
        // The other movie has a sprite with the very id of the target.
        const Movie pasted = movie::pasteSpans(WiredMovie().movie, {set.movie, {set.fox}}, other, 1)->movie;
        QVERIFY(valueAt(pasted, {3, 1}, "pTarget") == Literal{lostSpan});
        QCOMPARE(link(movie::pasteSpans(WiredMovie().movie, {set.movie, set.both}, other, 1)->movie, {3, 1}), "4@1");
    }

    void aCutTargetIsFoundAgainButANewSpriteIsNot()
    {
        WiredMovie set;
        const movie::Excerpt cut{set.movie, {set.den}};
        set.movie = set.movie.withoutSpan(set.den);
        set.addSprite("Den", 2);
        QCOMPARE(link(set.movie, {1, 1}), "lost");
        QCOMPARE(link(movie::pasteSpans(set.movie, cut, same, 5)->movie, {1, 1}), "3@5");
    }

    void anUndoneSpritesIdIsNotGivenAgain()
    {
        WiredMovie set;
        views::Document document;
        document.reset(set.movie);
        set.set("pTarget", {set.addSprite("Cave", 3)});
        document.apply("Add", set.movie);
        document.undo();
        document.apply("Add", movie::addSpans(document.movie(), {movie::stillSprite({}, {3, 1})})->movie);
        QCOMPARE(link(movie::pasteSpans(document.movie(), {set.movie, {set.fox}}, same, 1)->movie, {4, 1}), "lost");
    }

    void mergedSpritesPassTheirLinksOn()
    {
        WiredMovie set;
        const SpanId cave = set.addSprite("Cave", 3);
        set.set("pTarget", {cave});
        const std::vector<SpanId> homes{set.den, cave};
        QCOMPARE(link(*movie::spaceToTime(set.movie, homes, 1, 5, sizeOf), {1, 1}), "2@1");

        for (const std::vector<SpanId>& inside : {homes, {cave}}) {
            const movie::Placed replaced = *movie::makeClip(set.movie, inside, {}, "Home", sizeOf,
                                                            [](const auto&...) { return Rect{0, 0, 10, 10}; });
            const QString place = inside.size() == 2 ? "2@1" : "3@1";
            QCOMPARE(link(replaced.movie, {1, 1}), place);
            QCOMPARE(link(movie::breakApart(replaced.movie, replaced.spans.front(), sizeOf)->movie, {1, 1}), place);
        }
    }
};

FOOTLIGHT_TEST(SpriteLinksTest)

} // namespace footlight::tests

#include "SpriteLinksTest.moc"
