#include "model/media/Import.h"
#include "model/media/InstalledFonts.h"
#include "model/media/MediaCache.h"
#include "model/media/Thumbnail.h"
#include "model/movie/cast/CastEdits.h"
#include "model/publish/CarriedFonts.h"
#include "model/runtime/checks/Check.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footlight;

class FontsTest : public QObject {
    Q_OBJECT

    /// A computer with no fonts of its own.
    class Bare : public compose::VisualMedia {
        struct NoFonts : text::FontSource {
            text::FontBytes builtIn(bool bold, bool italic) override
            {
                return media::InstalledFonts().builtIn(bold, italic);
            }
            text::FontBytes installed(const std::string&, bool, bool) override { return nullptr; }
            text::FontBytes covering(std::u32string_view, bool, bool, bool) override { return nullptr; }
        };

        struct Pngs : compose::PictureDecoder {
            Facts measure(const movie::File& file) override { return desktop.pictures().facts({file}); }
            draw::SharedTexture decode(const movie::File& file, Size size) override
            {
                return desktop.pictures().ready({file}, size, {}).texture;
            }

            media::MediaCache desktop;
        };

    public:
        Bare()
            : VisualMedia(std::make_shared<Pngs>(), std::make_shared<NoFonts>())
        {
        }

        std::shared_ptr<const runtime::Samples> samples(const movie::Member&) override { return nullptr; }
    };

    static movie::Member fontFrom(const QString& style)
    {
        return *media::importFile(FOOTLIGHT_FONT_DIR "/OpenSans-" + style + ".ttf");
    }

    static movie::Movie movieOf(const std::vector<movie::Member>& members)
    {
        movie::Movie movie;
        for (const movie::Member& member : members)
            movie = movie::addMember(movie, member)->movie;
        return movie;
    }

    static Pixels firstOf(const movie::Movie& movie, runtime::MediaSource& media)
    {
        return *media.pixels(*movie.memberAt({1, 1}));
    }

    media::MediaCache m_media;

private slots:
    void aFontMemberServesByItsFamilyOrItsName()
    {
        Bare bare;
        const Pixels builtIn = firstOf(movieOf({{.content = movie::Text{.text = "Brand"}}}), bare);
        for (const char* name : {"Open Sans Extrabold", "opensans-extrabold"}) {
            const movie::Movie without = movieOf({{.content = movie::Text{.text = "Brand", .font = name}}});
            QVERIFY(firstOf(without, bare) == builtIn);
            const movie::AddedMember with = *movie::addMember(without, fontFrom("ExtraBold"));
            QVERIFY(firstOf(with.movie, bare) != builtIn);
            QVERIFY(runtime::checkMovie(with.movie, &bare).empty());
            QVERIFY(firstOf(with.movie.withoutMember(with.id), bare) == builtIn);
        }
    }

    void italicTakesTheFamilysOtherFileOrIsImitated()
    {
        text::Fonts& fonts = m_media.fonts();
        const movie::TextRun style{.font = "Open Sans Light", .italic = true};
        QVERIFY(fonts.choose(style, movieOf({fontFrom("Light")}).fonts()).isSlanted);
        const text::Font real = fonts.choose(style, movieOf({fontFrom("Light"), fontFrom("LightItalic")}).fonts());
        QVERIFY(real.face->isItalic() && !real.isSlanted);
    }

    void aFontIsSavedWithItsMovie()
    {
        const tests::Scratch folder;
        const movie::Movie movie = movieOf({{.content = movie::Text{.text = "Brand", .font = "Open Sans Light"}},
                                            fontFrom("Light"),
                                            {.content = movie::Other{"font"}}});
        const QString path = folder.put("x", "") + ".footlight";
        QVERIFY(storage::saveMovie(movie, path));
        const Result<movie::Movie> again = storage::loadMovie(path);
        QVERIFY(again && *again == movie);
        QVERIFY(!media::thumbnail(*again->memberAt({1, 2}), m_media, {40, 40}).isNull());
    }

    void aMissingFontOrCharacterIsOneProblem()
    {
        const movie::Member title{
            .name = "Title", .content = movie::Text{.text = "a b", .runs = {{.start = 2, .font = "Nowhere Grotesk"}}}};
        const std::vector<Diagnostic> problems
            = runtime::checkMovie(movieOf({title, title, {.content = movie::Text{.text = "\U0010fffd"}}}), &m_media);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].message,
                 "“Title” is drawn without the font “Nowhere Grotesk”, which is neither in the Cast nor installed.");
        QVERIFY(problems[1].message.find("the character “\U0010fffd”") != std::string::npos);
    }

    void aPublishedMovieLooksTheSameWhereNoFontIsInstalled()
    {
        const movie::Movie movie = movieOf(
            {{.content = movie::Text{.text = "Serif bold שלום 漢字 🐸",
                                     .size = {500, 0},
                                     .font = "DejaVu Serif",
                                     .runs = {{.start = 6, .font = "DejaVu Serif", .bold = true}, {.start = 11}}}},
             {.content = movie::Script{},
              .script = movie::File::of("a.ls", "on go\n member(1).font = \"DejaVu Sans Mono\"\nend")}});
        Bare bare;
        QVERIFY(firstOf(movie, bare) != firstOf(movie, m_media));
        const movie::Movie published = publish::withCarriedFonts(
            movie, m_media, [](const Diagnostic& warning) { QFAIL(warning.message.c_str()); });
        QVERIFY(firstOf(published, bare) == firstOf(movie, m_media));
        QVERIFY(bare.fonts().find({.font = "DejaVu Sans Mono"}, published.fonts()));

        const movie::Movie plain = movieOf({{.content = movie::Text{.text = "Plain"}}});
        QVERIFY(publish::withCarriedFonts(plain, m_media, {}) == plain);
    }

    void badFontsAreRefusedWithTheirCause()
    {
        const tests::Scratch folder;
        const auto failure = [&](const QString& name, const QByteArray& bytes) {
            return QString::fromStdString(media::importFile(folder.put(name, bytes)).error().message);
        };
        const QByteArray whole = QByteArray::fromStdString(*fontFrom("Light").mediaFile()->bytes);
        QVERIFY(failure("cut.ttf", whole.left(200)).contains("damaged"));
        QVERIFY(failure("a.woff2", "wOF2 and so on").contains("WOFF fonts are not supported"));
        QVERIFY(failure("a.otf", "true to tell, these are words").contains("not a TrueType or OpenType font"));
        QVERIFY(media::importFile(folder.put("renamed.png", whole))->as<movie::Font>());
    }

    void aDamagedFontStillGivesAText()
    {
        const std::string whole = *fontFrom("Light").mediaFile()->bytes;
        QRandomGenerator random(6);
        for (int round = 0; round < 60; ++round) {
            std::string bytes = whole;
            for (int count = 0; count < 40; ++count)
                bytes[random.bounded(count % 4 == 0 ? 600 : static_cast<int>(bytes.size()))]
                    = static_cast<char>(random.generate());
            const movie::Movie movie = movieOf(
                {{.content = movie::Text{.text = "Damaged fi", .adjustsHeight = false, .font = "a", .bold = true}},
                 {.name = "a", .content = movie::Font{movie::File::of("a.ttf", bytes)}}});
            QCOMPARE(firstOf(movie, m_media).size, movie::Text().size);
        }
    }
};

FOOTLIGHT_TEST(FontsTest)
#include "FontsTest.moc"
