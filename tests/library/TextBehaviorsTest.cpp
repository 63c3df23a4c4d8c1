#include "model/runtime/tuning/Tuning.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The behaviors that write into a text.
class TextBehaviorsTest : public QObject {
    Q_OBJECT

    using Symbol = Literal::Symbol;

    /// The text is in channel 1 in scene One, where the behavior is on it, and in channel 2 in scene Two as well.
    static void setText(LibraryMovie& set, const char* text, const QString& behavior,
                        const LibraryMovie::Values& values = {})
    {
        set.addScene("One");
        set.addScene("Two");
        const MemberId member = set.add({.content = movie::Text{.text = text}});
        set.attach(set.place(member, {}, 1), behavior, values);
        set.attach(set.place(member, {0, 200}), "Go to Marker on Key");
    }

private slots:
    void aTypewriterKeepsItsPaceAndSaysOnceWhenItIsDone()
    {
        LibraryMovie set;
        setText(set, "Größe\nmatters", "Typewriter",
                {{"pSpeed", {10}}, {"pDelay", {1.0}}, {"pMessage", {Symbol{"typed"}}}});
        set.setFrameScript("on exitFrame me\n go the frame\nend\non typed me\n put 1\nend\n");
        Rehearsal run(set.movie());
        run.play(30);
        QCOMPARE(run.text(1), "");
        run.play(13);
        QCOMPARE(run.text(1), "Größ");
        runtime::tune(run.simulation().playback(), set.retune(1, {{"pSpeed", {30}}}));
        run.play(12);
        QCOMPARE(run.text(1), "Größe\nmatters");
        run.click({400, 400});
        QCOMPARE(run.simulation().output().size(), 1U);
    }

    void aClickOrLeavingShowsTheWholeText()
    {
        LibraryMovie set;
        setText(set, "Once upon a time", "Typewriter");
        Rehearsal clicked(set.movie());
        clicked.click({400, 400});
        QCOMPARE(clicked.text(1), "Once upon a time");
        Rehearsal left(set.movie());
        left.play(5);
        QCOMPARE(left.text(2), "On");
        left.type(U" ");
        QCOMPARE(left.text(2), "Once upon a time");
    }

    void aTickerRunsEitherWayAndPutsItsTextBack()
    {
        LibraryMovie set;
        setText(set, "ab\ncd", "Ticker Tape", {{"pSpeed", {10}}, {"pGap", {1}}});
        Rehearsal run(set.movie());
        run.play();
        QCOMPARE(run.text(1).left(12), "ab cd ab cd ");
        QVERIFY(!run.sprite(1).member->as<movie::Text>()->wordWrap);
        run.play(9);
        QCOMPARE(run.text(1).left(6), "cd ab ");
        runtime::tune(run.simulation().playback(), set.retune(1, {{"pDirection", {Symbol{"right"}}}}));
        run.play(15);
        QCOMPARE(run.text(1).left(6), "d ab c");
        run.type(U" ");
        QCOMPARE(run.text(2), "ab\ncd");
        QVERIFY(run.sprite(2).member->as<movie::Text>()->wordWrap);
    }

    void aVariableIsFormatted_data()
    {
        QTest::addColumn<QString>("lingo");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<int>("digits");
        QTest::addColumn<QString>("shown");
        QTest::newRow("unset") << "VOID" << 2 << 1 << "<0.00>";
        QTest::newRow("three digits") << "999" << 0 << 1 << "<999>";
        QTest::newRow("largest") << "the maxInteger" << 2 << 1 << "<2,147,483,647.00>";
        QTest::newRow("negative") << "-123456" << 0 << 1 << "<-123,456>";
        QTest::newRow("carries") << "999.996" << 2 << 1 << "<1,000.00>";
        QTest::newRow("half") << "2.5" << 0 << 1 << "<3>";
        QTest::newRow("small") << "0.05" << 2 << 1 << "<0.05>";
        QTest::newRow("no minus zero") << "-0.001" << 1 << 1 << "<0.0>";
        QTest::newRow("zeros") << "7" << 0 << 3 << "<007>";
        QTest::newRow("words") << "\"0800 Tea\"" << 2 << 3 << "<0800 Tea>";
        QTest::newRow("list") << "[1.5]" << 0 << 1 << "<[1.5000]>";
    }
    void aVariableIsFormatted()
    {
        QFETCH(QString, lingo);
        QFETCH(int, decimals);
        QFETCH(int, digits);
        LibraryMovie set;
        setText(set, "", "Show Variable",
                {{"pBefore", {"<"}}, {"pAfter", {">"}}, {"pDecimals", {decimals}}, {"pDigits", {digits}}});
        set.setFrameScript("global gScore\non exitFrame me\n gScore = " + lingo.toStdString()
                           + "\n go the frame\nend\n");
        Rehearsal run(set.movie());
        run.play(2);
        QTEST(run.text(1), "shown");
    }

    /// A simulation begins at midnight on 1 January 2000.
    void aClockTellsTheTime()
    {
        LibraryMovie set;
        setText(set, "", "Clock");
        Rehearsal run(set.movie());
        run.play(65);
        QCOMPARE(run.text(1), "12:00:02 AM");
        const auto shownWith = [&](const char* time, const char* date, int showsSeconds) {
            runtime::tune(run.simulation().playback(), set.retune(1, {{"pTime", {Symbol{time}}},
                                                                      {"pDate", {Symbol{date}}},
                                                                      {"pShowsSeconds", {showsSeconds}}}));
            run.play(2);
            return run.text(1);
        };
        QCOMPARE(shownWith("twentyFourHour", "yearMonthDay", 1), "2000-01-01 00:00:02");
        QCOMPARE(shownWith("twelveHour", "dayMonthYear", 0), "1/1/2000 12:00 AM");
        QCOMPARE(shownWith("none", "long", 1), "Saturday, January 1, 2000");
    }
};

FOOTLIGHT_TEST(TextBehaviorsTest)

} // namespace footlight::tests

#include "TextBehaviorsTest.moc"
