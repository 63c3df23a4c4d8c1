#include "model/runtime/scene/SceneChanges.h"
#include "tests/model/compose/Staged.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

/// Effects, masks, slices and the faces of buttons.
class EffectsTest : public QObject {
    Q_OBJECT

    static constexpr Color red{255, 0, 0};

    /// From 70, 60 to 130, 100.
    static movie::Pose block(Staged& stage, const movie::Effects& effects = {}, Color color = red)
    {
        return {.member = stage.add({.content = movie::Shape{.size = {60, 40}}}),
                .loc = {70, 60},
                .color = color,
                .effects = effects};
    }

    static QImage with(const movie::Effects& effects, double zoom = 1)
    {
        Staged stage;
        stage.place(block(stage, effects));
        return stage.image(1, zoom);
    }

    static SpanId placeOvalMask(Staged& stage, const movie::Effects& effects = {})
    {
        const MemberId oval = stage.add({.content = movie::Shape{movie::ShapeKind::Oval, {40, 40}}});
        return stage.place({.keyframes = {{0, {.member = oval, .loc = {50, 60}, .effects = effects}},
                                          {10, {.member = oval, .loc = {80, 60}, .effects = effects}}},
                            .isMask = true});
    }

    /// 12 × 12, with a red border of 4 round a blue middle.
    static movie::Bitmap framed()
    {
        Pixels pixels({12, 12}, 0xffff0000);
        for (int index = 0; index < 16; ++index)
            pixels.at(4 + index % 4, 4 + index / 4) = 0xff0000ff;
        return {.regPoint = Point(), .drawn = std::make_shared<const Pixels>(pixels), .slices = {4, 4, 4, 4}};
    }

private slots:
    void aShadowFallsBehindAtAnyZoom()
    {
        for (const int zoom : {1, 3}) {
            const QImage image = with({.shadow = 50, .shadowH = 10, .shadowV = 20, .shadowBlur = 0}, zoom);
            QCOMPARE(image.pixel(QPoint(125, 95) * zoom), red.argb());
            QVERIFY(std::abs(qRed(image.pixel(QPoint(138, 118) * zoom)) - 128) <= 1);
            QCOMPARE(image.pixel(QPoint(142, 118) * zoom), white.argb());
        }
    }

    void aBlurKeepsItsInkAndIsHalfAtTheEdge()
    {
        for (const double blur : {0.5, 3.0, 6.0, 7.0, 13.0}) {
            const QImage image = with({.blur = blur});
            QVERIFY(std::abs(Staged::inkIn(image) - 2400) < 25);
            QVERIFY(std::abs(qGreen(image.pixel(69, 80)) + qGreen(image.pixel(70, 80)) - 255) < 9);
        }
    }

    void anOutlineIsRoundAndAGlowFades()
    {
        const QImage image = with({.outline = 10, .outlineColor = black});
        QVERIFY(std::abs(Staged::inkIn(image) - (2400 + 2000 + 314)) < 45);
        QCOMPARE(image.pixel(61, 80), black.argb());
        const QImage glowing = with({.glow = 12, .glowColor = black});
        QVERIFY(qRed(glowing.pixel(68, 80)) < qRed(glowing.pixel(62, 80)) - 50);
        QCOMPARE(glowing.pixel(40, 80), white.argb());
    }

    void anOutlineFollowsASlopeWithoutSteps()
    {
        Staged stage;
        movie::Pose pose = block(stage, {.outline = 6, .outlineColor = black});
        pose.rotation = 3;
        stage.place(pose);
        const QImage image = stage.image();
        for (int y = 66; y < 92; ++y) {
            const double step = Staged::inkIn(image.copy(0, y + 1, 90, 1)) - Staged::inkIn(image.copy(0, y, 90, 1));
            QVERIFY2(std::abs(step - 0.05) < 0.15, qPrintable(QString::number(step)));
        }
    }

