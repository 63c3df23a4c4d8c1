#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "model/runtime/trace/Tracer.h"
#include "tests/support/Suite.h"
#include "tests/support/TracedMovie.h"

#include <QTest>

namespace footlight::tests {

class TraceTest : public QObject {
    Q_OBJECT

    using Kind = runtime::TraceEntry::Kind;

    media::MediaCache m_media;
    TracedMovie m_set;
    int m_clockReadings = 0;
    /// Each reading of its clock takes a nanosecond.
    runtime::Tracer m_tracer{runtime::Profile([this] { return runtime::Profile::Duration(++m_clockReadings); })};
    std::unique_ptr<runtime::Simulation> m_run;

    void start(int budget = 1)
    {
        m_run
            = std::make_unique<runtime::Simulation>(m_set.movie, m_media, runtime::SimulationOptions{.budget = budget});
        m_tracer.restart();
        m_run->playback().setObserver(&m_tracer);
        m_run->play(1);
    }

    /// All that the trace says of one click.
    QString click(Point point)
    {
        m_tracer.log().clear();
        m_run->click(point);
        m_run->play(1);
        return told(Kind::Input);
    }

    QString told(Kind kind)
    {
        QStringList lines;
        for (const auto& [number, entry] : m_tracer.log().entries()) {
            for (const runtime::TraceRow& row : entry.kind == kind ? entry.rows : std::vector<runtime::TraceRow>()) {
                lines << QString(row.depth, ' ') + QString::fromStdString((row.depth == 0 ? entry.summary() : row).text)
                             + (row.depth == 0 && entry.count > 1 ? QStringLiteral(" ×%1").arg(entry.count) : "");
            }
        }
        return lines.join('\n');
    }

private slots:
    void init() { m_set = {}; }

    void aMessageToAnEmptyChannelIsNamed()
    {
        const MemberId script
            = m_set.addScript("Click", "on mouseDown\n\n sendSprite(6, #tongueLash)\nend", movie::ScriptType::Movie);
        start();
        QCOMPARE(click({9, 8}), "Click at 9, 8 hit no sprite · tongueLash was sent to channel 6, which is empty\n"
                                " mouseDown went to the frame and the movie\n"
                                "  The movie script “Click” ran mouseDown\n"
                                "   tongueLash was sent to channel 6, which is empty\n"
                                " mouseUp went to the frame and the movie, which have no handler for it");
        const runtime::TraceRow& missed = m_tracer.log().entries().begin()->second.rows[3];
        QVERIFY(missed.script == script);
        QCOMPARE(missed.line, 3);
    }

    void aClickPassesThroughToTheSpriteThatTakesIt()
    {
        m_set.addSprite("Button", 1, {0, 0},
                        {m_set.addScript("First", "on mouseDown\n pass\nend\non mouseUp\n sendSprite(2, #ring)\nend"),
                         m_set.addScript("Second", "on mouseUp\n stopEvent\nend"),
                         m_set.addScript("Third", "on mouseUp\nend")});
        m_set.addSprite("Glass", 2, {20, 20}, {m_set.addScript("Bell", "on ring\nend")});
        start();
        QCOMPARE(click({30, 30}), "Click at 30, 30 went to “Button” (channel 1)\n"
                                  " It passed through “Glass” (channel 2), which has no mouse handler\n"
                                  " mouseDown went to “Button” (channel 1)\n"
                                  "  “First” on “Button” (channel 1) ran mouseDown and passed it on\n"
                                  " mouseUp went to “Button” (channel 1)\n"
                                  "  “First” on “Button” (channel 1) ran mouseUp\n"
                                  "   ring was sent to “Glass” (channel 2)\n"
                                  "    “Bell” on “Glass” (channel 2) ran ring, and it went no further\n"
                                  "  “Second” on “Button” (channel 1) ran mouseUp and stopped it with stopEvent");
        QCOMPARE(click({60, 60}).section('\n', 0, 0),
                 "Click at 60, 60 passed through “Glass” (channel 2) · no handler ran");
    }

