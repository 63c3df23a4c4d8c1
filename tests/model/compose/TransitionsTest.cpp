#include "model/compose/Transitions.h"
#include "model/compose/TransitionTypes.h"
#include "model/draw/Canvas.h"
#include "model/media/Conversions.h"
#include "tests/support/Suite.h"

#include <QRegion>
#include <QSet>
#include <QTest>

using namespace footlight;

/// Each pixel of the two pictures says where it came from: red is its x, green its y, and blue is full in the new one.
class TransitionsTest : public QObject {
    Q_OBJECT

    static constexpr QRect stage{0, 0, 96, 64};

    static QImage pictureOf(int blue, double zoom)
    {
        QImage image(stage.size() * zoom, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, qRgb(x, y, blue));
        }
        return image;
    }

    void zoomTo(double zoom)
    {
        m_from = pictureOf(0, zoom);
        m_to = pictureOf(255, zoom);
    }

    QImage frameOf(int type, double progress, int chunk = 1, const QRect& area = stage) const
    {
        const compose::TransitionEnds ends{draw::textureOf(media::fromQt(m_from)), draw::textureOf(media::fromQt(m_to)),
                                           media::fromQt(stage.size()), media::fromQt(area)};
        Pixels frame(ends.to->size(), 0);
        draw::Canvas().draw(draw::Surface::over(frame),
                            compose::quadsOfTransition(ends, {.type = type, .chunkSize = chunk}, progress));
        return media::toQt(frame).convertToFormat(QImage::Format_RGB32);
    }

    /// The pixels of the image that pass a test.
    static QRegion where(const QImage& image, bool (*passes)(QRgb))
    {
        QList<QRect> runs;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (!passes(image.pixel(x, y)))
                    continue;
                if (!runs.isEmpty() && runs.back().topRight() == QPoint(x - 1, y))
                    runs.back().setRight(x);
                else
                    runs.append({x, y, 1, 1});
            }
        }
        QRegion region;
        region.setRects(runs.data(), static_cast<int>(runs.size()));
        return region;
    }

    static QRegion newPart(const QImage& image)
    {
        return where(image, [](QRgb pixel) { return qBlue(pixel) > 127; });
    }

    static bool isSame(const QRegion& one, const QRegion& other) { return one.xored(other).isEmpty(); }

    static double shareOf(const QRegion& region)
    {
        double area = 0;
        for (const QRect& rect : region)
            area += rect.width() * rect.height();
        return area / (stage.width() * stage.height());
    }

    QImage m_from;
    QImage m_to;

