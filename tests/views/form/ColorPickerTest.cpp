#include "views/form/ColorPicker.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"
#include "views/form/ColorField.h"
#include "views/form/ColorPatch.h"
#include "views/inspector/Inspector.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace footlight::tests {

class ColorPickerTest : public QObject {
    Q_OBJECT

    /// A selected sprite, with the picker open on its color.
    struct Picking : Bench {
        Picking()
        {
            show(new views::Inspector(document, media));
            document.select({.spans = {sprite}});
            open();
        }
        void open()
        {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            control<QAbstractButton>("color", "picker")->click();
        }
        Color color() const { return movie().span(sprite)->keyframes.front().pose.color; }
        QList<QAbstractButton*> patches(const char* group) const
        {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return find(group)->findChildren<QAbstractButton*>();
        }

        SpanId sprite = addSprite(addShape("box"));
    };

    static constexpr Color orange{0xff, 0x88, 0};

private slots:
    void readsCodesAsPeopleWriteThem()
    {
        for (const char* text : {"#ff8800", "FF8800", " f80 ", "#F80"})
            QCOMPARE(*views::readColor(text), orange);
        QCOMPARE(*views::readColor("red"), (Color{255, 0, 0}));
        for (const char* text : {"", "#ff88", "#ff880080", "reddish"})
            QVERIFY2(!views::readColor(text), text);
    }

    void aTypedCodeIsChosenAndABadOneExplained()
    {
        const Picking picking;
        Bench::enter(picking.find("colorCode"), "ff88zz");
        QVERIFY(picking.find("codeProblem")->isVisible());
        Bench::enter(picking.find("colorCode"), "ff8800");
        QCOMPARE(picking.color(), orange);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aDragShowsAtOnceAndIsOneStepOrNone()
    {
        Picking picking;
        auto* field = picking.find<views::ColorField>("colorField");
        QTest::mousePress(field, Qt::LeftButton, {}, field->shadesRect().center());
        QVERIFY(picking.color() != black);
        QTest::keyClick(field, Qt::Key_Escape);
        QTest::mouseRelease(field, Qt::LeftButton);
        QCOMPARE(picking.color(), black);
        QCOMPARE(picking.steps(), 0);

        QTest::mousePress(field, Qt::LeftButton, {}, field->shadesRect().center());
        QTest::mouseMove(field, field->shadesRect().topRight());
        QTest::mouseRelease(field, Qt::LeftButton, {}, field->shadesRect().topRight());
        QCOMPARE(picking.color(), (Color{255, 0, 0}));
        QCOMPARE(picking.steps(), 1);
    }

    void swatchesAreKeptInTheMovieAndUndone()
    {
        Picking picking;
        Bench::type(picking.find("colorCode"), "ff8800");
        picking.find<QAbstractButton>("addSwatch")->click();
        QCOMPARE(picking.movie().settings().swatches, std::vector{orange});
        QVERIFY(!picking.find("addSwatch")->isEnabled());
        picking.patches("swatches").front()->click();
        QCOMPARE(picking.color(), orange);

        picking.open();
        QCOMPARE(picking.patches("usedColors").size(), 2);
        picking.find<QAbstractButton>("removeSwatch")->click();
        QVERIFY(picking.patches("swatches").isEmpty());
        picking.document.undo();
        QCOMPARE(picking.movie().settings().swatches, std::vector{orange});
        QCOMPARE(picking.patches("swatches").size(), 1);
    }

    void enterChoosesTheColorThatWasJustKept()
    {
        Picking picking;
        Bench::type(picking.find("colorCode"), "ff8800");
        auto* add = picking.find<QAbstractButton>("addSwatch");
        add->setFocus();
        add->click();
        QTest::keyClick(add->window()->focusWidget(), Qt::Key_Return);
        QCOMPARE(picking.color(), orange);
    }

    void theEyedropperPicksFromTheWindowAndClicksNothing()
    {
        Picking picking;
        auto* target = new views::ColorPatch(orange, {30, 30}, &picking.window);
        target->setCheckable(true);
        target->show();
        picking.find<QAbstractButton>("eyedropper")->click();
        QTest::keyClick(picking.find("colorCode"), Qt::Key_Escape);
        QVERIFY(!QApplication::overrideCursor());
        QVERIFY(picking.find("colorPicker")->isVisible());

        picking.find<QAbstractButton>("eyedropper")->click();
        QTest::mouseClick(picking.window.windowHandle(), Qt::LeftButton, {}, target->geometry().center());
        QCOMPARE(picking.color(), orange);
        QVERIFY(!target->isChecked());
        QVERIFY(!QApplication::overrideCursor());
    }
};

FOOTLIGHT_TEST(ColorPickerTest)

} // namespace footlight::tests

#include "ColorPickerTest.moc"
