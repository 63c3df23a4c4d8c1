#include "model/movie/VectorGeometry.h"
#include "tests/model/compose/Staged.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

class VectorsTest : public QObject {
    Q_OBJECT

    using Fill = movie::Fill;
    using Stroke = movie::Stroke;

    static movie::VectorShape box(const RectF& rect, const Fill& fill = {.color = black})
    {
        return {{movie::curveOfPolygon({4}, rect)}, fill, {0}};
    }

    static movie::VectorShape line(const Stroke& stroke) { return {{{{{{20, 80}}, {{180, 80}}}}}, {}, stroke}; }

    static QImage drawn(const movie::VectorShape& shape, movie::Pose pose = {}, double zoom = 1)
    {
        Staged stage;
        pose.member = stage.add({.content = shape});
        stage.place(pose);
        return stage.image(1, zoom);
    }

    static QPainterPath pathOf(const movie::Curve& curve)
    {
        const auto at = [](PointF point) { return QPointF(point.x, point.y); };
        QPainterPath path(at(curve.vertices.front().point));
        for (std::size_t index = 0; index < movie::segmentCount(curve); ++index) {
            const auto [start, first, second, end] = movie::Segment::of(curve, index).points;
            path.cubicTo(at(first), at(second), at(end));
        }
        if (curve.isClosed)
            path.closeSubpath();
        return path;
    }

private slots:
    void randomShapesLookAsQtDrawsThem()
    {
        QRandomGenerator random(1);
        const auto within = [&](double least, double most) { return least + random.bounded(most - least); };
        for (int round = 0; round < 60; ++round) {
            movie::Curve curve{.isClosed = round % 3 != 0};
            for (int count = 3 + random.bounded(5); count > 0; --count) {
                const PointF handle = round % 2 == 0 ? PointF() : PointF{within(-40, 40), within(-40, 40)};
                curve.vertices.push_back({{within(-60, 260), within(-40, 200)}, handle * -1, handle});
            }
            const movie::VectorShape shape{{curve}, {.color = {200, 200, 200}}, {within(1.5, 14), black}};
            const QImage own = drawn(shape);
            QImage expected(own.size(), QImage::Format_RGB32);
            expected.fill(Qt::white);
            QPainter painter(&expected);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::black, shape.stroke.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(curve.isClosed ? QBrush(QColor(200, 200, 200)) : QBrush());
            painter.drawPath(pathOf(curve));
            painter.end();
            int wrong = 0;
            for (int index = 0; index < 200 * 160; ++index)
                wrong += std::abs(qRed(own.pixel(index % 200, index / 200))
                                  - qRed(expected.pixel(index % 200, index / 200)))
                                 > 110
                             ? 1
                             : 0;
            QVERIFY2(wrong <= 12, qPrintable(QString("round %1: %2").arg(round).arg(wrong)));
        }
    }

    void anAreaIsExactAtAnyTurnAndZoom()
    {
        for (const double rotation : {0.0, 17.0, 90.0, 200.0}) {
            const QImage image = drawn(box({-30.25, -20, 30, 20}), {.loc = {100, 80}, .rotation = rotation}, 1.5);
            QVERIFY(std::abs(Staged::inkIn(image) / 2.25 - 2410) < 3);
        }
    }

    void aCurveWithinAnotherIsAHole()
    {
        movie::VectorShape ring = box({20, 20, 120, 120});
        ring.curves.push_back(movie::curveOfPolygon({4}, {50, 50, 90, 90}));
        QCOMPARE(qRound(Staged::inkIn(drawn(ring))), 100 * 100 - 40 * 40);
        QVERIFY(movie::isOnVectorShape(ring, RectF::of(ring.box()), {30, 70}, 0));
        QVERIFY(!movie::isOnVectorShape(ring, RectF::of(ring.box()), {70, 70}, 0));
    }

    void aSizeKeepsTheLineAndTheCorners()
    {
        movie::VectorShape shape = box({0, 0, 40, 40});
        shape.cornerRadius = 10;
        const double ink = Staged::inkIn(drawn(shape, {.loc = {10, 10}, .size = Size{160, 80}}));
        QVERIFY(std::abs(ink - (160 * 80 - 100 * (4 - 3.1416))) < 6);
        shape = {
            box({0, 0, 40, 40}).curves, {Fill::Kind::None}, {.width = 4, .color = black, .join = Stroke::Join::Sharp}};
        QCOMPARE(qRound(Staged::inkIn(drawn(shape, {.loc = {10, 10}, .size = Size{160, 80}}))), 164 * 84 - 156 * 76);
    }

