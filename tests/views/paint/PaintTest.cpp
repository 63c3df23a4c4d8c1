#include "app/editor/files/FileCommands.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/cast/CastView.h"
#include "views/common/MemberLooks.h"
#include "views/form/PropertyTable.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PaintView.h"
#include "views/paint/PictureEdits.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

namespace {

constexpr QRgb blackInk = 0xff000000;
constexpr QRgb redInk = 0xffff0000;

/// The editor with a new picture open in Paint, at its own size.
struct Easel : TestEditor {
    Easel()
    {
        choose("new-picture");
        QCoreApplication::processEvents();
        canvas().setZoom(1);
    }

    views::PaintView& paint() { return *panels().paint; }
    views::PaintCanvas& canvas() { return paint().canvas(); }
    const movie::Member& member() { return *movie().member(paint().session().memberId()); }
    const movie::Bitmap& bitmap() { return *member().as<movie::Bitmap>(); }
    /// What the member's file holds.
    QImage stored() { return QImage::fromData(QByteArray::fromStdString(*bitmap().file.bytes), "png"); }
    Spot at(int x, int y) { return {&canvas(), canvas().toView().map(QPoint(x, y))}; }
    QColor seen(int x, int y) { return canvas().grab({at(x, y).position, QSize(1, 1)}).toImage().pixelColor(0, 0); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(windowHandle(), key, modifiers); }
    void use(Qt::Key tool, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        press(tool);
        drag(at(from.x(), from.y()), at(to.x(), to.y()), modifiers);
    }
};

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeShowsOnTheStageAtOnceAndIsOneStep()
    {
        Easel easel;
        QVERIFY(easel.panels().stage->isVisible());
        QVERIFY(easel.drop({.members = {easel.member().id}}, easel.onStage({320, 240})));
        const Point loc = easel.spriteRect(1).topLeft();
        const movie::Movie before = easel.movie();
        easel.beginDrag(easel.at(30, 60), easel.at(70, 60));
        QTRY_COMPARE(easel.stagePixel(loc + Point{50, 60}), QColor(Qt::black));
        QCOMPARE(easel.bitmap().file, before.member(easel.member().id)->as<movie::Bitmap>()->file);
        easel.press(Qt::Key_Escape);
        QVERIFY(easel.movie() == before);

        easel.use(Qt::Key_B, {80, 100}, {120, 100});
        QCOMPARE(easel.undoSteps(), 3);
        QVERIFY(!easel.bitmap().drawn);
        const QImage painted = easel.stored();
        QCOMPARE(painted.pixel(100, 100), blackInk);
        easel.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(easel.movie() == before);
        QVERIFY(easel.seen(110, 100) != Qt::black);
        easel.choose("redo");

        const QTemporaryDir folder;
        QVERIFY(easel.files().saveTo(folder.filePath("bird")));
        QCOMPARE(QImage(folder.filePath("bird/media/Picture.png")), painted);
        easel.choose("stage");
        QVERIFY(easel.panels().stage->isVisible() && !easel.paint().isVisible());
        emit easel.panels().stage->spanActivated(easel.movie().score().spans().front()->id);
        QVERIFY(easel.paint().isVisible());
    }

    void aNewPictureTakesAfterAFigureButNotABackdrop()
    {
        for (const auto& [picture, size] : {std::pair("Fly", QSize(52, 52)), std::pair("Meadow", QSize(200, 200))}) {
            Easel easel;
            QVERIFY(easel.drop(libraryItems({QString("Pictures/%1.svg").arg(picture)}), easel.inScore(1, 1)));
            easel.choose("paint-new");
            QCOMPARE(easel.stored().size(), size);
        }
    }

    void lettersTypedInAMenuAreNotTools()
    {
        TestEditor editor;
        const auto type = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(editor.windowHandle(), key, modifiers);
        };
        type(Qt::Key_I, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        type(Qt::Key_B);
        QCOMPARE(editor.movie().members().size(), 1U);
        QVERIFY(!editor.panels().paint->isVisible());
    }

    void aBlackDrawingShowsOnItsTileInTheDark()
    {
        Easel easel;
        easel.choose("dark-theme");
        easel.use(Qt::Key_B, {80, 100}, {120, 100});
        const QIcon tile = views::memberIcon(easel.movie(), easel.member().id, easel.media());
        QVERIFY(tile.pixmap(64).toImage().pixelColor(32, 12).lightness() > 200);
    }

    void aLoopOfPosesKeepsTheirRegistrationPoint()
    {
        Easel easel;
        easel.use(Qt::Key_K, {170, 90}, {170, 90});
        const MemberId first = easel.member().id;
        easel.press(Qt::Key_D);
        easel.document().select({.members = {first, easel.member().id}});
        easel.choose("cast-to-time");
        const Point beak = easel.movie().score().spanAt(1, 1)->keyframes.front().pose.loc.rounded();
        const Rect pose = easel.spriteRect(1);
        QCOMPARE(beak - pose.topLeft(), (Point{170, 90}));
        easel.choose("make-clip");
        easel.dialog("clipDialog")->accept();
        const movie::Member& member = *easel.movie().memberNamed("Clip");
        const movie::Clip& loop = *member.as<movie::Clip>();
        QCOMPARE(loop.regPoint(), beak);
        QCOMPARE(loop.box.size(), pose.size());
    }

