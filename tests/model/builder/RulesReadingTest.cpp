#include "model/builder/Names.h"
#include "model/builder/Reader.h"
#include "model/builder/Writer.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/probe/Probe.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/RuleScene.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <random>

namespace footlight::tests {

namespace {

QString bombScript()
{
    return QString::fromUtf8(contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/model/builder/bomb.ls")));
}

QString rewritten(const builder::Behavior& behavior)
{
    return QString::fromStdString(builder::writeScript(behavior, {}));
}

std::ptrdiff_t typedStepsIn(const builder::Behavior& behavior)
{
    std::ptrdiff_t count = 0;
    for (const builder::Rule& rule : behavior.rules)
        count += std::ranges::count(rule.steps, builder::findPhrase(builder::typedLingo), &builder::Step::phrase);
    return count;
}

/// Makes rules with values as a script holds them, so that what is read back can be compared with them.
class RandomRules {
public:
    explicit RandomRules(std::uint32_t seed)
        : m_random(seed)
    {
    }

    builder::Behavior behavior()
    {
        builder::Behavior made;
        for (int count = 1 + below(4); count > 0; --count) {
            builder::Rule rule{step(true)};
            for (int steps = below(7); steps > 0; --steps) {
                rule.steps.push_back(step(false));
                if (builder::Step& added = rule.steps.back(); added.phrase->role == builder::Role::Condition) {
                    added.isNegated = below(3) == 0;
                    added.join = static_cast<builder::Step::Join>(below(3));
                    if (!builder::isJoined(rule.steps, rule.steps.size() - 1))
                        added.join = builder::Step::Join::None;
                }
                if (!builder::checkRules({{rule}}) || wouldNeverEnd(rule))
                    rule.steps.pop_back();
            }
            // An end with nothing after it says nothing.
            while (!rule.steps.empty() && rule.steps.back().phrase->id == builder::endPhrase)
                rule.steps.pop_back();
            made.rules.push_back(std::move(rule));
        }
        return builder::withNamedParameters(made);
    }

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    static bool wouldNeverEnd(const builder::Rule& rule)
    {
        const builder::Phrase& last = *rule.steps.back().phrase;
        const bool answersKit = rule.event.phrase->id.ends_with("Changed");
        const bool isFrameEvent = rule.event.phrase->handler.ends_with("Frame");
        return (answersKit && last.group == "Score and Lives" && last.role == builder::Role::Action)
               || (last.jumps() && (answersKit || isFrameEvent)) || last.id == "goMovie"
               || (last.id == "clone" && rule.event.phrase->id == "beginSprite") || last.id.starts_with("wait");
    }

    std::string oddText()
    {
        constexpr const char* pieces[]
            = {"a",   "Z", "7", " ", "\"", "\n", "\t",  "--",   "\\", "¬",  "Â",  "é", "日本",
               "{0}", "&", ":", "#", "“",  "”",  "end", "\x01", "_",  "%1", "🙂", ", "};
        std::string text;
        for (int count = below(6); count > 0; --count)
            text += pieces[below(std::size(pieces))];
        return text;
    }

    Literal value(const builder::Phrase& phrase, const builder::Blank& blank)
    {
        using Use = builder::Blank::Use;
        const PropertySpec& spec = blank.spec;
        if (blank.use == Use::Variable)
            return {builder::unprefixedName(builder::prefixedName('g', oddText()))};
        if (phrase.id == "message")
            return {builder::identifierFrom(oddText() + "x")};
        if (phrase.id == "repeat")
            return {below(4)};
        if (phrase.id == "soundFile")
            return words("boing.wav");
        if (!spec.choices.empty())
            return spec.choices[below(spec.choices.size())].value;
        if (blank.use != Use::Value)
            return spec.kind == PropertyKind::Sprite && below(2) == 0 ? words("Basket") : spec.defaultValue;
        switch (spec.kind) {
        case PropertyKind::Expression:
            return Literal::ofNumber((below(81) - 40) / 2.0);
        case PropertyKind::Integer:
            return {spec.range ? 1 + below(7) : below(2001) - 1000};
        case PropertyKind::Float:
            return {below(40) / 100.0};
        case PropertyKind::Point:
            return {PointF{below(200) - 100.0, below(200) / 2.0}};
        case PropertyKind::String:
        case PropertyKind::Key:
            return {oddText()};
        case PropertyKind::Message:
            return below(3) == 0 ? Literal{} : Literal{Literal::Symbol{"sent" + std::to_string(below(9))}};
        default:
            return spec.defaultValue;
        }
    }

    builder::Step step(bool isEvent)
    {
        using enum builder::Role;
        const builder::Role roles[] = {Action, Action, Action, Condition, Condition, Flow};
        const builder::Role role = isEvent ? Event : roles[below(std::size(roles))];
        return filled(any([role](const builder::Phrase& phrase) { return phrase.role == role; }), 0);
    }

    const builder::Phrase& any(const std::function<bool(const builder::Phrase&)>& isWanted)
    {
        for (;;) {
            if (const builder::Phrase& phrase = builder::phrases()[below(builder::phrases().size())]; isWanted(phrase))
                return phrase;
        }
    }

    builder::Step filled(const builder::Phrase& phrase, int depth)
    {
        builder::Step made{&phrase};
        for (const builder::Blank& blank : phrase.blanks) {
            builder::Filling& filling = made.fillings.emplace_back(builder::Filling::plain(blank));
            // Numbers only: a rule that adds words to a number is the designer's mistake.
            const auto fits = [&](const builder::Phrase& formula) {
                return formula.fits(blank) && formula.gives != PropertyKind::String && formula.id != "markerNamed"
                       && formula.id != "messageNamed";
            };
            if (depth < 3 && below(4) == 0 && phrase.id != "soundFile" && !blank.spec.range
                && blank.spec.kind != PropertyKind::Ink && std::ranges::any_of(builder::phrases(), fits)) {
                filling = builder::Filling::of(filled(any(fits), depth + 1));
                continue;
            }
            filling.value = value(phrase, blank);
            if (blank.takesFormulas() && below(3) == 0)
                filling.label = oddText();
        }
        return made;
    }

    std::mt19937 m_random;
};

} // namespace

class RulesReadingTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheBomb()
    {
        RuleScene scene;
        QCOMPARE(QString::fromStdString(scene.script(scene.attachRules(bombRules(scene)))), bombScript());
    }

