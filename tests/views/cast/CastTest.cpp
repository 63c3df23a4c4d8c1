#include "tests/support/Bench.h"
#include "tests/support/Suite.h"
#include "views/cast/CastView.h"
#include "views/cast/MemberGrid.h"
#include "views/common/LibraryItems.h"
#include "views/library/LibraryView.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;
using views::DragData;

class CastTest : public QObject {
    Q_OBJECT

    struct Scene : Bench {
        QString picture(const QString& name, const QColor& color) const
        {
            QImage image(4, 4, QImage::Format_RGB32);
            image.fill(color);
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            return image.save(folder.filePath(name)) ? folder.filePath(name) : QString();
        }
        void drop(const DragData& data) const
        {
            const std::unique_ptr<QMimeData> mime(data.toMimeData());
            QDragEnterEvent enter(QPoint(9, 60), Qt::CopyAction, mime.get(), Qt::LeftButton, {});
            QCoreApplication::sendEvent(cast, &enter);
            QDropEvent drop({9, 60}, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
            QCoreApplication::sendEvent(cast, &drop);
        }

        QTemporaryDir folder;
        views::CastView* cast = show(new views::CastView(document, media));
        views::MemberGrid* grid = find<views::MemberGrid>("castGrid");
    };

private slots:
    void importsInNumericOrderWithOneSummaryAndOneStep()
    {
        Scene scene;
        DragData data;
        for (int number = 100; number >= 1; --number) {
            data.files.append(scene.picture(QStringLiteral("fly%1.png").arg(number), Qt::red));
            if (number % 5 == 0)
                QVERIFY(QFile::resize(data.files.last(), 20));
        }
        const QSignalSpy failures(scene.cast, &views::CastView::importFailed);
        scene.drop(data);
        QCOMPARE(scene.movie().members().size(), 80U);
        QCOMPARE(scene.movie().memberAt({1, 2})->name, "fly2");
        QCOMPARE(scene.movie().memberAt({1, 80})->name, "fly99");
        QCOMPARE(failures.count(), 1);
        QCOMPARE(failures[0][0].toString().count(".png"), 20);
        QCOMPARE(scene.steps(), 1);
    }

    void namesakesKeepTheirPixelsAndAreFlagged()
    {
        Scene scene;
        scene.drop({.files = {scene.picture("left/eye.png", Qt::red), scene.picture("right/Eye.png", Qt::blue)}});
        QCOMPARE(scene.media.pixels(*scene.movie().memberAt({1, 1}))->at(0, 0), 0xffff0000);
        QCOMPARE(scene.media.pixels(*scene.movie().memberAt({1, 2}))->at(0, 0), 0xff0000ff);
        QCOMPARE(scene.grid->tiles()[1].badge, "warning");
    }

    void libraryItemIsCopiedOnceEvenIfRenamed()
    {
        Scene scene;
        const DragData item{.libraryItems = {views::libraryItems().front().path}};
        scene.drop(item);
        QTest::keyClick(scene.grid, Qt::Key_F2);
        Bench::type(scene.grid->findChild<QLineEdit*>(), "mine");
        scene.drop(item);
        QCOMPARE(scene.movie().members().size(), 1U);
        QVERIFY(scene.movie().memberNamed("mine"));
    }

    void deleteWarnsOfUsesAndUndoes()
    {
        Scene scene;
        const MemberId target = scene.addShape("<b>target");
        scene.attach(scene.addSprite(scene.addShape("box")), scene.addBehavior("Lash", ""),
                     {{"p", {Literal::List{{target}}}}});
        const movie::Movie before = scene.movie();
        scene.document.select({.members = {target}});
        QTest::keyClick(scene.grid, Qt::Key_Delete);
        QVERIFY(
            scene.find<QMessageBox>("deleteWarning")->text().contains("“<b>target” is needed by Lash in channel 1"));
        QVERIFY(scene.movie() == before);
        scene.find<QPushButton>("confirmDelete")->click();
        QVERIFY(!scene.movie().member(target));
        scene.document.undo();
        QVERIFY(scene.movie() == before);
    }

    void deletionsUndoAndRedoToTheSameMovies()
    {
        Scene scene;
        const MemberId box = scene.addShape("box");
        const MemberId script = scene.addBehavior("Lash", speedBehavior);
        scene.attach(scene.addSprite(box), script, {{"pSpeed", {2}}});
        const SpanId middle = scene.addSprite(box);
        scene.addSprite(box);
        const movie::Movie whole = scene.movie();
        scene.document.apply({}, whole.withoutSpan(middle));
        for (const MemberId member : {box, script}) {
            scene.document.select({.members = {member}});
            scene.cast->editor().deleteSelected();
            scene.find<QPushButton>("confirmDelete")->click();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        for (int round = 0; round < 5; ++round) {
            QVERIFY(scene.grid->tiles().empty());
            scene.document.history().setIndex(0);
            QVERIFY(scene.movie() == whole);
            QCOMPARE(scene.grid->tiles().at(1).member->id, script);
            scene.document.history().setIndex(3);
        }
    }

    void pressingAMemberKeepsSpritesSelectedUntilRelease()
    {
        Scene scene;
        const MemberId box = scene.addShape("box");
        scene.document.select({.spans = {scene.addSprite(box)}});
        QTest::mousePress(scene.grid->viewport(), Qt::LeftButton, {}, {30, 30});
        QCOMPARE(scene.document.selection().spans.size(), 1U);
        QTest::mouseRelease(scene.grid->viewport(), Qt::LeftButton, {}, {30, 30});
        QVERIFY(scene.document.selection() == views::Selection{.members = {box}});
    }

    void filtersAndMakesScripts()
    {
        Scene scene;
        scene.addShape("box");
        scene.cast->editor().addScript(movie::ScriptType::Movie);
        scene.cast->editor().addScript(movie::ScriptType::Movie);
        QVERIFY(scene.movie().memberNamed("New Movie Script 2")->isScript(movie::ScriptType::Movie));
        scene.find<QLineEdit>("castFilter")->setText("BO");
        QCOMPARE(scene.grid->tiles().size(), 1U);
    }

    void libraryFindsDescribesAndOffersByKeyboard()
    {
        Bench bench;
        auto* library = bench.show(new views::LibraryView(bench.media));
        auto* grid = bench.find<views::MemberGrid>("libraryGrid");
        QCOMPARE(grid->tiles().size(), views::libraryItems().size());
        DragData used;
        connect(library, &views::LibraryView::useRequested, this, [&](const DragData& data) { used = data; });
        Bench::enter(bench.find("librarySearch"), "lash tongue");
        QVERIFY(bench.find<QLabel>("libraryDescription")->text().contains("tongue", Qt::CaseInsensitive));
        QTest::keyClick(grid, Qt::Key_Return);
        QVERIFY(used.libraryItems.value(0).endsWith("/Tongue Lash.ls"));
        QVERIFY(views::dragKinds({}, used) == std::vector{views::DragKind::Behavior});
    }
};

FOOTLIGHT_TEST(CastTest)
#include "CastTest.moc"
