#include "model/media/Renderer.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTest>
#include <QWidget>

using namespace footlight;

class RendererTest : public QObject {
    Q_OBJECT

    static constexpr QRgb stageRgb = 0xff4080c0;

    static runtime::DisplayItem itemOf(auto content, Rect rect, InkStyle style = {})
    {
        return {.member = std::make_shared<const movie::Member>(movie::Member{.content = content}),
                .rect = rect,
                .style = style};
    }

    static movie::Bitmap bitmapOf(const Pixels& pixels) { return {.drawn = std::make_shared<const Pixels>(pixels)}; }

    static runtime::DisplayList stageOf(std::vector<runtime::DisplayItem> items)
    {
        return {{40, 40}, Color::fromArgb(stageRgb), std::move(items)};
    }

    QImage render(const runtime::DisplayItem& item, double scale = 1)
    {
        return media::renderStage(stageOf({item}), m_media, scale);
    }

    media::MediaCache m_media;

private slots:
    void inks_data()
    {
        QTest::addColumn<QRgb>("expected");
        // The sprite is #f06010.
        const std::pair<const char*, QRgb> rows[] = {
            {"copy", 0xf06010},        {"blend", 0xf06010},    {"transparent", 0x400000},    {"reverse", 0x4f1f2f},
            {"ghost", 0x4f9fef},       {"notCopy", 0x0f9fef},  {"notTransparent", 0x0080c0}, {"notReverse", 0xb0e0d0},
            {"notGhost", 0xf0e0d0},    {"add", 0x30e0d0},      {"addPin", 0xffe0d0},         {"subtract", 0x5020b0},
            {"subtractPin", 0x0020b0}, {"lightest", 0xf080c0}, {"darkest", 0x406010},        {"lighten", 0xf06010},
            {"darken", 0xf06010},
        };
        for (const auto& [name, rgb] : rows)
            QTest::newRow(name) << (0xff000000 | rgb);
    }

    void inks()
    {
        QFETCH(QRgb, expected);
        const auto item
            = itemOf(bitmapOf({{4, 4}, 0xfff06010}), {10, 10, 14, 14}, {*inkFromKey(QTest::currentDataTag())});
        QCOMPARE(render(item).pixel(10, 10), expected);
        QCOMPARE(render(item, 2).pixel(27, 27), expected);
        QCOMPARE(render(item, 2).pixel(28, 27), stageRgb);
    }

    void inksThatLeavePixelsOut()
    {
        Pixels ring({5, 5}, 0xffffffff);
        for (const Point point : {Point{2, 1}, {1, 2}, {3, 2}, {2, 3}})
            ring.at(point.x, point.y) = 0xff000000;
        const auto edgeAndHole = [&](Ink ink) {
            const QImage image = render(itemOf(bitmapOf(ring), {0, 0, 5, 5}, {ink}));
            return std::pair(image.pixel(0, 0), image.pixel(2, 2));
        };
        QCOMPARE(edgeAndHole(Ink::Copy), std::pair(0xffffffff, 0xffffffff));
        QCOMPARE(edgeAndHole(Ink::Matte), std::pair(stageRgb, 0xffffffff));
        QCOMPARE(edgeAndHole(Ink::BackgroundTransparent), std::pair(stageRgb, stageRgb));

        auto masked = itemOf(bitmapOf({{5, 5}, 0xffff0000}), {0, 0, 5, 5}, {Ink::Mask});
        masked.mask = itemOf(bitmapOf(ring), {}).member;
        QCOMPARE(render(masked).pixel(2, 1), 0xffff0000);
        QCOMPARE(render(masked).pixel(2, 2), stageRgb);
    }

    void tintAndBlend()
    {
        auto item = itemOf(bitmapOf({{4, 4}, 0xff000000}), {0, 0, 4, 4}, {.foreground = {0xc0, 0x80, 0x40}});
        QCOMPARE(render(item).pixel(1, 1), 0xffc08040);
        item.blend = 50;
        QVERIFY(std::abs(qRed(render(item).pixel(1, 1)) - 0x80) <= 2);
    }

