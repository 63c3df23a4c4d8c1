#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/checks/TranslationFaults.h"
#include "model/runtime/replay/Checkpoint.h"
#include "model/runtime/tuning/Tuning.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Language Button, and what a change of language does to a playing movie.
class LanguageBehaviorsTest : public QObject {
    Q_OBJECT

    static constexpr Point spot{500, 400};

    /// Has the button in channel 1.
    static void addSwitch(LibraryMovie& set, const LibraryMovie::Values& values = {})
    {
        set.attach(set.place(set.use("Button"), spot), "Language Button", values);
    }

    static Channel placeText(LibraryMovie& set, movie::Text text)
    {
        return set.place(set.add({.content = std::move(text)}));
    }

    static movie::Movie withSpanish(const movie::Movie& movie, const std::map<std::string, std::string>& words)
    {
        std::vector<movie::Translation> translations;
        translations.reserve(words.size());
        for (const auto& [source, spanish] : words)
            translations.push_back({1, source, spanish});
        return *movie::setTranslations(*movie::addLanguage(movie, "Español", "English"), translations);
    }

private slots:
    void aClickSwitchesTextsLabelsAndPicturesInPlace()
    {
        LibraryMovie set;
        addSwitch(set);
        const Channel title = placeText(set, {.text = "Hello"});
        const Channel score = placeText(set, {.text = "0"});
        set.attach(score, "Score Display");
        const Channel lives
            = placeText(set, {.text = "{lives} of {lives} left", .runs = {{.start = 8, .bold = true}, {.start = 10}}});
        const Channel ticker = placeText(set, {.text = "News"});
        set.attach(ticker, "Ticker Tape");
        const Channel fruit = set.place(set.use("Apple"));
        const MemberId other = set.use("Bomb");
        const movie::Movie movie = *movie::setVersion(
            withSpanish(set.movie(), {{"Hello", "Hola"},
                                      {"Score:", "Puntos:"},
                                      {"News", "Noticias"},
                                      {"{lives} <1>of</1> {lives} left", "Quedan {lives} <1>de</1> {lives}"}}),
            set.use("Apple"), 1, other);

        Rehearsal run(movie);
        run.play(2);
        QCOMPARE(run.text(title) + run.text(score), "HelloScore: 0");
        run.click(spot);
        run.play();
        QCOMPARE(run.text(title) + run.text(score), "HolaPuntos: 0");
        QCOMPARE(movie::taggedWordsOf(*run.sprite(lives).member->as<movie::Text>()), "Quedan 3 <1>de</1> 3");
        QVERIFY(run.text(ticker).contains("Noticias"));
        QVERIFY(run.sprite(fruit).member->content == movie.member(other)->content);
        run.click(spot);
        run.play();
        QCOMPARE(run.text(title) + run.text(score), "HelloScore: 0");
        QVERIFY(run.text(ticker).contains("News"));
        QVERIFY(run.sprite(fruit).member->content == movie.member(set.use("Apple"))->content);
    }

    void wordsChosenForAClipSwitchToo()
    {
        LibraryMovie set;
        addSwitch(set, {{"pLanguage", {"Español"}}});
        const movie::Span part{.keyframes = {{0, {set.add({.content = movie::Text{.text = "Sign"}})}}},
                               .offeredAs = "Words"};
        const Channel sign = set.place(set.add({.content = movie::Clip::of({part}, {200, 40})}));
        set.edit(sign, [](movie::Span& span) { span.chosen = {{"Words", {"Exit"}}}; });
        const movie::Movie movie
            = *movie::renameLanguage(withSpanish(set.movie(), {{"Exit", "Salida"}}), 1, "Castellano");
        Rehearsal run(movie);
        run.play(2);
        QCOMPARE(run.sprite(sign).parts.at(0).member->as<movie::Text>()->text, "Exit");
        run.click(spot);
        run.play();
        QCOMPARE(run.sprite(sign).parts.at(0).member->as<movie::Text>()->text, "Salida");
    }

    void itStartsInItsStartingLanguageAndTakesEditsWhilePlaying()
    {
        LibraryMovie set;
        const Channel title = placeText(set, {.text = "Hello"});
        const Channel score = placeText(set, {.text = "0"});
        set.attach(score, "Score Display");
        const auto spanish = [&](const char* hello, const char* label) {
            return *movie::setStartLanguage(withSpanish(set.movie(), {{"Hello", hello}, {"Score:", label}}), 1);
        };
        Rehearsal run(spanish("Hola", "Puntos:"));
        run.play();
        QCOMPARE(run.text(title) + run.text(score), "HolaPuntos: 0");
        runtime::tune(run.simulation().playback(), spanish("Buenas", "Tantos:"));
        run.play(3);
        QCOMPARE(run.text(title) + run.text(score), "BuenasTantos: 0");
    }

