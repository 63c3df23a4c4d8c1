#include "tests/playback/Score.h"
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
};

FOOTLIGHT_TEST(BindingsTest)
#include "BindingsTest.moc"
