#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/probe/Probe.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/support/RuleScene.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

namespace footlight::tests {

namespace {

/// A rule is played for twelve frames. Then `question` is asked in Lingo, and `answer` is all that the movie printed.
struct PhraseCase {
    builder::Rule rule;
    const char* question;
    const char* answer;
    const char* input = "";
    const char* everyFrame = ""; ///< Lingo for the basket to run, with `n` counting frames.
};

std::vector<PhraseCase> eventCases(const RuleScene& scene)
{
    const auto counted = [](builder::Step event, const char* count, const char* input, const char* everyFrame = "") {
        return PhraseCase{{std::move(event), {stepOf("addVariable")}}, "gCounter + 0", count, input, everyFrame};
    };
    const char* const press = "1 move 110 110\n2 down\n";
    const char* const clicks = "1 move 110 110\n2 down\n3 up\n4 move 5 5\n5 down\n6 up\n";
    const char* const rightClicks = "1 move 110 110\n2 rightdown\n3 rightup\n4 rightdown\n";
    const char* const passes = "2 move 110 110\n5 move 5 5\n10 move 110 110\n";
    const char* const keys = "2 keydown a\n3 keydown a\n5 keyup a\n6 keydown left\n7 keyup left\n8 keydown up\n";
    return {
        counted(stepOf("mouseUp"), "1", clicks),
        counted(stepOf("mouseUp"), "0", press),
        counted(stepOf("mouseDown"), "1", press),
        counted(stepOf("stageMouseDown"), "2", clicks),
        counted(stepOf("rightMouseUp"), "1", rightClicks),
        counted(stepOf("rightMouseDown"), "2", rightClicks),
        counted(stepOf("mouseEnter"), "2", passes),
        counted(stepOf("mouseLeave"), "1", passes),
        counted(stepOf("mouseWithin"), "6", passes),
        counted(stepOf("keyDown", {words("a")}), "1", keys),
        counted(stepOf("keyHeld", {words("a")}), "3", keys),
        counted(stepOf("keyUp", {words("left")}), "1", keys),
        counted(stepOf("controlDown", {words("Left")}), "2", keys),
        counted(stepOf("controlHeld", {words("Left")}), "4", keys),
        counted(stepOf("stageKeyDown"), "4", keys),
        counted(stepOf("stageKeyUp"), "2", keys),
        counted(stepOf("touch", {{scene.basket}}), "2", "", "sprite(2).locH = 110 + 200 * (n = 5)"),
        counted(stepOf("touch", {{scene.basket}}), "2", "", "if n = 2 or n = 4 then cloneSprite(2, point(110, 110))"),
        counted(stepOf("touch"), "0", ""),
        counted(stepOf("every", {{0.11}}), "3", ""),
        counted(stepOf("scoreChanged"), "1", "", "if n = 2 then sendAllSprites(#scoreChanged, 5)"),
        counted(stepOf("livesChanged"), "1", "", "if n = 2 then sendAllSprites(#livesChanged, 5)"),
        counted(stepOf("resetGame"), "1", "", "if n = 2 then sendAllSprites(#resetGame)"),
        counted(stepOf("message", {words("2 big bangs!")}), "1", "", "if n = 2 then sendSprite(1, #_2BigBangs)"),
        counted(stepOf("animationEnded"), "1", "",
                "if n = 1 then sprite(1).member = \"Waver\"\nif n = 2 then sprite(1).playAnimation(\"wave\")"),
        counted(stepOf("chosenAnimationEnded", {words("wave")}), "1", "",
                "if n = 1 then sprite(1).member = \"Waver\"\nif n = 2 then sprite(1).playAnimation(\"wave\")"),
        counted(stepOf("languageChanged"), "1", "", "if n > 2 then the language = \"Dansk\""),
        counted(stepOf("beginSprite"), "1", ""),
        {{stepOf("endSprite"), {stepOf("lingo", {words("put #over")})}}, "#playing", "#playing #over"},
        counted(stepOf("prepareFrame"), "12", ""),
        counted(stepOf("enterFrame"), "12", ""),
        counted(stepOf("exitFrame"), "12", ""),
    };
}

/// Each counts the frames in which the condition held. The basket acts after the bomb.
std::vector<PhraseCase> conditionCases(const RuleScene& scene)
{
    const auto counted
        = [](builder::Step condition, const char* count, const char* everyFrame, const char* input = "") {
              return PhraseCase{{stepOf("exitFrame"), {std::move(condition), stepOf("addVariable")}},
                                "gCounter + 0",
                                count,
                                input,
                                everyFrame};
          };
    const std::vector<Literal> four{words("my other"), {4}};
    return {
        counted(stepOf("livesAtMost"), "7", "gLives = 5 - n"),
        counted(stepOf("livesAbove"), "5", "gLives = 5 - n"),
        counted(stepOf("scoreAtLeast"), "2", "gScore = n"),
        counted(stepOf("scoreBelow"), "10", "gScore = n"),
        counted(stepOf("equals", four), "1", "gMyOther = n"),
        counted(stepOf("equals", {words("my other"), {0}}), "12", ""),
        counted(stepOf("differs", four), "11", "gMyOther = n"),
        counted(stepOf("atLeast", four), "8", "gMyOther = n"),
        counted(stepOf("below", four), "4", "gMyOther = n"),
        counted(stepOf("above", four), "7", "gMyOther = n"),
        counted(stepOf("atMost", four), "5", "gMyOther = n"),
        counted(stepOf("isYes", {words("my other")}), "2", "gMyOther = n > 9"),
        counted(stepOf("isLanguage"), "4", "if n = 4 then the language = \"Dansk\""),
        counted(stepOf("isMouseHeld"), "2", "", "3 down\n5 up\n"),
        counted(stepOf("chance", {{0}}), "0", ""),
        counted(stepOf("chance", {{100}}), "12", ""),
        {{stepOf("exitFrame"), {stepOf("chance"), stepOf("addVariable")}}, "gCounter > 1 and gCounter < 11", "1"},
        counted(stepOf("isTouching", {{scene.basket}}), "3", "if n = 9 then sprite(2).locH = 110"),
        counted(stepOf("isKeyHeld"), "2", "", "3 keydown space\n5 keyup space\n"),
        counted(stepOf("isAnimating", {words("wave")}), "3",
                "if n = 1 then sprite(1).member = \"Waver\"\nif n = 9 then sprite(1).playAnimation(\"wave\")"),
        counted(stepOf("isShown"), "9", "if n = 9 then sprite(1).visible = FALSE"),
        counted(stepOf("isHidden"), "3", "if n = 9 then sprite(1).visible = FALSE"),
    };
}

/// Each is done once, in the second frame.
std::vector<PhraseCase> actionCases(const RuleScene& scene)
{
    const auto once = [](std::vector<builder::Step> steps, const char* question, const char* answer,
                         const char* input = "", const char* everyFrame = "if n = 2 then sendSprite(1, #myMessage)") {
        return PhraseCase{{stepOf("message"), std::move(steps)}, question, answer, input, everyFrame};
    };
    const Literal ping{Literal::Symbol{"ping"}};
    const builder::Step tellTime = stepOf("lingo", {words("put the milliseconds / 100")});
    return {
        once({stepOf("goMarker", {words("Over")})}, "the frame", "10"),
        once({stepOf("goMarker")}, "the frame", "10"),
        once({stepOf("goFrame", {{8}})}, "the frame", "10"),
        once({stepOf("goMovie", {words("Sequel")})}, "0", "#sequel"),
        {{stepOf("exitFrame"), {stepOf("hold")}}, "the frame", "5", "", "if n = 1 then go to frame 5"},
        once({stepOf("waitClick"), stepOf("lingo", {words("put the mouseDown")})}, "0", "1 0", "8 down\n9 up\n"),
        once({stepOf("waitKey"), stepOf("lingo", {words("put the keyPressed")})}, "0", "\"a\" 0",
             "8 keydown a\n9 keyup a\n"),
        once({stepOf("waitTime", {{0.5}}), tellTime}, "0", "5 0"),
        once({stepOf("sound", {{scene.sound}}), stepOf("lingo", {words("put soundBusy(8)")})}, "0", "1 0"),
        once({stepOf("sound")}, "soundBusy(8)", "0"),
        once({stepOf("soundFile", {words("boing.wav")}), stepOf("lingo", {words("put soundBusy(8)")})}, "0", "1 0"),
        once({stepOf("beep")}, "0", "0"),
        once({stepOf("volume", {{3}})}, "the soundLevel", "3"),
        once({stepOf("animate", {words("wave")})}, "sprite(1).animation", "\"wave\"", "",
             "if n = 1 then sprite(1).member = \"Waver\"\nif n = 2 then sendSprite(1, #myMessage)"),
        once({stepOf("hide")}, "sprite(1).visible", "0"),
        once({stepOf("hide"), stepOf("show")}, "sprite(1).visible", "1"),
        once({stepOf("moveBy", {{PointF{5, -7}}})}, "sprite(1).loc", "point(105, 93)"),
        once({stepOf("moveTo")}, "sprite(1).loc", "point(320, 240)"),
        once({stepOf("moveTo"), stepOf("moveHome")}, "sprite(1).loc", "point(100, 100)"),
        once({stepOf("member", {{scene.basketShape}})}, "sprite(1).member.name", "\"Basket\""),
        once({stepOf("ink", {{36}})}, "sprite(1).ink", "36"),
        once({stepOf("rotation", {{10}}), stepOf("turn", {{2.5}})}, "asText(sprite(1).rotation)", "\"12.5\""),
        once({stepOf("opacity")}, "sprite(1).blend", "50"),
        once({stepOf("width", {{7}}), stepOf("height", {{9}})}, "sprite(1).rect", "rect(100, 100, 107, 109)"),
        once({stepOf("takeVariable")}, "gCounter", "-1"),
        once({stepOf("flipVariable")}, "gCounter", "1"),
        once({stepOf("respawn")}, "0", "[#respawn, 1] 0"),
        once({stepOf("clone", {{scene.basket}})}, "sprite(sprite(2).clones[1]).loc", "point(100, 100)"),
        once({stepOf("remove")}, "sprite(1).visible", "0"),
        once({stepOf("remove")}, "[sprite(1).visible, sprite(1).clones]", "[1, []]", "",
             "if n = 2 then sendSprite(cloneSprite(1), #myMessage)"),
        once({stepOf("addScore", {{5}}), stepOf("addScore", {{-2}})}, "gScore", "[#score, 5] [#score, 3] 3"),
        once({stepOf("setScore", {{7}})}, "gScore", "[#score, 7] 7"),
        once({stepOf("loseLives"), stepOf("loseLives", {{9}})}, "gLives", "[#lives, 2] [#lives, 0] 0"),
        once({stepOf("gainLives")}, "gLives", "[#lives, 4] 4"),
        once({stepOf("setLives", {{9}})}, "gLives", "[#lives, 9] 9"),
        once({stepOf("setVariable", {words("counter"), {-4}}), stepOf("addVariable")}, "gCounter", "-3"),
        once({stepOf("addVariable"), stepOf("showVariable", {words("counter"), {scene.text}})}, "member(\"Sign\").text",
             "\"1\""),
        once({stepOf("setText", {{scene.text}, words("a \"b\"\n-- c\\")})},
             "member(\"Sign\").text = \"a \" & QUOTE & \"b\" & QUOTE & RETURN & \"-- c\\\"", "1"),
        once({stepOf("language", {words("Dansk")})}, "translate(\"Hello\")", "\"Hej\""),
        once({stepOf("tempo", {{12}})}, "the frameTempo", "12"),
        once({stepOf("transition"), stepOf("goMarker"), tellTime}, "the frame", "10 10"),
        once({stepOf("cursor")}, "0", "0"),
        once({stepOf("cursor"), stepOf("restoreCursor")}, "0", "0"),
        once({stepOf("sendAll", {ping})}, "0", "[#ping, 1] [#ping, 2] 0"),
        once({stepOf("sendAll", {{}})}, "0", "0"),
        once({stepOf("sendTo", {ping, {scene.basket}})}, "0", "[#ping, 2] 0"),
        once({stepOf("sendSelf", {ping})}, "0", "[#ping, 1] 0"),
        {{stepOf("touch", {{scene.basket}}), {stepOf("sendTouched", {ping})}},
         "0",
         "[#ping, 2] 0",
         "",
         "sprite(2).locH = 110"},
        once({stepOf("call")}, "0", "#called 0"),
    };
}

/// Each is worked out once, in the second frame.
std::vector<PhraseCase> formulaCases(const RuleScene& scene)
{
    const auto used = [](builder::Step step, const char* question, const char* answer) {
        return PhraseCase{{stepOf("message"), {std::move(step)}},
                          question,
                          answer,
                          "1 move 7 9\n",
                          "gMyOther = 6\nif n = 2 then sendSprite(1, #myMessage)"};
    };
    const auto gives = [&](builder::Step formula, const char* answer) {
        return used(with(stepOf("setVariable"), 1, std::move(formula)), "symbol(\"_\" & asText(gCounter))", answer);
    };
    const auto movesTo = [&](builder::Step formula, const char* answer) {
        return used(with(stepOf("moveTo"), 0, std::move(formula)), "sprite(1).loc", answer);
    };
    const builder::Step other = stepOf("variable", {words("my other")});
    const std::vector<Literal> basket{{scene.basket}};
    return {
        gives(other, "#_6"),
        gives(stepOf("score"), "#_0"),
        gives(stepOf("lives"), "#_3"),
        gives(stepOf("random", {{-4}, {-4}}), "#_-4"),
        gives(stepOf("text"), "#_Hello"),
        gives(stepOf("translated"), "#_Hello"),
        gives(stepOf("yes"), "#_1"),
        gives(stepOf("no"), "#_0"),
        gives(stepOf("spriteX"), "#_100"),
        gives(stepOf("spriteX", basket), "#_300"),
        gives(stepOf("spriteY", basket), "#_100"),
        gives(stepOf("spriteWidth"), "#_40"),
        gives(stepOf("spriteHeight"), "#_40"),
        gives(stepOf("spriteRotation"), "#_0"),
        gives(stepOf("spriteOpacity"), "#_100"),
        gives(stepOf("spriteCopies"), "#_0"),
        gives(stepOf("spriteWords"), "#_"),
        gives(stepOf("spriteVariable"), "#_0"),
        gives(stepOf("pointerX"), "#_7"),
        gives(stepOf("pointerY"), "#_9"),
        gives(with(stepOf("rounded"), 0, with(stepOf("times", {{0}, {30}}), 0, stepOf("seconds"))), "#_2"),
        gives(with(stepOf("times", {{0}, {3}}), 0, with(stepOf("plus"), 0, other)), "#_21"),
        gives(stepOf("minus", {{2}, {-3}}), "#_5"),
        gives(stepOf("divided", {{7}, {2}}), "#_3.5"),
        gives(stepOf("divided", {{7}, {0}}), "#_0"),
        gives(stepOf("larger", {{7}, {2}}), "#_7"),
        gives(stepOf("smaller", {{7}, {2}}), "#_2"),
        gives(with(stepOf("joined", {words("No")}), 1, other), "#_No6"),
        movesTo(with(stepOf("place", {{3}}), 1, other), "point(3, 6)"),
        movesTo(stepOf("pointer"), "point(7, 9)"),
        movesTo(stepOf("spriteLoc", basket), "point(300, 100)"),
        used(with(stepOf("member"), 0, stepOf("memberNamed", {words("Basket")})), "sprite(1).member.name",
             "\"Basket\""),
        used(with(stepOf("goMarker"), 0, stepOf("markerNamed", {words("Over")})), "the frame", "10"),
        used(with(stepOf("sendSelf"), 0, stepOf("messageNamed", {words("ping")})), "0", "[#ping, 1] 0"),
        {{stepOf("touch", basket), {with(stepOf("setVariable"), 1, with(stepOf("spriteX"), 0, stepOf("touched")))}},
         "gCounter",
         "110",
         "",
         "sprite(2).locH = 110"},
    };
}

std::vector<PhraseCase> blockCases()
{
    using Join = builder::Step::Join;
    const auto add = [](int amount) { return stepOf("addVariable", {words("counter"), {amount}}); };
    const auto other = [](const char* test, int number, Join join = Join::None, bool isNegated = false) {
        builder::Step step = stepOf(test, {words("my other"), {number}});
        step.join = join;
        step.isNegated = isNegated;
        return step;
    };
    const auto summed = [](const char* event, std::vector<builder::Step> steps, const char* sum) {
        return PhraseCase{{stepOf(event), std::move(steps)}, "gCounter + 0", sum, "", "gMyOther = n"};
    };
    const builder::Step tenth = stepOf("sleep", {{0.1}});
    return {
        summed("exitFrame", {other("below", 4), add(1), stepOf("otherwise"), add(100)}, "804"),
        summed("exitFrame", {other("below", 4), add(1), stepOf("endBlock"), add(100)}, "1204"),
        summed("exitFrame", {other("above", 2), other("below", 6, Join::And), add(1)}, "3"),
        summed("exitFrame", {other("equals", 2), other("above", 8, Join::Or), add(1)}, "4"),
        summed("exitFrame", {other("above", 2, Join::None, true), add(1)}, "3"),
        summed("beginSprite", {stepOf("repeat"), stepOf("repeat"), add(1), stepOf("endBlock"), add(100)}, "309"),
        // The basket counts its twelve frames meanwhile.
        summed("beginSprite", {stepOf("forever"), add(1), tenth}, "5"),
        // A rule that is waiting does not begin again.
        summed("exitFrame", {add(1), stepOf("sleep", {{9.0}}), add(100)}, "1"),
    };
}

std::vector<PhraseCase> phraseCases(const RuleScene& scene)
{
    std::vector<PhraseCase> all = eventCases(scene);
    std::ranges::move(conditionCases(scene), std::back_inserter(all));
    std::ranges::move(actionCases(scene), std::back_inserter(all));
    std::ranges::move(formulaCases(scene), std::back_inserter(all));
    std::ranges::move(blockCases(), std::back_inserter(all));
    return all;
}

void addWitnesses(RuleScene& scene, const PhraseCase& given)
{
    const std::string listener
        = "on ping me\nput [#ping, me.spriteNum]\nend\non respawn me\nput [#respawn, me.spriteNum]\nend\n";
    movie::Clip waver = movie::Clip::of({{.end = 6, .keyframes = {{0, {scene.bombShape}}}}}, {40, 40});
    QVERIFY(waver.score.setSettings(
        {.markers = {{1, "idle"}, {.frame = 4, .name = "wave", .ending = movie::Marker::Ending::Hold}}}));
    scene.add({.name = "Waver", .content = waver});
    movie::Settings settings = scene.movie.settings();
    settings.languages = {{"English"}, {"Dansk", {{"Hello", "Hej"}}}};
    scene.movie = *scene.movie.withSettings(settings);
    scene.attach(scene.bomb, listener);
    scene.attach(scene.basket, listener
                                   + "global gScore, gLives, gCounter, gMyOther\nproperty n\n"
                                     "on exitFrame me\nif me.spriteNum <> 2 then exit\nn = n + 1\n"
                                   + given.everyFrame + "\nif n = 12 then put " + given.question + "\nend\n");
    scene.addScript("on myHandler\nput #called\nend\n", movie::ScriptType::Movie);
    if (given.rule.event.phrase->id == "message")
        scene.attach(scene.bomb,
                     "on scoreChanged me, n\nput [#score, n]\nend\non livesChanged me, n\nput [#lives, n]\nend\n");
}

} // namespace

class PhrasesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPhraseHasACase()
    {
        std::set<const builder::Phrase*> played;
        const std::function<void(const builder::Step&)> note = [&](const builder::Step& step) {
            played.insert(step.phrase);
            for (const builder::Filling& filling : step.fillings)
                std::ranges::for_each(filling.formula, note);
        };
        for (const PhraseCase& each : phraseCases(RuleScene())) {
            note(each.rule.event);
            std::ranges::for_each(each.rule.steps, note);
        }
        for (const builder::Phrase& phrase : builder::phrases())
            QVERIFY2(played.contains(&phrase), std::string(phrase.id).c_str());
    }

