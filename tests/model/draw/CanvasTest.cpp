#include "model/draw/Canvas.h"
#include "model/draw/Blending.h"
#include "model/draw/PathMask.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

#include <numbers>

using namespace footlight;

class CanvasTest : public QObject {
    Q_OBJECT

    static constexpr Size targetSize{97, 61};

    double between(double least, double most) { return least + m_random.bounded(most - least); }
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    Ink anyInk() { return inkNames()[m_random.bounded(static_cast<int>(inkNames().size()))].ink; }

    /// Opaque, translucent, or with a clear border.
    Pixels anyPixels(Size size)
    {
        const int kind = m_random.bounded(3);
        Pixels pixels(size, 0);
        const int border = kind == 2 ? 1 : 0;
        for (int y = border; y < size.height - border; ++y) {
            for (int x = border; x < size.width - border; ++x)
                pixels.at(x, y) = m_random.generate() | (kind == 0 || oneIn(2) ? draw::opaqueAlpha : 0);
        }
        return pixels;
    }

    draw::Quad anyQuad(Size target)
    {
        const Size size{m_random.bounded(1, 40), m_random.bounded(1, 40)};
        draw::Quad quad{oneIn(6) ? nullptr : draw::textureOf(anyPixels(size)), Rect::at({}, size)};
        if (oneIn(5))
            quad.source.left = m_random.bounded(size.width);
        const PointF place{between(-20, target.width), between(-20, target.height)};
        const double most = target.width / 16.0;
        quad.transform = (oneIn(2) ? Transform() : Transform::scale(between(0.3, most), between(0.3, most)))
                             .then(Transform::placing(oneIn(2) ? place : PointF(place.rounded()),
                                                      oneIn(3)   ? between(0, 360)
                                                      : oneIn(4) ? 90
                                                                 : 0,
                                                      oneIn(8) ? between(-89, 89) : 0, oneIn(6), oneIn(6)));
        quad.clip = oneIn(4) ? Rect{5, 3, 60, 40} : Rect::at({}, target);
        const InkStyle colored{anyInk(), Color::fromArgb(m_random.generate()), Color::fromArgb(m_random.generate())};
        quad.paint = {oneIn(3) ? colored.tint() : Tint(), oneIn(2) ? anyInk() : Ink::Copy,
                      oneIn(3) ? m_random.bounded(256) : 255};
        quad.hasSoftEdges = oneIn(2);
        quad.isCrisp = oneIn(3);
        return quad;
    }

    std::vector<draw::Quad> anyQuads(int count, Size target = targetSize)
    {
        std::vector<draw::Quad> quads(count);
        std::ranges::generate(quads, [&] { return anyQuad(target); });
        return quads;
    }

    static Pixels drawn(std::span<const draw::Quad> quads, std::uint32_t ground = 0xff406080, Size size = targetSize)
    {
        Pixels pixels(size, ground);
        draw::Canvas().draw(draw::Surface::over(pixels), quads);
        return pixels;
    }

    /// What `work` gives with each set of instructions that this processor has, and last with none.
    static std::vector<Pixels> withEachInstructionSet(const std::function<Pixels()>& work)
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        std::vector<Pixels> results;
        for (std::int64_t sets = hwy::SupportedTargets() | HWY_EMU128; sets != 0; sets &= sets - 1) {
            hwy::SetSupportedTargetsForTest(sets);
            results.push_back(work());
        }
        return results;
    }

    /// The sum of the alphas, in whole pixels.
    static double inkOf(const Pixels& pixels)
    {
        double sum = 0;
        for (const std::uint32_t pixel : pixels.argb)
            sum += (pixel >> 24) / 255.0;
        return sum;
    }

    QRandomGenerator m_random{15};

