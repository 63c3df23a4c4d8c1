#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTest>
#include <QWidget>

#include <algorithm>
#include <functional>

using namespace footlight;

class InksTest : public QObject {
    Q_OBJECT

    static constexpr QRgb stageRgb = 0xff4080c0;
    static constexpr Rect place{8, 8, 32, 32};

    /// One channel of what an ink gives, as docs/inks.md has it.
    static double formula(Ink ink, int s, int d, double fg, double bg)
    {
        const int number = static_cast<int>(ink);
        if (number >= 4 && number <= 7)
            return formula(static_cast<Ink>(number - 4), 255 - s, d, 0, 255);
        const std::pair<int, double> rows[] = {
            {1, s & d},
            {2, d ^ (255 - s)},
            {3, d | (255 - s)},
            {9, s},
            {33, std::min(d + s, 255)},
            {34, (d + s) % 256},
            {35, std::max(d - s, 0)},
            {37, std::max(s, d)},
            {38, d < s ? d - s + 256 : d - s},
            {39, std::min(s, d)},
            {40, std::min(s + (255 - bg) + fg * bg / 255, 255.0)},
            {41, std::min(s * bg / 255 + fg, 255.0)},
            {42, s * d / 255.0},
            {43, s + d - s * d / 255.0},
            {44, d < 128 ? 2 * s * d / 255.0 : 255 - 2 * (255 - s) * (255 - d) / 255.0},
        };
        for (const auto& [each, result] : rows) {
            if (each == number)
                return result;
        }
        return fg + (bg - fg) * s / 255;
    }

    static runtime::DisplayItem itemOf(auto content, Rect rect, InkStyle style = {})
    {
        return {.member = std::make_shared<const movie::Member>(movie::Member{.content = content}),
                .rect = rect,
                .style = style};
    }

    static movie::Bitmap bitmapOf(const Pixels& pixels) { return {.drawn = std::make_shared<const Pixels>(pixels)}; }

    static runtime::DisplayList stageOf(std::vector<runtime::DisplayItem> items)
    {
        return {.size = {40, 40}, .color = Color::fromArgb(stageRgb), .items = std::move(items)};
    }

    QImage render(const runtime::DisplayItem& item, double scale = 1)
    {
        return media::renderStage(stageOf({item}), m_media, scale);
    }

    /// The stage at twice its size, off the widget's corner, on a screen of two pixels to the point.
    QImage throughWidget(const runtime::DisplayList& stage)
    {
        struct Canvas : QWidget {
            std::function<void(QPainter&)> paint;
            void paintEvent(QPaintEvent*) override
            {
                QPainter painter(this);
                paint(painter);
            }
        } canvas;
        canvas.paint = [&](QPainter& painter) {
            painter.translate(10, 6);
            painter.scale(2, 2);
            media::paintStage(painter, stage, m_media);
        };
        canvas.resize(100, 100);
        QImage image(200, 200, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        canvas.render(&image);
        return image.copy(20, 12, 160, 160);
    }

    /// Checks the middle of a sprite whose color there is `source`, upright and turned, on each kind of surface, over
    /// a ground that differs from corner to corner.
    void check(runtime::DisplayItem item, Color source, const InkStyle& style, double alpha, QRandomGenerator& random)
    {
        const Color behind = Color::fromArgb(random.generate());
        const auto ground = itemOf(movie::Shape{}, {14, 14, 26, 26}, {.foreground = behind});
        for (const int variant : {0, 1, 2, 3}) {
            item.blend = variant < 2 ? 100 : 40;
            item.transform = variant % 2 == 0
                                 ? Transform{}
                                 : Transform::shift({-20, -20}).then(Transform::placing({20, 20}, 45, 0, true, false));
            const runtime::DisplayList stage = stageOf({ground, item});
            const double a = alpha * item.blend / 100;
            for (const QImage& image :
                 {media::renderStage(stage, m_media), media::renderStage(stage, m_media, 1.5), throughWidget(stage)}) {
                const auto at = [&](int x, int y) { return image.pixel(QPoint(x, y) * (image.width() / 40.0)); };
                QCOMPARE(at(7, 7), stageRgb);
                for (const auto& [pixel, under] : {std::pair(at(20, 20), behind), {at(20, 11), stage.color}}) {
                    for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
                        const int d = under.*channel;
                        const double r = formula(style.ink, source.*channel, d, style.foreground.*channel,
                                                 style.background.*channel);
                        const int actual = Color::fromArgb(pixel).*channel;
                        const double expected = d + (r - d) * a;
                        QVERIFY2(std::abs(actual - expected) < (a == 1 ? 1 : 3),
                                 qPrintable(QString("%1, not %2, in variant %3 at width %4")
                                                .arg(actual)
                                                .arg(expected)
                                                .arg(variant)
                                                .arg(image.width())));
                    }
                }
            }
        }
    }