    void doesWhatItSays_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("asParameters");
        int index = 0;
        for (const PhraseCase& each : phraseCases(RuleScene())) {
            const std::string name
                = std::string(each.rule.event.phrase->id) + ' ' + std::string(each.rule.steps[0].phrase->id);
            QTest::addRow("%d %s", index, name.c_str()) << index << false;
            QTest::addRow("%d %s with parameters", index, name.c_str()) << index << true;
            ++index;
        }
    }

    void doesWhatItSays()
    {
        QFETCH(const int, index);
        QFETCH(const bool, asParameters);
        RuleScene scene;
        const PhraseCase given = phraseCases(scene)[index];
        builder::Behavior behavior{{given.rule}};
        builder::forEachFilling(behavior, [&](const builder::Blank& blank, builder::Filling& filling) {
            if (asParameters && blank.use == builder::Blank::Use::Value)
                filling.label = "Some \"value\"";
        });
        scene.attachRules(behavior);
        addWitnesses(scene, given);

        bool wasHeard = false;
        runtime::SimulationOptions options;
        const std::string_view last = given.rule.steps.back().phrase->id;
        if (last == "beep")
            options.onSound = [&](std::span<const float> samples) {
                wasHeard |= std::ranges::count(samples, 0.0F) < std::ssize(samples);
            };
        options.openMovie = [](const auto&...) -> Result<movie::Movie> {
            RuleScene sequel;
            sequel.addScript("on startMovie\nput #sequel\nend\n", movie::ScriptType::Movie);
            return sequel.movie;
        };
        runtime::Simulation simulation(scene.movie, m_media, options);
        simulation.schedule(*runtime::parseInputScript(given.input));
        simulation.play(12);
        const Cursor cursor = simulation.playback().cursor();
        simulation.stop();

        for (const auto* problems : {&simulation.errors(), &simulation.warnings()})
            QVERIFY2(problems->empty(), problems->empty() ? "" : problems->front().message.c_str());
        QStringList printed;
        for (const std::string& line : simulation.output())
            printed += QString::fromStdString(line.substr(3));
        QCOMPARE(printed.join(u' '), given.answer);
        QCOMPARE(wasHeard, last == "beep");
        QCOMPARE(cursor == Cursor::Finger, last == "cursor");
    }

    void bothSidesHearOfATouchThatRemovesOne_data()
    {
        QTest::addColumn<int>("basketChannel");
        QTest::addColumn<QString>("throwing");
        QTest::addColumn<std::size_t>("hits");
        for (const int channel : {2, 900}) {
            QTest::addRow("itself, %d", channel) << channel << "sprite(1).loc = place" << std::size_t{1};
            QTest::addRow("two copies at once, %d", channel)
                << channel << "cloneSprite(1, place)\ncloneSprite(1, place)" << std::size_t{2};
        }
    }
    void bothSidesHearOfATouchThatRemovesOne()
    {
        QFETCH(const int, basketChannel);
        QFETCH(const QString, throwing);
        QFETCH(const std::size_t, hits);
        RuleScene scene;
        const auto saying = [](SpanId other, const char* lingo) {
            return builder::Behavior{{{stepOf("touch", {{other}}), {stepOf("lingo", {words(lingo)})}}}};
        };
        scene.attachRules({{{stepOf("touch", {{scene.basket}}), {stepOf("remove")}}}});
        scene.movie
            = builder::attachNewRules(scene.movie, saying(scene.bomb, "put #hit"), "", {&scene.basket, 1}, 1)->movie;
        scene.attach(scene.basket, "property n\non enterFrame me\nn = n + 1\nplace = point(300, 100)\nif n = 3 then\n"
                                       + throwing.toStdString() + "\nend if\nend\n");
        movie::Span basket = *scene.movie.span(scene.basket);
        basket.channel = basketChannel;
        runtime::Simulation simulation(*scene.movie.withSpan(basket), m_media);
        QVERIFY(simulation.play(10));
        QCOMPARE(simulation.output(), std::vector<std::string>(hits, "-- #hit"));
    }

    void pushingAgainstASolidIsOneTouch()
    {
        RuleScene scene;
        scene.attachRules({{{stepOf("touch", {{scene.basket}}), {stepOf("lingo", {words("put #hit")})}}}});
        scene.attach(scene.bomb, "on exitFrame me\nsprite(2).solid = #wall\nsprite(1).stepBy(point(50, 0))\nend\n");
        runtime::Simulation simulation(scene.movie, m_media);
        QVERIFY(simulation.play(10));
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- #hit"});
    }

    void aSpritesOtherRulesHearOfTheTouchThatRemovesIt()
    {
        RuleScene scene;
        scene.attachRules({{{stepOf("touch", {{scene.basket}}), {stepOf("remove")}}}});
        scene.attachRules({{{stepOf("touch", {{scene.basket}}), {stepOf("lingo", {words("put #hit")})}}}});
        scene.attach(scene.bomb, "on enterFrame me\nsprite(1).locH = min(sprite(1).locH + 50, 300)\nend\n");
        runtime::Simulation simulation(scene.movie, m_media);
        QVERIFY(simulation.play(10));
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- #hit"});
    }

    void theThirdHitEndsTheGameAfterMovesAndRenames()
    {
        RuleScene scene;
        scene.attachRules(bombRules(scene));
        scene.attach(scene.bomb, "on exitFrame me\nsprite(1).locH = sprite(1).locH + 50\nend\non respawn me\nput "
                                 "soundBusy(8)\nsprite(1).locH = 100\nend\n");
        movie::Span basket = *scene.movie.span(scene.basket);
        basket.channel = 9;
        scene.movie = *scene.movie.withSpan(basket);
        scene.movie
            = *movie::renameMember(*movie::renameMember(scene.movie, scene.sound, "bang"), scene.basketShape, "Tub");
        scene.movie = *movie::renameMarker(scene.movie, 10, "The End", [](auto&&...) { return std::nullopt; });

        runtime::Simulation simulation(scene.movie, m_media);
        while (simulation.playback().frame() != 10 && simulation.framesPlayed() < 40)
            QVERIFY(simulation.play(1));
        QCOMPARE(simulation.playback().frame(), 10);
        QCOMPARE(simulation.output(), std::vector<std::string>(3, "-- 1"));
    }

    void onlyRulesAboutSpritesRefuseFrames()
    {
        for (const auto& [action, isAllowed] : {std::pair{"hold", true}, {"hide", false}}) {
            RuleScene scene;
            const builder::Behavior behavior{{{stepOf("exitFrame"), {stepOf(action)}}}};
            const movie::AttachmentRef ref = scene.attachRules(behavior);
            const MemberId script = movie::findAttachment(scene.movie, ref)->script;
            QCOMPARE(static_cast<bool>(runtime::mayAttach(scene.movie, m_media, script, {scriptChannel, 5})),
                     isAllowed);
            QCOMPARE(static_cast<bool>(builder::attachNewRules(scene.movie, behavior, "", {}, 5)), isAllowed);
        }
    }

private:
    media::MediaCache m_media;
};

FOOTLIGHT_TEST(PhrasesTest)

} // namespace footlight::tests

#include "PhrasesTest.moc"
