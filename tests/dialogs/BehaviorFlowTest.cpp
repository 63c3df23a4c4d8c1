#include "dialogs/BehaviorFlow.h"
#include "dialogs/MovieDialog.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"
#include "views/drops/Attaching.h"

#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class BehaviorFlowTest : public QObject {
    Q_OBJECT

    struct Scene : Bench {
        /// As a drop from the library does: the script is not yet in the document.
        void drop(const std::string& text, const std::vector<SpanId>& spans)
        {
            const movie::AddedMember added = *movie::addMember(
                movie(), {.name = "Fresh", .content = movie::Script{}, .script = movie::File::of("fresh.ls", text)});
            attach(added.movie, {.script = added.id, .spans = spans});
        }

        void attach(const movie::Movie& to, const views::AttachRequest& request)
        {
            flow->attach(*views::attachWithNeeds(document.behaviors(), to, media, request));
        }
        QDialog* dialog() const { return find<QDialog>("parametersDialog"); }

        MemberId box = addShape("box");
        SpanId first = addSprite(box, {10, 20});
        SpanId second = addSprite(box, {30, 40});
        const movie::Movie before = movie();
        dialogs::BehaviorFlow* flow = new dialogs::BehaviorFlow(document, media, &window);
    };

private slots:
    void cancelLeavesNoTrace()
    {
        Scene scene;
        scene.drop(speedBehavior, {scene.first});
        Bench::type(scene.control("pSpeed"), "9");
        scene.dialog()->reject();
        QVERIFY(scene.movie() == scene.before);
        QVERIFY(!scene.document.isInGesture());
        QCOMPARE(scene.steps(), 0);
    }

    void typingReplacesTheFirstValue()
    {
        Scene scene;
        scene.drop("property pCount\non getPropertyDescriptionList\n"
                   "return [#pCount: [#format: #integer, #default: 5]]\nend",
                   {scene.first});
        QTRY_VERIFY(scene.control("pCount")->hasFocus());
        QTest::keyClicks(scene.control("pCount"), "12");
        scene.dialog()->accept();
        QVERIFY(scene.stored(scene.first, "pCount") == Literal{12});
    }

    void okIsOneStepWithWhatWasTyped()
    {
        Scene scene;
        scene.drop(speedBehavior, {scene.first, scene.second});
        Bench::type(scene.control("pSpeed"), "9");
        scene.dialog()->accept();
        QVERIFY(scene.stored(scene.second, "pSpeed") == Literal{9});
        QVERIFY(scene.stored(scene.first, "pOrigin") == (Literal{PointF{1, 2}}));
        QCOMPARE(scene.steps(), 1);
        scene.document.undo();
        QVERIFY(scene.movie() == scene.before);
    }

    void badTextKeepsTheDialogOpenAndResetAllMendsIt()
    {
        Scene scene;
        scene.drop(speedBehavior, {scene.first});
        Bench::type(scene.control("pOrigin", "x"), "50");
        scene.document.finishTyping();
        Bench::enter(scene.control("pSpeed"), "fast");
        QVERIFY(scene.dialog()->isVisible());
        scene.find<QPushButton>("resetAll")->click();
        scene.dialog()->accept();
        QCOMPARE(scene.steps(), 1);
        QVERIFY(scene.stored(scene.first, "pOrigin") == (Literal{PointF{1, 2}}));
    }

    void eachSpriteGetsItsOwnDefault()
    {
        Scene scene;
        scene.drop("on getPropertyDescriptionList\n return [#pH: [#comment: \"H\", #format: #integer, #default: "
                   "sprite(the currentSpriteNum).locH]]\nend",
                   {scene.first, scene.second});
        scene.dialog()->accept();
        QVERIFY(scene.stored(scene.first, "pH") == Literal{10});
        QVERIFY(scene.stored(scene.second, "pH") == Literal{30});
    }

    void ownDialogReplacesTheGeneratedOne()
    {
        Scene scene;
        scene.drop(std::string(speedBehavior)
                       + "on runPropertyDialog me, values\n values[#pSpeed] = values[#pSpeed] + 1\n return values\nend",
                   {scene.first});
        QVERIFY(!scene.window.findChild<QDialog*>());
        QVERIFY(scene.stored(scene.first, "pSpeed") == Literal{6});
    }

    void frameTakesOneBehavior()
    {
        Scene scene;
        for (const char* name : {"Hold", "Loop"}) {
            const MemberId script = scene.addBehavior(name, "on exitFrame\nend");
            scene.attach(scene.movie(), {.script = script, .frame = 4});
            QVERIFY(scene.movie().score().spanAt(scriptChannel, 4)->behaviors
                    == (std::vector<movie::Attachment>{{script}}));
        }
        QVERIFY(!movie::detachBehavior(scene.movie(), {scene.movie().score().spanAt(scriptChannel, 4)->id, 0})
                     ->score()
                     .spanAt(scriptChannel, 4));
    }

    void longDialogScrolls()
    {
        Scene scene;
        scene.drop("on getPropertyDescriptionList\n d = [:]\n repeat with i = 1 to 80\n d.addProp(symbol(\"p\" & i), "
                   "[#comment: \"N\", #format: #integer, #default: i])\n end repeat\n return d\nend",
                   {scene.first});
        QVERIFY(scene.dialog()->height() < scene.dialog()->screen()->availableSize().height());
        QTRY_VERIFY(scene.dialog()->findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 0);
    }

    void undoClosesTheDialog()
    {
        Scene scene;
        scene.drop(speedBehavior, {scene.first});
        scene.document.undo();
        QVERIFY(!scene.dialog()->isVisible());
        QVERIFY(scene.movie() == scene.before);
    }

    void movieDialogShowsARefusalAndStaysOpen()
    {
        Scene scene;
        auto* dialog = new dialogs::MovieDialog(scene.document, scene.media, &scene.window);
        dialog->open();
        Bench::enter(scene.control("tempo"), "5000");
        QVERIFY(dialog->isVisible());
        QVERIFY(scene.find<QLabel>("dialogProblem")->text().contains("999"));
        Bench::enter(scene.control("tempo"), "12");
        QCOMPARE(scene.movie().settings().tempo, 12);
        QCOMPARE(scene.steps(), 1);
    }
};

FOOTLIGHT_TEST(BehaviorFlowTest)
#include "BehaviorFlowTest.moc"