    void aHeldKeyIsOneEntry()
    {
        m_set.addScript("Keys", "on keyUp\nend", movie::ScriptType::Movie);
        start();
        for (int repeat = 0; repeat < 3; ++repeat)
            m_run->send({.kind = runtime::InputEvent::Kind::KeyDown, .key = runtime::keys::left});
        m_run->send({.kind = runtime::InputEvent::Kind::KeyUp, .key = runtime::keys::left});
        m_run->play(1);
        QCOMPARE(told(Kind::Input), "Key “left”\n"
                                    " keyDown went to the frame and the movie, which have no handler for it\n"
                                    " keyUp went to the frame and the movie\n"
                                    "  The movie script “Keys” ran keyUp");
    }

    void anErrorLiesBeneathItsCause()
    {
        m_set.addSprite("Bomb", 1, {0, 0}, {m_set.addScript("Blow", "on mouseDown\n explode()\nend")});
        start();
        const QStringList lines = click({5, 5}).split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[2], "  “Blow” on “Bomb” (channel 1) ran mouseDown, but did not finish");
        QVERIFY(lines[3].contains("explode") && lines[0].endsWith(lines[3].trimmed()));
    }

    void repeatsAreFolded()
    {
        const MemberId script = m_set.addScript("Mover", "on exitFrame me\n sendSprite(me.spriteNum, #moveBy)\nend");
        m_set.addSprite("Apple", 1, {0, 0}, {script});
        m_set.addSprite("Pear", 2, {0, 0}, {script});
        start();
        m_run->play(4);
        click({99, 99});
        m_run->play(9);
        QCOMPARE(told(Kind::Message), "moveBy was sent to “Apple” (channel 1), which has no handler for it · from "
                                      "“Mover” · likewise for other sprites ×20");
    }

    void aFloodIsBoundedAndKeepsTheClicks()
    {
        m_set.addScript("Flood",
                        "global n\non exitFrame\n repeat with i = 1 to 200\n n = n + 1\n"
                        "  sendAllSprites(symbol(\"m\" & n))\n end repeat\nend\n"
                        "on mouseDown\n repeat with i = 1 to 5000\n sendAllSprites(#again)\n end repeat\nend",
                        movie::ScriptType::Movie);
        start(1000);
        const QString clicked = click({1, 1});
        QVERIFY(clicked.contains("There was more"));
        QCOMPARE(clicked.count('\n'), runtime::TraceLog::mostRows + 2);
        m_run->play(5);
        QCOMPARE(told(Kind::Input), clicked);
        QCOMPARE(told(Kind::Message).count('\n') + 1, runtime::TraceLog::mostEntriesOfAKind);
    }

    void theProfileCountsOnlyWhileItIsOn()
    {
        const MemberId sender
            = m_set.addScript("Sender", "on exitFrame\n sendSprite(2, #work)\n sendSprite(2, #work)\nend");
        const MemberId worker = m_set.addScript("Worker", "on work\nend");
        m_set.addSprite("One", 1, {0, 0}, {sender});
        m_set.addSprite("Two", 2, {0, 0}, {worker});
        start();
        QCOMPARE(m_clockReadings, 0);
        m_tracer.profile().setOn(true);
        m_run->play(3);
        m_tracer.profile().setOn(false);
        m_run->play(3);
        const auto& scripts = m_tracer.profile().scripts();
        QCOMPARE(m_tracer.profile().frames(), 3U);
        QCOMPARE(scripts.at({"Sender", sender}).at("exitFrame").calls, 3U);
        QCOMPARE(scripts.at({"Worker", worker}).at("work").calls, 6U);
        QVERIFY(scripts.at({"Worker", worker}).at("work").time.count() > 0);
    }

    void aHandlerIsNotChargedForMessagesOrPauses()
    {
        runtime::Profile::Duration now{};
        runtime::Profile profile([&now] { return now; });
        const auto spend = [&now](int nanoseconds) { now += runtime::Profile::Duration(nanoseconds); };
        profile.setRunning(true);
        profile.enter(1, "Outer", {1}, "mouseUp");
        spend(1);
        profile.enter(3, "Inner", {2}, "ring");
        spend(20);
        profile.setRunning(false);
        spend(9000);
        profile.setRunning(true);
        profile.leave(3);
        spend(300);
        profile.leave(1);
        QCOMPARE(profile.scripts().at({"Outer", {1}}).at("mouseUp").time.count(), 301);
        QCOMPARE(profile.scripts().at({"Inner", {2}}).at("ring").time.count(), 20);
    }
};

FOOTLIGHT_TEST(TraceTest)

} // namespace footlight::tests

#include "TraceTest.moc"
