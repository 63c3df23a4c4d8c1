#include "app/editor/files/FileCommands.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

/// A save is concluded only from the event loop, so these edits always come while one is under way.
class SavingTest : public QObject {
    Q_OBJECT

    static std::size_t membersIn(const QString& path) { return storage::loadMovie(path)->members().size(); }

private slots:
    void theUserWorksOn_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a file") << "mine.footlight";
        QTest::newRow("a folder") << "mine";
    }
    void theUserWorksOn()
    {
        QFETCH(QString, name);
        const Scratch folder;
        const QString path = folder.filePath(name);
        TestEditor editor;
        QSignalSpy saved(&editor.files(), &app::FileCommands::saved);
        editor.addScript("First", "-- one");
        QVERIFY(editor.files().startSavingTo(path));
        QVERIFY(editor.isWindowModified());
        editor.addScript("Second", "-- two");
        QVERIFY(saved.wait());
        QCOMPARE(membersIn(path), 1U);
        QVERIFY(editor.isWindowModified());

        // Its own writing is not taken for another program's.
        editor.choose("save");
        QVERIFY(saved.wait());
        QCOMPARE(membersIn(path), 2U);
        QVERIFY(!editor.isWindowModified());
    }

    void undoingToTheOlderSaveLeavesItUnsaved()
    {
        const Scratch folder;
        TestEditor editor;
        QVERIFY(editor.files().saveTo(folder.filePath("mine.footlight")));
        editor.addScript("First", "-- one");
        editor.choose("save");
        editor.choose("undo");
        QVERIFY(editor.files().finishSaving());
        QVERIFY(editor.isWindowModified());
    }

    void aSecondSaveFollowsAndClosingWaitsForBoth()
    {
        const Scratch folder;
        const QString path = folder.filePath("mine.footlight");
        TestEditor editor;
        QVERIFY(editor.files().startSavingTo(path));
        editor.addScript("First", "-- one");
        editor.choose("save");
        QVERIFY(editor.close());
        QCOMPARE(membersIn(path), 1U);
    }
};

FOOTLIGHT_TEST(SavingTest)

} // namespace footlight::tests

#include "SavingTest.moc"