    void randomRulesCompilePlayAndReadBack()
    {
        media::MediaCache media;
        for (std::uint32_t seed = 1; seed <= 300; ++seed) {
            const builder::Behavior behavior = RandomRules(seed).behavior();
            RuleScene scene;
            scene.addScript("on myHandler\nend\n", movie::ScriptType::Movie);
            const movie::AttachmentRef ref = scene.attachRules(behavior);
            const std::string script = scene.script(ref);
            const std::string context = "seed " + std::to_string(seed) + '\n' + script;
            const Result<builder::Behavior> read = builder::readScript(script);
            QVERIFY2(read, (read.error().message + context).c_str());
            // Two phrases may be the same in Lingo, and then only the description differs.
            const auto code = [](const std::string& text) {
                return QString::fromStdString(text).section("on getBehaviorTooltip", 0, 0).split(u'\n');
            };
            QCOMPARE(code(builder::writeScript(*read, scene.movie)), code(script));
            QVERIFY2(typedStepsIn(*read) == typedStepsIn(behavior), context.c_str());

            const auto described
                = runtime::describeBehavior(scene.movie, media, movie::findAttachment(scene.movie, ref)->script, {});
            QVERIFY2(described.errors.empty() && described.tooltip && described.description, context.c_str());
            std::size_t parameters = 0;
            builder::forEachFilling(behavior, [&](const builder::Blank&, const builder::Filling& filling) {
                parameters += filling.label ? 1 : 0;
            });
            QCOMPARE(described.parameters.size(), parameters);

            runtime::Simulation simulation(scene.movie, media);
            simulation.schedule(*runtime::parseInputScript(
                "1 move 110 110\n2 down\n3 up\n3 rightdown\n4 rightup\n4 keydown a\n5 keyup a\n5 move 0 0\n"));
            simulation.play(8);
            simulation.stop();
            QVERIFY2(simulation.errors().empty(),
                     ((simulation.errors().empty() ? "" : simulation.errors().front().message) + context).c_str());
        }
    }

    void readsWhatVersionOneWrote()
    {
        const QByteArray released
            = contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/model/builder/bomb-version-1.ls"));
        QCOMPARE(rewritten(*builder::readScript(released.toStdString())), bombScript());
    }

    void readsOtherLineEndsCaseAndSpacing()
    {
        const QString script = bombScript();
        const builder::Behavior clean = *builder::readScript(script.toStdString());
        for (const auto& [from, to] : {std::pair{"\n", "\r\n"},
                                       {"\n", "\r"},
                                       {"  ", "\t"},
                                       {"me.setLives(", "ME.SETLIVES( "},
                                       {"() - 1", "() \\\n - 1"},
                                       {"end if", "End If"}})
            QVERIFY2(*builder::readScript(QString(script).replace(from, to).toStdString()) == clean, to);
    }

