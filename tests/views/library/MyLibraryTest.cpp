#include "app/editor/files/FileCommands.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/library/LibraryView.h"

#include <QLineEdit>
#include <QTest>

namespace footlight::tests {

class MyLibraryTest : public QObject {
    Q_OBJECT

    static constexpr const char* bomb = R"(property pSound
-- member("in a comment")
on getPropertyDescriptionList me
  return [#pSound: [#comment: "Sound:", #format: #sound, #default: "boing"]]
end
on mouseUp me
  if member("Fly").number > 0 or the number of member "Monster" > 0 then beep
  sound(3).play(member("kaboom"))
  sprite(me.spriteNum).member = member("Step " & 2)
end
)";

    static QString kept(const QString& file) { return views::personalFolder() + u'/' + file; }
    static QStringList keptFiles() { return QDir(views::personalFolder()).entryList(QDir::Files | QDir::Hidden); }
    static views::MemberGrid* list(TestEditor& editor)
    {
        return editor.panels().library->findChild<views::MemberGrid*>();
    }

    static void keep(TestEditor& editor, MemberId member)
    {
        editor.document().select({.members = {member}});
        editor.choose("keep-in-library");
    }

    static void attach(TestEditor& editor, const QString& path)
    {
        QVERIFY(editor.drop({.libraryItems = {path}}, editor.onStage({200, 200})));
        QVERIFY(editor.dialog("parametersDialog"));
        editor.dialog("parametersDialog")->accept();
    }

private slots:
    void cleanup() { QDir(views::personalFolder()).removeRecursively(); }

    void aBehaviorDraggedThereIsInTheNextMovie()
    {
        TestEditor editor;
        QVERIFY(editor.drop({.members = {editor.addScript("Bomb", bomb)}}, {editor.panels().library, {50, 100}}));
        QTRY_COMPARE(list(editor)->tiles().front().libraryPath, kept("Bomb.ls"));
        QCOMPARE(contentsOf(kept("Bomb.ls")), bomb);

        editor.document().reset({});
        editor.drop(libraryItems({"Pictures/Sun.svg"}), editor.onStage({200, 200}));
        attach(editor, kept("Bomb.ls"));
        QCOMPARE(*editor.movie().score().spanAt(1, 1)->behaviors.at(0).parameter("pSound"),
                 Literal{editor.movie().memberNamed("boing")->id});
        QVERIFY(!editor.movie().memberNamed("Fly") && !editor.movie().memberNamed("Monster"));
        const auto* report = qobject_cast<QMessageBox*>(editor.dialog("message"));
        QVERIFY(report && report->text().startsWith("“Bomb” uses “kaboom”, which"));
        editor.document().undo();
        QCOMPARE(editor.movie().members().size(), 1U);
    }

    void askingWhetherAMemberExistsDoesNotBringIt()
    {
        TestEditor editor;
        editor.drop(libraryItems({"Pictures/Sun.svg"}), editor.onStage({200, 200}));
        for (const char* name : {"Catchable", "Drag to Target"})
            attach(editor, views::libraryItemNamed(name, MemberType::Script).value_or(views::LibraryItem{}).path);
        QVERIFY(!editor.movie().memberNamed("Basket"));
        const auto& behaviors = editor.movie().score().spanAt(1, 1)->behaviors;
        QCOMPARE(*behaviors.at(0).parameter("pCaughtBy"), Literal{Literal::Symbol{"mouseClick"}});
        QVERIFY(editor.movie().memberNamed("boing"));
        QCOMPARE(*behaviors.at(1).parameter("pWrongSound"), Literal{editor.movie().memberNamed("boing")->id});
    }

    void anItemUsedAgainMakesNoSecondCopy()
    {
        TestEditor editor;
        const QString path
            = views::libraryItemNamed("Catchable", MemberType::Script).value_or(views::LibraryItem{}).path;
        editor.drop(libraryItems({"Pictures/Sun.svg"}), editor.onStage({200, 200}));
        attach(editor, path);
        const std::size_t count = editor.movie().members().size();
        for (const char* name : {"Catchable", "gulp", "Sun"})
            editor.document().apply({}, movie::renameMember(editor.movie(), editor.movie().memberNamed(name)->id, "x"));
        const Scratch folder;
        QVERIFY(editor.files().saveTo(folder.filePath("a.footlight")));
        QVERIFY(editor.files().open(folder.filePath("a.footlight")));
        editor.panels().stage->setZoom(1);
        editor.drop(libraryItems({"Pictures/Sun.svg"}), editor.onStage({200, 200}));
        attach(editor, path);
        QCOMPARE(editor.movie().members().size(), count);
        QCOMPARE(*editor.movie().score().spanAt(2, 1)->behaviors.at(0).parameter("pSound"),
                 *editor.movie().score().spanAt(1, 1)->behaviors.at(0).parameter("pSound"));
    }

