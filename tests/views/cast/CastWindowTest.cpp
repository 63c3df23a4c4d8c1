#include "app/editor/files/FileCommands.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/cast/CastView.h"
#include "views/cast/LinkedFiles.h"
#include "views/cast/MemberList.h"

#include <QBuffer>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <filesystem>
#include <stdexcept>

using namespace footlight;

class CastWindowTest : public QObject {
    Q_OBJECT

    using State = views::LinkedFiles::State;
    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb blue = 0xff0000ff;

    struct Desk : tests::TestEditor {
        QString picture(const QString& name, QRgb color) const
        {
            QImage image(8, 8, QImage::Format_RGB32);
            image.fill(color);
            QBuffer png;
            image.save(&png, "png");
            return folder.put(name, png.data());
        }
        const movie::Member& at(int number, int inCast = 1)
        {
            const movie::Member* member = movie().memberAt({inCast, number});
            return member ? *member : throw std::runtime_error("The slot is empty.");
        }
        QColor shownAt(Point point)
        {
            // Without handles in the way.
            document().select({});
            return stagePixel(point);
        }
        QRgb colorAt(int number) { return media().pixels(at(number))->at(0, 0); }
        State linkAt(int number) { return cast->links().state(at(number).id); }
        tests::Spot tile(int number) const
        {
            const QPoint center = grid->visualRect(grid->model()->index(number - 1, 0)).center();
            return {cast, grid->viewport()->mapTo(cast, center)};
        }

        tests::Scratch folder;
        views::CastView* cast = panels().cast;
        views::MemberGrid* grid = cast->findChild<views::MemberGrid*>();
    };

private slots:
    void cleanup() { QSettings().clear(); }

    void dropsGoToTheirSlots()
    {
        Desk desk;
        desk.cast->editor().import({.files = {desk.picture("a.png", red), desk.picture("b.png", blue)}});
        Desk::drop({.members = {desk.at(1).id}}, desk.onStage({50, 50}));
        Desk::drop({.files = {desk.picture("c.png", blue)}}, desk.tile(5));
        QCOMPARE(desk.at(3).name, "c");
        Desk::drop({.members = {desk.at(3).id}}, desk.tile(5));
        auto* notice = desk.findChild<QWidget*>("numberNotice");
        Desk::drop({.members = {desk.at(1).id}}, desk.tile(2));
        QCOMPARE(desk.at(1).name + desk.at(2).name, "ba");
        QCOMPARE(desk.shownAt({50, 50}), QColor(red));
        QVERIFY(notice->isVisible());
        notice->hide();
        Desk::drop({.members = {desk.at(5).id}}, desk.tile(1), Qt::AltModifier);
        QCOMPARE(desk.at(1).name + desk.at(3).name + desk.at(5).name, "cac");
        desk.choose("sort-by-name");
        QCOMPARE(desk.at(1).name + desk.at(2).name + desk.at(4).name, "abc");
        QVERIFY(!notice->isVisible());
        QCOMPARE(desk.undoSteps(), 7);

        const QSignalSpy edits(desk.cast, &views::CastView::editRequested);
        QTest::mouseDClick(desk.grid->viewport(), Qt::LeftButton, {},
                           desk.grid->viewport()->mapFrom(desk.cast, desk.tile(2).position));
        QCOMPARE(edits.value(0).value(0).value<MemberId>(), desk.at(2).id);
    }

    void castsAreAddedFilledAndDeleted()
    {
        Desk desk;
        desk.cast->editor().import({.files = {desk.picture("a.png", red)}});
        desk.choose("new-cast");
        auto* name = qobject_cast<QInputDialog*>(desk.dialog("castName"));
        name->setTextValue("Art");
        name->accept();
        desk.cast->editor().import({.files = {desk.picture("b.png", blue)}});
        desk.cast->editor().moveToCast({desk.at(1).id}, 2);
        QCOMPARE(desk.at(1, 2).name + desk.at(2, 2).name, "ba");
        desk.cast->showCast(1);
        desk.choose("delete-cast");
        QCOMPARE(desk.movie().settings().casts.at(0).name, "Art");
        QCOMPARE(desk.grid->tiles().at(1).member->name, "a");
    }

    void theListSortsAndIsRemembered()
    {
        Desk desk;
        desk.cast->editor().import({.files = {desk.picture("fly2.png", red), desk.picture("fly10.png", red)}});
        desk.choose("cast-list");
        auto* list = desk.findChild<views::MemberList*>();
        list->sortByColumn(views::MemberList::Name, Qt::DescendingOrder);
        Desk::drop({.members = {desk.at(2).id}}, desk.onStage({50, 50}));
        QCOMPARE(list->topLevelItem(0)->text(views::MemberList::Name), "fly10");
        QCOMPARE(list->topLevelItem(0)->text(views::MemberList::Uses), "1");
        QVERIFY(Desk().cast->showsList());
    }

