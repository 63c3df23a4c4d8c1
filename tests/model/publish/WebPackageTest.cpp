#include "model/publish/WebPackage.h"

#include "model/media/InstalledFonts.h"
#include "model/movie/cast/CastEdits.h"
#include "model/publish/CutFonts.h"
#include "model/publish/Icon.h"
#include "model/publish/LoadingScript.h"
#include "model/publish/ShownSizes.h"
#include "model/publish/WebMedia.h"
#include "model/publish/WebVideo.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

class WebPackageTest : public QObject {
    Q_OBJECT

    static movie::File photograph()
    {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::darkCyan);
        image.setText("Place", "my secret home");
        return movie::File::of("a.jpg", publish::encoded(image, "JPEG"));
    }

    static Result<publish::WebPackage> pack(const movie::Movie& movie)
    {
        return publish::packForWeb({{"One", movie}, {"Two", movie}}, false, [](double) { return true; });
    }

    static bool canShow(const movie::Movie& movie, char32_t character)
    {
        publish::Repertoire repertoire;
        repertoire.add(movie, "One");
        const auto cut = std::make_shared<const std::string>(
            publish::cutFont(*media::InstalledFonts().builtIn(false, false), repertoire));
        return text::Face::open(cut)->front()->glyphFor(character) != 0;
    }

    /// An IVF file of any length that takes no memory, with packets of 100 KB.
    class EndlessReel final : public movie::LargeFile {
    public:
        static constexpr int stride = 100'012;

        EndlessReel(int frames, int keyframeGap)
            : m_frames(frames)
            , m_keyframeGap(keyframeGap)
        {
        }

        std::int64_t size() const override { return 32 + std::int64_t{stride} * m_frames; }
        std::string read(std::int64_t offset, std::int64_t count) const override
        {
            using namespace std::string_view_literals;
            largestRead = std::max(largestRead, count);
            std::string bytes(count, '\0');
            const auto put = [&](std::int64_t place, std::string_view part) {
                for (std::int64_t at = std::max(place, offset); at < std::min(place + std::ssize(part), offset + count);
                     ++at)
                    bytes[at - offset] = part[at - place];
            };
            put(0, "DKIF\0\0\x20\0VP80"sv);
            for (std::int64_t frame = std::max<std::int64_t>(offset - 32, 0) / stride;
                 32 + frame * stride < offset + count; ++frame) {
                put(32 + frame * stride, "\xa0\x86\x01"sv);
                put(44 + frame * stride, frame % m_keyframeGap == 0 ? "\x10\0\0\x9d\x01\x2a\x40\0\x40\0"sv : "\x11"sv);
            }
            return bytes;
        }

        mutable std::int64_t largestRead = 0;

    private:
        int m_frames;
        int m_keyframeGap;
    };

