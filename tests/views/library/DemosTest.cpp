#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "views/library/DemoCard.h"
#include "views/library/LibraryView.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTest>

#include <set>

namespace footlight::tests {

class DemosTest : public QObject {
    Q_OBJECT

    /// All that a watcher is shown of the movie in one tick.
    struct Sight {
        std::vector<runtime::DisplayItem> items;
        Frame frame = 0;
        Cursor cursor = Cursor::Default;
        std::array<float, 2> levels{};

        bool operator==(const Sight&) const = default;
    };

    struct Showing {
        std::vector<Sight> sights;
        QString problem;
    };

    Showing watch(const views::DemoScene& scene)
    {
        views::Demo demo(scene, m_media);
        Showing showing;
        do {
            const runtime::Playback& playback = demo.playing().playback();
            showing.sights.push_back(
                {playback.picture().items, playback.frame(), playback.cursor(), demo.playing().levels()});
            for (runtime::DisplayItem& item : showing.sights.back().items)
                item.member = same(item.member);
        } while (demo.tick());
        showing.problem = QString::fromStdString(demo.playing().problem());
        return showing;
    }

    /// One pointer for equal members, so that two showings can be compared.
    std::shared_ptr<const movie::Member> same(const std::shared_ptr<const movie::Member>& member)
    {
        const auto found
            = std::ranges::find_if(m_seen, [&](const auto& each) { return each == member || *each == *member; });
        return found == m_seen.end() ? m_seen.emplace_back(member) : *found;
    }

    /// With FOOTLIGHT_DEMO_SHEETS naming a folder, each demo is saved there as a row of stills.
    void saveSheet(const views::DemoScene& scene, std::size_t ticks, const QString& name)
    {
        const QString folder = qEnvironmentVariable("FOOTLIGHT_DEMO_SHEETS");
        if (folder.isEmpty())
            return;
        constexpr int stills = 8;
        QImage sheet(stills * 122, 90, QImage::Format_RGB32);
        sheet.fill(Qt::black);
        QPainter painter(&sheet);
        views::Demo demo(scene, m_media);
        for (std::size_t tick = 0, still = 0; tick < ticks; ++tick, demo.tick()) {
            if (tick * stills >= still * ticks)
                demo.paint(painter, QRect(static_cast<int>(still++) * 122, 0, 120, 90));
        }
        QVERIFY(sheet.save(QDir(folder).filePath(name + ".png")));
    }

    Result<views::DemoScene> stage(const std::string& lingo)
    {
        return views::stageDemo(
            {.name = "Mine", .content = movie::Script{}, .script = movie::File::of("mine.ls", lingo)}, {}, m_media);
    }

    media::MediaCache m_media;
    std::vector<std::shared_ptr<const movie::Member>> m_seen;

private slots:
    void everyBehaviorShowsWhatItDoes_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("recipe");
        for (const views::LibraryItem& item : views::libraryItems()) {
            if (item.type == MemberType::Script)
                QTest::newRow(qPrintable(item.name)) << item.path << item.category + u'/' + item.name;
        }
    }

