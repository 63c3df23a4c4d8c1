#include "views/player/Player.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "tests/support/ControlsScript.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"
#include "views/player/LinkQuestion.h"
#include "views/player/PlayerView.h"
#include "views/player/SoundAudition.h"

#include <QMessageBox>
#include <QSignalSpy>
#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace footlight;

class PlayerTest : public QObject {
    Q_OBJECT

    using State = player::Player::State;

    media::MediaCache m_media;
    std::unique_ptr<player::Player> m_player;
    QStringList m_lines;

private slots:
    void init()
    {
        m_lines.clear();
        m_player = std::make_unique<player::Player>(m_media);
        connect(m_player.get(), &player::Player::printed, this, [this](const QString& line) { m_lines.append(line); });
    }

    void stopWorksInsideEndlessLoops()
    {
        m_player->start(tests::scriptMovie("on startMovie\n put 1\n repeat while TRUE\n end repeat\nend\n"
                                           "on stopMovie\n put 2\n repeat while TRUE\n end repeat\nend"));
        QTRY_COMPARE(m_lines.size(), 1);
        m_player->stop();
        QCOMPARE(m_player->state(), State::Stopped);
        QCOMPARE(m_lines.join(' '), "-- 1 -- 2");
    }

    void stepPlaysOneFrame()
    {
        m_player->start(tests::scriptMovie({}, 5));
        for (Frame frame = 1; frame <= 3; ++frame) {
            m_player->step();
            QTRY_COMPARE(m_player->state(), State::Paused);
            QCOMPARE(m_player->frame(), frame);
        }
    }

    void aScriptErrorPausesAndACompileErrorStops()
    {
        const QSignalSpy failures(m_player.get(), &player::Player::failed);
        m_player->start(tests::scriptMovie("on prepareMovie\n noSuchHandler\nend"));
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(m_player->state(), State::Paused);
        m_player->start(tests::scriptMovie("on prepareMovie\n put (\nend"));
        QTRY_COMPARE(failures.size(), 2);
        QCOMPARE(m_player->state(), State::Stopped);
    }

    void anAlertHoldsTheMovie()
    {
        m_player->start(tests::scriptMovie("on startMovie\n alert \"Hi\"\n put 1\nend"));
        QTRY_COMPARE(m_player->state(), State::Paused);
        QVERIFY(m_lines.isEmpty());
        m_player->resume();
        QTRY_COMPARE(m_lines.size(), 1);
    }

    void aLinkNeedsAClickAndThenAnAnswer()
    {
        QSignalSpy links(m_player.get(), &player::Player::linked);
        m_player->start(tests::scriptMovie("on exitFrame\n gotoNetPage \"https://me:x@a.invalid/é\"\n put 1\nend"));
        player::PlayerView view(*m_player, m_media);
        QTRY_VERIFY(m_lines.size() > 2);
        QCOMPARE(links.size(), 0);
        QTest::mouseClick(&view, Qt::LeftButton);
        QTRY_COMPARE(m_player->state(), State::Paused);
        player::askToOpenLink(links.at(0).at(0).toString(), *m_player, &view);
        auto* question = view.findChild<QMessageBox*>("linkQuestion");
        QCOMPARE(question->informativeText(), "https://a.invalid/%C3%A9");
        question->done(QMessageBox::Cancel);
        m_lines.clear();
        QTRY_VERIFY(m_lines.size() > 2);
        QCOMPARE(links.size(), 1);
    }

    void aReceiverMayStopThePlayer()
    {
        connect(m_player.get(), &player::Player::printed, m_player.get(), &player::Player::stop);
        m_player->start(tests::scriptMovie("on exitFrame\n put 1\nend"));
        QTRY_COMPARE(m_player->state(), State::Stopped);
        QCOMPARE(m_lines.size(), 1);
    }

    void theViewGivesClicksInStageCoordinates()
    {
        m_player->start(tests::scriptMovie("on mouseUp\n put the mouseLoc\nend\non keyDown\n put the key\nend"));
        player::PlayerView view(*m_player, m_media);
        view.resize(420, 240);
        QTest::mouseClick(&view, Qt::LeftButton, {}, {60, 20});
        QTest::keyClick(&view, 'a');
        QTRY_COMPARE(m_lines.join(' '), "-- point(20, 40) -- \"a\"");
    }

    void twoFingersWorkTheStickAndAButtonTogether()
    {
        m_player->start(tests::scriptMovie(tests::controlsScript));
        player::PlayerView view(*m_player, m_media);
        view.resize(640, 480);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTRY_COMPARE(m_lines.join(' '), "-- [0, 0]");
        // The first touch brings them onto the screen.
        QTest::touchEvent(&view, screen.get()).press(0, {9, 9});
        QTest::touchEvent(&view, screen.get()).release(0, {9, 9});
        QTest::touchEvent(&view, screen.get()).press(0, {170, 374});
        QTRY_COMPARE(m_lines.last(), "-- [1, 0]");
        QTest::touchEvent(&view, screen.get()).stationary(0).press(1, {563, 374});
        QTRY_COMPARE(m_lines.last(), "-- [1, 1]");
        QTest::touchEvent(&view, screen.get()).release(0, {170, 374}).stationary(1);
        QTRY_COMPARE(m_lines.last(), "-- [0, 1]");
        QTest::touchEvent(&view, screen.get()).release(1, {563, 374});
        QTRY_COMPARE(m_lines.last(), "-- [0, 0]");
    }

    void aGamePadIsPluggedInAndPulledOutDuringPlay()
    {
        m_player->start(tests::scriptMovie(tests::controlsScript));
        QTRY_COMPARE(m_lines.join(' '), "-- [0, 0]");
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        QVERIFY2(pad, SDL_GetError());
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        QTRY_COMPARE(m_lines.last(), "-- [0, 1]");
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        QTRY_COMPARE(m_lines.last(), "-- [1, 1]");
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        QTRY_COMPARE(m_lines.last(), "-- [0, 0]");
    }

    void anAuditionEndsByItself()
    {
        player::SoundAudition audition(m_media);
        QVERIFY(!audition.play({}));
        QVERIFY(audition.play(*media::importFile(tests::everyFeaturePath() + "/media/beep.wav")));
        QVERIFY(audition.isPlaying());
        QTRY_VERIFY(!audition.isPlaying());
    }
};

FOOTLIGHT_TEST(PlayerTest)
#include "PlayerTest.moc"
