#include "tests/library/Gestures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

using namespace gestures;

class AnimationBehaviorsTest : public QObject {
    Q_OBJECT

    static constexpr Point home{200, 200};
    static constexpr Point boxMiddle{250, 250};

    /// A fly, 52 pixels square, in channel 1.
    static movie::Movie fly(const QString& behavior, const LibraryMovie::Values& values = {},
                            const std::string& message = "#resetGame")
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Fly"), home), behavior, values);
        sendFromCorner(set, message);
        return set.movie();
    }

    /// A shape, 100 pixels square, whose loc is its corner.
    static movie::Movie box(const QString& behavior, const LibraryMovie::Values& values = {})
    {
        LibraryMovie set;
        set.attach(set.place(set.add({.content = movie::Shape{}}), home), behavior, values);
        return set.movie();
    }

    static Point middleAsDrawn(Rehearsal& run)
    {
        const Rect bounds = run.sprite(1).bounds();
        return bounds.topLeft() + Point{bounds.width() / 2, bounds.height() / 2};
    }

private slots:
    void playAnimationWavesAtAClickAndGoesBack()
    {
        LibraryMovie set;
        movie::Clip clip = movie::Clip::of({{.end = 2, .keyframes = {{0, {set.use("Fly"), {26, 26}}}}},
                                            {.start = 3, .end = 6, .keyframes = {{0, {set.use("Apple"), {26, 26}}}}}},
                                           {52, 52});
        QVERIFY(clip.score.setSettings({.markers = {{1, "idle"}, {3, "wave"}}}));
        set.attach(set.place(set.add({.content = clip}), home), "Play Animation",
                   {{"pWhen", {Literal::Symbol{"onClick"}}}, {"pReturns", {1}}});
        Rehearsal run(set.movie());
        run.play(9);
        QCOMPARE(run.sprite(1).parts.at(0).member->name, "Fly");
        run.click(home);
        run.play(2);
        QCOMPARE(run.sprite(1).parts.at(0).member->name, "Apple");
        run.play(3);
        QCOMPARE(run.sprite(1).parts.at(0).member->name, "Fly");
    }

    void colorCyclingGoesThereAndBack()
    {
        const LibraryMovie::Values values{
            {"pFirstColor", {Color{200, 0, 0}}}, {"pSecondColor", {Color{0, 0, 100}}}, {"pFrames", {8}}};
        Rehearsal shape(box("Color Cycling", values));
        for (const Color color : {Color{100, 0, 50}, Color{0, 0, 100}, Color{100, 0, 50}, Color{200, 0, 0}}) {
            shape.play(2);
            QCOMPARE(shape.sprite(1).style.foreground, color);
        }
        Rehearsal picture(fly("Color Cycling", values));
        picture.play(4);
        QCOMPARE(picture.sprite(1).style.background, (Color{0, 0, 100}));
        QCOMPARE(picture.sprite(1).style.foreground, black);
    }

    void cyclePicturesFindsTheRunAndKeepsItsOrder_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("loop") << "Level Down Up Level Down";
        QTest::newRow("backAndForth") << "Level Down Level Up Level";
        QTest::newRow("once") << "Level Down Down Down Down";
    }
    void cyclePicturesFindsTheRunAndKeepsItsOrder()
    {
        LibraryMovie set;
        set.place(set.use("Bird Wings Up"), home);
        for (const char* name : {"Bird Wings Level", "Bird Wings Down", "Fly"})
            set.use(name);
        set.attach(1, "Cycle Pictures", {{"pOrder", choice(QTest::currentDataTag())}, {"pFramesEach", {2}}});
        Rehearsal run(set.movie());
        QStringList shown;
        while (shown.size() < 5) {
            run.play(2);
            shown << run.memberName(1).section(' ', -1);
        }
        QTEST(shown.join(' '), "shown");
    }

    void fadeInWaitsThenAppearsAndStartsAgainWithTheGame()
    {
        Rehearsal run(fly("Fade In or Out", {{"pFrames", {4}}, {"pDelay", {2}}}));
        run.play(2);
        QVERIFY(!run.isShown(1));
        for (const int blend : {25, 50, 75, 100, 100}) {
            run.play();
            QCOMPARE(run.sprite(1).blend, blend);
        }
        run.click(messageCorner);
        QVERIFY(!run.isShown(1));
    }

    void fadeOutAtAClickSaysWhenItIsDone()
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Fly"), home), "Fade In or Out",
                   {{"pDirection", choice("out")},
                    {"pStart", choice("onClick")},
                    {"pFrames", {2}},
                    {"pDoneMessage", choice("zoomIn")}});
        set.attach(set.place(set.use("Fly")), "Zoom In or Out", {{"pStart", choice("onMessage")}});
        Rehearsal run(set.movie());
        run.click({400, 400});
        QCOMPARE(run.sprite(1).blend, 100);
        run.click(home);
        QCOMPARE(run.sprite(1).blend, 50);
        QVERIFY(!run.isShown(2));
        run.play(25);
        QVERIFY(!run.isShown(1));
        QCOMPARE(run.sprite(2).rect.width(), 52);
    }

    void slideComesFromItsEdge_data()
    {
        QTest::addColumn<QPoint>("halfway");
        QTest::newRow("left") << QPoint(143, 200);
        QTest::newRow("right") << QPoint(317, 200);
        QTest::newRow("top") << QPoint(200, 143);
        QTest::newRow("bottom") << QPoint(200, 277);
    }
    void slideComesFromItsEdge()
    {
        Rehearsal run(fly("Slide In or Out", {{"pEdge", choice(QTest::currentDataTag())}}, "#slideOut"));
        run.play(10);
        QTEST(QPoint(run.center(1).x, run.center(1).y), "halfway");
        run.play(10);
        QCOMPARE(run.center(1), home);
        run.click(messageCorner);
        run.play(20);
        QVERIFY(!run.isShown(1));
    }

    void zoomGrowsAShapeFromItsMiddle()
    {
        Rehearsal run(box("Zoom In or Out"));
        run.play(10);
        QCOMPARE(run.sprite(1).rect.width(), 75);
        QCOMPARE(run.center(1).x, 249);
        run.play(10);
        QCOMPARE(run.sprite(1).bounds(), Rect::at(home, {100, 100}));
    }

    void rotateContinuouslyTurnsAShapeAboutItsMiddle()
    {
        Rehearsal run(box("Rotate Continuously", {{"pDegrees", {-7.5}}}));
        run.play(4);
        QCOMPARE(angleOf(run, 1), -30);
        run.play(144);
        QCOMPARE(angleOf(run, 1), -30);
        QCOMPARE(middleAsDrawn(run), boxMiddle);
    }

    void swayLeansBothWays()
    {
        Rehearsal run(fly("Sway", {{"pAngle", {20}}, {"pFrames", {8}}}));
        for (const int angle : {20, 0, -20, 0}) {
            run.play(2);
            QCOMPARE(angleOf(run, 1), angle);
        }
    }

    void faceDirectionOfTravelTurnsOrMirrors()
    {
        LibraryMovie set;
        for (const char* style : {"turn", "mirror"}) {
            const Channel channel = set.place(set.use("Fly"), home);
            set.attach(channel, "Track Mouse");
            set.attach(channel, "Face Direction of Travel", {{"pStyle", choice(style)}});
        }
        Rehearsal run(set.movie());
        moveTo(run, {160, 240});
        QCOMPARE(angleOf(run, 1), 20);
        run.play(10);
        QCOMPARE(angleOf(run, 1), 135);
        QCOMPARE(run.sprite(2).transform.m11, -1.0);
        QCOMPARE(run.sprite(2).transform.m22, 1.0);
        moveTo(run, {200, 240});
        QCOMPARE(run.sprite(2).transform.m11, 1.0);
    }

    void waftRisesWeavesAndComesBack()
    {
        Rehearsal run(fly("Waft", {{"pRise", {2.5}}, {"pFrames", {20}}}));
        std::vector<int> across;
        for (int frame = 0; frame < 20; ++frame) {
            run.play();
            across.push_back(run.center(1).x);
        }
        QCOMPARE(run.center(1), (Point{200, 150}));
        QVERIFY(std::ranges::max(across) - std::ranges::min(across) >= 29);
        run.play(72);
        QVERIFY(run.center(1).y > 480);
    }

    void pulseSwellsAndReturns()
    {
        Rehearsal run(box("Pulse", {{"pPercent", {150}}, {"pFrames", {10}}}));
        run.play(5);
        QCOMPARE(run.sprite(1).bounds(), (Rect{175, 175, 325, 325}));
        run.play(25);
        QCOMPARE(run.sprite(1).bounds(), Rect::at(home, {100, 100}));
    }

    void orbitKeepsItsCircle()
    {
        Rehearsal run(fly("Orbit", {{"pCentre", {PointF{300, 200}}}}));
        run.play(30);
        QCOMPARE(run.center(1), (Point{300, 100}));
        run.play(210);
        QCOMPARE(run.center(1), home);
    }

    void orbitGoesWithASprite()
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Fly"), home), "Track Mouse");
        set.attach(set.place(set.use("Fly"), {250, 200}), "Orbit", {{"pSprite", set.spriteIn(1)}});
        Rehearsal run(set.movie());
        moveTo(run, {400, 300});
        run.play(29);
        QCOMPARE(run.center(2), (Point{400, 350}));
    }

    void shakeStaysNearAndEndsWhereItBegan()
    {
        Rehearsal run(fly("Shake", {{"pStart", choice("onMessage")}}, "#shake"));
        run.play(3);
        QCOMPARE(run.center(1), home);
        run.click(messageCorner);
        int farthest = 0;
        for (int frame = 0; frame < 15; ++frame) {
            run.play();
            farthest = std::max({farthest, std::abs(run.center(1).x - home.x), std::abs(run.center(1).y - home.y)});
        }
        QVERIFY(farthest > 0 && farthest <= 4);
        QCOMPARE(run.center(1), home);
    }

    void behaviorsOnOneSpriteAddUp()
    {
        LibraryMovie set;
        set.place(set.use("Fly"), home);
        for (const char* behavior : {"Slide In or Out", "Zoom In or Out", "Pulse", "Sway", "Rotate Continuously"})
            set.attach(1, behavior);
        set.attach(1, "Waft", {{"pWeave", {0}}});
        sendFromCorner(set, "#resetGame");
        Rehearsal run(set.movie());
        run.play(60);
        QCOMPARE(run.sprite(1).bounds(), Rect::at({174, 84}, {52, 52}));
        QCOMPARE(angleOf(run, 1), 180);
        run.click(messageCorner);
        run.play(59);
        QCOMPARE(run.sprite(1).bounds(), Rect::at({174, 84}, {52, 52}));
    }
};

FOOTLIGHT_TEST(AnimationBehaviorsTest)

} // namespace footlight::tests

#include "AnimationBehaviorsTest.moc"
