#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/probe/Probe.h"
#include "model/runtime/tuning/Tuning.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// Plays the Lingo of docs/writing-a-behavior.md as the page says to.
class WritingABehaviorTest : public QObject {
    Q_OBJECT

    static constexpr Point home{300, 230};
    static constexpr Point goal{320, 240};

    QString m_page;
    QStringList m_blocks;

    static MemberId addScript(LibraryMovie& set, const QString& lingo)
    {
        return set.add(
            {.content = movie::Script{}, .script = movie::File::of("scripts/Drift.ls", lingo.toStdString())});
    }

    /// The script is on a box in channel 1.
    static movie::AttachedBehavior boxWith(LibraryMovie& set, const QString& lingo)
    {
        const MemberId script = addScript(set, lingo);
        const Channel box = set.place(set.add({.content = movie::Shape{}}), home);
        return *movie::attachToSpans(set.movie(), {&set.movie().score().spanAt(box, 1)->id, 1}, script);
    }

    /// The second block replaces the first, and the rest add to it.
    QString finishedScript() const { return m_blocks.mid(1).join('\n'); }

private slots:
    void initTestCase()
    {
        m_page = textOfFile(FOOTLIGHT_SOURCE_DIR "/docs/writing-a-behavior.md");
        for (const QString& rest : m_page.split("```lingo\n").mid(1))
            m_blocks << rest.section("```", 0, 0);
        QVERIFY(m_blocks.size() > 2);
    }

    void theFirstScriptMoves()
    {
        LibraryMovie set;
        Rehearsal run(boxWith(set, m_blocks.first()).movie);
        run.play(5);
        QCOMPARE(run.sprite(1).bounds().topLeft(), home + Point(20, 0));
    }

    void everyLaterStepDriftsToTheGoal()
    {
        for (qsizetype count = 1; count < m_blocks.size(); ++count) {
            LibraryMovie set;
            Rehearsal run(boxWith(set, m_blocks.mid(1, count).join('\n')).movie);
            run.play(10);
            QCOMPARE(run.sprite(1).bounds().topLeft(), goal);
        }
    }

    void itFollowsAnEditAndAnswersItsOwnMessage()
    {
        LibraryMovie set;
        const movie::AttachedBehavior attached = boxWith(set, finishedScript());
        Rehearsal run(attached.movie);
        run.play(10);
        const LibraryMovie::Values values{{"pGoal", {PointF{336, 240}}}, {"pMessage", {Literal::Symbol{"resetGame"}}}};
        runtime::tune(run.simulation().playback(), *movie::setParameters(attached.movie, attached.refs, values));
        run.play(3);
        QCOMPARE(run.sprite(1).bounds().topLeft(), Point(332, 240));
        run.play();
        QCOMPARE(run.sprite(1).bounds().topLeft(), home);
    }

    void clicksMakeClonesAndAKeyRemovesThem()
    {
        LibraryMovie set;
        Rehearsal run(boxWith(set, finishedScript()).movie);
        run.click({10, 10});
        run.click({340, 260});
        run.play(10);
        const runtime::DisplayList picture = run.simulation().picture();
        QCOMPARE(picture.items.size(), 3U);
        QCOMPARE(picture.items.back().bounds().topLeft(), goal);
        run.type(U"x");
        QCOMPARE(run.simulation().picture().items.size(), 1U);
    }

    void itDescribesItselfAndRefusesAFrame()
    {
        LibraryMovie set;
        const MemberId script = addScript(set, finishedScript());
        const auto about = runtime::describeBehavior(set.movie(), set.media(), script, {});
        QCOMPARE(listed(about.errors), "");
        QVERIFY(about.tooltip && about.description);
        QCOMPARE(about.parameters.size(), 3U);
        QVERIFY(!runtime::mayAttach(set.movie(), set.media(), script, {scriptChannel}));
    }

    void everyFormatInTheTableIsKnown()
    {
        QString list;
        for (const QString& row : m_page.split('\n').filter(QRegularExpression(R"(^\| `#(?!format)([^|]*\|){4})"))) {
            for (const QString& format : row.section('|', 1, 1).remove('`').remove(' ').split(',')) {
                list += QString(" settings[%1] = [#format: %1, #default: %2]\n")
                            .arg(format, row.section('|', 4, 4).remove('`'));
            }
        }
        LibraryMovie set;
        const MemberId script
            = addScript(set, "on getPropertyDescriptionList me\n settings = [:]\n" + list + " return settings\nend\n");
        const auto about = runtime::describeBehavior(set.movie(), set.media(), script, {});
        QCOMPARE(listed(about.errors), "");
        QCOMPARE(std::ssize(about.parameters), list.count('\n'));
        for (int kind = 0; kind < static_cast<int>(PropertyKind::Expression); ++kind)
            QVERIFY(std::ranges::count(about.parameters, static_cast<PropertyKind>(kind), &PropertySpec::kind) > 0);
        QCOMPARE(std::ranges::count(about.parameters, PropertyKind::Expression, &PropertySpec::kind), 0);
    }
};

FOOTLIGHT_TEST(WritingABehaviorTest)

} // namespace footlight::tests

#include "WritingABehaviorTest.moc"
