#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/checks/Problems.h"
#include "tests/support/Suite.h"
#include "tests/support/TracedMovie.h"

#include <QDirIterator>
#include <QTest>

namespace footlight::tests {

class UnmatchedNamesTest : public QObject {
    Q_OBJECT

    /// A tongue in channel 5, a plain sprite in channel 2, a marker, and these lines in a movie script.
    static movie::Movie movieWith(const QString& lines)
    {
        TracedMovie set;
        set.addSprite("Tongue", 5, {}, {set.addScript("Lash", "on tongueLash\nend")});
        set.addSprite("Pond", 2, {});
        set.addScript("Spare", "on unused\nend");
        set.addScript("Click", "on mouseDown\n" + lines.toStdString() + "\nend", movie::ScriptType::Movie);
        return *movie::addMarker(set.movie, 1, "Game Over");
    }

    static QString warningsOf(const movie::Movie& movie, bool isWholeMovie = true)
    {
        QStringList lines;
        for (const Diagnostic& each : runtime::checkMovie(movie, nullptr, isWholeMovie))
            lines << QString::fromStdString(toString(each));
        return lines.join('\n');
    }

private slots:
    void aTextThatNamesNoVariableIsWarnedOf()
    {
        const auto warningsFor = [](const std::string& words) {
            const movie::Movie movie = movieWith({});
            movie::Member shown = *movie.member(movie.score().spanAt(2, 1)->memberAt(1));
            shown.content = movie::Text{.text = words};
            return warningsOf(*movie.withMember(shown));
        };
        QCOMPARE(warningsFor("{score} of {Lives}, {1, 2, 3} and {}"), "");
        const QString said = warningsFor("{scroe} and {scroe}");
        QVERIFY2(said.count("no variable named “scroe”") == 1 && said.endsWith("Did you mean “score”?"),
                 qPrintable(said));
    }

    void aNameThatMatchesNothingIsWarnedOf_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QString>("fixed");
        const auto row = [](const char* line, const char* warning, const char* fixed = "") {
            QTest::newRow(line) << line << warning << fixed;
        };
        row("sendSprite(6, #tongueLash)",
            "12: warning: “tongueLash” is sent to channel 6, which is empty. It is answered by “Tongue” in channel 5.",
            "sendSprite(5, #tongueLash)");
        row("sendSprite sprite 2, #tongueLash", "channel 2, where “Pond” has no handler for it.",
            "sendSprite sprite 5, #tongueLash");
        row("sendSprite(5, #tongeLash)", "no handler for it. Did you mean “tongueLash”?", "sendSprite(5, #tongueLash)");
        row("sendSprite(\"Tonge\", #tongueLash)", "no sprite named “Tonge”", "sendSprite(\"Tongue\", #tongueLash)");
        row("sendAllSprites(#tongeLash)", "“tongeLash” is sent, but no script has", "sendAllSprites(#tongueLash)");
        row("sendAllSprites(#unused)", "“Spare”, which answers it, is on no sprite.");
        row("sprite(9).locH = 1", "sprite 9, but channel 9 is empty.");
        row("put \"é\" & member(\"bxo\").name", "no cast member named “bxo”", "put \"é\" & member(\"box\").name");
        row("sprite(2).memberNum = member(\"fly\").number", "no cast member named “fly”.");
        row("sprite(2).member = \"fly\"", "no cast member named “fly”.");
        row("put 1 into field \"total\"", "no cast member named “total”.");
        row("puppetSound 1, \"slurp\"", "no cast member named “slurp”.");
        row("put script(\"Lsah\")", "no script named “Lsah”", "put script(\"Lash\")");
        row("go to frame \"Game Ovr\"", "no marker named “Game Ovr”", "go to frame \"Game Over\"");
        row("go #GameOver", "no marker named “GameOver”", "go \"Game Over\"");
        row("if the frame = label(\"Title\") then beep", "no marker named “Title”.");
    }

    void aNameThatMatchesNothingIsWarnedOf()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, warning);
        QFETCH(const QString, fixed);
        const movie::Movie movie = movieWith(line);
        const QString said = warningsOf(movie);
        QVERIFY2(said.startsWith("Click.ls:2:") && said.contains(warning) && !said.contains('\n'), qPrintable(said));
        QCOMPARE(warningsOf(movie, false), "");

        const std::optional<runtime::Fix> fix = runtime::ProblemFinder(nullptr).find(movie).front().fix;
        QCOMPARE(fix.has_value(), !fixed.isEmpty());
        if (!fix)
            return;
        const movie::Movie mended = *runtime::applyFix(movie, *fix);
        QCOMPARE(QString::fromUtf8(mended.member(std::get<runtime::ScriptFix>(fix->edit).script)->script->contents())
                     .section('\n', 1, 1),
                 fixed);
        QCOMPARE(warningsOf(mended), "");
        QVERIFY(!runtime::applyFix(mended, *fix));
    }

    void whatMayWorkIsLeftAlone()
    {
        for (const char* lines : {
                 "sendSprite(5, #TONGUELASH)",
                 "sendSprite(6, #mouseDown)",
                 "sendAllSprites(#scoreChanged)",
                 "-- Sends: ping.\nsendAllSprites(#ping)",
                 "if sendSprite(the clickOn, #isBusy) then exit",
                 "sprite(2).scriptInstanceList.add(script(\"Spare\").new())\nsendSprite(2, #unused)",
                 "puppetSprite 9, TRUE\nsprite(9).locH = 1",
                 "if member(\"x\").number > 0 then puppetSound \"x\"",
                 "m = member(\"x\")\nif m.type = #empty then exit",
                 "if label(\"x\") then go \"x\"",
                 "new(#field).name = \"x\"\nput 1 into field \"x\"",
                 "go \"next\"\ngo \"game over\"\ngo \"3\"\ngo \"x\" of movie \"other\"\npuppetSound 0",
                 "put label(\"x\")\nend\non label words",
             })
            QCOMPARE(lines + warningsOf(movieWith(lines)), lines);
    }

    void everyLibraryBehaviorIsCleanOnItsOwn()
    {
        QDirIterator files(":/library", {"*.ls"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            TracedMovie set;
            set.addSprite("", 1, {}, {set.addScript(file.fileName().toStdString(), file.readAll().toStdString())});
            QCOMPARE(warningsOf(set.movie), "");
        }
    }
};

FOOTLIGHT_TEST(UnmatchedNamesTest)

} // namespace footlight::tests

#include "UnmatchedNamesTest.moc"
