#include "app/editor/files/FileCommands.h"
#include "app/editor/files/RecentFiles.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/welcome/WelcomePage.h"

#include <QTest>

namespace footlight::tests {

class WelcomeTest : public QObject {
    Q_OBJECT

    static views::MovieCard* card(const TestEditor& editor, const QString& title)
    {
        const QList<views::MovieCard*> cards = editor.findChildren<views::MovieCard*>();
        const auto found = std::ranges::find(cards, title, &views::MovieCard::text);
        return found == cards.end() ? nullptr : *found;
    }

private slots:
    void anExampleIsPicturedAndOpensAsACopy()
    {
        TestEditor editor;
        editor.choose("welcome");
        QVERIFY(!editor.panels().stage->isVisible());
        views::MovieCard* inks = card(editor, "Inks and Transitions");
        QVERIFY(inks);
        QTRY_VERIFY_WITH_TIMEOUT(!inks->picture().isNull(), 60'000);
        QVERIFY(!inks->picture().allGray());
        inks->click();
        QTRY_COMPARE(editor.files().movieName(), "Inks and Transitions copy");
        QVERIFY(editor.files().path().isEmpty());
        QVERIFY(editor.panels().stage->isVisible());
    }

    void aRecentMovieThatHasGoneSaysSoAndIsForgotten()
    {
        const Scratch folder;
        TestEditor editor;
        QVERIFY(editor.files().saveTo(folder.filePath("Gone.footlight")));
        QVERIFY(editor.files().saveTo(folder.filePath("Here.footlight")));
        QVERIFY(QFile::remove(folder.filePath("Gone.footlight")));
        editor.choose("welcome");
        QTRY_COMPARE_WITH_TIMEOUT(card(editor, "Gone")->note(), "Moved or deleted", 60'000);
        card(editor, "Gone")->click();
        QTRY_VERIFY(editor.dialog("message"));
        QVERIFY(!card(editor, "Gone") && card(editor, "Here"));
        QVERIFY(!app::RecentFiles::paths().contains(folder.filePath("Gone.footlight")));
    }

    void emptyWindowsTakeWhatTheyAskFor()
    {
        TestEditor editor;
        const auto on = [&](const char* type) {
            const QList<QWidget*> widgets = editor.findChildren<QWidget*>();
            return Spot{*std::ranges::find_if(widgets, [&](const QWidget* each) { return each->inherits(type); }),
                        {9, 9}};
        };
        const views::DragData fly = libraryItems({"Pictures/Fly.svg"});
        const views::DragData hold = libraryItems({"Navigation/Hold on Current Frame.ls"});
        QVERIFY(!editor.drop(fly, on("footlight::views::ScriptView")));
        QVERIFY(editor.drop(hold, on("footlight::views::ScriptView")));
        QVERIFY(editor.findChild<QWidget*>("scriptText")->property("plainText").toString().contains("go to the frame"));
        QVERIFY(editor.drop(fly, on("footlight::views::PaintView")));
        QVERIFY(on("footlight::views::PaintView").viewport->isVisible());
        QVERIFY(editor.drop(hold, on("footlight::views::Inspector")));
        QVERIFY(editor.movie().score().spanAt(scriptChannel, 1));
        QCOMPARE(editor.movie().members().size(), 2U);
    }

    void newOrAnEditBringsBackTheStage()
    {
        TestEditor editor;
        editor.choose("welcome");
        editor.findChild<QAbstractButton*>("welcomeNew")->click();
        QVERIFY(editor.panels().stage->isVisible());
        editor.choose("welcome");
        editor.drops().use(libraryItems({"Pictures/Fly.svg"}), {320, 240});
        QVERIFY(editor.panels().stage->isVisible());
    }
};

FOOTLIGHT_TEST(WelcomeTest)

} // namespace footlight::tests

#include "WelcomeTest.moc"