    void eachToolLeavesItsMark()
    {
        Easel easel;
        easel.use(Qt::Key_P, {5, 5}, {15, 15});
        QCOMPARE(easel.stored().pixel(9, 9), blackInk);
        QCOMPARE(easel.stored().pixel(9, 10), 0U);
        easel.use(Qt::Key_R, {20, 20}, {40, 30}, Qt::ShiftModifier);
        QCOMPARE(easel.stored().pixel(40, 40), blackInk);
        QCOMPARE(easel.stored().pixel(38, 38), 0U);
        easel.use(Qt::Key_O, {50, 50}, {110, 90});
        easel.paint().tools().setColor(Qt::LeftButton, redInk);
        easel.use(Qt::Key_G, {80, 70}, {80, 70});
        const QImage filled = easel.stored();
        for (int x = 55; x <= 105; ++x)
            QCOMPARE(qAlpha(filled.pixel(x, 62)), 255);
        QCOMPARE(filled.pixel(80, 70), redInk);
        QCOMPARE(filled.pixel(51, 51), 0U);
        easel.use(Qt::Key_E, {80, 70}, {82, 70});
        QCOMPARE(easel.stored().pixel(80, 70), 0U);
        easel.use(Qt::Key_I, {9, 9}, {9, 9});
        easel.use(Qt::Key_L, {10, 150}, {90, 160}, Qt::ShiftModifier);
        QCOMPARE(easel.stored().pixel(80, 150), blackInk);

        easel.press(Qt::Key_B);
        easel.findChild<QSpinBox*>("paintOpacity")->setValue(40);
        easel.use(Qt::Key_B, {120, 20}, {180, 20});
        for (int x = 120; x <= 180; ++x)
            QCOMPARE(qAlpha(easel.stored().pixel(x, 20)), 102);
        QCOMPARE(easel.undoSteps(), 8);
        QCOMPARE(easel.panels().tools->tool(), views::Tool::Select);
    }

    void fillGoesAsFarAsItsTolerance()
    {
        for (const int tolerance : {0, 10}) {
            QImage image = views::clearImage({3, 1});
            for (const int x : {0, 1, 2})
                image.setPixel(x, 0, qRgb(x * 20, 0, 0));
            views::fillArea(image, {0, 0}, redInk, tolerance);
            QCOMPARE(image.pixel(1, 0) == redInk, tolerance == 10);
            QCOMPARE(image.pixel(2, 0), qRgb(40, 0, 0));
        }
    }

    void aSelectionFloatsAndTakesTheEditCommands()
    {
        Easel easel;
        easel.use(Qt::Key_P, {10, 10}, {12, 10});
        easel.use(Qt::Key_P, {40, 12}, {40, 12});
        easel.use(Qt::Key_M, {10, 10}, {19, 19});
        QCOMPARE(easel.undoSteps(), 3);
        easel.use(Qt::Key_M, {15, 15}, {45, 15});
        easel.use(Qt::Key_M, {45, 15}, {75, 15});
        QCOMPARE(easel.stored().pixel(10, 10), 0U);
        QCOMPARE(easel.stored().pixel(40, 10), 0U);
        QCOMPARE(easel.stored().pixel(40, 12), blackInk);
        easel.use(Qt::Key_M, {75, 15}, {105, 15}, Qt::AltModifier);
        easel.choose("paint-rotate-right");
        QCOMPARE(easel.stored().pixel(70, 10), blackInk);
        QCOMPARE(easel.stored().pixel(109, 12), blackInk);
        easel.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(easel.stored().pixel(109, 12), 0U);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(10, 10));
        easel.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(easel.stored().pixel(109, 12), blackInk);
        easel.press(Qt::Key_A, Qt::ControlModifier);
        easel.press(Qt::Key_Delete);
        QCOMPARE(easel.stored().pixel(70, 10), 0U);

