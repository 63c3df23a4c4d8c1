#include "model/publish/Destinations.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class DestinationsTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreFollowed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("taken");
        const QString levels = "Level 2,level 10";
        QTest::newRow("plain") << "go to frame 3 of movie \"HD:games:Cave.dir\"" << "Cave";
        QTest::newRow("address") << "gotoNetMovie \"http://example.com/Cave.dcr#Exit\"" << "Cave";
        QTest::newRow("sum") << "go to movie \"Level \" & (1 + 1)" << levels;
        QTest::newRow("global") << "global g\ng = 1\ng = g + 1\nplay movie the moviePath & \"Level\" && g & \".dir\""
                                << levels;
        QTest::newRow("local") << "n = \"Level \"\nput random(9) after n\n_movie.go(1, n)" << levels;
        QTest::newRow("handler") << "enter(4)\nend\non enter n\ngo(1, named(n))\nend\non named n\nreturn \"Level \" & n"
                                 << levels;
        QTest::newRow("message") << "sendSprite(1, #enter, 4)\nend\non enter me, n\ngo(1, \"Level \" & n)" << levels;
        QTest::newRow("list") << "rooms = [#cave]\nrooms.add(\"hall\")\ngo(1, string(rooms[random(2)]) & \" 2\")"
                              << "Hall 2";
        QTest::newRow("items") << "go(1, item random(2) of \"Cave,Hall 2\")" << "Cave,Hall 2";
        QTest::newRow("own name") << "go(1, the movieName & random(3))" << "Start2";
        QTest::newRow("number") << "go(1, string(the frame * 2))" << "7";
        QTest::newRow("half known") << "go(1, \"Level \" & getPref(\"next\"))" << levels + ",Level notes";
        QTest::newRow("way back") << "v = [#movie: the movieName]\ngo(1, v[#movie])" << "";
        QTest::newRow("not a movie") << "put \"Level \" & 2" << "";
        QTest::newRow("unknown") << "go(1, getPref(\"next\"))" << "?";
    }

    void namesAreFollowed()
    {
        QFETCH(QString, script);
        QFETCH(QString, taken);
        const publish::Destinations found
            = publish::destinationsOf(ScriptCase("on exitFrame\n" + script + "\nend").movie(), "Start");
        QStringList beside{"7", "Cave", "Hall 2", "Level 2", "level 10", "Level notes", "Private", "Start2"};
        beside.removeIf([&](const QString& name) { return !found.includes(name); });
        QCOMPARE(beside.join(',') + (found.unknown ? "?" : ""), taken);
    }
};

FOOTLIGHT_TEST(DestinationsTest)

} // namespace footlight::tests

#include "DestinationsTest.moc"