    media::MediaCache m_media;

private slots:
    void everyInkFollowsItsFormula_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("kind");
        for (const int number : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44}) {
            for (const char* kind : {"picture", "alpha", "shape", "field", "letter"})
                QTest::addRow("%d %s", number, kind) << number << kind;
        }
    }

    void everyInkFollowsItsFormula()
    {
        QFETCH(int, number);
        QFETCH(QString, kind);
        QRandomGenerator random(number);
        QVERIFY(inkFromNumber(number));
        const Ink ink = *inkFromNumber(number);
        const InkStyle colored{ink, Color::fromArgb(random.generate() & 0x7f7f7f), Color::fromArgb(random.generate())};
        for (const InkStyle& style : {InkStyle{ink}, colored}) {
            // Multiples of three come through an alpha of a third unrounded, which the bitwise inks would magnify.
            const auto part = [&] { return 3 * random.bounded(85); };
            const Color color = Color::fromArgb(qRgb(part(), part(), part()));
            if (kind == "picture") {
                check(itemOf(bitmapOf({{6, 6}, color.argb()}), place, style), color, style, 1, random);
            } else if (kind == "alpha") {
                check(itemOf(bitmapOf({{6, 6}, color.argb() & 0x55ffffff}), place, style), color, style, 1.0 / 3,
                      random);
            } else if (kind == "shape") {
                // Its color is its sprite's, and is not applied a second time.
                const movie::Shape oval{.kind = movie::ShapeKind::Oval};
                const bool isShaded = ink == Ink::Darken || ink == Ink::Lighten;
                check(itemOf(oval, place, {ink, color, style.background}), color,
                      {ink, black, isShaded ? style.background : white}, 1, random);
            } else {
                // The stem of a huge I fills the box.
                movie::Text text{
                    .kind = movie::TextKind::Field, .size = place.size(), .adjustsHeight = false, .background = color};
                if (kind == "letter") {
                    text = {.text = "I",
                            .size = place.size(),
                            .adjustsHeight = false,
                            .wordWrap = false,
                            .fontSize = 100,
                            .bold = true,
                            .alignment = movie::Alignment::Center,
                            .color = color,
                            .scrollTop = 60};
                }
                check(itemOf(text, place, style), color, style, 1, random);
            }
        }
    }

    void workedExamples()
    {
        // #f06010 over #4080c0.
        const std::pair<const char*, QRgb> rows[] = {
            {"copy", 0xf06010},        {"blend", 0xf06010},    {"transparent", 0x400000},    {"reverse", 0x4f1f2f},
            {"ghost", 0x4f9fef},       {"notCopy", 0x0f9fef},  {"notTransparent", 0x0080c0}, {"notReverse", 0xb0e0d0},
            {"notGhost", 0xf0e0d0},    {"add", 0x30e0d0},      {"addPin", 0xffe0d0},         {"subtract", 0x5020b0},
            {"subtractPin", 0x0020b0}, {"lightest", 0xf080c0}, {"darkest", 0x406010},        {"lighten", 0xf06010},
            {"darken", 0xf06010},      {"multiply", 0x3c300c}, {"screen", 0xf4b0c4},         {"overlay", 0x786189},
        };
        for (const auto& [name, rgb] : rows) {
            const auto item = itemOf(bitmapOf({{4, 4}, 0xfff06010}), {10, 10, 14, 14}, {*inkFromKey(name)});
            QCOMPARE(render(item).pixel(10, 10), 0xff000000 | rgb);
            QCOMPARE(render(item, 2).pixel(27, 27), 0xff000000 | rgb);
            QCOMPARE(render(item, 2).pixel(28, 27), stageRgb);
        }
    }

    void inksThatLeavePixelsOut()
    {
        Pixels ring({5, 5}, 0xffffffff);
        for (const Point point : {Point{2, 1}, {1, 2}, {3, 2}, {2, 3}})
            ring.at(point.x, point.y) = 0xff000000;
        ring.at(4, 4) = 0xff00ff00;
        const auto edgeHoleAndGreen = [&](InkStyle style) {
            const QImage image = render(itemOf(bitmapOf(ring), {0, 0, 5, 5}, style), 2);
            return QList{image.pixel(0, 0), image.pixel(4, 4), image.pixel(8, 8)};
        };
        const Color green{0, 255, 0};
        using Rgbs = QList<QRgb>;
        QCOMPARE(edgeHoleAndGreen({Ink::Copy}), (Rgbs{0xffffffff, 0xffffffff, 0xff00ff00}));
        QCOMPARE(edgeHoleAndGreen({Ink::Matte}), (Rgbs{stageRgb, 0xffffffff, 0xff00ff00}));
        QCOMPARE(edgeHoleAndGreen({Ink::Matte, black, green}), (Rgbs{stageRgb, 0xff00ff00, 0xff00ff00}));
        QCOMPARE(edgeHoleAndGreen({Ink::BackgroundTransparent}), (Rgbs{stageRgb, stageRgb, 0xff00ff00}));
        // A color that the picture holds only marks what to leave out.
        QCOMPARE(edgeHoleAndGreen({Ink::BackgroundTransparent, black, green}),
                 (Rgbs{0xffffffff, 0xffffffff, stageRgb}));
        // To any other, white is tinted, and so goes.
        QCOMPARE(edgeHoleAndGreen({Ink::BackgroundTransparent, black, {0, 128, 255}}),
                 (Rgbs{stageRgb, stageRgb, 0xff008000}));

        const movie::Text field{.size = place.size(), .adjustsHeight = false, .background = white};
        QCOMPARE(render(itemOf(field, place, {Ink::BackgroundTransparent})).pixel(20, 20), stageRgb);
        QCOMPARE(render(itemOf(field, place, {Ink::Matte})).pixel(20, 20), stageRgb);
        movie::Text colored{.size = place.size(), .adjustsHeight = false, .background = Color{0, 0, 255}};
        QCOMPARE(render(itemOf(colored, place, {Ink::BackgroundTransparent})).pixel(20, 20), stageRgb);
        colored.kind = movie::TextKind::Field;
        QCOMPARE(render(itemOf(colored, place, {Ink::Matte})).pixel(20, 20), 0xff0000ff);
    }

    void aMaskCoversByItsGrays()
    {
        QRandomGenerator random(9);
        const Color color{0xf0, 0x60, 0x12};
        for (const int gray : {0, 102, 255}) {
            for (const QRgb alpha : {0xffU, 0x55U}) {
                auto item = itemOf(bitmapOf({{6, 6}, alpha << 24 | (color.argb() & 0xffffff)}), place, {Ink::Mask});
                item.mask = itemOf(bitmapOf({{6, 6}, qRgb(gray, gray, gray)}), {}).member;
                check(item, color, {Ink::Mask}, (1 - gray / 255.0) * alpha / 255, random);
            }
        }
        // The two registration points meet, and nothing shows beyond the mask.
        auto item = itemOf(bitmapOf({{6, 6}, color.argb()}), {0, 0, 6, 6}, {Ink::Mask});
        movie::Bitmap mask = bitmapOf({{2, 2}, 0xff000000});
        mask.regPoint = Point{0, 0};
        item.mask = itemOf(mask, {}).member;
        for (int at = 0; at < 6; ++at)
            QCOMPARE(render(item).pixel(at, at), at == 3 || at == 4 ? color.argb() : stageRgb);
    }

    void aWidgetGetsTheSamePixelsAsAnImage()
    {
        const auto stage = stageOf({itemOf(movie::Shape{}, {5, 5, 20, 20}, {Ink::Reverse})});
        QCOMPARE(media::fromQt(throughWidget(stage)), media::fromQt(media::renderStage(stage, m_media, 4)));
    }

    void aClipsSpritesKeepTheirInks()
    {
        auto loop = itemOf(movie::Clip::of({}, {24, 24}), place);
        loop.parts = {itemOf(movie::Shape{}, {0, 0, 24, 24}, {Ink::Reverse})};
        QCOMPARE(render(loop).pixel(20, 20), 0xffbf7f3f);
        QCOMPARE(throughWidget(stageOf({loop})).pixel(80, 80), 0xffbf7f3f);
    }
};

FOOTLIGHT_TEST(InksTest)
#include "InksTest.moc"
