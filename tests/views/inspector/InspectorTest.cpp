#include "views/inspector/Inspector.h"
#include "model/movie/cast/CastEdits.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace footlight;
using namespace footlight::tests;

class InspectorTest : public QObject {
    Q_OBJECT

    /// Two sprites with the speed behavior, of which the first is selected.
    struct Scene : Bench {
        Scene()
        {
            attach(first, script, {{"pSpeed", {5}}, {"pOrigin", {PointF{320, 300}}}});
            attach(second, script, {{"pSpeed", {3}}});
            show(new views::Inspector(document, media));
            document.select({.spans = {first}});
        }

        MemberId box = addShape("box");
        MemberId script = addBehavior("Lash", speedBehavior);
        SpanId first = addSprite(box, {10, 20});
        SpanId second = addSprite(box, {30, 40});
    };

private slots:
    void typingIsFinishedForPlayingAndSaving()
    {
        Scene scene;
        Bench::type(scene.control("pSpeed"), "8");
        QCOMPARE(scene.steps(), 0);
        scene.document.finishTyping();
        QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{8});
    }

    void fontsAreChosenFromAMenuThatKeepsOneNotInstalled()
    {
        Scene scene;
        const MemberId text = scene.addMember({.content = movie::Text{.font = "No Such Font"}});
        scene.document.select({.members = {text}});
        QCOMPARE(scene.menuOf("font").last(), "No Such Font");
        scene.choose("font", "Open Sans (built in)");
        QCOMPARE(scene.movie().member(text)->as<movie::Text>()->font, "");
    }

    void aTextThatFitsShowsTheHeightThatItHas()
    {
        Scene scene;
        const MemberId id = scene.addMember({.content = movie::Text{.text = "one\ntwo\nthree", .size = {200, 32}}});
        const auto shownSize = [&] { return scene.media.naturalSize(*scene.movie().member(id)); };
        const auto fits = [&] { return scene.movie().member(id)->as<movie::Text>()->adjustsHeight; };
        const Size fitted = shownSize();
        QVERIFY(fitted.height > 80);
        scene.document.select({.members = {id}});
        const auto boxes = [&] { return scene.find("memberSize")->findChildren<QLineEdit*>(); };
        QCOMPARE(boxes()[1]->text(), QString::number(fitted.height));

        Bench::enter(boxes()[0], "300");
        QVERIFY(fits());
        scene.control<QAbstractButton>("adjustsHeight")->click();
        QCOMPARE(shownSize(), (Size{300, fitted.height}));
        scene.document.undo();
        Bench::enter(boxes()[1], "50");
        QVERIFY(!fits());
        QCOMPARE(shownSize(), (Size{300, 50}));
    }

    void typingGoesToTheSpriteItWasFor()
    {
        Scene scene;
        Bench::type(scene.control("pSpeed"), "8");
        scene.document.select({.spans = {scene.second}});
        QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{8});
        QVERIFY(scene.stored(scene.second, "pSpeed") == Literal{3});
        QCOMPARE(scene.control("pSpeed")->findChild<QLineEdit*>()->text(), "3");
    }

    void sliderDragIsOneStepAndEscapeCancelsIt()
    {
        Scene scene;
        const movie::Movie before = scene.movie();
        auto* slider = scene.control<QSlider>("pSpeed", "slider");
        for (const bool escapes : {true, false}) {
            QTest::mousePress(slider, Qt::LeftButton);
            slider->setValue(9);
            QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{10});
            if (escapes)
                QTest::keyClick(slider, Qt::Key_Escape);
            slider->setValue(1);
            QTest::mouseRelease(slider, Qt::LeftButton);
            QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{escapes ? 5 : 2});
            QCOMPARE(scene.steps(), escapes ? 0 : 1);
        }
        scene.document.undo();
        QVERIFY(scene.movie() == before);
    }

    void severalSpritesChangeOnlyWhatIsEdited()
    {
        Scene scene;
        scene.document.select({.spans = {scene.first, scene.second}});
        QCOMPARE(scene.control("pSpeed")->findChild<QLineEdit*>()->placeholderText(), "Mixed");
        Bench::enter(scene.control("pOrigin", "x"), "7");
        Bench::enter(scene.control("loc", "y"), "99");
        QVERIFY(scene.stored(scene.first, "pOrigin") == (Literal{PointF{7, 300}}));
        QVERIFY(scene.stored(scene.second, "pOrigin") == (Literal{PointF{7, 2}}));
        QVERIFY(scene.stored(scene.second, "pSpeed") == Literal{3});
        QVERIFY(scene.movie().span(scene.second)->keyframes[0].pose.loc == (Point{30, 99}));
        QCOMPARE(scene.steps(), 2);
    }

    void endFrameWaitsForEnterAndKeepsKeyframes()
    {
        Scene scene;
        movie::Span span = *scene.movie().span(scene.first);
        span.keyframes.push_back({.offset = 9, .pose = {.member = scene.box, .loc = {50, 50}}});
        scene.document.apply({}, scene.movie().withSpan(span));
        Bench::type(scene.control("end"), "25");
        QCOMPARE(scene.movie().span(scene.first)->end, 15);
        QTest::keyClick(scene.control("end"), Qt::Key_Return);
        QCOMPARE(scene.movie().span(scene.first)->end, 25);
        QCOMPARE(scene.movie().span(scene.first)->keyframes.size(), 2U);
        scene.document.undo();
        QVERIFY(*scene.movie().span(scene.first) == span);
    }

    void oneFrameGainsAKeyframeAndAWholeSpanNone()
    {
        Scene scene;
        const auto poseAt = [&](Frame frame) { return scene.movie().span(scene.first)->poseAt(frame, {}); };
        scene.find<QToolButton>("editFrameOnly")->click();
        for (const auto& [frame, blend] : {std::pair(1, "0"), {5, "100"}, {15, "0"}}) {
            scene.document.setFrame(frame);
            Bench::enter(scene.control("blend"), blend);
        }
        Bench::enter(scene.control("rotation"), "720");
        QCOMPARE(poseAt(3).blend, 50);
        QCOMPARE(poseAt(10).blend, 50);
        QCOMPARE(poseAt(10).rotation, 360.0);

        scene.document.select({.spans = {scene.first}});
        scene.document.setFrame(10);
        Bench::enter(scene.control("rotation"), "370");
        Bench::enter(scene.control("blend"), "30");
        QCOMPARE(scene.movie().span(scene.first)->keyframes.size(), 3U);
        QCOMPARE(poseAt(15).rotation, 730.0);
        QCOMPARE(poseAt(1).blend, 30);
    }

    void aTempoCueHasOnlyItsOwnFields()
    {
        Scene scene;
        const SpanId cue = scene.movie().nextSpanId();
        scene.document.apply({}, scene.movie().withSpan({.id = cue, .channel = tempoChannel}), {{.spans = {cue}}});
        QCOMPARE(scene.find<QLabel>("inspectorTitle")->text(), "Tempo");
        QVERIFY(scene.find("behaviorSection")->isHidden());
        Bench::enter(scene.control("tempoRate"), "12");
        Bench::enter(scene.control("frame"), "7");
        QCOMPARE(scene.movie().tempoAt(6), 30);
        QCOMPARE(scene.movie().tempoAt(7), 12);
    }

    void refusedValueIsExplainedAndPutBack()
    {
        Scene scene;
        const QSignalSpy refusals(&scene.document, &views::Document::refused);
        Bench::enter(scene.control("channel"), "2");
        QCOMPARE(refusals.count(), 1);
        QCOMPARE(scene.control("channel")->findChild<QLineEdit*>()->text(), "1");
    }

    void editsMembersAndTheMovie()
    {
        Scene scene;
        scene.choose("shape", "Line");
        scene.document.select({.members = {scene.movie().span(scene.first)->memberAt(1)}});
        Bench::enter(scene.control("memberName"), "slash");
        scene.choose("lineDirection", "Rising  /");
        QCOMPARE(scene.movie().memberNamed("slash")->as<movie::Shape>()->lineDirection, movie::LineDirection::Rising);
        scene.document.select({});
        Bench::enter(scene.control("tempo"), "24");
        QCOMPARE(scene.movie().settings().tempo, 24);
    }

    void menusOfferTheLibrarysSoundsThePlayerAndTheControls()
    {
        Scene scene;
        const SpanId sprite = scene.addSprite(scene.box, {50, 60});
        scene.attach(sprite,
                     scene.addBehavior(
                         "Ring",
                         "property pSound, pWho, pControl\non getPropertyDescriptionList\n"
                         "return [#pSound: [#format: #sound, #default: #none], #pWho: [#format: #player, #default: 0], "
                         "#pControl: [#format: #control, #default: \"jump\"]]\nend"));
        scene.document.select({.spans = {sprite}});
        QCOMPARE(qobject_cast<QComboBox*>(scene.control("pWho"))->currentText(), "The player");
        QCOMPARE(qobject_cast<QComboBox*>(scene.control("pControl"))->currentText(), "Jump");
        scene.choose("pControl", "Pause");
        QVERIFY(scene.stored(sprite, "pControl") == Literal{std::string("Pause")});
        scene.choose("pSound", "clink (from the Library)");
        QVERIFY(scene.movie().memberNamed("clink"));
        QVERIFY(scene.stored(sprite, "pSound") == Literal{scene.movie().memberNamed("clink")->id});
        QCOMPARE(qobject_cast<QComboBox*>(scene.control("pSound"))->currentText(), "clink");
    }

    void reordersAndRemovesBehaviors()
    {
        Scene scene;
        const MemberId other = scene.addBehavior("Other", "");
        scene.attach(scene.first, other);
        scene.document.select({.spans = {scene.first}});
        scene.find<QToolButton>("moveBehaviorUp", scene.find("behavior2"))->click();
        QCOMPARE(scene.find<QLabel>("behaviorName", scene.find("behavior1"))->text(), "Other");
        scene.find<QToolButton>("removeBehavior", scene.find("behavior1"))->click();
        QCOMPARE(scene.movie().span(scene.first)->behaviors.size(), 1U);
        QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{5});
    }

    void leavesAnotherGestureOpen()
    {
        Scene scene;
        scene.document.beginGesture();
        Bench::enter(scene.control("pSpeed"), "8");
        QVERIFY(scene.document.isInGesture());
    }

    void valuesOutliveABrokenScript_data()
    {
        QTest::addColumn<QString>("body");
        QTest::newRow("syntax") << "x = = 1";
        QTest::newRow("error") << "noSuchHandler(1)";
        QTest::newRow("endless") << "repeat while TRUE\n end repeat";
    }

    void valuesOutliveABrokenScript()
    {
        QFETCH(const QString, body);
        Scene scene;
        Bench::enter(scene.control("pSpeed"), "2");
        const std::string broken = "on getPropertyDescriptionList me\n" + body.toStdString() + "\nend\n";
        const QTemporaryDir folder;
        const QString path = folder.filePath("broken.footlight");
        QVERIFY(storage::saveMovie(*movie::setScriptText(scene.movie(), scene.script, broken), path));
        scene.document.reset(*storage::loadMovie(path));
        const SpanId span = scene.movie().score().spanAt(1, 1)->id;
        scene.document.select({.spans = {span}});
        QVERIFY(scene.find<QLabel>("behaviorProblem", scene.find("behavior1"))->text().startsWith("Line "));
        QCOMPARE(scene.control("pSpeed")->findChild<QLineEdit*>()->text(), "2");

        scene.document.apply({},
                             movie::setScriptText(scene.movie(), scene.movie().memberNamed("Lash")->id, speedBehavior));
        QCOMPARE(scene.control<QSlider>("pSpeed", "slider")->value(), 1);
        QVERIFY(scene.stored(span, "pOrigin") == (Literal{PointF{320, 300}}));
    }
};

FOOTLIGHT_TEST(InspectorTest)
#include "InspectorTest.moc"
