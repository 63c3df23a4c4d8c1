#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/checks/Check.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "tests/support/WiredMovie.h"
#include "views/cast/CastView.h"
#include "views/inspector/Inspector.h"
#include "views/problems/ProblemsView.h"
#include "views/script/ScriptView.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace footlight::tests {

class ProblemsTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;
    /// One for all the tests, so that an answer that it should have forgotten shows.
    runtime::ProblemFinder m_finder{&m_media};

    QString found(const movie::Movie& movie)
    {
        QStringList lines;
        for (const runtime::Problem& problem : m_finder.find(movie))
            lines << QString::fromStdString(problem.diagnostic.message);
        return lines.join('\n');
    }

    QString foundWith(const char* key, Literal value)
    {
        WiredMovie set;
        set.set(key, std::move(value));
        return found(set.movie).remove("“Seek” on “Fox”: ");
    }

    static void clickFirstRow(TestEditor& editor)
    {
        auto* list = editor.findChild<QListWidget*>("problemList");
        QTRY_VERIFY(list->isVisible());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
    }

private slots:
    void aMisspeltHandlerIsFoundBeforePlay()
    {
        const auto foundIn = [this](const std::string& line) {
            WiredMovie set;
            set.add({.name = "Bomb",
                     .content = movie::Script{},
                     .script = movie::File::of("scripts/Bomb.ls", "on explode me\n  " + line + "\nend")});
            return found(set.movie);
        };
        QCOMPARE(foundIn("updateStag"), "There is no handler named “updateStag”. Did you mean “updateStage”?");
        QCOMPARE(foundIn("me.explod()"), "There is no handler named “explod”. Did you mean “explode”?");
        for (const char* line : {"EXPLODE me", "me.explode()", "beginSprite(me)", "sort([2, 1])", "me.other.anything()",
                                 "getNetText(\"\")", "tell the stage to anything"})
            QCOMPARE(foundIn(line), "");
    }

    void brokenParametersAreNamed()
    {
        const WiredMovie set;
        QCOMPARE(found(set.movie), "");
        QCOMPARE(found(set.movie.withoutSpan(set.den)),
                 "“Seek” on “Fox”: “Target” points at a sprite that is not in the score.");
        QCOMPARE(found(*movie::moveSpans(set.movie, {&set.den, 1}, {0, 30})),
                 "“Seek” on “Fox”: “Target” points at “Den”, but they share no frame.");
        QCOMPARE(found(set.movie.withoutMember(set.slurp)),
                 "“Seek” on “Fox”: “Sound” needs a sound named “slurp”, which is not in the cast.");
        QCOMPARE(foundWith("pTarget", {9}), "“Target” points at channel 9, which is empty in these frames.");
        QCOMPARE(foundWith("pTarget", {Literal::List{{lostSpan}, {lostSpan}}}),
                 "“Target” points at a sprite that is not in the score.");
        QCOMPARE(foundWith("pSound", {set.box}), "“Sound” needs a sound, but “box” is a shape.");
        QCOMPARE(foundWith("pSound", {Slot{1, 40}}), "“Sound” needs member 40, which is missing from the cast.");
        QCOMPARE(foundWith("pMarker", {"Done"}), "“Then go to” needs the marker “Done”, which is not in the score.");
    }

    void whatIsUnchosenOrLeftOverIsNoProblem()
    {
        QCOMPARE(foundWith("pTarget", {0}), "");
        QCOMPARE(foundWith("pSound", {0}), "");
        QCOMPARE(foundWith("pGone", {lostSpan}), "");
    }

    void membersAndMarkersAreFollowed()
    {
        WiredMovie set;
        set.set("pSound", {set.slurp});
        set.set("pMarker", {"Done"});
        movie::Member moved = *set.movie.member(set.slurp);
        moved.slot.number = 20;
        moved.name = "gulp";
        const movie::Movie marked = *movie::addMarker(*set.movie.withMember(moved), 5, "Done");
        const movie::Movie renamed = *movie::renameMarker(*movie::moveMarker(marked, 5, 9), 9, "End",
                                                          [](MemberId, const movie::Span&) { return std::nullopt; });
        QCOMPARE(found(renamed), "");
        QCOMPARE(found(renamed.withoutMember(set.slurp)),
                 "“Seek” on “Fox”: “Sound” needs member 20, which is missing from the cast.");
    }

    void missingMembersAndFilesAreNamed()
    {
        WiredMovie set;
        QCOMPARE(found(set.movie.withoutMember(set.seek)),
                 "The script of a behavior on “Fox” is missing from the cast.");
        set.add({.name = "eye", .content = movie::Bitmap{.file = {"media/eye.png"}}});
        set.add({.name = "flap", .content = movie::Clip::of({movie::stillSprite({.member = set.box}, {})}, {})});
        QCOMPARE(found(set.movie.withoutMember(set.box)),
                 "The file of “eye” is missing.\n"
                 "“Fox” needs member 1, which is missing from the cast.\n"
                 "“Den” needs member 1, which is missing from the cast.\n"
                 "In the clip “flap”: Sprite 1 needs member 1, which is missing from the cast.");
    }

    void everyKindOfMemberIsCalledByItsName()
    {
        for (const auto& [content, words] :
             {std::pair<decltype(movie::Member::content), QString>(movie::TileMap(), "tile map"),
              {movie::Emitter(), "source of particles"},
              {movie::Camera(), "camera"},
              {movie::Transition(), "transition"},
              {movie::Other{"flash"}, "member of another kind"}}) {
            WiredMovie set;
            set.set("pSound", {set.add({.name = "it", .content = content})});
            QVERIFY2(found(set.movie).contains("needs a sound, but “it” is a " + words + '.'),
                     qPrintable(found(set.movie)));
        }
    }

    void theMissingPictureOfTilesOrParticlesIsNamed()
    {
        WiredMovie set;
        const MemberId sheet = set.add({.content = movie::Bitmap{.file = movie::File::of("media/sheet.png", "")}});
        set.add({.name = "Ground", .content = movie::TileMap{.picture = sheet}});
        set.add({.name = "Snow", .content = movie::Emitter{.picture = sheet}});
        QCOMPARE(found(set.movie.withoutMember(sheet)),
                 QString("“Ground” needs member %1, which is missing from the cast.\n"
                         "“Snow” needs member %1, which is missing from the cast.")
                     .arg(set.movie.member(sheet)->slot.number));
    }

    void aFailingDescriptionWarnsOnceAndIsAskedAgain()
    {
        WiredMovie set;
        set.movie = movie::duplicateSpans(set.movie, {&set.fox, 1})->movie;
        set.movie = *movie::setScriptText(set.movie, set.seek, "on getPropertyDescriptionList\n return helper()\nend");
        const std::vector<Diagnostic> checked = runtime::checkMovie(set.movie, &m_media);
        QVERIFY(!hasErrors(checked));
        QCOMPARE(checked.back().line, 2);
        QCOMPARE(found(set.movie).count("“Seek” on “Fox” cannot describe itself: "), 1);
        set.add({.content = movie::Script{movie::ScriptType::Movie},
                 .script = movie::File::of("m.ls", "on helper\n return [:]\nend")});
        QCOMPARE(found(set.movie), "");
    }

    void theExamplesHaveNone()
    {
        const QFileInfoList examples
            = QDir(FOOTLIGHT_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!examples.empty());
        for (const QFileInfo& example : examples)
            QCOMPARE(example.fileName() + found(*storage::loadMovie(example.filePath())), example.fileName());
    }

    void theWindowFollowsEditsAndLeadsToThePlace()
    {
        const WiredMovie set;
        TestEditor editor;
        editor.document().reset(set.movie);
        const auto* count = editor.findChild<QAction*>("problemCount");
        QCOMPARE(count->text(), "No problems");
        editor.choose("problemCount");
        QVERIFY(editor.panels().problems->isVisible());
        QVERIFY(editor.findChild<QLabel*>("problemsNote")->text().startsWith("All is well."));

        editor.click(editor.inScore(2, 10));
        editor.choose("delete");
        QTRY_COMPARE(count->text(), "1 problem");
        editor.document().setFrame(50);
        editor.panels().inspector->parentWidget()->hide();
        clickFirstRow(editor);
        QVERIFY(editor.document().selection().spans == std::vector{set.fox});
        QCOMPARE(editor.document().frame(), 30);
        QVERIFY(editor.panels().inspector->isVisible());
        editor.choose("undo");
        QTRY_COMPARE(count->text(), "No problems");

        editor.document().apply("Type", movie::setScriptText(set.movie, set.seek, "on mouseUp\n\n x = = 1\nend"));
        QTRY_COMPARE(count->text(), "1 problem");
        QCOMPARE(editor.panels().problems->problems().front().diagnostic.line, 3);
        clickFirstRow(editor);
        QVERIFY(editor.panels().script->isVisible());
    }

    void pastedMembersGoToTheShownCast()
    {
        const WiredMovie set;
        TestEditor editor;
        editor.document().reset(set.movie);
        editor.click(editor.inScore(2, 10));
        editor.choose("copy");
        editor.document().reset(*movie::Movie().withSettings({.casts = {{"One"}, {"Two"}}}));
        editor.panels().cast->showCast(2);
        editor.choose("paste");
        QCOMPARE(editor.movie().members(2).size(), 1U);

        editor.panels().cast->setFocus();
        editor.document().select({.members = {editor.movie().memberNamed("box")->id}});
        editor.choose("copy");
        editor.choose("paste");
        QCOMPARE(editor.movie().members(2).size(), 2U);
        QVERIFY(editor.movie().members(1).empty());
    }
};

FOOTLIGHT_TEST(ProblemsTest)

} // namespace footlight::tests

#include "ProblemsTest.moc"