    void picturesAndSoundsKeepTheirSettings()
    {
        TestEditor editor;
        editor.drop(libraryItems({"Pictures/Sun.svg"}), editor.onStage({200, 200}));
        editor.drop(libraryItems({"Sounds/pop.wav"}), editor.onStage({200, 200}));
        movie::Member sun = *editor.movie().memberNamed("Sun");
        sun.as<movie::Bitmap>()->regPoint = Point{3, 4};
        sun.as<movie::Bitmap>()->slices = {5, 6, 7, 8};
        movie::Member pop = *editor.movie().memberNamed("pop");
        pop.as<movie::Sound>()->cues.captions = {{0, 90, "Pop!"}};
        views::PersonalLibrary& library = editor.panels().library->personal();
        QVERIFY(library.keep(sun) && library.keep(pop));
        QVERIFY(library.rename(views::personalItems().back(), "Star"));

        editor.document().reset({});
        editor.drop({.libraryItems = {kept("Star.svg")}}, editor.onStage({200, 200}));
        editor.drop({.libraryItems = {kept("pop.wav")}}, editor.onStage({200, 200}));
        const movie::Bitmap star = *editor.movie().memberNamed("Star")->as<movie::Bitmap>();
        QVERIFY((star.regPoint == Point{3, 4} && star.slices == movie::Insets{5, 6, 7, 8}));
        QVERIFY(star.file.contents() == sun.definingFile()->contents());
        QVERIFY(editor.movie().memberNamed("pop")->as<movie::Sound>()->cues == pop.as<movie::Sound>()->cues);
        for (const views::LibraryItem& item : views::personalItems())
            QVERIFY(library.remove(item));
        QVERIFY(QDir(kept("Settings")).isEmpty());
    }

    void aClashOfNamesAsksFirst()
    {
        TestEditor editor;
        const MemberId first = editor.addScript("Bomb", bomb);
        keep(editor, first);
        keep(editor, first);
        const MemberId second = editor.addScript("BOMB", "on mouseUp me\nend\n");
        editor.answerNextQuestion(QMessageBox::Cancel);
        keep(editor, second);
        QVERIFY(editor.lastQuestion().contains("already has “Bomb”"));
        QCOMPARE(contentsOf(kept("Bomb.ls")), bomb);
        editor.answerNextQuestion(QMessageBox::Yes);
        keep(editor, second);
        QCOMPARE(keptFiles(), QStringList{"BOMB.ls"});
    }

    void anOlderCopyIsUpdatedFromTheLibrary()
    {
        TestEditor editor;
        const MemberId older = editor.addScript("Solid", "on limitTrip me, trip\nend\n");
        const MemberId own = editor.addScript("Bomb", bomb);
        editor.answerNextQuestion(QMessageBox::Yes);
        editor.choose("update-from-library");
        QCOMPARE(editor.movie().member(older)->script->contents(), contentsOf(":/library/Game/Solid.ls").toStdString());
        QCOMPARE(editor.movie().member(own)->script->contents(), bomb);
        editor.document().undo();
        QVERIFY(editor.movie().member(older)->script->contents().starts_with("on limitTrip"));
    }

    void awkwardNamesMakeSafeFiles()
    {
        TestEditor editor;
        for (const char* name : {"../up", "con", ".hidden", "a<b>&\"c\"", "v1.2 é"})
            keep(editor, editor.addScript(name, bomb));
        QCOMPARE(keptFiles(), (QStringList{"_._up.ls", "_con.ls", "_hidden.ls", "a_b_&_c_.ls", "v1.2 é.ls"}));
        QCOMPARE(views::personalItems().back().name, "v1.2 é");

        editor.draw(views::Tool::Oval, {10, 10}, {90, 90});
        keep(editor, editor.movie().score().spanAt(1, 1)->memberAt(1));
        QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().contains("takes only"));
        QCOMPARE(keptFiles().size(), 5);
    }

    void anItemIsRenamedAndRemoved()
    {
        TestEditor editor;
        editor.drops().use(libraryItems({"Sounds/pop.wav"}), {320, 240});
        keep(editor, editor.movie().memberNamed("pop")->id);
        editor.choose("rename-library-item");
        auto* name = list(editor)->findChild<QLineEdit*>();
        name->setText("cork/screw");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(keptFiles(), QStringList{"cork_screw.wav"});
        QCOMPARE(contentsOf(kept("cork_screw.wav")), contentsOf(":/library/Sounds/pop.wav"));
        editor.answerNextQuestion(QMessageBox::Yes);
        editor.choose("remove-library-item");
        QCOMPARE(keptFiles(), QStringList());
        QCOMPARE(list(editor)->tiles().size(), views::libraryItems().size());
    }

    void filesPutInTheFolderAppear()
    {
        TestEditor editor;
        QVERIFY(QDir().mkpath(views::personalFolder()));
        QFile file(kept("Torn.PNG"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("not a picture") > 0 && file.flush());
        QTRY_COMPARE(list(editor)->tiles().front().libraryPath, file.fileName());
        QTRY_VERIFY(list(editor)->tiles().front().caption.startsWith("This cannot be used"));
        QVERIFY(file.remove());
        QTRY_VERIFY(list(editor)->tiles().front().libraryPath.startsWith(u':'));
    }
};

FOOTLIGHT_TEST(MyLibraryTest)

} // namespace footlight::tests

#include "MyLibraryTest.moc"
