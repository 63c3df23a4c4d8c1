#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The behaviors that take what is typed into a field.
class TypingBehaviorsTest : public QObject {
    Q_OBJECT

    using Symbol = Literal::Symbol;

    static Channel placeField(LibraryMovie& set)
    {
        return set.place(set.add({.content = movie::Text{.kind = movie::TextKind::Field, .text = ""}}));
    }

private slots:
    void typingIsFiltered_data()
    {
        QTest::addColumn<QString>("allows");
        QTest::addColumn<QString>("letterCase");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("typed");
        QTest::newRow("digits") << "digits" << "asTyped" << "a-1 2\r\t3" << "-123";
        QTest::newRow("letters") << "letters" << "asTyped" << "É1[ж€×b" << "Éжb";
        QTest::newRow("only the extras") << "nothing" << "asTyped" << "a1-" << "-";
        QTest::newRow("upper") << "anything" << "upper" << "aZéÿя{" << "AZÉŸЯ{";
        QTest::newRow("lower") << "anything" << "lower" << "Ab\rŁЁ@" << "ab\nłё@";
        QTest::newRow("length") << "anything" << "asTyped" << "12345678\b9" << "123459";
        QTest::newRow("caret") << "letters" << "upper" << "ad\034bc\035\be" << "ABCE";
    }
    void typingIsFiltered()
    {
        QFETCH(QString, allows);
        QFETCH(QString, letterCase);
        QFETCH(QString, keys);
        LibraryMovie set;
        set.attach(placeField(set), "Filter Typing",
                   {{"pAllows", {Symbol{allows.toStdString()}}},
                    {"pAlsoAllows", {"-"}},
                    {"pCase", {Symbol{letterCase.toStdString()}}},
                    {"pMostLetters", {6}}});
        Rehearsal run(set.movie());
        run.type(keys.toStdU32String());
        QTEST(run.text(1), "typed");
    }

    void tabMovesToTheNextField()
    {
        LibraryMovie set;
        set.attach(placeField(set), "Filter Typing");
        set.attach(placeField(set), "Check Answer");
        Rehearsal run(set.movie());
        run.type(U"a\tb");
        QCOMPARE(run.text(1) + '|' + run.text(2), "a|b");
    }

    void anAnswerIsChecked_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("matchesCase");
        QTest::addColumn<bool>("isRight");
        QTest::newRow("spare spaces") << " new   york \r" << 0 << true;
        QTest::newRow("capitals") << "new york\r" << 1 << false;
        QTest::newRow("the second") << "007\r" << 1 << true;
        QTest::newRow("not as a number") << "7\r" << 0 << false;
        QTest::newRow("a part") << "New\r" << 0 << false;
        QTest::newRow("no Return") << "007" << 0 << false;
        QTest::newRow("a second try") << "Rome\r007\r" << 0 << true;
        QTest::newRow("edited") << "\bx7y\b\034\034\177"
                                   "00\t\r"
                                << 0 << true;
    }
    void anAnswerIsChecked()
    {
        QFETCH(QString, keys);
        QFETCH(int, matchesCase);
        for (const int hidesTyping : {0, 1}) {
            LibraryMovie set;
            set.addScene("One");
            set.addScene("Two");
            set.attach(placeField(set), "Check Answer",
                       {{"pAnswers", {"New York; 007;"}},
                        {"pMatchesCase", {matchesCase}},
                        {"pHidesTyping", {hidesTyping}},
                        {"pGoesToMarker", {1}}});
            Rehearsal run(set.movie());
            run.type(keys.toStdU32String());
            QTEST(run.frame() == 2, "isRight");
        }
    }

    void aButtonChecksAnAnswerWhichScoresOnce()
    {
        constexpr Point button{320, 300};
        LibraryMovie set;
        set.attach(placeField(set), "Check Answer", {{"pPoints", {5}}});
        set.attach(set.place(set.addText(), {300, 0}), "Show Variable");
        set.attach(set.place(set.use("Button"), button), "Push Button", {{"pMessage", {Symbol{"checkAnswer"}}}});
        Rehearsal run(set.movie());
        const auto state = [&] {
            return QString::fromStdString(run.sprite(1).member->as<movie::Text>()->color.hex()).toLower() + ' '
                   + run.text(2);
        };
        run.type(U"no\r");
        QCOMPARE(state(), "#c82828 0");
        run.type(U"yes");
        QCOMPARE(state(), "#000000 0");
        run.click(button);
        run.click(button);
        QCOMPARE(state(), "#148c3c 5");
    }

    void theTwoCombineInEitherOrder_data()
    {
        QTest::addColumn<bool>("filtersFirst");
        QTest::addColumn<int>("hidesTyping");
        QTest::addColumn<QString>("shown");
        QTest::newRow("filter, check") << true << 0 << "AB1";
        QTest::newRow("check, filter") << false << 0 << "AB1";
        QTest::newRow("filter, password") << true << 1 << "•••";
        QTest::newRow("password, filter") << false << 1 << "•••";
    }
    void theTwoCombineInEitherOrder()
    {
        QFETCH(bool, filtersFirst);
        QFETCH(int, hidesTyping);
        LibraryMovie set;
        set.addScene("One");
        set.addScene("Two");
        const Channel field = placeField(set);
        for (const bool isFilter : {filtersFirst, !filtersFirst}) {
            if (isFilter)
                set.attach(field, "Filter Typing", {{"pCase", {Symbol{"upper"}}}, {"pMostLetters", {3}}});
            else
                set.attach(field, "Check Answer",
                           {{"pAnswers", {"AB1"}},
                            {"pMatchesCase", {1}},
                            {"pHidesTyping", {hidesTyping}},
                            {"pGoesToMarker", {1}}});
        }
        Rehearsal run(set.movie());
        run.type(U"a!Bx\b1zz\r");
        QTEST(run.text(field), "shown");
        QCOMPARE(run.frame(), 2);
    }
};

FOOTLIGHT_TEST(TypingBehaviorsTest)

} // namespace footlight::tests

#include "TypingBehaviorsTest.moc"
