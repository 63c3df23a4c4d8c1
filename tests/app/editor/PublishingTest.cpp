#include "app/editor/files/FileCommands.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QTest>

namespace footlight::tests {

class PublishingTest : public QObject {
    Q_OBJECT

    QUrl m_opened;

public slots:
    void noteOpened(const QUrl& address) { m_opened = address; }

private slots:
    void aPageIsTheFirstChoiceAndCanBePreviewed()
    {
        TestEditor editor;
        const Scratch folder;
        editor.choose("publish");
        QDialog* dialog = editor.dialog("publishDialog");
        dialog->findChild<QLineEdit*>("publishDestination")->setText(folder.filePath("game"));
        dialog->accept();
        editor.dialog("message")->done(QMessageBox::Ok);
        QVERIFY(folder.get("game.html").startsWith("<!DOCTYPE html>"));

        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        editor.choose("preview-in-browser");
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(contentsOf(m_opened.toLocalFile()).startsWith("<!DOCTYPE html>"));
    }

    void aPlayThroughBecomesPictures()
    {
        TestEditor editor;
        editor.addScript("Main", "on mouseDown\nthe stageColor = rgb(255, 0, 0)\nend", movie::ScriptType::Movie);
        editor.choose("play");
        QTRY_VERIFY(editor.player().framesPlayed() > 3);
        editor.click(editor.onStage({9, 9}));
        const int clicked = editor.player().framesPlayed();
        QTRY_VERIFY(editor.player().framesPlayed() > clicked + 3);

        const Scratch folder;
        editor.choose("publish");
        QDialog* dialog = editor.dialog("publishDialog");
        dialog->findChild<QLineEdit*>("publishDestination")->setText(folder.filePath("game"));
        dialog->findChild<QComboBox*>("publishFormat")->setCurrentText("Numbered PNG pictures");
        dialog->findChild<QComboBox*>("publishSource")->setCurrentText("Your last play-through");
        dialog->accept();
        QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().startsWith("Published."));
        const QFileInfoList pictures = QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name);
        QCOMPARE(QImage(pictures.first().filePath()).pixelColor(0, 0), QColor(Qt::white));
        QCOMPARE(QImage(pictures.last().filePath()).pixelColor(0, 0), QColor(Qt::red));
    }

    void aFilmNamesWhatIsMissingAndWhatItWaitsFor()
    {
        TestEditor editor;
        const Scratch folder;
        const auto outcome = [&] {
            editor.choose("publish");
            QDialog* dialog = editor.dialog("publishDialog");
            dialog->findChild<QComboBox*>("publishFormat")->setCurrentText("An animated GIF");
            dialog->findChild<QLineEdit*>("publishDestination")
                ->setText(folder.filePath(QString("film%1.gif").arg(editor.undoSteps())));
            dialog->accept();
            auto* message = qobject_cast<QMessageBox*>(editor.dialog("message"));
            const QString words = message->text();
            message->done(QMessageBox::Ok);
            return words;
        };
        const movie::Member absent{.name = "lighthouse", .content = movie::Bitmap{{.path = "media/lighthouse.png"}}};
        editor.document().apply("Add", movie::addMember(editor.movie(), absent)->movie);
        QVERIFY(outcome().contains("“lighthouse” is missing"));

        editor.addScript("Main", "on exitFrame\n repeat while not the mouseDown\n end repeat\nend",
                         movie::ScriptType::Movie);
        QVERIFY(outcome().contains("waiting for the mouse or a key in “repeat while not the mouseDown”"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void numberedPicturesAreOfferedAFolderOfTheirOwn()
    {
        TestEditor editor;
        editor.choose("publish");
        const auto offered = [&](const char* format) {
            QDialog* dialog = editor.dialog("publishDialog");
            dialog->findChild<QComboBox*>("publishFormat")->setCurrentText(format);
            return editor.files().folderToSaveIn().relativeFilePath(
                dialog->findChild<QLineEdit*>("publishDestination")->text());
        };
        QCOMPARE(offered("Numbered PNG pictures"), "Untitled pictures/Untitled.png");
        QCOMPARE(offered("An animated GIF"), "Untitled published.gif");
    }

    void anEarlierProgramIsReplacedOnlyOnRequest()
    {
        TestEditor editor;
        const Scratch folder;
        const auto publish = [&] {
            editor.choose("publish");
            QDialog* dialog = editor.dialog("publishDialog");
            dialog->findChild<QComboBox*>("publishFormat")->setCurrentText("A stand-alone program");
            dialog->findChild<QLineEdit*>("publishDestination")->setText(folder.filePath("game"));
            dialog->accept();
        };
        publish();
        editor.dialog("message")->reject();
        editor.answerNextQuestion(QMessageBox::No);
        publish();
        QCOMPARE(editor.lastQuestion(), "“game” already exists. Replace it?");
        QVERIFY(editor.dialog("publishDialog"));
    }

    void altKeysReachThePaths()
    {
        TestEditor editor;
        editor.choose("publish");
        QDialog* dialog = editor.dialog("publishDialog");
        dialog->activateWindow();
        QTRY_VERIFY(dialog->focusWidget());
        QTest::keyClick(dialog, Qt::Key_A, Qt::AltModifier);
        QCOMPARE(dialog->focusWidget()->objectName(), "publishDestination");
    }
};

FOOTLIGHT_TEST(PublishingTest)

} // namespace footlight::tests

#include "PublishingTest.moc"
