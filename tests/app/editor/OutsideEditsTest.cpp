#include "app/editor/files/FileCommands.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

class OutsideEditsTest : public QObject {
    Q_OBJECT

    /// A movie with two scripts, saved as a folder.
    struct Folder : TestEditor {
        Folder()
        {
            document().apply("Add", movie().withMember(script(first, "a.ls"))->withMember(script(second, "b.ls")));
            files().saveTo(disk.path());
        }

        static movie::Member script(MemberId id, const std::string& path)
        {
            return {.id = id,
                    .slot = {1, static_cast<int>(id.value)},
                    .content = movie::Script{movie::ScriptType::Movie},
                    .script = movie::File::of(path, "-- old\n")};
        }

        QString text(MemberId id) { return QString::fromUtf8(movie().member(id)->script->contents()); }
        void edit(MemberId id) { document().apply("Type", movie::setScriptText(movie(), id, "-- mine\n")); }

        bool saveAnswering(QMessageBox::StandardButton button)
        {
            answerNextQuestion(button);
            return files().save();
        }

        Scratch disk;
    };

    static constexpr MemberId first{1};
    static constexpr MemberId second{2};

private slots:
    void changedScriptsReloadAsOneStep()
    {
        Folder folder;
        const int steps = folder.undoSteps();
        folder.disk.put("a.ls", "-- caf\xe9\r\n");
        folder.disk.put("b.ls", "-- new\n");
        QTRY_COMPARE(folder.text(first), "-- café\n");
        QCOMPARE(folder.text(second), "-- new\n");
        QCOMPARE(folder.undoSteps(), steps + 1);
        QVERIFY(!folder.isWindowModified());

        for (const QByteArray text : {"-- renamed\n", "-- renamed again\n"}) {
            QFile::remove(folder.disk.filePath("b.ls"));
            QFile::rename(folder.disk.put("b.tmp", text), folder.disk.filePath("b.ls"));
            QTRY_COMPARE(folder.text(second), text);
        }
        QVERIFY(folder.files().save());
        QCOMPARE(folder.disk.get("a.ls"), "-- caf\xe9\r\n");
    }

    void aReloadReachesThePlayingMovie()
    {
        Folder folder;
        const QSignalSpy printed(&folder.player(), &player::Player::printed);
        folder.choose("play");
        folder.disk.put("a.ls", "on exitFrame\n put 7\nend\n");
        QTRY_VERIFY(!printed.isEmpty());
    }

    void saveAsksWhenBothSidesChanged()
    {
        Folder folder;
        folder.edit(first);
        folder.disk.put("a.ls", "-- theirs\n");
        QVERIFY(!folder.saveAnswering(QMessageBox::Cancel));
        QCOMPARE(folder.disk.get("a.ls"), "-- theirs\n");
        QVERIFY(folder.saveAnswering(QMessageBox::Yes));
        QCOMPARE(folder.text(first), "-- theirs\n");

        folder.edit(first);
        folder.disk.put("a.ls", "-- theirs again\n");
        folder.disk.put("b.ls", "-- not noticed yet\n");
        QVERIFY(folder.saveAnswering(QMessageBox::No));
        QCOMPARE(folder.disk.get("a.ls"), "-- mine\n");
        QCOMPARE(folder.disk.get("b.ls"), "-- not noticed yet\n");
    }

    void saveAsksAboutAnUndoneReloadADeletedScriptAndOtherFiles()
    {
        Folder folder;
        folder.disk.put("a.ls", "-- theirs\n");
        QTRY_COMPARE(folder.text(first), "-- theirs\n");
        folder.document().undo();
        QVERIFY(!folder.saveAnswering(QMessageBox::Cancel));
        folder.document().redo();

        folder.document().apply("Delete", folder.movie().withoutMember(second));
        folder.disk.put("b.ls", "-- wanted\n");
        QVERIFY(folder.saveAnswering(QMessageBox::Yes));
        QVERIFY(folder.lastQuestion().contains("deleted here"));
        QCOMPARE(folder.text(second), "-- wanted\n");

        const QByteArray json = folder.disk.get("movie.json").replace("{", "{ ");
        folder.disk.put("movie.json", json);
        QVERIFY(!folder.saveAnswering(QMessageBox::Cancel));
        QCOMPARE(folder.disk.get("movie.json"), json);
    }
};

FOOTLIGHT_TEST(OutsideEditsTest)

} // namespace footlight::tests

#include "OutsideEditsTest.moc"