private slots:
    void vectorAndScalarKernelsGiveTheSamePixels()
    {
        for (int round = 0; round < 300; ++round) {
            const std::vector<draw::Quad> quads = anyQuads(4);
            const std::vector<Pixels> results
                = withEachInstructionSet([&] { return drawn(quads, round % 4 == 0 ? 0 : 0xff406080); });
            QVERIFY(results.size() > 1);
            QVERIFY2(std::ranges::count(results, results.back()) == std::ssize(results), QByteArray::number(round));
        }
    }

    void straightBlendingIsExactWithEveryInstructionSet()
    {
        for (int round = 0; round < 200; ++round) {
            const Pixels source = anyPixels({m_random.bounded(1, 50), 3});
            const Pixels target = anyPixels(source.size);
            const draw::StraightPaint paint{round % 2 == 0 ? Ink::Copy : anyInk(),
                                            oneIn(2) ? 255 : m_random.bounded(256)};
            const std::vector<Pixels> results = withEachInstructionSet([&] {
                Pixels result = target;
                const draw::Run run{result.argb.data(), source.argb.data(), static_cast<int>(source.argb.size())};
                draw::blendStraight({&run, 1}, paint);
                return result;
            });
            QCOMPARE(std::ranges::count(results, results.back()), std::ssize(results));
            for (std::size_t index = 0; index < source.argb.size() && paint.ink == Ink::Copy; ++index) {
                const std::uint32_t old = target.argb[index];
                const std::uint32_t front = (source.argb[index] >> 24) * paint.opacity / 255 * 255;
                const std::uint32_t behind = (old >> 24) * (255 - front / 255);
                const std::uint32_t total = front + behind;
                std::uint32_t expected = front == 0 ? old : (total + 127) / 255 << 24;
                for (int shift = 0; shift < 24 && front > 0; shift += 8)
                    expected
                        |= ((source.argb[index] >> shift & 0xff) * front + (old >> shift & 0xff) * behind + total / 2)
                               / total
                           << shift;
                QCOMPARE(results.back().argb[index], expected);
            }
        }
    }

    void areasThreadsAndEarlierDrawingsChangeNoPixel()
    {
        constexpr Size large{700, 300};
        draw::Canvas canvas;
        for (int round = 0; round < 12; ++round) {
            const std::vector<draw::Quad> quads = anyQuads(25, large);
            const Pixels whole = drawn(quads, 0xff406080, large);
            for (int repeat = 0; repeat < 3; ++repeat) {
                const Point cut{m_random.bounded(large.width), m_random.bounded(large.height)};
                const Rect areas[]
                    = {{0, 0, cut.x, cut.y}, {cut.x, 0, large.width, cut.y}, {0, cut.y, large.width, large.height}};
                Pixels pieced(large, 0xff406080);
                canvas.draw(draw::Surface::over(pieced), quads, areas);
                QVERIFY2(pieced == whole, QByteArray::number(round));
            }
        }
    }

    void noColorOutgrowsItsAlpha()
    {
        for (int round = 0; round < 200; ++round) {
            for (const std::uint32_t pixel : drawn(anyQuads(3), 0).argb)
                QVERIFY(std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) <= qAlpha(pixel));
        }
    }

    void softEdgesKeepAQuadsArea()
    {
        for (int round = 0; round < 50; ++round) {
            const draw::Quad quad{.source = {-10, -6, 10, 6},
                                  .transform
                                  = Transform::placing({between(40, 50), between(25, 35)},
                                                       round % 2 == 0 ? between(0, 360) : 0, 0, false, false),
                                  .clip = Rect::at({}, targetSize),
                                  .hasSoftEdges = true};
            QVERIFY(std::abs(inkOf(drawn({&quad, 1}, 0)) - 240) < 1.5);
        }
    }

    void quarterTurnsAndFlipsMovePixelsExactly()
    {
        const Pixels picture = anyPixels({13, 9});
        const draw::SharedTexture texture = draw::textureOf(picture);
        for (int variant = 0; variant < 8; ++variant) {
            const draw::Quad quad{texture, texture->rect(),
                                  Transform::placing({40, 30}, (variant & 6) * 45, 0, variant % 2 == 1, false),
                                  Rect::at({}, targetSize)};
            const Pixels result = drawn({&quad, 1}, 0);
            for (int index = 0; index < 13 * 9; ++index) {
                const Point from{index % 13, index / 13};
                const Point to = (quad.transform.map(PointF(from) + PointF{0.5, 0.5}) - PointF{0.5, 0.5}).rounded();
                QCOMPARE(result.at(to.x, to.y), texture->row(from.y)[from.x]);
            }
        }
    }

    void absurdQuadsAreSafe()
    {
        const double extremes[] = {0, 1e-12, 1e-4, 1, -1, 1e5, 1e12, qInf(), qQNaN()};
        const auto extreme = [&] { return extremes[m_random.bounded(9)]; };
        for (int round = 0; round < 2000; ++round) {
            draw::Quad quad = anyQuad(targetSize);
            quad.transform = {extreme(), extreme(), extreme(), extreme(), extreme(), extreme()};
            quad.clip = {10, 10, 30, 20};
            const Pixels result = drawn({&quad, 1}, 0);
            QVERIFY(result.at(9, 15) == 0 && result.at(30, 15) == 0 && result.at(20, 20) == 0);
        }
    }

    void halvingAverages()
    {
        Pixels stripes({5, 2}, 0xff000000);
        stripes.at(0, 0) = stripes.at(0, 1) = stripes.at(4, 0) = 0xffffffff;
        const Pixels half = draw::straightPixelsOf(*draw::halved(*draw::textureOf(stripes), true, true));
        QCOMPARE(half.argb, (std::vector<std::uint32_t>{0xff808080, 0xff000000, 0xff808080}));
    }

    void aRingCoversItsArea()
    {
        draw::Path ring;
        ring.addBox({0, 0, 40, 40}, {20, 20});
        ring.addBox({10, 10, 30, 30}, {10, 10}, true);
        const Pixels pixels = draw::straightPixelsOf(*draw::maskOf(ring, Transform::scale(2, 1), {0, 0, 80, 40}));
        QVERIFY(std::abs(inkOf(pixels) / (600 * std::numbers::pi) - 1) < 0.01);
        QCOMPARE(pixels.at(40, 20), 0U);
    }
};

FOOTLIGHT_TEST(CanvasTest)
#include "CanvasTest.moc"
