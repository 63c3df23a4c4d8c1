#include "model/movie/score/BehaviorEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/form/Paths.h"
#include "views/inspector/Inspector.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

/// A box from 200,200 to 320,320, whose own space begins at its top left.
class PathEditingTest : public QObject {
    Q_OBJECT

    using Corners = std::vector<PointF>;

    std::unique_ptr<TestEditor> m_editor;

    const movie::Span& sprite() { return *m_editor->movie().score().spanAt(1, 1); }
    void carry(Point from, Point to) { TestEditor::drag(m_editor->onStage(from), m_editor->onStage(to)); }

    Literal stored()
    {
        const Literal* value = sprite().behaviors.front().parameter("pWay");
        return value ? *value : Literal();
    }

    Corners corners() { return views::cornersOf(stored()); }

    void attach(const std::string& format, const std::string& initial)
    {
        const MemberId script
            = m_editor->addScript("Way", "property pWay\non getPropertyDescriptionList\nreturn [#pWay: [#format: #"
                                             + format + ", #relative: TRUE, #default: " + initial + "]]\nend");
        m_editor->document().apply("Attach",
                                   movie::attachToSpans(m_editor->movie(), std::array{sprite().id}, script)->movie);
    }

    void doubleClick(Point point)
    {
        const Spot spot = m_editor->onStage(point);
        TestEditor::click(spot);
        QTest::mouseDClick(spot.viewport, Qt::LeftButton, {}, spot.position);
    }

    template <typename Control>
    Control* control(const char* name)
    {
        return m_editor->panels().inspector->findChild<QWidget*>("pWay")->findChild<Control*>(name);
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_editor->draw(views::Tool::Rectangle, {200, 200}, {320, 320});
    }

    void cleanup() { m_editor.reset(); }

    void cornersAreMovedAddedAndRemoved()
    {
        attach("path", "[point(0, 0), point(200, 0)]");
        const int steps = m_editor->undoSteps();
        carry({400, 200}, {400, 100});
        QVERIFY(corners() == (Corners{{0, 0}, {200, -100}}));
        carry({300, 150}, {260, 100});
        QVERIFY(corners() == (Corners{{0, 0}, {60, -100}, {200, -100}}));
        doubleClick({440, 100});
        QVERIFY(corners() == (Corners{{0, 0}, {60, -100}, {200, -100}, {240, -100}}));
        doubleClick({260, 100});
        QVERIFY(corners() == (Corners{{0, 0}, {200, -100}, {240, -100}}));
        QCOMPARE(m_editor->undoSteps(), steps + 4);

        TestEditor::beginDrag(m_editor->onStage({400, 100}), m_editor->onStage({400, 50}));
        QTest::keyClick(m_editor->panels().stage, Qt::Key_Escape);
        QCOMPARE(corners().at(1).y, -100);
    }

    void anEmptyOutlineBeginsAsABoxOnItsSprite()
    {
        attach("outline", "[]");
        carry({220, 220}, {250, 230});
        QVERIFY(corners() == (Corners{{50, 30}, {100, 20}, {100, 100}, {20, 100}}));
        doubleClick({300, 220});
        QCOMPARE(corners().size(), 3);
        doubleClick({300, 300});
        QVERIFY(stored() == views::pathOf({}));
    }

    void aRelativePointTurnsWithItsSprite()
    {
        attach("point", "point(50, 0)");
        movie::Span turned = sprite();
        turned.keyframes.front().pose.rotation = 90;
        m_editor->document().apply("Turn", m_editor->movie().withSpan(turned));
        carry({200, 250}, {170, 280});
        QVERIFY(stored() == (Literal{PointF{80, 30}}));
        control<QToolButton>("pick")->click();
        TestEditor::click(m_editor->onStage({100, 240}));
        QVERIFY((*stored().as<PointF>() - PointF{40, 100}).length() < 2);
    }

    void theFormEditsCornersToo()
    {
        attach("path", "[]");
        QCOMPARE(control<QComboBox>("corner")->currentText(), "None");
        control<QToolButton>("add")->click();
        control<QToolButton>("add")->click();
        QCOMPARE(control<QComboBox>("corner")->currentText(), "2 of 3");
        auto* down = control<QAbstractSpinBox>("y");
        down->selectAll();
        QTest::keyClicks(down, "-30");
        QTest::keyClick(down, Qt::Key_Return);
        QVERIFY(corners() == (Corners{{0, 0}, {60, -30}, {120, 0}}));
        control<QToolButton>("remove")->click();
        QVERIFY(corners() == (Corners{{0, 0}, {120, 0}}));
    }
};

FOOTLIGHT_TEST(PathEditingTest)

} // namespace footlight::tests

#include "PathEditingTest.moc"
