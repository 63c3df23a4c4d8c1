#include "model/media/MediaCache.h"
#include "model/movie/score/ClipEdits.h"
#include "model/movie/score/Rigs.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ClipsTest : public QObject {
    Q_OBJECT

    using Ending = movie::Marker::Ending;

    media::MediaCache m_media;

    static MemberId addBehavior(Score& score, const std::string& text)
    {
        const movie::AddedMember added
            = *movie::addMember(score.movie, {.content = movie::Script{}, .script = movie::File::of("b.ls", text)});
        score.movie = added.movie;
        return added.id;
    }

    /// Its part is as many pixels from the left as its frame: idle is 1–2, wave 3–5 and leads to idle, and fall 6–7.
    static movie::Clip actor(Score& score, const std::vector<movie::Attachment>& behaviors = {})
    {
        const MemberId box = score.add(movie::Shape{.size = {10, 10}});
        movie::Clip clip = movie::Clip::of(
            {{.end = 7, .name = "arm", .keyframes = {{0, {box, {1, 0}}}, {6, {box, {7, 0}}}}, .behaviors = behaviors}},
            {20, 10});
        (void)clip.score.setSettings(
            {.markers = {{1, "idle"}, {3, "wave", {}, Ending::Lead, "idle"}, {6, "fall", {}, Ending::Hold}}});
        return clip;
    }

    /// From its second frame, as the hold has drawn that by the time that the first is over.
    static QString framesShown(runtime::Simulation& run, int count)
    {
        QString frames;
        while (count-- > 0 && run.play(1))
            frames += QString::number(run.picture().items.at(0).parts.at(0).bounds().left);
        return frames;
    }

    static QString printed(const runtime::Simulation& run)
    {
        QStringList lines;
        for (const std::string& line : run.output())
            lines << QString::fromStdString(line.substr(3));
        for (const Diagnostic& error : run.errors())
            lines << QString::fromStdString(error.message);
        return lines.join(u' ');
    }

    static Score held() { return Score(1, "on exitFrame\n go the frame\nend"); }

private slots:
    void animationsLoopHoldAndLeadOn()
    {
        for (const auto& [animation, frames] :
             {std::pair{"", "21212121"}, {"wave", "45121212"}, {"fall", "77777777"}}) {
            for (const bool isLive : {false, true}) {
                Score score = held();
                const std::vector<movie::Attachment> behaviors(isLive ? 1 : 0,
                                                               {addBehavior(score, "on exitFrame me\nend")});
                score.place({.animation = animation}, score.add(actor(score, behaviors)));
                runtime::Simulation run(score.movie, m_media);
                QCOMPARE(framesShown(run, 8), frames);
            }
        }
    }

    void aClipThatFollowsThePlayheadStandsStillWithIt()
    {
        Score score = held();
        score.place({.followsPlayhead = true}, score.add(actor(score)));
        runtime::Simulation run(score.movie, m_media);
        QCOMPARE(framesShown(run, 3), "111");
    }

    void aBehaviorPlaysAnAnimationAndHearsItsEnd()
    {
        Score score = held();
        const MemberId waver = addBehavior(score, "on beginSprite me\n sprite(1).playAnimation(\"wave\")\nend\n"
                                                  "on animationEnded me, name\n put name\nend");
        score.place({.behaviors = {{waver}}}, score.add(actor(score)));
        runtime::Simulation run(score.movie, m_media);
        QCOMPARE(framesShown(run, 6), "451212");
        QCOMPARE(printed(run), R"("wave" "idle")");
    }

    void eachUseHasItsOwnPartsAndValues()
    {
        Score score = held();
        const MemberId speaker = addBehavior(
            score, "property pWord\non beginSprite me\n put [sprite(me.spriteNum).clipOwner, pWord]\nend");
        const MemberId clip = score.add(
            actor(score,
                  {{.script = speaker, .parameters = {{"pWord", {7}}}, .offers = {{"pWord", {std::string("Word")}}}}}));
        score.place({.channel = 1}, clip);
        score.place({.channel = 2, .chosen = {{"Word", {9}}}}, clip);
        runtime::Simulation run(score.movie, m_media);
        run.play(2);
        QCOMPARE(printed(run), "[1, 7] [2, 9]");
    }

    void aPartIsClickedWhereItsUseShowsIt()
    {
        Score score = held();
        const MemberId button = addBehavior(score, "on mouseDown me\n put sprite(me.spriteNum).clipOwner\nend");
        const MemberId clip = score.add(actor(score, {{button}}));
        score.place({.channel = 1, .keyframes = {{0, {.loc = {50, 50}}}}}, clip);
        score.place({.channel = 2, .keyframes = {{0, {.loc = {200, 50}, .rotation = 180, .scale = 400}}}}, clip);
        runtime::Simulation run(score.movie, m_media);
        run.schedule(*runtime::parseInputScript("2 move 215 50\n3 down\n4 up\n5 move 175 50\n6 down\n7 up\n"));
        run.play(8);
        QCOMPARE(printed(run), "2");
    }

    void aClipsSoundPlays()
    {
        Score score = held();
        const MemberId sound = score.add(levelSound(0, 1));
        score.place({}, score.add(movie::Clip::of({{.channel = sound1Channel, .end = 30, .keyframes = {{0, {sound}}}}},
                                                  {10, 10})));
        Listening listening(score.movie, m_media);
        listening.run.play(5);
        QCOMPARE(listening.level(), 25);
    }

    void aClipCannotContainItselfOrGoTooDeep()
    {
        Score score(1);
        MemberId inner = score.add(actor(score), "actor");
        const movie::Movie opened = *score.movie.opened({inner});
        QCOMPARE(movie::addSpans(opened, {movie::stillSprite({inner}, {2, 1})}).error().message,
                 "“actor” cannot contain itself.");
        for (int depth = 1; depth < movie::deepestClip; ++depth)
            inner = score.add(movie::Clip::of({movie::stillSprite({inner}, {1, 1})}, {20, 10}));
        const MemberId outer = score.add(movie::Clip{});
        QCOMPARE(movie::addSpans(*score.movie.opened({outer}), {movie::stillSprite({inner}, {1, 1})}).error().message,
                 "Clips can be at most 8 deep.");
    }

    void aHandFollowsItsArmInPlayAndInScrubbing()
    {
        Score score(11);
        const MemberId box = score.add(movie::Shape{.size = {10, 10}});
        score.place({.channel = 1,
                     .end = 11,
                     .keyframes = {{0, {.loc = {100, 100}}}, {10, {.loc = {100, 100}, .rotation = 90}}}},
                    box);
        score.place({.channel = 2, .end = 11, .keyframes = {{0, {.loc = {150, 100}}}}}, box);
        const SpanId arm = score.movie.score().spanAt(1, 1)->id;
        const SpanId hand = score.movie.score().spanAt(2, 1)->id;
        const movie::Movie rigged = *movie::setParent(score.movie, hand, arm, 1);
        QVERIFY(!movie::setParent(rigged, arm, hand, 1));
        runtime::Simulation run(rigged, m_media);
        run.play(11);
        QCOMPARE(run.picture().items.at(1).bounds(), (Rect{90, 150, 100, 160}));
        QCOMPARE(runtime::authoredPicture(rigged, m_media, 11).items.at(1).bounds(), (Rect{90, 150, 100, 160}));
    }
};

FOOTLIGHT_TEST(ClipsTest)

} // namespace footlight::tests

#include "ClipsTest.moc"