        QGuiApplication::clipboard()->setImage(views::clearImage({300, 5}));
        easel.choose("paint-paste");
        QCOMPARE(easel.stored().size(), QSize(300, 200));
        QVERIFY(!easel.findChild<QAction*>("paste")->isVisible());
        easel.panels().score->setFocus();
        QVERIFY(easel.findChild<QAction*>("paste")->isVisible());
    }

    void aLassoTakesOnlyWhatItRings()
    {
        views::Artwork art{.image = views::clearImage({20, 20})};
        art.image.fill(redInk);
        art.selection.outline = {{0, 0}, {10, 0}, {0, 10}};
        const QImage left = views::withoutSelectedPixels(art).image;
        QCOMPARE(left.pixel(2, 2), 0U);
        QCOMPARE(left.pixel(8, 8), redInk);
        QCOMPARE(views::selectedPixels(art).pixel(8, 8), 0U);
    }

    void theRegistrationPointKeepsItsPixel()
    {
        QRandomGenerator random(4);
        views::Artwork art{.image = views::clearImage({9, 6}), .chosenRegPoint = QPoint(7, 1)};
        art.image.setPixel(7, 1, redInk);
        art.image.setPixel(2, 4, blackInk);
        for (int step = 0; step < 200; ++step) {
            const int choice = random.bounded(6);
            const QMargins more(random.bounded(4), random.bounded(4), random.bounded(4), random.bounded(4));
            if (choice < 4)
                art = views::turned(art, static_cast<views::Turn>(choice));
            else
                art = *(choice == 4 ? views::trimmed(art) : views::withCanvas(art, art.image.rect() + more));
            QCOMPARE(art.image.pixel(art.regPoint()), redInk);
        }
        QCOMPARE(views::trimmed(art)->image.width() * views::trimmed(art)->image.height(), 24);
        QVERIFY(!views::trimmed({.image = views::clearImage({4, 4})}));
        QVERIFY(!views::withCanvas(art, {0, 0, 20'000, 1}));
    }

    void aCanvasMadeSmallerAndThenLargerLosesNothing()
    {
        Easel easel;
        easel.use(Qt::Key_P, {3, 3}, {3, 3});
        const views::Subject subject
            = views::canvasSizeSubject(easel.movie(), easel.member().id, easel.paint().session().art());
        for (const Size size : {Size{10, 10}, Size{220, 200}})
            easel.document().apply("Size", subject.write(easel.movie(), {{"canvasSize", {views::toLiteral(size)}}}));
        QCOMPARE(easel.stored().pixel(13, 3), blackInk);
        QCOMPARE(easel.bitmap().regPoint, (Point{110, 100}));
    }

    void trimmingLeavesAStretchedSpriteLookingTheSame()
    {
        Easel easel;
        easel.use(Qt::Key_R, {20, 40}, {59, 69});
        movie::Span span{.id = easel.movie().nextSpanId(), .channel = 1};
        span.keyframes.front().pose = {.member = easel.member().id, .loc = {300, 200}, .size = Size{400, 400}};
        easel.document().apply("Place", easel.movie().withSpan(span));
        easel.choose("paint-trim");
        QCOMPARE(easel.spriteRect(1), (Rect{140, 80, 220, 140}));
    }

    void posesAreGhostedAndFlippedThroughOnTheirRegistrationPoints()
    {
        Easel easel;
        QTest::keyClicks(easel.findChild<QLineEdit*>("paintName"), "A", Qt::ControlModifier);
        QTest::keyClicks(easel.findChild<QLineEdit*>("paintName"), "Bird\r");
        easel.use(Qt::Key_B, {50, 50}, {60, 50});
        easel.use(Qt::Key_K, {30, 20}, {30, 20});
        easel.press(Qt::Key_D);
        QCOMPARE(easel.member().name, "Bird 2");
        easel.use(Qt::Key_K, {90, 80}, {90, 80});
        const QColor ground = easel.seen(115, 110);
        easel.choose("paint-onion-previous");
        QVERIFY(easel.seen(115, 110).lightness() < ground.lightness() - 30);

        const QPoint beak = easel.at(90, 80).position;
        easel.press(Qt::Key_PageUp);
        QCOMPARE(easel.member().name, "Bird");
        QCOMPARE(easel.at(30, 20).position, beak);
        QTest::mouseDClick(easel.windowHandle(), Qt::LeftButton, {}, easel.canvas().mapTo(&easel, beak + QPoint(9, 9)));
        QVERIFY(!easel.bitmap().regPoint);
        easel.choose("undo");
        QCOMPARE(easel.bitmap().regPoint, (Point{30, 20}));
    }

    void aLinkedDrawingSaysWhatPaintingWillDoToIt()
    {
        Easel easel;
        const std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>)";
        const auto added = movie::addMember(
            easel.movie(), {.content = movie::Bitmap{.file = movie::File::of("media/a.svg", svg)}, .link = "a.svg"});
        easel.document().apply("Add", added->movie);
        emit easel.panels().cast->editRequested(added->id);
        const auto* notice = easel.findChild<QLabel*>("paintNotice");
        easel.use(Qt::Key_K, {5, 5}, {5, 5});
        QCOMPARE(easel.bitmap().file.contents(), svg);
        QVERIFY(notice->isVisible() && notice->text().contains("SVG") && notice->text().contains("link"));
        easel.use(Qt::Key_B, {5, 5}, {25, 5});
        QCOMPARE(easel.bitmap().file.path, "media/a.png");
        QCOMPARE(easel.stored().size(), QSize(40, 40));
        QVERIFY(easel.member().link.empty() && !notice->isVisible());

        easel.document().apply("Lose", easel.movie().withMember({added->id, easel.member().slot, "", movie::Bitmap()}));
        const int steps = easel.undoSteps();
        easel.use(Qt::Key_B, {5, 5}, {25, 5});
        QVERIFY(notice->text().contains("missing"));
        QCOMPARE(easel.undoSteps(), steps);
    }
};

FOOTLIGHT_TEST(PaintTest)

} // namespace footlight::tests

#include "PaintTest.moc"
