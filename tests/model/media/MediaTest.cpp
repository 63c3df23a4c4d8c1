#include "model/media/Conversions.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/Picture.h"
#include "model/media/Thumbnail.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QTest>

using namespace footlight;

class MediaTest : public QObject {
    Q_OBJECT

    static QByteArray redPng()
    {
        QBuffer buffer;
        media::toQt(Pixels({4, 2}, 0xffff0000)).save(&buffer, "png");
        return buffer.data();
    }

    static movie::Member pictureMember(const QByteArray& bytes)
    {
        return {.content = movie::Bitmap{.file = movie::File::of("a", bytes.toStdString())}};
    }

    static QByteArray svgShowing(const QByteArray& link)
    {
        return "<svg width='4' height='2'><image width='4' height='2' xlink:href='" + link + "'/></svg>";
    }

    media::MediaCache m_media;

private slots:
    void filesAreKnownByTheirContent()
    {
        const tests::Scratch folder;
        const Result<movie::Member> picture = media::importFile(folder.put("fly.1.wav", redPng()));
        QCOMPARE(picture->name, "fly.1");
        QCOMPARE(m_media.naturalSize(*picture), (Size{4, 2}));

        const auto samples = m_media.samples(*media::importFile(tests::everyFeaturePath() + "/media/beep.wav"));
        QCOMPARE(samples->rate, 8000);
        QCOMPARE(samples->frameCount(), 800U);
        QCOMPARE(samples->frames(0, 1).front(), 0.5F);

        const Result<movie::Member> script = media::importFile(folder.put("a.LS", "on startMovie\r\nend"));
        QVERIFY(script->isScript(movie::ScriptType::Movie));
        QCOMPARE(script->script->contents(), "on startMovie\nend");
    }

    void badFilesAreRefusedWithTheirCause()
    {
        const tests::Scratch folder;
        const auto failure = [&](const QString& name, const QByteArray& bytes) {
            return QString::fromStdString(media::importFile(folder.put(name, bytes)).error().message);
        };
        QVERIFY(failure("cut.png", redPng().left(50)).contains("damaged"));
        QVERIFY(failure("huge.ppm", "P6 20000 20000 255\n").contains("limits"));
        QVERIFY(failure("notes.doc", "words").contains("not a picture, a sound"));
        QVERIFY(failure("a.wav", "words").contains("not a sound"));
    }

    void anUnreadablePictureShowsAPlaceholder()
    {
        const movie::Member missing{.content = movie::Bitmap{}};
        QCOMPARE(m_media.pixels(missing)->size, compose::PictureDecoder::placeholderSize);
        QCOMPARE(m_media.problem(missing), "the file is missing");
        QVERIFY(!m_media.problem(pictureMember(redPng())));
    }

    void anSvgShowsEmbeddedPicturesButNoFiles()
    {
        const tests::Scratch folder;
        const auto corner
            = [&](const QByteArray& link) { return m_media.pixels(pictureMember(svgShowing(link)))->at(1, 1); };
        const QByteArray outside = folder.put("outside.png", redPng()).toUtf8();
        QCOMPARE(corner("data:image/png;base64," + redPng().toBase64()), 0xffff0000);
        QCOMPARE(corner(outside), 0U);
        QCOMPARE(corner("data:image/png;base64," + svgShowing(outside).toBase64()), 0U);
    }

    void drawnPicturesReplaceTheFileAndAreNotHoarded()
    {
        movie::Member member = pictureMember(redPng());
        auto& bitmap = *member.as<movie::Bitmap>();
        std::weak_ptr<const Pixels> first;
        for (std::uint32_t frame = 0; frame < 40; ++frame) {
            bitmap.drawn = std::make_shared<const Pixels>(Size{512, 512}, 0xff000000 | frame);
            if (frame == 0)
                first = bitmap.drawn;
            QCOMPARE(m_media.image(bitmap, m_media.naturalSize(member)).pixel(511, 511), 0xff000000 | frame);
        }
        QVERIFY(first.expired());
    }

    void textGrowsAndFindsItsCarets()
    {
        const movie::Text text{.text = "a🐸b\ncd"};
        const int oneLine = m_media.naturalSize({.content = movie::Text{}}).height;
        QCOMPARE(m_media.naturalSize({.content = text}), (Size{200, 2 * oneLine}));
        for (int index = 0; index <= 6; ++index) {
            const Rect caret = m_media.caretRect(text, index);
            QCOMPARE(caret.top, index < 4 ? 0 : oneLine);
            QCOMPARE(m_media.caretAt(text, caret.topLeft() + Point{0, 5}), index);
        }
    }

    void thumbnailsAreCenteredAtTheScreensResolution()
    {
        const QImage image = media::thumbnail(pictureMember(redPng()), m_media, {20, 20}, 2);
        QCOMPARE(image.size(), QSize(40, 40));
        QCOMPARE(image.pixel(20, 20), 0xffff0000);
        QCOMPARE(image.pixel(1, 1), 0U);
        QVERIFY(media::thumbnail({.content = movie::Script{}}, m_media, {20, 20}).isNull());
    }
};

FOOTLIGHT_TEST(MediaTest)
#include "MediaTest.moc"
