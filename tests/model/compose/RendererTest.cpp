#include "model/media/Renderer.h"
#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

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

    static runtime::DisplayList stageOf(std::vector<runtime::DisplayItem> items)
    {
        return {{40, 40}, Color::fromArgb(stageRgb), std::move(items)};
    }

    QImage render(const runtime::DisplayItem& item, double scale = 1)
    {
        return media::renderStage(stageOf({item}), m_media, scale);
    }

    QImage renderText(const movie::Text& text, InkStyle style = {})
    {
        return media::renderStage({{400, 100}, white, {itemOf(text, Rect::at({}, text.size), style)}}, m_media);
    }

    media::MediaCache m_media;

private slots:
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

    void tilesLeaveNoSeamAtAnyZoom()
    {
        const movie::Bitmap tile{movie::File::of({}, "P6 5 5 255\n" + std::string(75, '\0'))};
        std::vector<runtime::DisplayItem> tiles;
        tiles.reserve(64);
        for (int index = 0; index < 64; ++index)
            tiles.push_back(itemOf(tile, Rect::at({index % 8 * 5, index / 8 * 5}, {5, 5})));
        for (int percent = 50; percent < 300; percent += 7) {
            const QImage stage = media::renderStage(stageOf(tiles), m_media, percent / 100.0);
            QImage dark(stage.size(), stage.format());
            dark.fill(Qt::black);
            QCOMPARE(stage, dark);
        }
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

    void touchingRunsKeepTheirColors()
    {
        const Color colors[] = {{255, 0, 0}, {0, 160, 0}, {0, 0, 255}};
        movie::Text text{.text = "one red green blue", .size = {400, 60}, .fontSize = 40};
        text.runs = {{4, {}, 40, false, false, false, colors[0]},
                     {8, {}, 40, false, false, false, colors[1]},
                     {14, {}, 40, false, false, false, colors[2]}};
        for (const InkStyle& style : {InkStyle(), InkStyle{Ink::Copy, {102, 102, 102}, white}}) {
            const QImage image = renderText(text, style);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   image.sizeInBytes() / sizeof(QRgb));
            for (const Color color : {black, colors[0], colors[1], colors[2]})
                QVERIFY(std::ranges::count(pixels, style.tint().apply(color).argb()) > 50);
        }
    }

    void aHebrewSentenceEndsAtTheLeft()
    {
        const movie::Text text{.text = "שלום עולם!", .size = {400, 60}};
        QVERIFY(m_media.caretRect(text, 10).left < m_media.caretRect(text, 9).left);
        QVERIFY(m_media.caretRect(text, 9).left < m_media.caretRect(text, 1).left);
    }

    void hiddenLettersKeepTheirPlaces()
    {
        movie::Text text{.text = "Up to a lighthouse", .size = {150, 90}, .alignment = movie::Alignment::Center};
        const QImage whole = renderText(text);
        text.visibleChars = 0;
        const QImage none = renderText(text);
        QCOMPARE(none, renderText({}));
        text.visibleChars = 10;
        const QImage part = renderText(text);
        const Rect caret = m_media.caretRect(text, 10);
        QVERIFY(caret.top > 0);
        for (const QRect& shown : {QRect(0, 0, 400, caret.top), QRect(0, caret.top, caret.left - 1, 60)}) {
            QCOMPARE(part.copy(shown), whole.copy(shown));
            QVERIFY(part.copy(shown) != none.copy(shown));
        }
        const QRect hidden(caret.left + 1, caret.top + 8, 150, 50);
        QCOMPARE(part.copy(hidden), none.copy(hidden));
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
            item.transform = Transform::placing({random.bounded(8.0), random.bounded(8.0)}, random.bounded(3) * 20, 0,
                                                false, false);
            return item;
        };
        runtime::DisplayList before = stageOf({anyItem(), anyItem(), anyItem()});
        QVERIFY(media::regionOf(runtime::SceneChanges::between(before, before)).isEmpty());
        for (int round = 0; round < 100; ++round) {
            runtime::DisplayList after = before;
            after.items[random.bounded(3)] = anyItem();
            std::swap(after.items[random.bounded(3)], after.items[random.bounded(3)]);
            const QImage expected = media::renderStage(after, m_media);
            QImage image = media::renderStage(before, m_media);
            QPainter painter(&image);
            for (const QRect& rect : media::regionOf(runtime::SceneChanges::between(before, after)))
                painter.drawImage(rect, expected, rect);
            painter.end();
            QCOMPARE(image, expected);
            before = after;
        }
    }
};

FOOTLIGHT_TEST(RendererTest)
#include "RendererTest.moc"