private slots:
    void aPictureIsHalvedOnlyWhereNothingCanEnlargeIt_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("channel");
        QTest::addColumn<int>("cameraScale");
        QTest::addColumn<int>("halvings");
        QTest::newRow("a local variable") << "width = sprite(1).width" << 1 << 100 << 2;
        QTest::newRow("it resizes itself") << "sprite(me.spriteNum).width = 9" << 1 << 100 << 0;
        QTest::newRow("in verbose syntax") << "set the rect of sprite the spriteNum of me to r" << 1 << 100 << 0;
        QTest::newRow("another resizes itself") << "sprite(me.spriteNum).width = 9" << 3 << 100 << 2;
        QTest::newRow("another names a channel") << "sprite(1).width = 9" << 3 << 100 << 0;
        QTest::newRow("pixels are read") << "put (the stage).image.getPixel(1, 1)" << 3 << 100 << 0;
        QTest::newRow("the camera is close") << "" << 3 << 50 << 1;
        QTest::newRow("a script zooms") << "sprite(me.spriteNum).width = 9" << 2 << 100 << 0;
    }
    void aPictureIsHalvedOnlyWhereNothingCanEnlargeIt()
    {
        QFETCH(const QString, script);
        QFETCH(const int, channel);
        QFETCH(const int, cameraScale);
        movie::Movie movie;
        const auto add = [&](movie::Member member) {
            const movie::AddedMember added = *movie::addMember(movie, std::move(member));
            movie = added.movie;
            return added.id;
        };
        const MemberId behavior
            = add({.content = movie::Script(),
                   .script = movie::File::of("a.ls", "on a me\n" + script.toStdString() + "\nend")});
        const std::array<movie::Pose, 3> poses{
            {{.member = add({.content = movie::Bitmap{photograph()}}), .size = Size{3, 2}},
             {.member = add({.content = movie::Camera{{640, 480}}}), .scale = 1.0 * cameraScale},
             {}}};
        for (Channel each = 1; each <= 3; ++each) {
            movie::Span span{.id = movie.nextSpanId(), .channel = each, .keyframes = {{0, poses.at(each - 1)}}};
            if (each == channel)
                span.behaviors = {{behavior}};
            movie = *movie.withSpan(span);
        }
        QTEST(publish::spareHalvings(movie)[poses[0].member], "halvings");
    }

    void aVideoIsCutAtKeyframesUnlessTheyAreTooFarApart()
    {
        for (const auto& [gap, framesInPiece] : {std::pair(1, 6), {10, 10}, {1000, 42}}) {
            const auto video
                = publish::webVideo({.large = std::make_shared<EndlessReel>(200, gap)}, [] { return true; });
            QCOMPARE(video->facts["frames"].toInt(), 200);
            int next = 0;
            for (const auto& [first, packets] : video->pieces) {
                QCOMPARE(first, next);
                next = std::min(next + framesInPiece, 200);
                QCOMPARE(packets.size(), (next - first) * EndlessReel::stride);
            }
            QCOMPARE(next, 200);
        }
        QVERIFY(publish::webVideo(movie::File::of("a.ivf", "no video"), [] { return true; })->pieces.empty());
    }

    void aLongVideoIsNeverHeldWholeAndIsRefusedForOneFile()
    {
        const auto withReel = [](const std::shared_ptr<EndlessReel>& reel) {
            return movie::addMember({}, {.content = movie::Video{{.path = "a.ivf", .large = reel}}})->movie;
        };
        const auto huge = std::make_shared<EndlessReel>(30'000, 10);
        QVERIFY(pack(withReel(huge)).error().message.find("ZIP or a folder") != std::string::npos);
        QCOMPARE(huge->largestRead, 0);

        const auto reel = std::make_shared<EndlessReel>(1100, 10);
        const auto package = publish::packForWeb({{"One", withReel(reel)}}, true, [](double) { return true; });
        QCOMPARE(package->index["media"][0]["pieces"].toArray().size(), 110);
        QCOMPARE(reel->largestRead, 10 * EndlessReel::stride);
        QCOMPARE(package->streamed.size(), package->largeFiles.size());
    }

    void aLoadingScriptReadsAlikeInPartsOfAnyLength()
    {
        QRandomGenerator random(1);
        for (int size = 0; size < 60; ++size) {
            const QByteArray contents = QByteArray::number(random.generate64()).repeated(9).first(size);
            const movie::File script = publish::loadingScript("a.js", movie::File::of({}, contents.toStdString()));
            std::string text;
            for (int step = 0; step < 200; ++step)
                text += script.read(std::ssize(text), 1 + random.bounded(size + 1));
            QCOMPARE(QByteArray::fromStdString(text),
                     "footlight.receive(\"a.js\", \"" + contents.toBase64() + "\");\n");
        }
    }

    void fontsKeepTheLettersOfEveryLanguageAndCaption()
    {
        const movie::Sound sound{.cues = {.captions = {{0, 9, "Ω"}}}};
        movie::Movie movie = movie::addMember(scriptMovie("on go\nend"), {.content = movie::Text{.text = "a"}})->movie;
        movie::Settings settings = movie.settings();
        settings.languages = {{"English"}, {"Ελληνικά", {{"a", "я"}}}};
        movie = movie::addMember(*movie.withSettings(settings), {.content = sound})->movie;
        QVERIFY(canShow(movie, U'я') && canShow(movie, U'Ω') && canShow(movie, U'λ') && !canShow(movie, U'ж'));
    }

    void aCamerasNotesAndTheDesignersFoldersStayBehind()
    {
        QVERIFY(photograph().contents().find("secret") != std::string_view::npos);
        const auto package
            = pack(movie::addMember({}, {.content = movie::Bitmap{photograph()}, .link = "/secret/a.jpg"})->movie);
        for (const std::string& file : package->files)
            QVERIFY(file.find("secret") == std::string::npos);
        QCOMPARE(package->index["media"].toArray().size(), 1);
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(package->files.front())).pixel(9, 9),
                 QImage::fromData(QByteArray::fromStdString(*photograph().bytes)).pixel(9, 9));
    }

    void aSmallJpegThatScriptsMayReadIsExact()
    {
        QVERIFY(publish::readsPixels(scriptMovie("on go\n put member(2).image\nend")));
        QVERIFY(!publish::readsPixels(scriptMovie("on go\n put \"image\" -- image\nend")));
        QVERIFY(publish::webPicture(photograph(), true, 0).bytes.starts_with("\x89PNG"));
    }

    void aMissingPictureBecomesItsPlaceholder()
    {
        const auto package = pack(movie::addMember({}, {.content = movie::Bitmap{{.path = "gone.png"}}})->movie);
        QCOMPARE(package->index["media"][0]["width"].toInt(), 64);
        QCOMPARE(package->index["movies"][0]["files"][0][1], package->index["media"][0]["file"]);
    }

    void fontsKeepWhatCanComeToBeShown()
    {
        const auto withText = [](const movie::Movie& movie, bool editable = false) {
            return movie::addMember(movie, {.content = movie::Text{.text = "a", .editable = editable}})->movie;
        };
        QVERIFY(canShow(withText({}), 'a') && !canShow(withText({}), '7'));
        const movie::Movie scripted = withText(scriptMovie("on go\n put \"я\"\nend"));
        QVERIFY(canShow(scripted, '7') && canShow(scripted, U'я') && !canShow(scripted, U'Ω'));
        QVERIFY(canShow(withText({}, true), U'Ω'));
        QVERIFY(canShow(withText(scriptMovie("on go\n put numToChar(937)\nend")), U'Ω'));
    }
};

FOOTLIGHT_TEST(WebPackageTest)

} // namespace footlight::tests

#include "WebPackageTest.moc"
