#include "views/drops/Drops.h"
#include "model/media/Conversions.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/drops/Placing.h"
#include "views/drops/WantedSprites.h"

#include <QMimeData>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

class DropsTest : public QObject {
    Q_OBJECT

    const views::DragData m_fly = libraryItems({"Pictures/Fly.svg"});
    const views::DragData m_hold = libraryItems({"Navigation/Hold on Current Frame.ls"});

private slots:
    void aLibraryPictureIsCopiedOnce()
    {
        TestEditor editor;
        QVERIFY(editor.drop(m_fly, editor.onStage({100, 120})));
        QVERIFY(editor.drop(m_fly, editor.onStage({200, 120})));
        QCOMPARE(editor.movie().members().size(), 1U);
        QCOMPARE(editor.movie().score().spanAt(2, 30)->keyframes[0].pose.loc, (Point{200, 120}));
        QCOMPARE(editor.undoSteps(), 2);
    }

    void picturesSnapAndAHugeOneIsFitted()
    {
        QCOMPARE(views::snappedCenter({325, 26}, {40, 40}, {640, 480}), (Point{320, 20}));
        QCOMPARE(views::snappedCenter({613, 100}, {41, 40}, {640, 480}), (Point{619, 100}));
        QCOMPARE(views::sizeWhenDropped({4000, 480}, {640, 480}), (Size{4000, 480}));

        TestEditor editor;
        const QTemporaryDir folder;
        QImage photo(2000, 1000, QImage::Format_RGB32);
        photo.fill(Qt::darkGreen);
        QVERIFY(photo.save(folder.filePath("photo.png")));
        QVERIFY(editor.drop({.files = {folder.filePath("photo.png")}}, editor.onStage({100, 163})));
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 640, 320}));
        QVERIFY(editor.drop({.files = {folder.filePath("photo.png")}}, editor.onStage({100, 440})));
        QCOMPARE(editor.spriteRect(2), (Rect{0, 160, 640, 480}));
    }

    void aDropInTheScoreIsCenteredAndShortened()
    {
        TestEditor editor;
        QVERIFY(editor.drop(m_fly, editor.inScore(3, 20)));
        QVERIFY(editor.drop(m_fly, editor.inScore(3, 5)));
        QCOMPARE(editor.movie().score().spanAt(3, 5)->end, 19);
        QCOMPARE(editor.movie().score().spanAt(3, 5)->keyframes[0].pose.loc, (Point{320, 240}));
        QVERIFY(!editor.drop(m_fly, editor.inScore(3, 10)));
        QVERIFY(!editor.drop(m_fly, editor.inScore(scriptChannel, 10)));
    }

    void aDropInTheScoreShowsOnTheStage()
    {
        TestEditor editor;
        QVERIFY(editor.drop(m_fly, editor.inScore(1, 35)));
        QCOMPARE(editor.document().frame(), 35);
        QVERIFY(editor.drop(m_fly, editor.inScore(2, 20)));
        QCOMPARE(editor.document().frame(), 35);
    }

    void severalPicturesStandSideBySide()
    {
        TestEditor editor;
        QVERIFY(editor.drop(libraryItems({"Pictures/Camel.svg", "Pictures/Penguin.svg", "Pictures/Monkey.svg",
                                          "Pictures/Clownfish.svg", "Pictures/Fly.svg", "Pictures/Apple.svg"}),
                            editor.onStage({630, 10})));
        for (Channel channel = 1; channel <= 6; ++channel) {
            const QRect rect = media::toQt(editor.spriteRect(channel));
            QVERIFY(QRect(0, 0, 640, 480).contains(rect));
            for (Channel other = 1; other < channel; ++other)
                QVERIFY(!rect.intersects(media::toQt(editor.spriteRect(other))));
        }
    }

    void picturesDroppedFarOutInAWorldStayThere()
    {
        TestEditor editor;
        media::MediaCache media;
        views::Drops(editor.document(), media)
            .use(libraryItems({"Pictures/Apple.svg", "Pictures/Fly.svg"}), {3000, -500});
        for (const Channel channel : {1, 2})
            QVERIFY((Rect{2900, -510, 3100, -490}.contains(RectF::of(editor.spriteRect(channel)).center().rounded())));
    }

    void picturesThatCannotFitOverlapOnTheStage()
    {
        QVERIFY(views::centersInRows(2, {800, 600}, {5, 5}, {640, 480}) == std::vector(2, Point{320, 240}));
        QVERIFY(views::centersInRows(3, {400, 400}, {5, 5}, {640, 480})
                == (std::vector<Point>{{200, 200}, {200, 240}, {200, 280}}));
    }

    void theSameFileAgainIsTheSameMember()
    {
        TestEditor editor;
        const QTemporaryDir folder;
        QImage picture(20, 20, QImage::Format_RGB32);
        const auto drop = [&](const QString& name, Qt::GlobalColor color) {
            picture.fill(color);
            return picture.save(folder.filePath(name))
                   && editor.drop({.files = {folder.filePath(name)}}, editor.onStage({100, 100}));
        };
        QVERIFY(drop("walk1.png", Qt::red) && drop("walk1.png", Qt::red));
        QCOMPARE(editor.movie().members().size(), 1U);
        QVERIFY(drop("walk2.png", Qt::red) && drop("walk1.png", Qt::blue));
        QCOMPARE(editor.movie().members().size(), 3U);
    }

    void aFontDroppedOnATextIsKeptAndUsed()
    {
        TestEditor editor;
        const movie::AddedMember text = *movie::addMember(editor.movie(), {.content = movie::Text{.text = "Brand"}});
        editor.document().apply("Add", text.movie);
        QVERIFY(editor.drop({.members = {text.id}}, editor.onStage({200, 100})));
        QVERIFY(editor.drop({.files = {FOOTLIGHT_FONT_DIR "/OpenSans-Light.ttf"}}, editor.onStage({200, 100})));
        QCOMPARE(editor.movie().member(text.id)->as<movie::Text>()->font, "Open Sans Light");
        QCOMPARE(editor.movie().fonts().entries().size(), 1U);
        QCOMPARE(editor.undoSteps(), 3);
    }

    void aLibraryBehaviorDoesNotTakeTheNameOfAnOlderCopy()
    {
        TestEditor editor;
        const MemberId older = editor.addScript("Hold on Current Frame", "on exitFrame\n  go the frame\nend");
        for (const Frame frame : {1, 5}) {
            QVERIFY(editor.drop(m_hold, editor.inScore(scriptChannel, frame)));
            QTRY_VERIFY(editor.movie().score().spanAt(scriptChannel, frame));
        }
        QCOMPARE(editor.movie().members().size(), 2U);
        QVERIFY(editor.movie().memberNamed("Hold on Current Frame")->id == older);
        QVERIFY(editor.movie().memberNamed("Hold on Current Frame 2"));
    }

    void aSceneEndsAtTheNextMarker()
    {
        TestEditor editor;
        editor.document().apply("Mark", movie::addMarker(editor.movie(), 21, "Menu"));
        QVERIFY(editor.drop(m_fly, editor.inScore(1, 1)));
        QVERIFY(editor.drop(m_fly, editor.inScore(1, 21)));
        QCOMPARE(editor.movie().score().spanAt(1, 1)->end, 20);
        QCOMPARE(editor.movie().score().spanAt(1, 21)->end, 50);
    }

    void aSoundLastsAsLongAsItPlays()
    {
        TestEditor editor;
        const views::DragData chime = libraryItems({"Sounds/chime.wav"});
        QVERIFY(editor.drop(chime, editor.inScore(1, 5)));
        QVERIFY(!editor.drop(m_fly, editor.inScore(sound1Channel, 5)));
        const movie::Span first = *editor.movie().score().spanAt(sound1Channel, 5);
        const auto samples = editor.media().samples(*editor.movie().member(first.memberAt(5)));
        QCOMPARE(first.length(), int((samples->frameCount() * 30 + samples->rate - 1) / samples->rate));
        QVERIFY(editor.drop(chime, editor.inScore(sound1Channel, 1)));
        QCOMPARE(editor.movie().score().spanAt(sound1Channel, 1)->end, 4);

        const views::DragData member{.members = {first.memberAt(5)}};
        QVERIFY(editor.drop(member, editor.onStage({50, 50})));
        QCOMPARE(editor.movie().score().spanAt(sound2Channel, 1)->length(), first.length());
        for (int row = 2; row < soundRows; ++row)
            QVERIFY(editor.drop(member, editor.onStage({50, 50})));
        QVERIFY(!editor.drop(member, editor.onStage({50, 50})));
        QVERIFY(!editor.drop(m_hold, editor.inScore(sound2Channel, 2)));
    }

    void aDroppedSoundIsDrawnInItsRow()
    {
        TestEditor editor;
        QVERIFY(editor.drop(libraryItems({"Sounds/tune.wav"}), editor.inScore(1, 20)));
        const auto colorAt = [&](Frame frame) {
            const Spot spot = editor.inScore(sound1Channel, frame);
            return spot.viewport->grab().toImage().pixelColor(spot.position);
        };
        QVERIFY(editor.movie().score().spanAt(sound1Channel, 23));
        QVERIFY(colorAt(23) != colorAt(13));
    }

    void aTransitionGoesToItsChannel()
    {
        TestEditor editor;
        const auto added = movie::addMember(editor.movie(), {.name = "Wipe", .content = movie::Transition{}});
        editor.document().apply("Add", added->movie);
        QVERIFY(editor.drop({.members = {added->id}}, editor.inScore(2, 8)));
        QCOMPARE(editor.movie().score().spanAt(transitionChannel, 8)->memberAt(8), added->id);
    }

    void altMakesAFlipBook()
    {
        TestEditor editor;
        editor.drop(libraryItems({"Pictures/Eye Up.svg", "Pictures/Eye Down.svg"}), editor.onStage({50, 50}),
                    Qt::AltModifier);
        QCOMPARE(editor.movie().score().spans().size(), 1U);
        const movie::Span& book = *editor.movie().score().spanAt(1, 1);
        QCOMPARE(book.end, 2);
        QVERIFY(book.memberAt(1) != book.memberAt(2));
    }

    void desktopFilesArePlacedWithoutAWhiteBoxAndFailuresAreNamed()
    {
        const QTemporaryDir folder;
        QImage art(20, 20, QImage::Format_RGB32);
        art.fill(Qt::white);
        QPainter(&art).fillRect(5, 5, 10, 10, Qt::red);
        QVERIFY(art.save(folder.filePath("art.bmp")));
        TestEditor editor;
        editor.drop({.files = {folder.filePath("art.bmp"), folder.filePath("gone.png")}}, editor.onStage({50, 50}));
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.movie().score().spanAt(1, 1)->ink, Ink::Matte);
        QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().contains("gone.png"));
    }

    void aBehaviorOnASelectedSpriteGoesToThemAll()
    {
        TestEditor editor;
        for (const int left : {100, 200, 300})
            editor.draw(views::Tool::Rectangle, {left, 100}, {left + 50, 150});
        const views::DragData plain{.members = {editor.addScript("Plain", "on mouseUp me\nend")}};
        editor.click(editor.onStage({120, 120}));
        editor.click(editor.onStage({220, 120}), Qt::ShiftModifier);
        QVERIFY(editor.drop(plain, editor.onStage({220, 120})));
        QVERIFY(editor.drop(plain, editor.inScore(3, 9)));
        for (const movie::Span* span : editor.movie().score().spans())
            QCOMPARE(span->behaviors.size(), 1U);
    }

    void aTextThatABehaviorBringsIsLightOnDarkArt()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {0, 0}, {300, 200});
        movie::Span ground = *editor.movie().score().spanAt(1, 1);
        ground.keyframes[0].pose.color = black;
        const auto colorAt = [&](Point spot) {
            const Result<movie::Placed> placed
                = views::placeWantedSprite(*editor.movie().withSpan(ground), editor.panels().stage->scene().media(),
                                           {.shows = {Literal::Symbol{"text"}}, .text = "Words"}, {1, 30}, spot);
            return placed->movie.memberNamed("Words")->as<movie::Text>()->color;
        };
        QCOMPARE(colorAt({100, 100}), white);
        QVERIFY(colorAt({400, 300}).green < 60);
    }

    void aFrameBehaviorReplacesTheLast()
    {
        TestEditor editor;
        QVERIFY(editor.drop({.members = {editor.addScript("Plain", "on exitFrame\nend")}}, editor.onStage({9, 9})));
        QVERIFY(editor.drop(m_hold, editor.inScore(scriptChannel, 1)));
        const movie::Span& span = *editor.movie().score().spanAt(scriptChannel, 1);
        QCOMPARE(span.length(), 1);
        QCOMPARE(span.behaviors.size(), 1U);
        QCOMPARE(editor.movie().member(span.behaviors[0].script)->name, "Hold on Current Frame");
    }

    void aVetoIsGivenDuringTheDrag()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        const views::DragData fussy{
            .members = {editor.addScript("Fussy", "on isOKToAttach me, kind, n\nreturn FALSE\nend\n"
                                                  "on getRefusalReason me, kind, n\nreturn \"Not sprite\" && n\nend")}};
        views::Drops drops(editor.document(), editor.media());
        QVERIFY(drops.begin(*std::unique_ptr<QMimeData>(fussy.toMimeData())));
        const SpanId target = editor.movie().score().spanAt(1, 1)->id;
        const views::DropPlan plan = drops.plan({.span = target});
        QVERIFY2(plan.hint.contains("Not sprite 1"), qPrintable(plan.hint));
        QCOMPARE(plan.spans, std::vector{target});
        QVERIFY(!editor.drop(fussy, editor.onStage({150, 150})));
        QVERIFY(editor.movie().span(target)->behaviors.empty());
    }
};

FOOTLIGHT_TEST(DropsTest)

} // namespace footlight::tests

#include "DropsTest.moc"
