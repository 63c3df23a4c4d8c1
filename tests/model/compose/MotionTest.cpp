#include "model/compose/Cutouts.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTest>

using namespace footlight;

/// Slow motion is smooth, and pixel art stays crisp.
class MotionTest : public QObject {
    Q_OBJECT

    static constexpr int frames = 21;

    static movie::Bitmap bitmapFrom(Size size, const std::function<QRgb(int, int)>& colorAt)
    {
        Pixels pixels(size, 0);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                pixels.at(x, y) = colorAt(x, y);
        }
        return {.drawn = std::make_shared<const Pixels>(std::move(pixels))};
    }

    static movie::Bitmap blot()
    {
        return bitmapFrom({20, 20}, [](int x, int y) {
            return qRgba(0, 0, 0, std::max(255 - qRound(28 * std::hypot(x - 9.5, y - 9.5)), 0));
        });
    }

    static movie::Bitmap checkers()
    {
        return bitmapFrom({8, 8}, [](int x, int y) { return (x + y) % 2 == 0 ? 0xff000000 : 0xffff0000; });
    }

    /// Each frame of a sprite that goes from one pose to another, on white.
    QList<QImage> tween(const movie::Member& member, movie::Pose from, movie::Pose to, double zoom)
    {
        const movie::AddedMember added
            = *movie::addMember(*movie::Movie().withSettings({.stageSize = {120, 90}}), member);
        from.member = to.member = added.id;
        const movie::Movie movie = *added.movie.withSpan(
            {.id = added.movie.nextSpanId(), .end = frames, .keyframes = {{0, from}, {frames - 1, to}}});
        QList<QImage> images;
        for (Frame frame = 2; frame < frames; ++frame)
            images << media::renderStage(runtime::authoredPicture(movie, m_media, frame), m_media, zoom);
        return images;
    }

    /// How much darkness there is, and where its middle lies.
    static std::pair<double, double> weigh(const QImage& image)
    {
        double sum = 0;
        double moment = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                sum += 255 - qGreen(image.pixel(x, y));
                moment += x * (255.0 - qGreen(image.pixel(x, y)));
            }
        }
        return {sum / 255, moment / sum};
    }

    static qsizetype colorsIn(const QImage& image)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return QSet<QRgb>(pixels, pixels + image.sizeInBytes() / sizeof(QRgb)).size();
    }

    media::MediaCache m_media;

private slots:
    void aSlowPanMovesEvenlyAtAnyZoom()
    {
        const movie::Member members[] = {
            {.content = blot()},
            {.content = bitmapFrom({9, 9}, [](int, int) { return 0xff000000; })},
            {.content = movie::Bitmap{movie::File::of(
                 "a", R"(<svg width="20" height="20"><circle cx="10" cy="10" r="8"/></svg>)")}},
            {.content = movie::Shape{.size = {15, 15}}},
            {.content = movie::Shape{.kind = movie::ShapeKind::Oval, .size = {15, 15}}},
            {.content = movie::Text{.text = "Hi", .size = {40, 40}}},
        };
        for (const movie::Member& member : members) {
            for (const double zoom : {1.0, 1.37}) {
                const QList<QImage> images = tween(member, {.loc = {40, 40}}, {.loc = {44, 40}}, zoom);
                for (qsizetype index = 1; index < images.size(); ++index) {
                    const double step = weigh(images[index]).second - weigh(images[index - 1]).second;
                    QVERIFY2(std::abs(step - 0.2 * zoom) < 0.06,
                             qPrintable(QString("%1: %2").arg(&member - members).arg(step)));
                }
            }
        }
    }

    void aSlowZoomGrowsInEveryFrameAndKeepsItsMiddle()
    {
        const QList<QImage> images = tween({.content = blot()}, {.loc = {60, 45}, .size = Size{40, 40}},
                                           {.loc = {60, 45}, .size = Size{44, 44}}, 1);
        for (qsizetype index = 1; index < images.size(); ++index) {
            QVERIFY(weigh(images[index]).first > weigh(images[index - 1]).first);
            QVERIFY(std::abs(weigh(images[index]).second - 59.5) < 0.05);
        }
    }

    void aSmallRotationShowsInEveryFrame()
    {
        const QList<QImage> images = tween({.content = movie::Shape{.size = {60, 20}}}, {.loc = {30, 30}},
                                           {.loc = {30, 30}, .rotation = 2}, 1);
        for (qsizetype index = 1; index < images.size(); ++index) {
            QVERIFY(images[index] != images[index - 1]);
            QVERIFY(std::abs(weigh(images[index]).first - 1200) < 3);
        }
    }

    void pixelArtStaysCrispUnlessItIsToldNotTo()
    {
        movie::Bitmap art = checkers();
        const auto mostColors = [&](double zoom) {
            const QList<QImage> images = tween({.content = art}, {.loc = {40, 40}, .size = Size{32, 32}},
                                               {.loc = {43, 42}, .size = Size{32, 32}}, zoom);
            return colorsIn(std::ranges::max(images, {}, colorsIn));
        };
        QCOMPARE(mostColors(1), 3);
        QCOMPARE(mostColors(0.25), 3);
        art.smoothing = movie::Smoothing::Smooth;
        QVERIFY(mostColors(1) > 10);
    }

    void turnedPixelArtMixesOnlyAtItsBorders()
    {
        const movie::Pose pose{.loc = {60, 45}, .size = Size{64, 64}, .rotation = 20};
        const QImage image = tween({.content = checkers()}, pose, pose, 1).front();
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
        QVERIFY(std::ranges::count(pixels, 0xff000000) + std::ranges::count(pixels, 0xffff0000) > 64 * 64 * 0.7);
    }

    void photographsAndSoftArtAreNotPixelArt()
    {
        QRandomGenerator random(1);
        const auto isPixelArt
            = [](const movie::Bitmap& bitmap) { return compose::looksLikePixelArt(*draw::textureOf(*bitmap.drawn)); };
        QVERIFY(isPixelArt(checkers()));
        QVERIFY(!isPixelArt(blot()));
        QVERIFY(!isPixelArt(bitmapFrom({40, 40}, [&](int, int) { return random.generate() | 0xff000000; })));
        QVERIFY(!isPixelArt(bitmapFrom({200, 9}, [](int x, int) { return qRgb(x, x, x); })));
    }

    void aLargePictureShrinksWithoutFalsePatterns()
    {
        const movie::Bitmap stripes
            = bitmapFrom({1100, 40}, [](int x, int) { return x % 2 == 0 ? 0xff000000 : 0xffffffff; });
        const movie::Pose pose{.loc = {60, 45}, .size = Size{97, 40}};
        const QImage image = tween({.content = stripes}, pose, pose, 1).front();
        for (int x = 15; x < 105; ++x)
            QVERIFY(std::abs(qRed(image.pixel(x, 45)) - 128) < 3);
    }
};

FOOTLIGHT_TEST(MotionTest)
#include "MotionTest.moc"