    void survivesSavingAndReopening()
    {
        RuleScene scene;
        scene.attachRules(bombRules(scene));
        const Scratch folder;
        QVERIFY(storage::saveMovie(scene.movie, folder.filePath("bomb.footlight")));
        const movie::Movie reopened = *storage::loadMovie(folder.filePath("bomb.footlight"));
        const movie::AttachmentRef ref{reopened.score().spanAt(1, 1)->id};
        const builder::Behavior behavior = *builder::openRules(reopened, ref);
        QCOMPARE(rewritten(behavior), bombScript());
        QVERIFY(behavior.rules[0].event.fillings[0].shown() == Literal{reopened.score().spanAt(2, 1)->id});
        QVERIFY(*builder::replaceRules(reopened, behavior, {&ref, 1}) == reopened);
    }

    void keepsWhatWasTyped_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("typed");
        const char* const respawn = "#respawn)\n";
        QTest::newRow("a call") << respawn << "    explode(3, \"x\")\n";
        QTest::newRow("a comment") << respawn << "    -- Boom!\n";
        QTest::newRow("a known line with a comment") << respawn << "    beep  -- loud\n";
        QTest::newRow("a loop") << respawn << "    repeat with i = 1 to 3\n      beep\n\n      put i\n    end repeat\n";
        QTest::newRow("a case") << respawn
                                << "    case gLives of\n      1: beep\n      otherwise: put 2\n    end case\n";
        QTest::newRow("an else on its own line") << respawn << "    if gLives = 1 then beep\n    else put 2\n";
        QTest::newRow("a continued line") << respawn << "    put 1 + \\\n      2\n";
        QTest::newRow("a known test that ends early") << respawn << "    if gScore >= 3 then\n      beep\n    end if\n";
        QTest::newRow("an else") << "frame pMarker\n" << "    else\n      beep\n";
        QTest::newRow("after the condition") << "pMarker\n    end if\n" << "    put pSound\n";
        QTest::newRow("after the rule") << "    end if\n  end if\n" << "  put the frame\n";
        QTest::newRow("before the rule") << "on exitFrame me\n" << "  put the frame\n";
        QTest::newRow("a handler") << "  end if\nend\n\n" << "-- Mine.\non explode me, size\n  put size\nend explode\n";
        QTest::newRow("an event handler") << "  end if\nend\n\n" << "on mouseUp me, extra\n  beep\nend\n";
        QTest::newRow("a changed helper") << "on livesLeft me\n" << "  put gLives\n";
        QTest::newRow("a changed tooltip") << "Tooltip me\n  return " << "\"Boom. \" & ";
        QTest::newRow("a note") << "type here.\n" << "-- By Ana.\n";
        QTest::newRow("a property") << "pContacts, pTouched" << ", pFuse";
        QTest::newRow("a property with a comment") << "pSound, pMarker\n" << "property pFuse  -- frames\n";
        QTest::newRow("a setting") << "[:]\n  settings[#pSpriteToTouch] = [#comment: \"Sprite to touch:\", "
                                   << "#help: \"Ouch\", ";
        QTest::newRow("another setting")
            << "\"Over\"]\n"
            << "  settings[#pFuse] = [#comment: \"Fuse\", #format: #integer, #default: 2]\n";
    }

    void keepsWhatWasTyped()
    {
        QFETCH(const QString, after);
        QFETCH(const QString, typed);
        QString script = bombScript();
        QVERIFY(script.contains(after));
        script.insert(script.indexOf(after) + after.size(), typed);
        const Result<builder::Behavior> read = builder::readScript(script.toStdString());
        QVERIFY2(read, read.error().message.c_str());
        const QString again = rewritten(*read);
        QVERIFY2(again.contains(typed), qPrintable(again));
        for (const QString& line : script.split(u'\n')) {
            const bool isWrittenAfresh
                = line.contains("When it touches") || line.startsWith("property") || line.startsWith("global");
            QVERIFY2(isWrittenAfresh || again.contains(line.section(u'#', 0, line.contains("#rule") ? 0 : -1)),
                     qPrintable(line + u'\n' + again));
        }
        QCOMPARE(rewritten(*builder::readScript(again.toStdString())), again);
    }

