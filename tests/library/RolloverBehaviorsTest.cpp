#include "tests/library/Gestures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

using namespace gestures;

/// Behaviors that answer to where the pointer is, with no click.
class RolloverBehaviorsTest : public QObject {
    Q_OBJECT

    static constexpr Point home{200, 200};
    static constexpr Point faraway{600, 50};

    static movie::Movie penguin(const QString& behavior, const LibraryMovie::Values& values = {})
    {
        LibraryMovie set;
        set.place(set.use("Penguin"), home);
        set.use("Fly");
        set.attach(1, behavior, values);
        return set.movie();
    }

    static Cursor pointerShape(Rehearsal& run) { return run.simulation().playback().cursor(); }

private slots:
    void theCursorChangesOverTheSpriteAndLeavesWithIt()
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Penguin"), home, 2), "Rollover Cursor");
        movie::Span next = *set.movie().score().spanAt(1, 1);
        set.setFrameScript("");
        next.id = set.movie().nextSpanId();
        next.start = 3;
        next.end = 9;
        next.behaviors.clear();
        Rehearsal run(*set.movie().withSpan(next));
        moveTo(run, faraway);
        QCOMPARE(pointerShape(run), Cursor::Default);
        moveTo(run, home);
        QCOMPARE(pointerShape(run), Cursor::Finger);
        run.play(2);
        QVERIFY(run.isShown(1));
        QCOMPARE(pointerShape(run), Cursor::Default);
    }

    void aSmallerRolloverPictureDoesNotFlicker()
    {
        Rehearsal run(penguin("Rollover Picture"));
        moveTo(run, home + Point{0, 35});
        for (int frame = 0; frame < 4; ++frame) {
            QCOMPARE(run.memberName(1), "Fly");
            run.play();
        }
        moveTo(run, faraway);
        QCOMPARE(run.memberName(1), "Penguin");
    }

    void withNoRolloverPictureTheSpriteKeepsItsOwn()
    {
        Rehearsal run(penguin("Rollover Picture", {{"pPicture", {Slot{1, 99}}}}));
        moveTo(run, home);
        QCOMPARE(run.memberName(1), "Penguin");
    }

    void rolloverGrowGrowsAndShrinksBack()
    {
        Rehearsal run(penguin("Rollover Grow", {{"pPercent", {140}}}));
        moveTo(run, home);
        QCOMPARE(run.sprite(1).rect.width(), 121);
        run.play(6);
        QCOMPARE(run.sprite(1).bounds(), Rect::at({123, 123}, {154, 154}));
        moveTo(run, faraway);
        run.play(3);
        QCOMPARE(run.sprite(1).bounds(), Rect::at({145, 145}, {110, 110}));
    }

    void trackMouseTrailsAlongOneAxisInBounds()
    {
        Rehearsal run(penguin("Track Mouse", {{"pMoves", choice("sideways")}, {"pLag", {1}}, {"pHidesPointer", {1}}}));
        moveTo(run, {400, 50});
        QCOMPARE(run.center(1), (Point{300, 200}));
        QCOMPARE(pointerShape(run), Cursor::Blank);
        moveTo(run, {900, 50});
        run.play(12);
        QCOMPARE(run.center(1), (Point{585, 200}));
    }

    void turnTowardsAims_data()
    {
        QTest::addColumn<int>("angle");
        QTest::newRow("mouse") << -90;
        QTest::newRow("sprite") << 135;
        QTest::newRow("point") << 45;
    }
    void turnTowardsAims()
    {
        LibraryMovie set;
        set.place(set.use("Fly"), home);
        set.place(set.use("Fly"), {300, 300});
        set.attach(1, "Turn Towards",
                   {{"pWatch", choice(QTest::currentDataTag())},
                    {"pSprite", set.spriteIn(2)},
                    {"pPoint", {PointF{300, 100}}},
                    {"pPictureFaces", choice("up")}});
        Rehearsal run(set.movie());
        moveTo(run, {50, 200});
        QFETCH(int, angle);
        QCOMPARE(angleOf(run, 1), angle < 0 ? -20 : 20);
        run.play(8);
        QCOMPARE(angleOf(run, 1), angle);
    }

    void avoidBacksOffUntilItIsFarEnoughOrCornered()
    {
        Rehearsal run(penguin("Avoid"));
        moveTo(run, {150, 200});
        QCOMPARE(run.center(1), (Point{208, 200}));
        run.play(15);
        QCOMPARE(run.center(1), (Point{270, 200}));
        for (const int y : {210, 100}) {
            moveTo(run, {270, y});
            run.play(15);
        }
        QCOMPARE(run.center(1), (Point{270, 55}));
    }

    void avoidKeepsAwayFromASprite()
    {
        LibraryMovie set;
        set.place(set.use("Fly"), home);
        set.attach(set.place(set.use("Fly"), {200, 220}), "Avoid",
                   {{"pAvoids", choice("sprite")}, {"pSprite", set.spriteIn(1)}});
        Rehearsal run(set.movie());
        run.play(20);
        QCOMPARE(run.center(2), (Point{200, 320}));
    }

    void ogleEyesWatchASpriteStoredByItsIdOrItsChannel()
    {
        LibraryMovie set;
        set.place(set.use("Fly"), faraway);
        set.attach(set.place(set.use("Fly"), home), "Ogle Eyes");
        const auto stageWith = [&set](const LibraryMovie::Values& values) {
            Rehearsal run(set.retune(2, values));
            run.play();
            return media::MediaCache().render(run.simulation().picture()).argb;
        };
        const auto atPointer = stageWith({});
        const auto atFly = stageWith({{"pWatch", choice("sprite")}, {"pSprite", set.spriteIn(1)}});
        QVERIFY(atFly != atPointer);
        QVERIFY(stageWith({{"pSprite", {1}}}) == atFly);
        QVERIFY(stageWith({{"pSprite", {lostSpan}}}) == atPointer);
    }

    void aSpriteThatIsGoneIsNeitherFacedNorAvoided()
    {
        for (const auto& [behavior, key] : {std::pair{"Turn Towards", "pWatch"}, std::pair{"Avoid", "pAvoids"}}) {
            LibraryMovie set;
            set.attach(set.place(set.use("Fly"), {40, 40}), behavior,
                       {{key, choice("sprite")}, {"pSprite", {lostSpan}}});
            Rehearsal run(set.movie());
            run.play(3);
            QCOMPARE(run.center(1), (Point{40, 40}));
            QCOMPARE(angleOf(run, 1), 0);
        }
    }
};

FOOTLIGHT_TEST(RolloverBehaviorsTest)

} // namespace footlight::tests

#include "RolloverBehaviorsTest.moc"