private slots:
    void init() { zoomTo(1); }

    void typesAreNumberedNamedAndDistinct()
    {
        QSet<std::string> names;
        QList<QImage> frames;
        for (const compose::TransitionType& type : compose::transitionTypes()) {
            QCOMPARE(type.number, frames.size() + 1);
            QVERIFY(!type.name().empty() && !compose::categoryName(type.category).empty());
            names.insert(type.name());
            const QImage frame = frameOf(type.number, 0.4);
            QVERIFY2(!frames.contains(frame), type.title.data());
            QCOMPARE(frameOf(type.number, 0.4), frame);
            frames.append(frame);
        }
        QCOMPARE(names.size(), 53);
    }

    void endsAreExactAndOnlyTheAreaTakesPart()
    {
        const QRect area(10, 6, 50, 42);
        for (const double zoom : {1.0, 0.5, 1.5}) {
            zoomTo(zoom);
            const QRect pixels(area.topLeft() * zoom, area.size() * zoom);
            for (int type = 1; type <= movie::transitionTypeCount; ++type) {
                QCOMPARE(frameOf(type, 0, 5), m_from);
                QCOMPARE(frameOf(type, 1, 5), m_to);
                const QImage frame = frameOf(type, 0.55, 3, area);
                for (const QRect& outside : QRegion(frame.rect()) - pixels)
                    QCOMPARE(frame.copy(outside), m_to.copy(outside));
                const auto isStray = [&](QPoint point) {
                    const QRgb pixel = frame.pixel(point);
                    return !pixels.contains(qRed(pixel), qGreen(pixel));
                };
                QVERIFY2(!isStray(pixels.topLeft()) && !isStray(pixels.bottomRight()), QByteArray::number(type));
            }
        }
    }

    void theNewPictureOnlyEverGains()
    {
        for (const compose::TransitionType& type : compose::transitionTypes().first(movie::lastDirectorTransition)) {
            QRegion before;
            for (const double progress : {0.001, 0.25, 0.5, 0.75, 0.999}) {
                const QRegion now = newPart(frameOf(type.number, progress));
                QVERIFY2((before - now).isEmpty(), type.title.data());
                QVERIFY2(std::abs(shareOf(now) - progress) < 0.3, type.title.data());
                QVERIFY2(progress < 0.1 || shareOf(now) > shareOf(before), type.title.data());
                before = now;
            }
        }
    }

    void aCrossFadeMixesEveryPixelAlike()
    {
        for (const double progress : {0.2, 0.6}) {
            const QImage frame = frameOf(53, progress);
            for (const QPoint point : {stage.topLeft(), stage.center(), stage.bottomRight()})
                QCOMPARE(frame.pixel(point), qRgb(point.x(), point.y(), qRound(255 * progress)));
        }
    }

    void wipesGoTheWayTheyAreNamed()
    {
        const QRegion all(stage);
        const QRegion expected[] = {{0, 0, 24, 64},   {72, 0, 24, 64},
                                    {0, 0, 96, 16},   {0, 48, 96, 16},
                                    {36, 0, 24, 64},  all - QRect(12, 0, 72, 64),
                                    {0, 24, 96, 16},  all - QRect(0, 8, 96, 48),
                                    {36, 24, 24, 16}, all - QRect(12, 8, 72, 48)};
        for (int type = 1; type <= 10; ++type) {
            const QImage frame = frameOf(type, 0.25);
            QVERIFY2(isSame(newPart(frame), expected[type - 1]), QByteArray::number(type));
            QCOMPARE(frame.pixel(40, 28) >> 8, qRgb(40, 28, 0) >> 8);
            QCOMPARE(frame.pixel(1, 2) >> 8, qRgb(1, 2, 0) >> 8);
        }
    }

    void slidesGoTheWayTheyAreNamed()
    {
        int count = 0;
        for (const compose::TransitionType& type : compose::transitionTypes()) {
            const QString name = QString::fromStdString(type.name());
            const bool oldMoves = name.startsWith("Push") || name.startsWith("Reveal");
            const bool newMoves = name.startsWith("Push") || name.startsWith("Cover");
            if (!oldMoves && !newMoves)
                continue;
            ++count;
            const QPoint quarter(24 * (name.contains("Right") - name.contains("Left")),
                                 16 * (name.contains("Down") - name.contains("Up")));
            const QImage frame = frameOf(type.number, 0.25);
            const QPoint old = stage.center() + (oldMoves ? quarter : QPoint());
            QCOMPARE(frame.pixel(old), m_from.pixel(stage.center()));
            const QPoint entry = stage.center() - quarter * 1.75;
            QCOMPARE(frame.pixel(entry), m_to.pixel(entry + (newMoves ? quarter * 3 : QPoint())));
        }
        QCOMPARE(count, 20);
    }

    void stripsStartInTheirCorner()
    {
        // A third of the way, the first strip has come two thirds of its length.
        const QRect first[] = {{90, 22, 6, 42}, {0, 22, 6, 42},  {0, 0, 64, 4},  {0, 60, 64, 4},
                               {32, 0, 64, 4},  {32, 60, 64, 4}, {90, 0, 6, 42}, {0, 0, 6, 42}};
        for (int index = 0; index < 8; ++index) {
            const QRegion part = newPart(frameOf(39 + index, 0.334));
            QVERIFY2((QRegion(first[index]) - part).isEmpty(), QByteArray::number(39 + index));
        }
    }

    void bandsAndZooms()
    {
        const auto corner = [&](int type, QSize size) { return newPart(frameOf(type, 0.5)) & QRect({}, size); };
        QVERIFY(isSame(corner(37, {96, 12}), QRegion(0, 0, 96, 3) + QRect(0, 6, 96, 3)));
        QVERIFY(isSame(corner(49, {16, 64}), QRegion(0, 0, 4, 64) + QRect(8, 0, 4, 64)));
        QVERIFY(isSame(corner(38, {16, 16}), QRegion(0, 0, 8, 8) + QRect(8, 8, 8, 8)));
        QVERIFY(isSame(corner(26, {2, 2}), QRegion(0, 0, 1, 1) + QRect(1, 1, 1, 1)));
        for (const QRect& rect : corner(27, stage.size()))
            QCOMPARE(rect.width(), 96);
        const QRegion columns = corner(28, stage.size());
        for (const QRect& rect : columns)
            QVERIFY((QRegion(rect.left(), 0, rect.width(), 64) - columns).isEmpty());

        const QRect half(24, 16, 48, 32);
        QVERIFY(isSame(corner(47, stage.size()), half));
        QVERIFY(isSame(corner(48, stage.size()), QRegion(stage) - half));
        for (const int type : {47, 48})
            QVERIFY(std::abs(qRed(frameOf(type, 0.5).pixel(30, 20)) - 12) <= 1);
    }

    void whatChangesIsWholeChunks()
    {
        zoomTo(2);
        for (int type = 1; type <= 52; ++type) {
            // Boxes are 15 pixels larger than a chunk.
            const int side = 2 * (type == 24 || type == 25 ? 23 : 8);
            const QRegion part = newPart(frameOf(type, 0.58, 8));
            QVERIFY(!part.isEmpty());
            for (const QRect& rect : part)
                QVERIFY2(rect.left() % side == 0, QByteArray::number(type));
            QVERIFY2(part.boundingRect().top() % side == 0, QByteArray::number(type));
        }
    }

    void oddInputIsSafe()
    {
        for (int type = 0; type <= movie::transitionTypeCount + 1; ++type) {
            QCOMPARE(frameOf(type, 0.5, 9999, {5, 5, 1, 1}).pixel(5, 5) >> 8, m_to.pixel(5, 5) >> 8);
            QCOMPARE(frameOf(type, 0.5, 0, {-9, -9, 999, 999}), frameOf(type, 0.5));
            QCOMPARE(frameOf(type, 0.5, 1, {}), m_to);
        }
        QCOMPARE(frameOf(1, qQNaN()), m_from);
        QCOMPARE(frameOf(1, 7), m_to);
    }
};

FOOTLIGHT_TEST(TransitionsTest)
#include "TransitionsTest.moc"