    void rewindingTakesASwitchBack()
    {
        LibraryMovie set;
        addSwitch(set);
        const Channel title = placeText(set, {.text = "Hello"});
        Rehearsal run(withSpanish(set.movie(), {{"Hello", "Hola"}}));
        run.play();
        runtime::Playback& playback = run.simulation().playback();
        const runtime::Checkpoint before = *runtime::Checkpoint::take(playback);
        const std::uint64_t hash = runtime::Checkpoint::hashOf(playback);
        for (int round = 0; round < 2; ++round) {
            run.click(spot);
            run.play();
            QCOMPARE(run.text(title), "Hola");
            QVERIFY(before.restore(playback));
            QCOMPARE(runtime::Checkpoint::hashOf(playback), hash);
            QCOMPARE(run.text(title), "Hello");
        }
    }

    void aChoiceIsRememberedOnlyIfAskedFor()
    {
        for (const int remembers : {0, 1}) {
            LibraryMovie set;
            addSwitch(set, {{"pRemembers", {remembers}}});
            const Channel title = placeText(set, {.text = "Hello"});
            set.add({.content = movie::Script{movie::ScriptType::Movie},
                     .script = movie::File::of("a.ls", "on prepareMovie\n setPref(\"language\", \"Español\")\nend\n")});
            Rehearsal run(withSpanish(set.movie(), {{"Hello", "Hola"}}));
            run.play();
            QCOMPARE(run.text(title), remembers ? "Hola" : "Hello");
        }
    }

    void allThatAPlayerReadsIsListedOnce()
    {
        LibraryMovie set;
        const Channel title = placeText(set, {.text = "Hello"});
        placeText(set, {.text = "Hello"});
        placeText(set, {.text = "{score} × 12"});
        set.attach(title, "Tooltip", {{"pText", {"A hint"}}});
        set.edit(title, [&](movie::Span& span) {
            span.description = "A greeting";
            span.behaviors.push_back({set.use("Score Display")});
        });
        set.add({.content = movie::Sound{.cues = {{{0, 900, "Splash"}}}}});
        set.setFrameScript("on exitFrame\n put translate(\"Bye\") -- translate(\"Not this\")\nend\n");
        QStringList sources;
        for (const runtime::Wording& wording : runtime::wordingsOf(set.movie()))
            sources.append(QString::fromStdString(wording.source) + QString::number(wording.uses.size()));
        QCOMPARE(sources.join(u'|'), "Hello2|A greeting1|A hint1|Score:1|Splash1|Bye1");
    }

    void theSampleWordsOfADisplayNeedNoTranslation()
    {
        LibraryMovie set;
        set.attach(placeText(set, {.text = "Score: 0"}), "Score Display");
        const auto problems = runtime::problemsOfLanguages(withSpanish(set.movie(), {{"Score:", "Puntos:"}}), nullptr);
        QCOMPARE(problems.size(), 0U);
    }

    void aLinkToNoMarkerIsAProblemUnlessAScriptTakesIt()
    {
        LibraryMovie set;
        placeText(set, {.text = "More", .link = "Nowhere"});
        QVERIFY(listed(runtime::checkMovie(set.movie())).contains("leads to the marker “Nowhere”"));
        set.setFrameScript("on hyperlinkClicked me, link\n put link\nend\n");
        QCOMPARE(listed(runtime::checkMovie(set.movie())), "");
    }

    void faultsOfTranslationsAreProblems_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("fault");
        QTest::newRow("sound") << "<1>{Score}</1> ya" << "";
        QTest::newRow("missing") << "" << "has no Español translation";
        QTest::newRow("no tags") << "{score}" << "lacks <1> and </1>";
        QTest::newRow("open") << "<1>{score}" << "has <1> with no </1>";
        QTest::newRow("other tag") << "<2>{score}</2>" << "has the tag <2>";
        QTest::newRow("variable") << "<1>{puntos}</1>" << "lacks {score}";
        QTest::newRow("long") << "<1>{score}</1>\n\n\nya" << "does not fit";
    }

    void faultsOfTranslationsAreProblems()
    {
        QFETCH(QString, words);
        QFETCH(QString, fault);
        LibraryMovie set;
        placeText(
            set,
            {.text = "{score} up", .size = {300, 40}, .adjustsHeight = false, .runs = {{.start = 8, .bold = true}}});
        const std::string source = "{score} <1>up</1>";
        const auto problems
            = runtime::problemsOfLanguages(withSpanish(set.movie(), {{source, words.toStdString()}}), &set.media());
        QCOMPARE(problems.size(), fault.isEmpty() ? 0U : 1U);
        for (const runtime::Problem& problem : problems) {
            QVERIFY2(QString::fromStdString(problem.diagnostic.message).contains(fault),
                     problem.diagnostic.message.c_str());
            QVERIFY((problem.cell == runtime::LanguageCell{"Español", source}));
        }
    }
};

FOOTLIGHT_TEST(LanguageBehaviorsTest)

} // namespace footlight::tests

#include "LanguageBehaviorsTest.moc"
