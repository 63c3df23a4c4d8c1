#include "model/runtime/driver/Driver.h"

#include "tests/core/NoMedia.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Pacing, on a clock that the test moves.
class DriverTest : public QObject {
    Q_OBJECT

    using Driver = runtime::Driver;
    using Time = runtime::Time;

    /// Each look at it takes a microsecond.
    struct SlowClock : runtime::LiveHost {
        Time realTime() const override { return ++time; }
        mutable Time time{};
    };

    struct Drive {
        explicit Drive(const std::string& script)
            : driver(host, std::make_shared<runtime::Playback>(twoSprites(script), *host, media))
        {
            host->setRunning(true);
        }

        void playFor(Time length)
        {
            for (const Time end = host->time + length; host->time < end; host->time += driver.endTurn().rest) {
                ++turns;
                driver.beginTurn();
                for (auto told = driver.next(); !told.empty(); told = driver.next())
                    events.insert(events.end(), told.begin(), told.end());
            }
        }

        int drawings(bool ofFrames) const
        {
            return static_cast<int>(std::ranges::count_if(events, [&](const Driver::Event& event) {
                const auto* drew = std::get_if<Driver::Drew>(&event);
                return drew && drew->isFrame == ofFrames;
            }));
        }

        NoMedia media;
        std::shared_ptr<SlowClock> host = std::make_shared<SlowClock>();
        Driver driver;
        std::vector<Driver::Event> events;
        int turns = 0;
    };

    static movie::Movie twoSprites(const std::string& script)
    {
        Score score(1, script);
        const MemberId box = score.add(movie::Shape{});
        score.place({.channel = 1}, box);
        score.place({.channel = 2}, box);
        return score.movie;
    }

    static constexpr std::chrono::milliseconds nearlyASecond{990};

private slots:
    void framesComeAtTheTempo()
    {
        Drive drive("on exitFrame\n go the frame\nend");
        drive.playFor(nearlyASecond);
        QCOMPARE(drive.drawings(true), 30);
    }

    void aLoopOfUpdatesIsHeldToSixtyASecond()
    {
        Drive drive("on exitFrame\n repeat while TRUE\n sprite(1).locH = sprite(1).locH + 1\n updateStage\n"
                    " end repeat\nend");
        drive.playFor(nearlyASecond);
        QVERIFY2(std::abs(drive.drawings(false) - 60) <= 2, qPrintable(QString::number(drive.drawings(false))));
    }

    void anUpdateForEachSpriteSlowsNothing()
    {
        Drive drive("on exitFrame\n repeat with n = 1 to 2\n sprite(n).locH = sprite(n).locH + 1\n updateStage\n"
                    " end repeat\n go the frame\nend");
        drive.playFor(nearlyASecond);
        QCOMPARE(drive.drawings(true), 30);
        QVERIFY(drive.drawings(false) >= 58);
    }

    void anEndlessLoopGivesItsTurnsBack()
    {
        Drive drive("on prepareMovie\n repeat while TRUE\n end repeat\nend\non stopMovie\n put 7\nend");
        drive.playFor(std::chrono::milliseconds(20));
        QCOMPARE(drive.turns, 3);
        drive.driver.stop();
        const std::vector<runtime::LiveHost::Message> said = drive.host->takeMessages();
        QCOMPARE(said.size(), 1U);
        QCOMPARE(std::get<std::string>(said.front()), "-- 7");
    }

    void whatIsPrintedComesBeforeTheErrorThatFollows()
    {
        Drive drive("on prepareMovie\n put 1\n put [].getAt(3)\nend");
        drive.playFor(Time(1));
        QCOMPARE(drive.events.size(), 2U);
        QVERIFY(std::holds_alternative<runtime::LiveHost::Message>(drive.events[0]));
        QCOMPARE(std::get<Driver::Failed>(drive.events[1]).errors.front().line, 3);
    }
};

FOOTLIGHT_TEST(DriverTest)

} // namespace footlight::tests

#include "DriverTest.moc"
