#include "model/compose/TransitionTypes.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/CueEdits.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <algorithm>
#include <chrono>
#include <set>

using namespace footlight;

class InksExampleTest : public QObject {
    Q_OBJECT

    bool showsText(Frame frame, const std::string& words)
    {
        return std::ranges::any_of(runtime::authoredPicture(m_movie, m_media, frame).items, [&](const auto& item) {
            const movie::Member& member = *item.member;
            return member.as<movie::Text>() && member.as<movie::Text>()->text == words;
        });
    }

    movie::Movie m_movie;
    media::MediaCache m_media;

private slots:
    void initTestCase()
    {
        const auto loaded = storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/resources/examples/inks");
        QVERIFY2(loaded, loaded.error().message.c_str());
        m_movie = *loaded;
        QVERIFY(runtime::checkMovie(m_movie).empty());
        for (const movie::Member* member : m_movie.members())
            QCOMPARE(m_media.problem(*member).value_or("") + member->unknownKeys, "");
        for (const movie::Span* span : m_movie.score().spans())
            QCOMPARE(span->unknownKeys, "");
    }

    void showsEveryInkWithItsName()
    {
        const Frame frame = m_movie.score().markerNamed("Inks")->frame;
        const runtime::DisplayList picture = runtime::authoredPicture(m_movie, m_media, frame);
        for (const InkName& name : inkNames()) {
            const auto item = std::ranges::find_if(picture.items, [&](const runtime::DisplayItem& each) {
                return each.member->name == "Fish" && each.style.ink == name.ink;
            });
            QVERIFY2(item != picture.items.end() && showsText(frame, std::string(name.label)), name.key.data());
            QVERIFY(name.ink != Ink::Mask || item->mask);
        }
    }

    void toursEveryFamilyWithItsName()
    {
        std::set<compose::TransitionFamily> families;
        for (Frame frame = m_movie.score().markerNamed("Transitions")->frame; frame <= m_movie.score().lastFrame();
             ++frame) {
            if (const movie::Transition* transition = movie::transitionAt(m_movie, frame)) {
                const compose::TransitionType& type = compose::transitionType(transition->type);
                families.insert(type.family);
                QVERIFY2(showsText(frame, type.name()), type.title.data());
            }
        }
        for (const compose::TransitionType& type : compose::transitionTypes())
            QVERIFY2(families.contains(type.family), type.title.data());
    }

    void playsThroughAndLoops()
    {
        runtime::Simulation run(m_movie, m_media, {.playback = {.loops = false}});
        Frame furthest = 0;
        for (int count = 0; count < 5000 && run.playback().frame() >= furthest; ++count) {
            furthest = run.playback().frame();
            QVERIFY(run.play(1));
        }
        // The last frame is left for the first in the same step.
        QCOMPARE(furthest, m_movie.score().lastFrame() - 1);
        QCOMPARE(run.playback().frame(), 1);
        QVERIFY(run.warnings().empty());
        // On the movie's own clock: 25.4 seconds of waits, 18.6 of transitions, and at most 8.1 of frames.
        const double seconds = std::chrono::duration<double>(run.elapsed()).count();
        QVERIFY2(seconds > 50 && seconds < 53, QByteArray::number(seconds));
    }
};

FOOTLIGHT_TEST(InksExampleTest)
#include "InksExampleTest.moc"
