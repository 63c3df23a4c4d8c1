#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/cast/CastView.h"

#include <QLineEdit>
#include <QTest>

namespace footlight::tests {

class ScoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;

    const movie::Span* spanAt(Channel channel, Frame frame) { return m_editor->movie().score().spanAt(channel, frame); }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_editor->draw(views::Tool::Rectangle, {10, 10}, {60, 60});
        m_editor->draw(views::Tool::Oval, {100, 10}, {160, 60});
    }

    void cleanup() { m_editor.reset(); }

    void aBarMovesInTimeAndChannel()
    {
        const SpanId id = spanAt(1, 1)->id;
        m_editor->drag(m_editor->inScore(1, 10), m_editor->inScore(4, 15));
        QCOMPARE(spanAt(4, 35)->id, id);
        m_editor->choose("undo");
        QCOMPARE(spanAt(1, 1)->id, id);
    }

    void aBarIsNotDroppedOnAnother()
    {
        const movie::Movie before = m_editor->movie();
        m_editor->drag(m_editor->inScore(1, 10), m_editor->inScore(2, 10));
        QVERIFY(m_editor->movie() == before);
        QCOMPARE(m_editor->undoSteps(), 2);
    }

    void anEndStretches()
    {
        Spot end = m_editor->inScore(1, 30);
        end.position.rx() += 5;
        m_editor->drag(end, m_editor->inScore(1, 12));
        QCOMPARE(spanAt(1, 1)->end, 12);
    }

    void theRulerScrubsButSelectingLeavesThePlayhead()
    {
        m_editor->click(m_editor->inScore(1, 20));
        QCOMPARE(m_editor->document().frame(), 1);
        Spot ruler = m_editor->inScore(1, 5);
        ruler.position.setY(m_editor->panels().score->grid().zoneRect(views::ScoreGeometry::Zone::Ruler).center().y());
        m_editor->drag(ruler, m_editor->inScore(3, 40));
        QCOMPARE(m_editor->document().frame(), 40);
        m_editor->click(m_editor->inScore(2, 20));
        QCOMPARE(m_editor->document().frame(), 20);
    }

    void aBandSelectsAndDeleteRemoves()
    {
        m_editor->drag(m_editor->inScore(4, 35), m_editor->inScore(1, 28));
        QTest::keyClick(m_editor->panels().score, Qt::Key_Delete);
        QVERIFY(m_editor->movie().score().spans().empty());
        QCOMPARE(m_editor->movie().members().size(), 2U);
    }

    void theLastCellOfTheScoreCanBeReached()
    {
        const movie::Cell last{movie::maxChannel, movie::maxFrame};
        const movie::Placed placed = *movie::addSpans(m_editor->movie(), {movie::stillSprite({}, last)});
        m_editor->document().apply("Add", placed.movie, views::Selection{.spans = placed.spans});
        const Spot spot = m_editor->inScore(last.channel, last.frame);
        QVERIFY(spot.viewport->rect().contains(spot.position));
        m_editor->click(spot);
        QCOMPARE(m_editor->document().frame(), last.frame);
    }

    void cutSpansArePastedAtThePlayhead()
    {
        m_editor->click(m_editor->inScore(2, 5));
        m_editor->choose("cut");
        QVERIFY(!spanAt(2, 5));
        m_editor->click(m_editor->inScore(3, 35));
        m_editor->choose("paste");
        QCOMPARE(spanAt(2, 35)->end, 64);
        QCOMPARE(m_editor->movie().members().size(), 2U);
    }

    void editCommandsFollowTheKeyboard()
    {
        auto* filter = m_editor->panels().cast->findChild<QLineEdit*>();
        filter->setFocus();
        filter->setText("oval");
        m_editor->choose("select-all");
        m_editor->choose("delete");
        QCOMPARE(filter->text(), "");
        QCOMPARE(m_editor->movie().score().spans().size(), 2U);

        m_editor->choose("cast");
        m_editor->choose("select-all");
        m_editor->choose("duplicate");
        QCOMPARE(m_editor->movie().members().size(), 4U);
        QCOMPARE(m_editor->movie().score().spans().size(), 2U);
    }
};

FOOTLIGHT_TEST(ScoreTest)

} // namespace footlight::tests

#include "ScoreTest.moc"
