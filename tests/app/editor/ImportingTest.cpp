#include "app/editor/files/FileCommands.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void aDirectorFileOpensUnsavedWithItsReport()
    {
        DirectorFile file = variedFile(7);
        file.members()[8].name = "caf\xe9";
        file.members()[4].script += "\ron getPropertyDescriptionList\r"
                                    "return [#pSpeed: [#comment: \"Speed\", #format: #integer, #default: 1]]\rend";
        const Scratch folder;
        TestEditor editor;
        QVERIFY(editor.files().open(folder.put("Old Game.DIR", QByteArray::fromStdString(file.bytes()))));
        QCOMPARE(editor.files().movieName(), "Old Game");
        QVERIFY(editor.files().path().isEmpty() && editor.isWindowModified());

        auto* list = editor.dialog("importReport")->findChild<QTreeWidget*>();
        list->setCurrentItem(list->topLevelItem(0)->child(0));
        QCOMPARE(editor.document().selection().members, std::vector{editor.movie().memberAt({1, 8})->id});

        auto* encodings = editor.dialog("importReport")->findChild<QComboBox*>();
        encodings->setCurrentIndex(encodings->findData(QByteArray("windows-1252")));
        editor.dialog("importReport")->findChild<QPushButton*>("importAgain")->click();
        QCOMPARE(editor.movie().memberAt({1, 8})->name, "café");

        emit editor.panels().stage->spanActivated(editor.movie().score().spanAt(1, 1)->id);
        QCOMPARE(editor.dialog("parametersDialog")->findChild<QAbstractSpinBox*>()->text(), "5");
    }
};

FOOTLIGHT_TEST(ImportingTest)

} // namespace footlight::tests

#include "ImportingTest.moc"