    void everyBehaviorShowsWhatItDoes()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, recipe);
        m_seen.clear();
        const movie::Member behavior = *media::importFile(path);
        Result<views::DemoScene> scene = views::stageDemo(behavior, recipe, m_media);
        QVERIFY2(scene, scene.error().message.c_str());
        const Showing showing = watch(*scene);
        saveSheet(*scene, showing.sights.size(), QString(recipe).replace(u'/', u'-'));
        QCOMPARE(showing.problem, "");
        QVERIFY2(std::ranges::count(showing.sights, showing.sights.front()) < std::ssize(showing.sights),
                 "Nothing changes.");

        movie::Member idle = *scene->movie.memberNamed(behavior.name);
        idle.script = movie::File::of("idle.ls", "");
        scene->movie = *scene->movie.withMember(idle);
        QVERIFY2(watch(*scene).sights != showing.sights, "It looks the same without the behavior.");
    }

    void everyRecipeIsForSomethingInTheLibrary()
    {
        QStringList keys = QJsonDocument::fromJson(contentsOf(":/demos.json")).object().keys();
        QVERIFY(!keys.isEmpty());
        for (const views::LibraryItem& item : views::libraryItems()) {
            keys.removeOne(item.name);
            keys.removeOne(item.category);
        }
        QCOMPARE(keys, QStringList());
    }

    void anUnknownBehaviorGetsThePropsAndKeysThatItAsksFor()
    {
        const Result<views::DemoScene> scene = stage(R"(property pKey, pFriend, pSound, pMarker
on isOKToAttach me, kind, channel
  return kind = #graphic and sprite(channel).member.type = #text
end
on getPropertyDescriptionList me
  return [#pKey: [#format: #key, #default: "j"], #pFriend: [#format: #sprite, #default: 0], \
    #pSound: [#format: #sound, #default: #none], #pMarker: [#format: #marker, #default: #loop]]
end
on exitFrame me
  if not keyPressed(pKey) then exit
  sound(3).play(pSound)
  if sprite(pFriend).member.name = "Sun" then go to frame pMarker
end)");
        QVERIFY2(scene, scene.error().message.c_str());
        const Showing showing = watch(*scene);
        QCOMPARE(showing.problem, "");
        QCOMPARE(showing.sights.front().items.front().member->type(), MemberType::Text);
        QCOMPARE(showing.sights.back().frame, scene->movie.score().markerNamed("Finish")->frame);
        QVERIFY(std::ranges::any_of(showing.sights, [](const Sight& sight) { return sight.levels[0] > 0; }));
    }

    void aFaultyBehaviorSaysWhatIsWrong()
    {
        QVERIFY(watch(*stage("on exitFrame me\nrepeat while TRUE\nend repeat\nend")).problem.contains("endless loop"));
        QVERIFY(watch(*stage("on exitFrame me\nexplode()\nend")).problem.contains("explode"));
        QVERIFY(!stage("on exitFrame me\nif then\nend"));
        QVERIFY(!stage("on isOKToAttach me\nreturn FALSE\nend"));
    }

    void pointingOrTheKeyboardShowsTheCard()
    {
        views::LibraryView library(m_media);
        library.resize(300, 500);
        library.show();
        QVERIFY(QTest::qWaitForWindowActive(&library));
        auto* grid = library.findChild<views::MemberGrid*>();
        const auto* card = library.findChild<views::DemoCard*>();
        library.findChild<QLineEdit*>()->setText("drag to");
        const QPoint second = grid->visualRect(grid->model()->index(1, 0)).center();
        QHoverEvent hover(QEvent::HoverMove, second, grid->viewport()->mapToGlobal(second), QPointF());
        QCursor::setPos(library.geometry().bottomRight() + QPoint(50, 50));
        QCoreApplication::processEvents();
        QCoreApplication::sendEvent(grid->viewport(), &hover);
        QVERIFY2(!QTest::qWaitFor([card] { return card->isVisible(); }, 600), "the pointer is elsewhere");

        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(grid->viewport(), &leave);
        QCursor::setPos(grid->viewport()->mapToGlobal(second));
        QCoreApplication::sendEvent(grid->viewport(), &hover);
        QTRY_VERIFY(card->isVisible());
        QCOMPARE(card->path(), grid->tiles()[1].libraryPath);
        QVERIFY(!card->findChild<QLabel*>("demoDescription")->text().isEmpty());

        grid->setCurrentIndex(grid->model()->index(1, 0));
        QTest::keyClick(grid, Qt::Key_Up);
        QCOMPARE(card->path(), grid->tiles()[0].libraryPath);
        QTest::keyClick(grid, Qt::Key_Escape);
        QVERIFY(!card->isVisible());
    }

    void scriptsAreReadOnlyWhenSeenOrSearched()
    {
        const views::LibraryView library(m_media);
        const auto* grid = library.findChild<views::MemberGrid*>();
        QVERIFY(std::ranges::none_of(grid->tiles(), [](const auto& tile) { return tile.member->script.has_value(); }));
        library.findChild<QLineEdit*>()->setText("hold on");
        QCOMPARE(grid->tiles().front().member->name, "Hold on Current Frame");
        library.findChild<QLineEdit*>()->setText("HARMLESS tongue");
        QCOMPARE(grid->tiles().size(), 1U);
        QCOMPARE(grid->tiles().front().member->name, "Catchable");
        library.findChild<QComboBox*>()->setCurrentText("Navigation");
        QVERIFY(grid->tiles().empty());
    }

    void everyCategoryHasItsOwnIcon()
    {
        std::set<QString> categories{"One of mine"};
        for (const views::LibraryItem& item : views::libraryItems())
            categories.insert(item.category);
        QList<QImage> seen;
        for (const QString& category : categories) {
            const QImage drawn = views::categoryIcon(category).pixmap(32).toImage();
            QVERIFY2(!seen.contains(drawn), qPrintable(category));
            seen.append(drawn);
        }
    }
};

FOOTLIGHT_TEST(DemosTest)

} // namespace footlight::tests

#include "DemosTest.moc"