    void colorsAreAdjusted()
    {
        QCOMPARE(with({.brightness = 100}).pixel(99, 80), white.argb());
        QCOMPARE(with({.brightness = -100}).pixel(99, 80), black.argb());
        QCOMPARE(with({.saturation = -100}).pixel(99, 80), qRgb(54, 54, 54));
        QCOMPARE(with({.contrast = -100}).pixel(99, 80), qRgb(128, 128, 128));
        const QRgb turned = with({.hue = 120}).pixel(99, 80);
        QVERIFY(qGreen(turned) > 100 && qRed(turned) == 0 && qBlue(turned) == 0);
    }

    void nothingIsPaintedOutsideTheBoundsThatAreRepainted()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            movie::Effects effects{.outlineColor = black, .glowStrength = 100, .glowColor = black};
            for (const movie::EffectProperty& each : movie::effectProperties) {
                if (each.number && random.bounded(3) == 0)
                    effects.*each.number = each.number == &movie::Effects::shadow ? 100 : random.bounded(12.0);
            }
            Staged stage;
            movie::Pose pose = block(stage, effects);
            pose.rotation = random.bounded(2) * random.bounded(40.0);
            stage.place(pose);
            const Rect bounds = stage.picture().items.front().paintedBounds();
            const QImage image = stage.image();
            for (int index = 0; index < 200 * 160; ++index)
                QVERIFY(bounds.contains(Point{index % 200, index / 200})
                        || image.pixel(index % 200, index / 200) == white.argb());
        }
    }

    void aSpriteThatOnlyMovesOrFadesIsNotMadeAgain()
    {
        Staged stage;
        stage.place(block(stage, {.outline = 2, .shadow = 40}));
        runtime::DisplayList picture = stage.picture();
        const auto texture = [&] {
            return stage.media.compositor()
                .sprites(picture.items, compose::Target::whole({}, {0, 0, 200, 160}))
                .at(0)
                .texture;
        };
        const draw::SharedTexture first = texture();
        picture.items.front().transform.dx += 7;
        picture.items.front().blend = 40;
        QCOMPARE(texture(), first);
        picture.items.front().style.foreground = black;
        QVERIFY(texture() != first);
    }

    void aClipFadesAsOnePicture()
    {
        Staged parts;
        parts.place(block(parts, {}, black));
        movie::Pose front = block(parts);
        front.loc = {100, 60};
        parts.place(front);
        Staged stage;
        stage.add(*parts.movie.members()[0]);
        stage.add(*parts.movie.members()[1]);
        const MemberId clip = stage.add({.content = movie::Clip{parts.movie.score(), {70, 60, 160, 100}, Point()}});
        stage.place(movie::Pose{.member = clip, .blend = 50});
        for (const int zoom : {1, 2}) {
            const QImage image = stage.image(1, zoom);
            QCOMPARE(image.pixel(QPoint(115, 80) * zoom), image.pixel(QPoint(150, 80) * zoom));
            QVERIFY(std::abs(qGreen(image.pixel(QPoint(115, 80) * zoom)) - 128) <= 1);
            QVERIFY(std::abs(Staged::inkIn(image) / (zoom * zoom) - 1800) < 20);
        }
    }

    void anEffectTweensInWithItsOwnColor()
    {
        Staged stage;
        const SpanId id
            = stage.place({.keyframes = {{0, block(stage)}, {10, block(stage, {.glow = 20, .glowColor = red})}}});
        const movie::Effects halfway = *stage.movie.span(id)->poseAt(6, {}).effects;
        QCOMPARE(halfway.glow, 10.0);
        QCOMPARE(halfway.glowColor, red);
    }

    void aClipCastsOneShadow()
    {
        Staged stage;
        const MemberId part = block(stage).member;
        const movie::Clip clip = movie::Clip::of({{.keyframes = {{0, {.member = part, .color = red}}}},
                                                  {.keyframes = {{0, {.member = part, .loc = {20, 0}, .color = red}}}}},
                                                 {80, 40});
        stage.place(movie::Pose{.member = stage.add({.content = clip}),
                                .loc = {100, 50},
                                .effects = movie::Effects{.shadow = 50, .shadowH = 0, .shadowV = 50, .shadowBlur = 0}});
        const QImage image = stage.image();
        QVERIFY(image.pixel(65, 100) != white.argb());
        QCOMPARE(image.pixel(100, 100), image.pixel(65, 100));
    }

    void aMovingMaskShowsOnlyTheSpritesChosen()
    {
        Staged stage;
        const SpanId mask = placeOvalMask(stage);
        stage.place({.keyframes = {{0, block(stage)}}, .maskedBy = mask});
        QVERIFY(std::abs(Staged::inkIn(stage.image(1)) - 628) < 6);
        QVERIFY(std::abs(Staged::inkIn(stage.image(11)) - 1257) < 9);
        const runtime::DisplayList picture = stage.picture();
        QVERIFY(runtime::masksLetThrough(picture.items, picture.items[1], {80, 80}, stage.media));
        QVERIFY(!runtime::masksLetThrough(picture.items, picture.items[1], {88, 62}, stage.media));
        stage.place(block(stage, {}, black));
        QCOMPARE(qRound(Staged::inkIn(stage.image())), 2400);
    }

    void aBlurredMaskHasASoftEdge()
    {
        Staged stage;
        const SpanId mask = placeOvalMask(stage, {.blur = 6});
        stage.place({.keyframes = {{0, block(stage)}}, .maskedBy = mask});
        const int level = qGreen(stage.image().pixel(91, 80));
        QVERIFY(level > 140 && level < 230);
    }

    void aSpriteIsWholeAgainOnceItsMaskHasGone()
    {
        Staged stage;
        const SpanId mask = placeOvalMask(stage);
        stage.place({.keyframes = {{0, block(stage)}}, .maskedBy = mask});
        runtime::DisplayList after = stage.picture();
        after.items.erase(after.items.begin());
        QCOMPARE(qRound(Staged::inkIn(media::renderStage(after, stage.media, 1))), 2400);
        QVERIFY(runtime::SceneChanges::between(stage.picture(), after).areas().front().contains(Point{129, 99}));
    }

    void slicesKeepTheirBorders()
    {
        Staged stage;
        stage.place(movie::Pose{stage.add({.content = framed()}), {10, 10}, Size{150, 70}});
        for (const int zoom : {1, 2}) {
            const QImage image = stage.image(1, zoom);
            for (const QPoint border : {QPoint(13, 40), QPoint(156, 40), QPoint(80, 13), QPoint(80, 76)})
                QCOMPARE(image.pixel(border * zoom), red.argb());
            for (const QPoint middle : {QPoint(14, 14), QPoint(155, 75)})
                QCOMPARE(image.pixel(middle * zoom), qRgb(0, 0, 255));
        }
    }

    void aButtonShowsItsFaceAndItsState()
    {
        Staged stage;
        movie::Text button{.kind = movie::TextKind::PushButton, .size = {100, 40}, .adjustsHeight = false};
        button.faces[0] = stage.add({.content = framed()});
        const movie::Pose pose{stage.add({.content = button})};
        const auto middleIn = [&](movie::ButtonState state) {
            const runtime::DisplayList picture{
                {200, 160}, white, {*runtime::displayItem(stage.movie, stage.media, pose, {.buttonState = state})}};
            return media::renderStage(picture, stage.media, 1).pixel(6, 20);
        };
        QCOMPARE(middleIn(movie::ButtonState::Normal), qRgb(0, 0, 255));
        QVERIFY(qRed(middleIn(movie::ButtonState::Over)) > 15);
        QVERIFY(qBlue(middleIn(movie::ButtonState::Down)) < 220);
        QVERIFY(qRed(middleIn(movie::ButtonState::Disabled)) > 110);
    }
};

FOOTLIGHT_TEST(EffectsTest)

} // namespace footlight::tests

#include "EffectsTest.moc"
