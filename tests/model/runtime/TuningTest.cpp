#include "model/runtime/tuning/Tuning.h"
#include "model/format/MovieJson.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/FileNames.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class TuningTest : public QObject {
    Q_OBJECT

    static constexpr SpanId mover{1};
    static constexpr SpanId target{2};
    static constexpr movie::AttachmentRef attachment{mover, 0};

    media::MediaCache m_media;
    movie::Movie m_movie;
    MemberId m_script;
    MemberId m_box;
    std::unique_ptr<runtime::Simulation> m_run;
    std::size_t m_linesRead = 0;

    MemberId add(movie::Member member)
    {
        const movie::AddedMember added = *movie::addMember(m_movie, std::move(member));
        m_movie = added.movie;
        return added.id;
    }

    MemberId addBehavior(const std::string& source)
    {
        return add({.content = movie::Script{}, .script = movie::File::of("b.ls", source)});
    }

    /// A held frame with two boxes, of which the first has this behavior. One frame is played.
    void begin(const std::string& source, const Literal& value = {1})
    {
        m_movie = tests::scriptMovie("on exitFrame\n go the frame\nend");
        m_box = add({.name = "box", .content = movie::Shape{}});
        m_script = addBehavior(source);
        m_movie
            = *m_movie.withSpan({.id = mover, .keyframes = {{0, {m_box}}}, .behaviors = {{m_script, {{"p", value}}}}});
        m_movie = *m_movie.withSpan({.id = target, .channel = 2, .keyframes = {{0, {m_box}}}});
        m_run = std::make_unique<runtime::Simulation>(
            m_movie, m_media, runtime::SimulationOptions{.playback = {.collectsAtEverySafepoint = true}, .budget = 1});
        m_linesRead = 0;
        after(m_movie);
    }

    /// What the next frame prints once it has this edit.
    QString after(const Result<movie::Movie>& edited)
    {
        m_movie = *edited;
        runtime::tune(m_run->playback(), m_movie);
        if (!m_run->play(1))
            return QString::fromStdString(m_run->errors().back().message);
        QStringList lines;
        while (m_linesRead < m_run->output().size())
            lines.append(QString::fromStdString(m_run->output()[m_linesRead++].substr(3)));
        return lines.join(' ');
    }

    Result<movie::Movie> withValue(const Literal& value) const
    {
        const movie::Parameter parameter{"p", value};
        return movie::setParameters(m_movie, {&attachment, 1}, {&parameter, 1});
    }

private slots:
    void aParameterArrivesByTheNextFrameAndStateStays()
    {
        begin("property p, sum\non exitFrame me\n sum = sum + p\n put sum\nend\non parametersChanged me\n put "
              "#told\nend");
        QCOMPARE(after(withValue({10})), "#told 11");
        QCOMPARE(after(m_movie), "21");
    }

    void aScriptChangesUnderItsInstances()
    {
        begin("property p, sum\non exitFrame me\n sum = sum + p\nend");
        const std::string grown = "property a, b, c, d, sum, p, q\non exitFrame me\n put [sum, p, q, a]\nend\n"
                                  "on getPropertyDescriptionList\n return [#q: [#format: #integer, #default: 7]]\nend";
        QCOMPARE(after(movie::setScriptText(m_movie, m_script, grown)), "[1, 1, 7, <Void>]");
        QCOMPARE(after(movie::setScriptText(m_movie, m_script, "on exitFrame me\n put (\nend")), "[1, 1, 7, <Void>]");
        QCOMPARE(after(movie::setScriptText(m_movie, m_script, "property sum\non exitFrame me\n put sum\nend")), "1");
    }

    void movieScriptsAndChildObjectsChangeToo()
    {
        begin("on exitFrame me\n if the frameTempo = 10 then put shout()\nend");
        const MemberId parent
            = add({.name = "P",
                   .content = movie::Script{movie::ScriptType::Parent},
                   .script = movie::File::of("p.ls", "property n\non say me\n n = n + 1\n return n\nend")});
        m_movie = *m_movie.withSettings({.tempo = 10});
        after(movie::setScriptText(m_movie, {1},
                                   "global g\non exitFrame\n go the frame\nend\non shout\n if voidP(g) then g = "
                                   "new(script \"P\")\n return g.say()\nend"));
        QCOMPARE(after(m_movie), "1");
        QCOMPARE(after(movie::setScriptText(m_movie, parent, "property m, n\non say me\n return n + 100\nend")), "101");
    }

    void behaviorsComeAndGo()
    {
        begin("on exitFrame me\n put #first\nend\non endSprite me\n put #bye\nend");
        const MemberId second
            = addBehavior("on beginSprite me\n put me.spriteNum\nend\non exitFrame me\n put #second\nend");
        QCOMPARE(after(movie::attachToSpans(m_movie, {&mover, 1}, second)->movie), "1 #first #second");
        QCOMPARE(after(movie::reorderBehavior(m_movie, attachment, 1)), "#second #first");
        QCOMPARE(after(movie::detachBehavior(m_movie, {mover, 1})), "#bye #second");
    }

    void picturesAndPosesChangeButWhatScriptsSetStays()
    {
        begin("on exitFrame me\n sprite(1).locH = sprite(1).locH + 1\n put [sprite(1).loc, sprite(1).width]\nend");
        movie::Member wider = *m_movie.member(m_box);
        wider.content = movie::Shape{.size = {7, 7}};
        QCOMPARE(after(m_movie.withMember(wider)), "[point(2, 0), 7]");
        QCOMPARE(after(movie::offsetSprites(m_movie, {&mover, 1}, {0, 5})), "[point(3, 5), 7]");
        wider.slot.number = 40;
        QCOMPARE(after(m_movie.withMember(wider)), "[point(4, 5), 7]");
    }

    void aMemberThatAScriptMadeOutlivesANewOneInItsPlace()
    {
        begin("property m\non beginSprite me\n m = new(#field)\n m.text = \"mine\"\nend\non exitFrame me\n put "
              "[m.text, member(\"new\").type]\nend");
        add({.name = "new", .content = movie::Shape{}});
        QCOMPARE(after(m_movie), "[\"mine\", #shape]");
    }

    void aSpriteParameterFollowsItsSprite()
    {
        begin("property p\non exitFrame me\n put p\nend", {target});
        QCOMPARE(after(movie::moveSpans(m_movie, {&target, 1}, {.channels = 5})), "7");
        QCOMPARE(after(m_movie.withoutSpan(target)), "0");
        QCOMPARE(m_run->picture().items.size(), 1U);
    }

    void aSpriteParameterSurvivesSavingEvenWhenItsSpriteIsGone()
    {
        begin({}, {target});
        const auto reopened
            = [](const movie::Movie& movie) { return *format::readMovieJson(*storage::movieJsonFor(movie, {}), {}); };
        const movie::Movie moved = reopened(*movie::moveSpans(m_movie, {&target, 1}, {3, 20}));
        QCOMPARE(*moved.score().spanAt(1, 1)->behaviors[0].parameter("p"), Literal{moved.score().spanAt(5, 21)->id});
        QCOMPARE(*reopened(m_movie.withoutSpan(target)).score().spanAt(1, 1)->behaviors[0].parameter("p"),
                 Literal{lostSpan});
    }
};

FOOTLIGHT_TEST(TuningTest)
#include "TuningTest.moc"
