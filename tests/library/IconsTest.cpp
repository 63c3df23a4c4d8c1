#include "views/common/Icons.h"
#include "tests/support/Suite.h"
#include "views/common/LibraryItems.h"

#include <QApplication>
#include <QDir>
#include <QPalette>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

namespace footlight::tests {

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    void everyIconDrawsSomething()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        const QFileInfoList files = QDir(":/icons").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QImage drawn = views::icon(file.baseName()).pixmap(24).toImage();
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file.fileName()));
        }
    }

    void eachBehaviorHasAnIconOfItsOwn()
    {
        QList<QImage> seen{views::behaviorIcon("One of mine").pixmap(32).toImage()};
        for (const views::LibraryItem& item : views::libraryItems()) {
            if (item.type != MemberType::Script)
                continue;
            const QImage drawn = views::behaviorIcon(item.name).pixmap(32).toImage();
            QVERIFY2(!drawn.isNull() && !seen.contains(drawn), qPrintable(item.name));
            seen.append(drawn);
        }
        QVERIFY(seen.size() > 70);
    }

    void followsThePalette()
    {
        const QIcon stop = views::icon("stop");
        const auto middle = [&](QIcon::Mode mode) { return stop.pixmap(24, mode).toImage().pixelColor(12, 12); };
        QPalette palette = QApplication::palette();
        QCOMPARE(middle(QIcon::Normal), palette.color(QPalette::WindowText));

        const auto restore = qScopeGuard([palette] { QApplication::setPalette(palette); });
        palette.setColor(QPalette::WindowText, Qt::red);
        palette.setColor(QPalette::Disabled, QPalette::WindowText, QColor(0, 255, 0, 128));
        palette.setColor(QPalette::HighlightedText, Qt::blue);
        QApplication::setPalette(palette);
        QCOMPARE(middle(QIcon::Normal), QColor(Qt::red));
        QCOMPARE(middle(QIcon::Disabled).rgba(), qRgba(0, 255, 0, 128));
        QCOMPARE(middle(QIcon::Selected), QColor(Qt::blue));
    }

    void usesEveryPixelOfADenseScreen()
    {
        const QPixmap picture = views::icon("play").pixmap(QSize(24, 24), 2.0);
        QCOMPARE(picture.size(), QSize(48, 48));
        QCOMPARE(picture.devicePixelRatio(), 2.0);
    }

    void anUnknownNameIsReported()
    {
        QTest::ignoreMessage(QtWarningMsg, "There is no icon named trapdoor.");
        QVERIFY(views::icon("trapdoor").isNull());
    }
};

FOOTLIGHT_TEST(IconsTest)

} // namespace footlight::tests

#include "IconsTest.moc"
