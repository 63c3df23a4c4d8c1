#include "model/media/MediaCache.h"
#include "model/runtime/checks/Check.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class StorybookExampleTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    static constexpr Channel title = 4;
    static constexpr Channel film = 5;
    static constexpr Channel playButton = 8;
    static constexpr Channel seekTrack = 9;
    static constexpr Channel story = 12;
    static constexpr Channel heading = 13;

    static QString letteringShown(Rehearsal& run)
    {
        return QString::fromStdString(run.sprite(title).member->as<movie::Bitmap>()->file.path);
    }

    void press(Rehearsal& run, const char* button, int frames)
    {
        run.click(run.center(channelNamed(m_movie, button)));
        run.play(frames);
    }

    void openAtTheWoods(Rehearsal& run, bool isSpanish)
    {
        run.play();
        isSpanish ? press(run, "Language Switch", 0) : run.play();
        press(run, "Read Button", 12);
        press(run, "Next Button", 12);
    }

    movie::Movie m_movie;

private slots:
    void initTestCase() { m_movie = loadExample("storybook"); }

    void everyTextIsTranslatedAndFitsItsBox()
    {
        media::MediaCache media;
        QCOMPARE(listed(runtime::checkMovie(m_movie, &media)), "");
    }

    void itIsReadThrough_data()
    {
        QTest::addColumn<bool>("isSpanish");
        QTest::addColumn<QString>("lettering");
        QTest::addColumn<QStringList>("headings");
        QTest::addColumn<QString>("caption");
        QTest::newRow("English") << false << "media/Title.svg"
                                 << QStringList{"A tumble in the sky", "Who is there?", "The way home"}
                                 << "Up went the little star,";
        QTest::newRow("Spanish") << true << "media/Title in Spanish.svg"
                                 << QStringList{"Un tropezón en el cielo", "¿Quién anda ahí?", "De vuelta a casa"}
                                 << "Y la estrellita subió,";
    }
    void itIsReadThrough()
    {
        QFETCH(bool, isSpanish);
        QFETCH(QString, lettering);
        QFETCH(QStringList, headings);
        QFETCH(QString, caption);
        Rehearsal run(m_movie);
        run.play(70);
        if (isSpanish)
            press(run, "Language Switch", 1);
        QCOMPARE(run.frame(), 60);
        QCOMPARE(letteringShown(run), lettering);
        press(run, "Read Button", 100);
        QCOMPARE(run.frame(), 150);
        QCOMPARE(run.text(heading), headings[0]);
        press(run, "Next Button", 160);
        QCOMPARE(run.frame(), 300);
        QCOMPARE(run.text(heading), headings[1]);
        press(run, "Next Button", 45);
        QCOMPARE(run.frame(), 340);
        QCOMPARE(run.text(heading), headings[2]);
        QCOMPARE(run.text(channelNamed(m_movie, "Captions")), caption);

        // The link to the cover is the last line, which has to be scrolled to.
        constexpr Point link{110, 502};
        run.click(link);
        QCOMPARE(run.frame(), 340);
        run.send({{.kind = Kind::Move, .point = run.center(story)}, {.kind = Kind::Wheel, .pixelsDown = 400}});
        run.click(link);
        run.play(70);
        QCOMPARE(run.frame(), 60);
        QCOMPARE(letteringShown(run), lettering);
    }

    void onlyTheOwlSoundsDifferentInSpanish()
    {
        Rehearsal english(m_movie);
        Rehearsal spanish(m_movie);
        openAtTheWoods(english, false);
        openAtTheWoods(spanish, true);
        const auto difference = [&] {
            const double now = english.seconds() - 0.3;
            return soundDifference(english.heard(now), spanish.heard(now));
        };
        QCOMPARE(difference(), 0.0);
        english.play(45);
        spanish.play(45);
        QVERIFY(difference() > 0.01);
    }

    void theFilmObeysItsControlsAndBackTurnsOnePage()
    {
        Rehearsal run(m_movie);
        openAtTheWoods(run, false);
        press(run, "Next Button", 24);
        run.click(run.center(playButton));
        const int paused = run.sprite(film).elapsed;
        QVERIFY(paused > 20);
        run.play(10);
        QCOMPARE(run.sprite(film).elapsed, paused);
        run.click(run.center(seekTrack));
        run.play();
        QVERIFY(qAbs(run.sprite(film).elapsed - 108) <= 1);
        press(run, "Back Button", 1);
        QCOMPARE(run.text(heading), "Who is there?");
    }
};

FOOTLIGHT_TEST(StorybookExampleTest)

} // namespace footlight::tests

#include "StorybookExampleTest.moc"
