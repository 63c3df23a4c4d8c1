#include "model/runtime/tuning/Tuning.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class BindingsTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

private slots:
    void theRegPointOfAMemberThatWasJustDrawnOnCanBeRead()
    {
        const tests::Score score(1, "on startMovie\n m = new(#bitmap)\n m.image = image(20, 10, 32)\n"
                                    " m.image.setPixel(0, 0, rgb(1, 2, 3))\n put m.regPoint\nend");
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(1));
        QCOMPARE(run.output(), std::vector<std::string>{"-- point(10, 5)"});
    }

    void aFrameBeyondAnotherMovieIsItsLast()
    {
        runtime::Simulation run(tests::scriptMovie("on exitFrame\n go 50, \"Short\"\nend", 40), m_media,
                                {.playback = {.startFrame = 30},
                                 .openMovie = [](const std::string&) { return tests::scriptMovie({}, 10); }});
        QVERIFY(run.play(1));
        QCOMPARE(run.playback().frame(), 10);
    }

    void aPreviewComesBackToTheEditorsVersionAndIsTunedAgain()
    {
        const auto saying = [](const std::string& word) {
            return tests::scriptMovie("global away\non exitFrame\n put #" + word
                                      + "\n if away then return\n away = 1\n go 1, \"Other\"\nend");
        };
        const auto open = [&](const std::string& name) {
            return name == "Other" ? tests::scriptMovie("on exitFrame\n go 1, \"MAIN\"\nend") : saying("saved");
        };
        runtime::Simulation run(saying("unsaved"), m_media,
                                {.playback = {.movieName = "Main", .isPreview = true}, .openMovie = open});
        QVERIFY(run.play(3));
        runtime::tune(run.playback(), saying("edited"));
        QVERIFY(run.play(1));
        QCOMPARE(run.output(), (std::vector<std::string>{"-- #unsaved", "-- #unsaved", "-- #edited"}));
    }
};

FOOTLIGHT_TEST(BindingsTest)
#include "BindingsTest.moc"