    void gradientsRunBetweenTheirHandles()
    {
        Fill fill{Fill::Kind::Linear, black, 100, {255, 0, 0}, 100, {}, {0.25, 0}, {0.75, 0}};
        QImage image = drawn(box({0, 0, 200, 160}, fill));
        QCOMPARE(image.pixel(20, 9), qRgb(0, 0, 0));
        QVERIFY(std::abs(qRed(image.pixel(100, 9)) - 128) <= 2);
        QCOMPARE(image.pixel(180, 150), qRgb(255, 0, 0));
        fill = {Fill::Kind::Radial, black, 100, black, 0, Color{0, 0, 255}, {0.5, 0.5}, {0.8, 0.5}};
        image = drawn(box({0, 0, 200, 160}, fill));
        QVERIFY(qBlue(image.pixel(100, 80)) < 10);
        QVERIFY(std::abs(qRed(image.pixel(100, 110)) - 128) < 5 && qBlue(image.pixel(100, 110)) > 250);
        QCOMPARE(image.pixel(170, 80), qRgb(255, 255, 255));
    }

    void capsDashesAndHeads()
    {
        const auto ink = [](const Stroke& stroke) { return Staged::inkIn(drawn(line(stroke))); };
        QCOMPARE(qRound(ink({10, black, 100, Stroke::Cap::Flat})), 1600);
        QCOMPARE(qRound(ink({10, black, 100, Stroke::Cap::Square})), 1700);
        QVERIFY(std::abs(ink({10, black}) - 1678.5) < 3);
        QCOMPARE(qRound(ink({.width = 10, .color = black, .cap = Stroke::Cap::Flat, .dash = 30, .gap = 10})), 1200);
        QVERIFY(std::abs(ink({.width = 10, .color = black, .gap = 10}) - 8 * 78.5) < 20);
        QVERIFY(std::abs(ink({.width = 10, .color = black, .cap = Stroke::Cap::Flat, .dash = 1e-9, .gap = 1e-9}) - 1600)
                < 1);
        const QImage arrow = drawn(line({.width = 10, .color = black, .lastHead = Stroke::Head::Triangle}));
        // Where the head lies over the line, neither cuts the other out.
        for (const QPoint inside : {QPoint(150, 80), QPoint(153, 80), QPoint(151, 90), QPoint(172, 80)})
            QCOMPARE(arrow.pixel(inside), qRgb(0, 0, 0));
        QCOMPARE(arrow.pixel(182, 80), qRgb(255, 255, 255));
    }

    void aPathIsDrawnOnOverTime()
    {
        Staged stage;
        const MemberId member = stage.add({.content = line({10, black, 100, Stroke::Cap::Flat})});
        stage.place({.keyframes = {{0, {.member = member, .drawn = 0}}, {10, {member}}}});
        for (Frame frame = 1; frame <= 11; ++frame)
            QCOMPARE(qRound(Staged::inkIn(stage.image(frame))), 160 * (frame - 1));
    }

    void keyframesOfTwoShapesMorph()
    {
        Staged stage;
        movie::VectorShape last = box({40, 40, 140, 100});
        // The same form, with more points, from another corner and the other way round.
        movie::splitSegment(last.curves.front(), 1, 0.5);
        std::ranges::reverse(last.curves.front().vertices);
        movie::Span span{
            .keyframes = {{0, {stage.add({.content = box({40, 40, 80, 100})})}}, {10, {stage.add({.content = last})}}}};
        stage.place(span);
        double before = 0;
        for (Frame frame = 1; frame <= 11; ++frame) {
            const double ink = Staged::inkIn(stage.image(frame));
            QVERIFY(ink > before + 50);
            before = ink;
        }
        QCOMPARE(qRound(before), 6000);
        span = *stage.movie.score().spanAt(1, 1);
        span.tweening.shape = false;
        stage.movie = *stage.movie.withSpan(span);
        QCOMPARE(qRound(Staged::inkIn(stage.image(9))), 2400);
    }

    void anyTwoShapesMorphFromOneToTheOther()
    {
        QRandomGenerator random(2);
        const auto anyShape = [&] {
            movie::VectorShape shape;
            for (int curves = 1 + random.bounded(3); curves > 0; --curves) {
                shape.curves.push_back({.isClosed = random.bounded(2) == 0});
                for (int count = 1 + random.bounded(9); count > 0; --count)
                    shape.curves.back().vertices.push_back(
                        {{random.bounded(99.0), random.bounded(99.0)}, {}, {random.bounded(9.0), 0}});
            }
            return shape;
        };
        for (int round = 0; round < 200; ++round) {
            const movie::VectorShape from = anyShape();
            const movie::VectorShape to = anyShape();
            for (const auto& [progress, end] : {std::pair(0.0, from), std::pair(1.0, to)})
                QVERIFY(RectF::of(movie::morphed(from, to, progress).box()).grown(1).enclosing().contains(end.box()));
        }
    }

    void aHugeShapeIsMadeOnlyWhereItShows()
    {
        const QImage image = drawn(box({-9e6, -9e6, 100, 9e6}));
        QCOMPARE(qRound(Staged::inkIn(image)), 100 * 160);
    }
};

FOOTLIGHT_TEST(VectorsTest)

} // namespace footlight::tests

#include "VectorsTest.moc"
