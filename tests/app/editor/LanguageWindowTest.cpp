#include "dialogs/LanguageWindow.h"

#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/score/TextEdits.h"
#include "model/storage/Disk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/problems/ProblemsView.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

class LanguageWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;

    dialogs::LanguageWindow& window() { return *m_editor->findChild<dialogs::LanguageWindow*>(); }
    QTableView& table() { return *window().findChild<QTableView*>(); }
    QString cell(int row, int column) { return table().model()->index(row, column).data().toString(); }
    std::string spanishFor(const std::string& source)
    {
        auto words = m_editor->movie().settings().languages.at(1).words;
        return words[source];
    }

    MemberId addText(const std::string& words)
    {
        const movie::AddedMember added = *movie::addMember(m_editor->movie(), {.content = movie::Text{.text = words}});
        m_editor->document().apply("Add", added.movie);
        return added.id;
    }

    void addSpanish()
    {
        m_editor->document().apply("Add", movie::addLanguage(m_editor->movie(), "Español", "English"));
    }

    QPlainTextEdit& edit(int row)
    {
        table().setCurrentIndex(table().model()->index(row, 1));
        table().edit(table().currentIndex());
        return *qobject_cast<QPlainTextEdit*>(table().indexWidget(table().currentIndex()));
    }

private slots:
    void init() { m_editor = std::make_unique<TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aLanguageIsAddedTypedInAndUndone()
    {
        addText("Hello");
        addText("Bye");
        m_editor->choose("languages");
        window().findChild<QPushButton*>("addLanguage")->click();
        QDialog* naming = m_editor->dialog("languageNameDialog");
        naming->accept();
        QVERIFY(naming->isVisible());
        naming->findChild<QComboBox*>("languageName")->setEditText(" Español ");
        naming->accept();
        QTRY_COMPARE(table().model()->headerData(1, Qt::Horizontal).toString(), "Español (2 missing)");

        QPlainTextEdit& box = edit(0);
        QTest::keyClicks(&box, "Ho");
        QTest::keyClick(&box, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(&box, "la");
        QTest::keyClick(&box, Qt::Key_Return);
        QCOMPARE(spanishFor("Hello"), "Ho\nla");
        QCOMPARE(table().currentIndex().row(), 1);
        window().findChild<QAction*>("keepOriginal")->trigger();
        QCOMPARE(cell(1, 1), "Bye");
        m_editor->document().undo();
        QTRY_COMPARE(cell(1, 1), "Missing");
    }

    void aRewrittenTextIsAProblemThatLeadsToItsOldTranslation()
    {
        addText("Exit");
        const MemberId text = addText("The fox went home");
        addSpanish();
        const movie::Translation both[] = {{1, "Exit", "Salida"}, {1, "The fox went home", "El zorro se fue a casa"}};
        m_editor->document().apply("Translate", movie::setTranslations(m_editor->movie(), both));
        m_editor->document().apply("Retype", movie::retypeText(m_editor->movie(), text, "The little fox went home"));
        QTRY_COMPARE(m_editor->panels().problems->problems().size(), 1U);
        auto* list = m_editor->panels().problems->findChild<QListWidget*>();
        emit list->activated(list->model()->index(0, 0));
        QCOMPARE(table().currentIndex().data().toString(), "Was: El zorro se fue a casa");
        QCOMPARE(cell(2, 2), "No longer used");
        QTest::keyClick(&edit(1), Qt::Key_Return);
        QCOMPARE(spanishFor("The little fox went home"), "El zorro se fue a casa");
    }

    void aFileGoesToTranslatorsAndComesBackAsOneStep()
    {
        addText("=Hello");
        addSpanish();
        m_editor->choose("languages");
        const QTemporaryDir folder;
        const QString path = folder.filePath("texts.csv");
        window().flows().exportSheet(path);
        QByteArray sheet = QByteArray::fromStdString(*storage::readFile(path, 1000));
        QVERIFY(storage::writeFile(path, sheet.replace("\"'=Hello\",\"\"", "'=Hello,'=Hola").toStdString()));
        const int steps = m_editor->undoSteps();
        window().flows().importSheet(path);
        QCOMPARE(spanishFor("=Hello"), "=Hola");
        QCOMPARE(m_editor->undoSteps(), steps + 1);
        QCOMPARE(window().findChild<QMessageBox*>()->text(), "1 translation was added or changed.");
    }

    void accentsMatchHoweverTheyAreSpelled()
    {
        addText("Café");
        addSpanish();
        m_editor->choose("languages");
        const QTemporaryDir folder;
        const QString path = folder.filePath("texts.csv");
        window().flows().exportSheet(path);
        QString sheet = QString::fromStdString(*storage::readFile(path, 1000)).replace("é\",\"\"", "é\",Bar");
        QVERIFY(storage::writeFile(path, sheet.normalized(QString::NormalizationForm_D).toStdString()));
        window().flows().importSheet(path);
        QCOMPARE(spanishFor("Café"), "Bar");
    }

    void theLibrarysButtonIsOneSpriteWithACaptionToTranslate()
    {
        for (const int x : {150, 400})
            QVERIFY(TestEditor::drop(libraryItems({"Pictures/Button.svg"}), m_editor->onStage({x, 200})));
        const movie::Movie& movie = m_editor->movie();
        QCOMPARE(movie.members().size(), 6U);
        QCOMPARE(movie.score().spans().size(), 2U);
        const auto* button = movie.member(movie.score().spanAt(2, 1)->memberAt(1))->as<movie::Text>();
        QVERIFY(button);
        QCOMPARE(movie.member(button->faces[2])->name, "Button Pressed");
        QVERIFY(movie.member(button->faces[0])->as<movie::Bitmap>()->slices.left > 0);
        m_editor->choose("languages");
        QCOMPARE(cell(0, 0), "Button");
    }
};

FOOTLIGHT_TEST(LanguageWindowTest)

} // namespace footlight::tests

#include "LanguageWindowTest.moc"
