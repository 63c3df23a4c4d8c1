#include "model/movie/TextRuns.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/LanguageSheet.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/movie/cast/Translating.h"
#include "model/movie/score/TextEdits.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

#include <set>

namespace footlight::tests {

class LanguagesTest : public QObject {
    Q_OBJECT

    static movie::Movie bilingual() { return *movie::addLanguage({}, "Español", "English"); }

    static movie::Movie translating(const movie::Movie& movie, std::string source, std::string words)
    {
        const movie::Translation translation{1, std::move(source), std::move(words)};
        return *movie::setTranslations(movie, {&translation, 1});
    }

    static MemberId add(movie::Movie& movie, movie::Member member)
    {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member));
        movie = added.movie;
        return added.id;
    }

    static QString spanishFor(const movie::Movie& movie, std::string_view source)
    {
        const std::string* words = movie::translationOf(movie.settings().languages[1], source);
        return words ? QString::fromStdString(*words) : "(none)";
    }

    static std::vector<movie::SheetText> greetings() { return {{"Hello"}, {"One, \"two\"\nthree"}}; }

    /// "Press Start or see más", with Start in bold and más as a link.
    static movie::Text styled()
    {
        return {.text = "Press Start or see más",
                .runs = {{.start = 6, .bold = true}, {.start = 11}, {.start = 19, .link = "More"}}};
    }

