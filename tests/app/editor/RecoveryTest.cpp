#include "app/editor/files/Autosave.h"
#include "app/editor/files/FileCommands.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

class RecoveryTest : public QObject {
    Q_OBJECT

    static std::size_t copiesLeft() { return storage::abandonedCopies(app::Autosave::folder()).size(); }

    static void drawAndAutosave(TestEditor& editor)
    {
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        QSignalSpy written(&editor.files().autosave(), &app::Autosave::written);
        editor.files().autosave().write();
        QVERIFY(written.wait());
    }

    /// An editor that goes without being closed leaves what a crashed one does.
    static void crashWithWork(const QString& path = {})
    {
        TestEditor editor;
        QVERIFY(path.isEmpty() || editor.files().saveTo(path));
        drawAndAutosave(editor);
    }

private slots:
    void init() { QDir(app::Autosave::folder()).removeRecursively(); }

    void anEditIsCopiedUnaskedButNotOfferedWhileItsEditorRuns()
    {
        auto editor = std::make_unique<TestEditor>();
        QSignalSpy written(&editor->files().autosave(), &app::Autosave::written);
        editor->draw(views::Tool::Oval, {10, 20}, {110, 70});
        QVERIFY(written.wait(60'000));
        QCOMPARE(copiesLeft(), 0U);
        editor.reset();
        QCOMPARE(copiesLeft(), 1U);
    }

    void aCopyOutlastsDecidingLaterAndASecondCrash()
    {
        const Scratch folder;
        const QString path = folder.filePath("Game.footlight");
        crashWithWork(path);
        for (const bool recovers : {false, true, true}) {
            TestEditor editor;
            QVERIFY(editor.files().offerRecovery());
            editor.dialog("recoveryDialog")->done(recovers ? QDialog::Accepted : QDialog::Rejected);
            QCOMPARE(editor.movie().score().spans().size(), recovers ? 1U : 0U);
            QCOMPARE(editor.isWindowModified(), recovers);
            QCOMPARE(editor.files().home(), recovers ? path : QString());
        }
        QVERIFY(storage::loadMovie(path)->score().spans().empty());
        {
            TestEditor editor;
            QVERIFY(editor.files().offerRecovery());
            editor.dialog("recoveryDialog")->accept();
            QVERIFY(editor.files().saveTo(path));
        }
        QCOMPARE(copiesLeft(), 0U);
        QCOMPARE(storage::loadMovie(path)->score().spans().size(), 1U);
    }

    void eachMovieHasItsCopyUntilItIsDiscarded()
    {
        crashWithWork();
        crashWithWork();
        TestEditor editor;
        QVERIFY(editor.files().offerRecovery());
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QCOMPARE(copiesLeft(), 2U);
            editor.answerNextQuestion(answer);
            editor.findChild<QPushButton*>("discardCopy")->click();
        }
        QCOMPARE(copiesLeft(), 1U);
    }

    void workThatIsGivenUpOrUndoneLeavesNoCopy()
    {
        for (const char* command : {"new", "quit", "undo"}) {
            {
                TestEditor editor;
                drawAndAutosave(editor);
                if (command != std::string_view("undo"))
                    editor.answerNextQuestion(QMessageBox::Discard);
                editor.choose(command);
            }
            QCOMPARE(copiesLeft(), 0U);
        }
    }

    void aSecondEditorGetsACopyAndCannotOverwrite()
    {
        const Scratch folder;
        const QString path = folder.filePath("Game.footlight");
        TestEditor first;
        QVERIFY(first.files().saveTo(path));
        QVERIFY(first.files().save() && first.files().open(path));
        TestEditor second;
        second.answerNextQuestion(QMessageBox::Open);
        QVERIFY(second.files().open(path));
        QVERIFY(second.lastQuestion().contains("open in another Footlight window"));
        QVERIFY(second.files().path().isEmpty());
        second.answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!second.files().saveTo(path));

        first.files().newMovie();
        QVERIFY(second.files().saveTo(path));
    }
};

FOOTLIGHT_TEST(RecoveryTest)

} // namespace footlight::tests

#include "RecoveryTest.moc"