    void aParameterThatTypedLinesUseOutlivesItsStep()
    {
        builder::Behavior behavior
            = *builder::readScript(bombScript().replace("#respawn)", "#respawn)\nput pSound").toStdString());
        behavior.rules[0].steps.erase(behavior.rules[0].steps.begin());
        const QString script = rewritten(behavior);
        QVERIFY(script.contains("pTouched, pSound\n") && script.contains("settings[#pSound]")
                && !script.contains("playSound"));
    }

    void aParameterWithTypedOptionsIsStillAStep()
    {
        const QString script = bombScript().replace("\"Over\"]", "\"Over\", #help: \"The end\"]");
        const builder::Behavior behavior = *builder::readScript(script.toStdString());
        QVERIFY(behavior.rules[0].steps[4].phrase->id == "goMarker");
        QCOMPARE(rewritten(behavior), script);
    }

    void refusesByLine()
    {
        const auto refusal = [](const char* from, const char* to) {
            return QString::fromStdString(
                       builder::readScript(bombScript().replace(from, to).toStdString()).error().message)
                .section(u' ', 0, 1);
        };
        QCOMPARE(refusal("me.playSound(pSound)", "me.playSound(pSound"), "Line 10");
        QCOMPARE(refusal("on exitFrame me", "on exitFrame me, extra"), "Line 7");
        QCOMPARE(refusal("  end if\nend\n\non begins", "  end if\n\non begins"), "Line 7");
        QCOMPARE(refusal("return settings", "return [:]"), "Line 79");
    }

    void refusesRulesThatCannotWork()
    {
        const auto refusal = [](builder::Step event, builder::Step action) {
            return QString::fromStdString(
                builder::checkRules({{{std::move(event), {std::move(action)}}}}).error().message);
        };
        QVERIFY(refusal(stepOf("beginSprite"), stepOf("goMarker")).startsWith("Rule 1: the playhead"));
        QVERIFY(refusal(stepOf("scoreChanged"), stepOf("addScore")).contains("for ever"));
        QVERIFY(refusal(stepOf("message", {words("sprite")}), stepOf("beep")).contains("“sprite”"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("setVariable", {words("Score")})).contains("Score and Lives"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("lingo", {words("if 1 then")})).contains("whole statements"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("lingo", {words("end")})).contains("whole statements"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("goMovie")).contains("name"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("otherwise")).contains("needs a condition"));
        QVERIFY(refusal(stepOf("mouseUp"), stepOf("forever")).contains("freeze"));
        QVERIFY(refusal(stepOf("endSprite"), stepOf("sleep")).contains("cannot wait"));
    }

    void parametersOfOneKindAreToldApart()
    {
        const builder::Behavior named = builder::withNamedParameters(
            {{{stepOf("mouseUp"), {stepOf("sound"), stepOf("sound")}}, {stepOf("beginSprite"), {stepOf("sound")}}}});
        std::vector<std::string> labels;
        builder::forEachFilling(named, [&](const builder::Blank&, const builder::Filling& filling) {
            labels.push_back(filling.label.value_or(""));
        });
        QCOMPARE(labels, (std::vector<std::string>{"Sound (when it is clicked)", "Sound (when it is clicked) 2",
                                                   "Sound (when it begins)"}));
    }

    void otherSpritesKeepTheirValuesAndGetNewOnes()
    {
        RuleScene scene;
        const movie::AttachmentRef own = scene.attachRules(bombRules(scene));
        const movie::AttachedBehavior both
            = *movie::attachToSpans(scene.movie, {&scene.basket, 1}, movie::findAttachment(scene.movie, own)->script);
        const movie::Parameter elsewhere{"pMarker", words("Elsewhere")};
        const movie::Movie before = *movie::setParameters(both.movie, both.refs, {&elsewhere, 1});

        builder::Behavior behavior = *builder::openRules(before, own);
        builder::Filling& marker = behavior.rules[0].steps[4].fillings[0];
        marker = {words("Start"), "Then", marker.property};
        behavior.rules[0].steps.push_back(stepOf("sound", {{scene.sound}}));
        const movie::Movie after = *builder::replaceRules(before, behavior, {&own, 1});
        QVERIFY(*movie::findAttachment(after, own)->parameter("pMarker") == words("Start"));
        QVERIFY(*movie::findAttachment(after, both.refs[0])->parameter("pMarker") == words("Elsewhere"));
        QVERIFY(*movie::findAttachment(after, both.refs[0])->parameter("pSound2") == Literal{scene.sound});
    }
};

FOOTLIGHT_TEST(RulesReadingTest)

} // namespace footlight::tests

#include "RulesReadingTest.moc"