private slots:
    void stylesAndLinksGoWhereTheirTagsAreMoved()
    {
        QCOMPARE(movie::taggedWordsOf(styled()), "Press <1>Start</1> or see <2>más</2>");
        const movie::Text moved = movie::withTaggedWords(styled(), "<2>Véase</2> o <1>ya</1> <7>!");
        QCOMPARE(moved.text, "Véase o ya <7>!");
        QCOMPARE(movie::styleAt(moved, 4).link, "More");
        QCOMPARE(movie::styleAt(moved, 5).link, "");
        QVERIFY(movie::styleAt(moved, 8).bold && !movie::styleAt(moved, 10).bold);
    }

    void restyledWordsKeepTheirTranslation()
    {
        movie::Movie movie = translating(bilingual(), movie::taggedWordsOf(styled()), "<2>Véase</2> o <1>ya</1>");
        const MemberId id = add(movie, {.content = styled()});
        const auto spanishAfter = [&](const movie::Text& text) {
            return spanishFor(*movie::rewriteText(movie, id, text), movie::taggedWordsOf(text));
        };
        movie::Text text = styled();
        text.runs = {{.start = 19, .link = "More"}};
        QCOMPARE(spanishAfter(text), "<1>Véase</1> o ya");
        text.runs.clear();
        QCOMPARE(spanishAfter(text), "Véase o ya");
        text.text = "Other words";
        QCOMPARE(spanishAfter(text), "(none)");
    }

    void theUsualStyleAndParagraphsNeedNoTags()
    {
        const movie::Text list{
            .text = "Do\nthis one\nand that", .bold = true, .runs = {{.start = 3, .list = movie::ListStyle::Bullets}}};
        QCOMPARE(movie::taggedWordsOf(list), "<1>Do\n</1>this one\nand that");
        const movie::Text longer = movie::withTaggedWords(list, "<1>Haz</1>\na\nb\nc");
        QVERIFY(longer.bold && longer.list == movie::ListStyle::None);
        QVERIFY(!movie::styleAt(longer, 8).bold && movie::styleAt(longer, 8).list == movie::ListStyle::Bullets);
    }

    void anyTextSurvivesItsOwnTags()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            movie::Text text;
            std::vector<movie::TextRun> styles;
            for (int index = 0, length = random.bounded(1, 20); index < length; ++index) {
                text.text += std::array{"a", "é", "\n", "語", "<", " "}[random.bounded(6)];
                if (index == 0 || random.bounded(3) == 0)
                    styles.push_back(
                        {.start = index, .bold = random.bounded(2) == 0, .italic = random.bounded(2) == 0});
            }
            movie::setStyles(text, styles);
            QVERIFY(movie::withTaggedWords(text, movie::taggedWordsOf(text)) == text);
        }
    }

    void runsThatFallWhereTheOriginalsDidStayThere()
    {
        movie::Movie movie = bilingual();
        const MemberId id
            = add(movie, {.content = movie::Text{.text = "one two", .runs = {{.start = 4, .bold = true}}}});
        const movie::Movie spanish
            = movie::inLanguage(translating(movie, "one <1>two</1>", "uno <1>dos</1>"), "español");
        QCOMPARE(movie::taggedWordsOf(*spanish.member(id)->as<movie::Text>()), "uno <1>dos</1>");
    }

    void rulesFollowALanguageThatIsRenamed()
    {
        const auto rule = [](const std::string& name) {
            return "on mouseUp me\n  if the language = \"" + name + "\" then put \"Español\"\n  the language = \""
                   + name + "\"\nend\n";
        };
        movie::Movie movie = bilingual();
        const MemberId id = add(movie, movie::newScript(movie, movie::ScriptType::Behavior));
        movie = *movie::renameLanguage(*movie::setScriptText(movie, id, rule("Español")), 1, "Castellano");
        QCOMPARE(std::string(movie.member(id)->script->contents()), rule("Castellano"));
    }

    void versionsStandInAndFollowTheirLanguage()
    {
        movie::Movie movie = translating(bilingual(), "Hello", "Hola");
        const MemberId voice
            = add(movie, {.name = "voice",
                          .content = movie::Sound{movie::File::of("a.wav", "a"), true, {{{0, 900, "Hello"}}}}});
        const MemberId voz = add(movie, {.name = "voz", .content = movie::Sound{movie::File::of("b.wav", "b")}});
        const MemberId picture = add(movie, {.content = movie::Bitmap{}});
        QVERIFY(!movie::setVersion(movie, voice, 1, picture));
        movie = *movie::setStartLanguage(*movie::setVersion(movie, voice, 1, voz), 1);
        QVERIFY(!movie::renameLanguage(movie, 1, "english"));
        movie = *movie::renameLanguage(movie, 1, "Castellano");
        QCOMPARE(movie.settings().startLanguage, "Castellano");

        const movie::Member heard = *movie::inLanguage(movie, "Castellano").member(voice);
        QCOMPARE(heard.name, "voice");
        QVERIFY((heard.content
                 == movie::Member{.content = movie::Sound{movie::File::of("b.wav", "b"), true, {{{0, 900, "Hola"}}}}}
                        .content));
        QVERIFY(movie::inLanguage(movie, "English") == movie && movie::inLanguage(movie, "Klingon") == movie);

        movie = *movie::removeLanguage(movie, 1);
        QVERIFY(movie.settings() == movie::Settings() && movie.member(voice)->versions.empty());
    }

    void aSheetReadsAsSpreadsheetsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto sheet = [](const char* separator, const char* end) {
            return QString("English|Español~Hello|¡Hola!~\"One, \"\"two\"\"\nthree\"|\"Uno;\ndos\"~")
                .replace(u'|', separator)
                .replace(u'~', end);
        };
        QTest::newRow("plain") << sheet(",", "\n").toUtf8();
        QTest::newRow("mark, CRLF") << "\xEF\xBB\xBF" + sheet(",", "\n").replace(u'\n', "\r\n").toUtf8();
        QTest::newRow("Windows-1252") << sheet(";", "\r\n").toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(sheet("\t", "\r\n")));
        QTest::newRow("old Mac lines") << sheet(",", "\r").toUtf8();
        QTest::newRow("sep line") << "sep=|\r\n" + sheet("|", "\r\n").toUtf8();
        QTest::newRow("blanks after commas") << sheet(", ", "\n").toUtf8();
        QTest::newRow("rearranged") << QByteArray("Our texts,,\n\n, ESPAÑOL ,Used in,english\n,\"Uno;\ndos\",x,\"One, "
                                                  "\"\"two\"\" three \"\n,,,\n,¡Hola!,,Hello");
    }

    void aSheetReadsAsSpreadsheetsSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const Result<movie::SheetImport> read = movie::readLanguageSheet(bilingual(), greetings(), bytes.toStdString());
        QVERIFY2(read, read.error().message.c_str());
        QVERIFY(read->notes.empty());
        QCOMPARE(read->changed, 2);
        QCOMPARE(spanishFor(read->movie, "Hello"), "¡Hola!");
        QCOMPARE(spanishFor(read->movie, greetings()[1].source), "Uno;\ndos");
    }

    void whatMatchesNothingIsReportedAndNothingIsLost()
    {
        const movie::Movie movie = translating(bilingual(), "Hello", "Hola");
        const auto read = [&](std::string_view bytes) { return movie::readLanguageSheet(movie, greetings(), bytes); };
        const movie::SheetImport some = *read("English,Español,Deutsch\nHello,,Hallo\nBye,Adiós\nHello");
        QVERIFY(some.movie == movie);
        QCOMPARE(some.notes.size(), 2U);
        QVERIFY(some.notes[0].find("“Deutsch”") != std::string::npos);
        QCOMPARE(some.notes[1], "Row 3 was left out: the movie has no text “Bye”.");
        QVERIFY(read("English,Español\nHello,\"Bue").error().message.find("row 2") != std::string::npos);
        QVERIFY(read("PK\3\4").error().message.find("Save it as CSV") != std::string::npos);
        QVERIFY(!read("") && !read("a,b\n") && !read("English,Deutsch\n") && !read("sep="));
    }

    void anyWordsComeBackUnchangedAndNoneIsAFormula()
    {
        QRandomGenerator random(9);
        const auto anyWords = [&] {
            std::string words;
            for (int count = random.bounded(1, 5); count > 0; --count)
                words += std::array{
                    "=", "+", "-", "@", "'", "\"", ",", ";", "\n", "\t", " ", "7", "ñ"}[random.bounded(13)];
            return words + (random.bounded(2) == 0 ? "x" : "1");
        };
        std::set<std::string> sources;
        while (sources.size() < 300)
            sources.insert(anyWords());
        movie::Movie movie = bilingual();
        std::vector<movie::SheetText> texts;
        for (const std::string& source : sources) {
            movie = translating(movie, source, anyWords());
            texts.push_back({source, "=1+1"});
        }
        const std::string sheet = movie::writeLanguageSheet(movie, texts);
        QVERIFY(movie::readLanguageSheet(bilingual(), texts, sheet)->movie == movie);
        QVERIFY(sheet.ends_with(",\"'=1+1\"\r\n"));
        for (const char* start : {"\r\n\"=", "\r\n\"+", "\r\n\"-", "\r\n\"@", "\r\n\"\t="})
            QCOMPARE(sheet.find(start), std::string::npos);
    }
};

FOOTLIGHT_TEST(LanguagesTest)

} // namespace footlight::tests

#include "LanguagesTest.moc"