    void linesFollowOneDiagonal()
    {
        const movie::Shape line{
            .kind = movie::ShapeKind::Line, .lineSize = 6, .lineDirection = movie::LineDirection::Rising};
        const QImage image = render(itemOf(line, {10, 10, 30, 30}));
        QCOMPARE(image.pixel(12, 27), 0xff000000);
        QCOMPARE(image.pixel(31, 9), 0xff000000);
        QCOMPARE(image.pixel(12, 12), stageRgb);
        QCOMPARE(render(itemOf(line, {10, 10, 10, 10})).pixel(10, 10), stageRgb);
        QCOMPARE(render(itemOf(movie::Shape{.kind = line.kind}, {10, 10, 10, 30})).pixel(10, 20), 0xff000000);
    }

    void outlinesLieInside()
    {
        const QImage image = render(itemOf(movie::Shape{.filled = false, .lineSize = 2}, {10, 10, 30, 30}));
        for (int x = 9; x <= 12; ++x)
            QCOMPARE(image.pixel(x, 20), x == 10 || x == 11 ? 0xff000000 : stageRgb);
    }

    void anSvgStaysSharpWhenEnlarged()
    {
        const auto file = movie::File::of("a", R"(<svg width="2" height="2"><rect width="0.5" height="2"/></svg>)");
        const QImage image = render(itemOf(movie::Bitmap{.file = file}, {0, 0, 2, 2}), 8);
        QCOMPARE(image.pixel(3, 5), 0xff000000);
        QCOMPARE(image.pixel(4, 5), stageRgb);
    }

    void textShowsItsCaretAndSelection()
    {
        auto item = itemOf(movie::Text{.text = "Hi", .size = {40, 40}}, {0, 0, 40, 40});
        const QImage plain = render(item);
        QVERIFY(plain != media::renderStage(stageOf({}), m_media));
        item.selection = {0, 0};
        QCOMPARE(render(item).pixel(0, 2), 0xff000000);
        item.selection = {0, 1};
        QVERIFY(render(item).pixel(5, 2) != plain.pixel(5, 2));
    }

    void aWidgetGetsTheSamePixelsAsAnImage()
    {
        struct Canvas : QWidget {
            std::function<void(QPainter&)> paint;
            void paintEvent(QPaintEvent*) override
            {
                QPainter painter(this);
                paint(painter);
            }
        } canvas;
        const auto stage = stageOf({itemOf(movie::Shape{}, {5, 5, 20, 20}, {Ink::Reverse})});
        canvas.paint = [&](QPainter& painter) {
            painter.translate(10, 6);
            painter.scale(2, 2);
            media::paintStage(painter, stage, m_media);
        };
        canvas.resize(100, 100);
        QImage image(200, 200, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        canvas.render(&image);
        QCOMPARE(media::fromQt(image.copy(20, 12, 160, 160)), media::fromQt(media::renderStage(stage, m_media, 4)));
    }

    void nothingDiffersOutsideTheChangedRegion()
    {
        QRandomGenerator random(3);
        const auto anyItem = [&] {
            const movie::Shape shape{.kind = static_cast<movie::ShapeKind>(random.bounded(4)),
                                     .lineSize = random.bounded(9)};
            auto item = itemOf(shape, Rect::at({random.bounded(30), random.bounded(30)}, {8, 6}),
                               {.foreground = Color::fromArgb(random.generate())});
            item.channel = random.bounded(1, 5);
            item.transform = Transform::about(item.rect.topLeft(), random.bounded(3) * 50, 0, false, false);
            return item;
        };
        runtime::DisplayList before = stageOf({anyItem(), anyItem(), anyItem()});
        QVERIFY(media::changedRegion(before, before).isEmpty());
        for (int round = 0; round < 100; ++round) {
            runtime::DisplayList after = before;
            after.items[random.bounded(3)] = anyItem();
            std::swap(after.items[random.bounded(3)], after.items[random.bounded(3)]);
            const QImage expected = media::renderStage(after, m_media);
            QImage image = media::renderStage(before, m_media);
            QPainter painter(&image);
            for (const QRect& rect : media::changedRegion(before, after))
                painter.drawImage(rect, expected, rect);
            painter.end();
            QCOMPARE(image, expected);
            before = after;
        }
    }
};

FOOTLIGHT_TEST(RendererTest)
#include "RendererTest.moc"