    void findsUsesAndTheUnused()
    {
        Desk desk;
        desk.cast->editor().import({.files = {desk.picture("a.png", red), desk.picture("b.png", red)}});
        Desk::drop({.members = {desk.at(1).id}}, desk.inScore(2, 7));
        desk.choose("find-unused");
        QVERIFY(desk.document().selection().members == std::vector{desk.at(2).id});
        desk.document().setFrame(1);
        desk.document().select({.members = {desk.at(1).id}});
        desk.choose("find-in-score");
        desk.dialog("useList")->findChild<QListWidget*>()->setCurrentRow(0);
        QCOMPARE(desk.document().frame(), 7);
        QVERIFY(desk.document().selection().spans == std::vector{desk.movie().score().spanAt(2, 7)->id});
    }

    void namesakesSurviveSavingMovingAndLosingTheirSources()
    {
        Desk desk;
        const QStringList files{desk.picture("art/left/eye.png", red), desk.picture("art/right/eye.png", blue),
                                desk.picture("art/third/Eye.png", 0xff00ff00)};
        const QByteArray source = tests::contentsOf(files[0]);
        for (int index = 0; index < 3; ++index)
            Desk::drop({.files = {files[index]}}, desk.onStage({50 + 20 * index, 50}));
        QVERIFY(desk.files().saveTo(desk.folder.filePath("movie")));
        QCOMPARE(tests::contentsOf(files[0]), source);
        QVERIFY(QDir(desk.folder.filePath("art")).removeRecursively());
        QVERIFY(QDir(desk.folder.path()).rename("movie", "Animação 1"));
        QVERIFY(desk.files().open(desk.folder.filePath("Animação 1")));
        QCOMPARE(desk.shownAt({50, 50}), QColor(red));
        QCOMPARE(desk.shownAt({70, 50}), QColor(blue));
        QCOMPARE(desk.shownAt({90, 50}), QColor(0xff00ff00));
        QCOMPARE(desk.grid->tiles()[2].badge, "warning");
    }

    void linksReloadOnChangeRenameAndOpening()
    {
        Desk desk;
        const QString path = desk.picture("a.png", red);
        desk.cast->editor().import({.files = {path}}, views::ImportAs::Links);
        QVERIFY(desk.files().saveTo(desk.folder.filePath("a.footlight")));
        for (const QRgb color : {blue, 0xff00ff00}) {
            std::filesystem::rename(desk.picture("a.tmp", color).toStdU16String(), path.toStdU16String());
            QTRY_COMPARE(desk.colorAt(1), color);
        }
        QCOMPARE(desk.undoSteps(), 3);
        desk.folder.put("a.png", "half written");
        QTRY_COMPARE(desk.linkAt(1), State::Unreadable);
        desk.picture("a.png", blue);
        QTRY_COMPARE(desk.colorAt(1), blue);
        desk.document().history().setIndex(1);
        QCOMPARE(desk.colorAt(1), red);
        QCOMPARE(desk.linkAt(1), State::Followed);
        QVERIFY(desk.files().open(desk.folder.filePath("a.footlight")));
        QTRY_COMPARE(desk.colorAt(1), blue);
        QCOMPARE(desk.undoSteps(), 1);
    }

    void missingLinksAreNamedAndRelinkedTogether()
    {
        Desk desk;
        desk.cast->editor().import({.files = {desk.picture("old/a.png", red), desk.picture("old/b.png", red)}},
                                   views::ImportAs::Links);
        Desk::drop({.members = {desk.at(2).id}}, desk.onStage({50, 50}));
        QVERIFY(QDir(desk.folder.filePath("old")).removeRecursively());
        QTRY_COMPARE(desk.cast->links().membersIn(State::Missing).size(), 2U);
        QCOMPARE(desk.grid->tiles()[1].badge, "link-broken");
        QVERIFY(desk.grid->tiles()[1].toolTip.contains("b.png is missing"));
        QCOMPARE(desk.shownAt({50, 50}), QColor(red));
        desk.picture("Animação 1/b.png", blue);
        desk.cast->links().relink(desk.at(1).id, desk.picture("Animação 1/a.png", blue));
        QCOMPARE(desk.shownAt({50, 50}), QColor(blue));
        QCOMPARE(desk.undoSteps(), 3);
        desk.document().select({.members = {desk.at(2).id}});
        desk.choose("unlink");
        QVERIFY(desk.linkAt(1) == State::Followed && desk.linkAt(2) == State::Unlinked);
    }

    void aStrangersLinkWaitsToBeAllowed()
    {
        Desk desk;
        // Even to a file that this user has linked to in a movie of their own.
        desk.cast->editor().import({.files = {desk.picture("private.png", blue)}}, views::ImportAs::Links);
        movie::Member bait = desk.at(1);
        bait.as<movie::Bitmap>()->file
            = movie::File::of("media/a.png", tests::contentsOf(desk.picture("a.png", red)).toStdString());
        desk.document().reset(*desk.movie().withMember(bait));
        QCOMPARE(desk.linkAt(1), State::NotFollowed);
        desk.cast->links().allow({});
        QCOMPARE(desk.colorAt(1), red);
        desk.choose("allow-links");
        auto* question = qobject_cast<QMessageBox*>(desk.dialog("message"));
        QVERIFY(question->text().contains("private.png"));
        question->button(QMessageBox::Yes)->click();
        QTRY_COMPARE(desk.colorAt(1), blue);
    }
};

FOOTLIGHT_TEST(CastWindowTest)
#include "CastWindowTest.moc"
