#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class SvgTest : public QObject {
    Q_OBJECT

    static QByteArray drawing(const QByteArray& body)
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='100' "
               "height='100' viewBox='0 0 100 100'>"
               + body + "</svg>";
    }

    static QByteArray showing(const QByteArray& link)
    {
        return drawing("<image width='50' height='100' preserveAspectRatio='none' xlink:href='" + link + "'/>");
    }

    static QByteArray gzipped(const QByteArray& plain)
    {
        return QByteArray::fromHex("1f8b0800000000000003") + qCompress(plain).sliced(6).chopped(4)
               + littleEndian({crc32Of(plain), static_cast<std::uint32_t>(plain.size())}, 4);
    }

    QByteArray green(const char* format) const { return savedAs(format, filledImage({64, 64}, m_green)); }

    const QColor m_green{0, 160, 0};
    media::MediaCache m_media;

private slots:
    void isGreenOnTheLeftOnly_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray whole = "<rect width='100' height='100' fill='#00a000' ";
        const QByteArray left = "<rect width='50' height='100' ";
        const QByteArray plain = left + "fill='#00a000'/>";
        const auto row = [](const char* name, const QByteArray& body) { QTest::newRow(name) << drawing(body); };
        row("clip", "<clipPath id='c'>" + left + "/></clipPath>" + whole + "clip-path='url(#c)'/>");
        row("mask", "<mask id='m'>" + left + "fill='white'/></mask>" + whole + "mask='url(#m)'/>");
        row("Figma's mask", "<mask id='m' style='mask-type:alpha' maskUnits='userSpaceOnUse' x='0' y='0' width='100' "
                            "height='100'>"
                                + left + "fill='#404040'/></mask><g mask='url(#m)'>" + whole + "/></g>");
        row("Figma's wide color", left + "fill='#00a000' style='fill:#00a000;fill:color(display-p3 0.3 0.6 0.2);'/>");
        row("pattern", "<pattern id='p' width='10' height='10' patternUnits='userSpaceOnUse'>" + whole + "/></pattern>"
                           + left + "fill='url(#p)'/>");
        row("Figma's picture",
            left
                + "fill='url(#p)'/><defs><pattern id='p' patternContentUnits='objectBoundingBox' width='1' "
                  "height='1'><use xlink:href='#i' transform='scale(0.015625)'/></pattern><image id='i' width='64' "
                  "height='64' xlink:href='data:image/png;base64,"
                + green("png").toBase64() + "'/></defs>");
        row("symbol", "<symbol id='s' viewBox='0 0 1 2'><rect width='1' height='2' fill='#00a000'/></symbol>"
                      "<use href='#s' width='50' height='100'/>");
        row("rgba", left + "fill='rgba(0,160,0,1)'/><rect width='100' height='100' fill='rgba(255,0,0,0)'/>");
        row("classes", "<style><![CDATA[.st0{fill:#00a000} g > .st1{display:none}]]></style>" + left
                           + "class='st0'/><g>" + whole + "class='st1'/></g>");
        row("filter", "<filter id='f' x='-1' width='3'><feOffset dx='-50'/></filter>" + left
                          + "x='50' fill='#00a000' filter='url(#f)'/>");
        row("under a drop shadow",
            "<filter id='f'><feDropShadow/></filter>" + left + "fill='#00a000' filter='url(#f)'/>");
        row("Inkscape's notes", "<sodipodi:namedview pagecolor='#fff'/><g inkscape:label='a'>" + plain + "</g>");
        QTest::newRow("Illustrator's entities")
            << "<?xml version='1.0' encoding='iso-8859-1'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' ["
               "<!ENTITY ns_svg 'http://www.w3.org/2000/svg'><!ENTITY st0 'fill:#00a000;'>]><svg xmlns='&ns_svg;' "
               "xmlns:i='ai' width='100px' height='100px'><switch><foreignObject requiredExtensions='ai'><i:pgfRef/>"
               "</foreignObject><g i:extraneous='self'>"
                   + left + "style='&st0;'/></g></switch></svg>";
        QTest::newRow("prefixed") << QByteArray("<s:svg xmlns:s='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>"
                                                "<s:rect width='50' height='100' fill='#00a000'/></s:svg>");
        QTest::newRow("after a blank line") << "\n<?xml version='1.0'?>" + drawing(plain);
        QTest::newRow("svgz") << gzipped(drawing(plain));
        for (const char* format : {"png", "jpeg", "webp", "bmp"})
            QTest::addRow("embedded %s", format) << showing("data:image/png;base64," + green(format).toBase64());
        QTest::newRow("embedded SVG") << showing("data:image/svg+xml," + drawing(whole + "/>").toPercentEncoding());
    }
    void isGreenOnTheLeftOnly()
    {
        QFETCH(QByteArray, file);
        const QImage image = shownPicture(file);
        QCOMPARE(image.size(), QSize(100, 100));
        QCOMPARE(colorNear(image, {25, 55}, m_green), m_green);
        QCOMPARE(image.pixelColor(75, 55).alpha(), 0);
        QCOMPARE(pictureOf(file)->omissions(), "");
    }

    void aDropShadowFallsBehindWhatTheFilterHasMade()
    {
        const QImage image = shownPicture(
            drawing("<style>.s{flood-color:#00a000}</style><filter id='f' width='9' height='9'><feOffset "
                    "dy='50'/><feDropShadow class='s' dx='20' dy='0' stdDeviation='1' "
                    "flood-opacity='0.6'/></filter><rect width='40' height='40' fill='red' filter='url(#f)'/>"));
        const QColor shadow(0, 160, 0, 153);
        QCOMPARE(image.pixelColor(30, 70), Qt::red);
        QCOMPARE(colorNear(image, {50, 70}, shadow), shadow);
        QCOMPARE(image.pixelColor(30, 20).alpha(), 0);
    }

    void keepsTheSizeThatMoviesWereMadeWith_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("width='40.9' height='20px'") << QSize(40, 20);
        QTest::newRow("width='210mm' height='297mm' viewBox='0 0 210 297'") << QSize(744, 1052);
        QTest::newRow("width='2in' height='1cm'") << QSize(180, 35);
        QTest::newRow("width='72pt' height='36pt' viewBox='0 0 8 4'") << QSize(72, 36);
        QTest::newRow("viewBox='5,5, 30.6 20.4'") << QSize(31, 20);
        QTest::newRow("width='100%' height='50%' viewBox='0 0 30 20'") << QSize(30, 10);
        QTest::newRow("width='300' viewBox='0 0 30 20'") << QSize(30, 20);
        QTest::newRow("version='1.1'") << QSize(12, 7);
    }
    void keepsTheSizeThatMoviesWereMadeWith()
    {
        const QByteArray attributes = QTest::currentDataTag();
        QTEST(shownPicture("<svg " + attributes + "><rect x='3' width='12' height='7'/></svg>").size(), "size");
    }

    void aPageInMillimetersIsFilledToItsEdges()
    {
        const QImage image = shownPicture("<svg width='10mm' height='20mm'><rect width='10mm' height='20mm'/></svg>");
        QVERIFY(image.pixelColor(0, 0).alpha() > 250 && image.pixelColor(image.rect().bottomRight()).alpha() > 250);
    }

    void nothingOutsideIsRead()
    {
        const Scratch folder;
        const QByteArray square = "<rect id='a' width='100' height='100'/>";
        const QByteArray picture = "file://" + folder.put("a.png", green("png")).toUtf8();
        const QByteArray other = "file://" + folder.put("b.svg", drawing(square)).toUtf8();
        const QByteArray sheet = "file://" + folder.put("c.css", "rect{fill:red!important}").toUtf8();
        const QByteArray part = "file://" + folder.put("d.xml", square).toUtf8();
        const QByteArray unfilled = "<rect width='100' height='100' fill='none'/>";
        for (const QByteArray& file :
             {showing(picture), showing("data:image/svg+xml;base64," + showing(picture).toBase64()),
              drawing("<use href='" + other + "#a'/>"),
              drawing("<filter id='f'><feImage href='" + picture + "'/></filter><rect width='100' height='100' "
                      + "filter='url(#f)'/>"),
              drawing("<style>@import url(" + sheet + ");</style>" + unfilled),
              "<?xml-stylesheet type='text/css' href='" + sheet + "'?>" + drawing(unfilled),
              drawing("<include xmlns='http://www.w3.org/2001/XInclude' href='" + other + "'/>"),
              "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + part + "'>]>" + drawing("&e;")})
            QVERIFY2(shownPicture(file) == filledImage({100, 100}, Qt::transparent, QImage::Format_ARGB32), file);
    }

    void linkedPicturesComeInOnImport()
    {
        const Scratch folder;
        const QByteArray path = folder.put("art/my photo.png", green("png")).toUtf8();
        folder.put("beside.png", green("png"));
        for (const QByteArray& link : QByteArrayList{"art/my photo.png", "art/my%20photo.png", path, "file://" + path,
                                                     "C:\\Users\\Ann\\beside.png"}) {
            const Result<movie::Member> member = media::importFile(folder.put("a.svgz", gzipped(showing(link))));
            QCOMPARE(m_media.pixels(*member)->at(25, 50), m_green.rgb());
            QCOMPARE(m_media.omissions(*member), "");
            QCOMPARE(member->as<movie::Bitmap>()->file.path, "media/a.svg");
        }
    }

    void aLinkedPictureThatIsNotBroughtInIsNamed()
    {
        const Scratch folder;
        const QString outside = folder.put("private.png", green("png"));
        folder.put("art/notes.png", "not a picture");
        QVERIFY(QFile::link(outside, folder.filePath("art/shortcut.png")));
        for (const QString& link : QStringList{"gone.png", "../private.png", outside, "shortcut.png", "notes.png"}) {
            const Result<movie::Member> member = media::importFile(folder.put("art/a.svg", showing(link.toUtf8())));
            QCOMPARE(m_media.omissions(*member), "the linked picture “" + link.section(u'/', -1).toStdString() + "”");
            QCOMPARE(member->as<movie::Bitmap>()->file.contents(), showing(link.toUtf8()).toStdString());
        }
    }

    void whatCannotBeDrawnIsNamed()
    {
        QCOMPARE(pictureOf(drawing("<flowRoot/><foreignObject/><flowRoot/>"))->omissions(),
                 "flowed text, HTML content");
        QVERIFY(pictureOf(showing("data:image/png;base64,AAAA"))->omissions().starts_with("an embedded picture"));
    }

    void endlessDrawingsAreRefused()
    {
        const auto failure = [](const QByteArray& file) { return QString(pictureOf(file).error().message.c_str()); };
        QVERIFY(failure(drawing(QByteArray("<g>").repeated(300) + QByteArray("</g>").repeated(300))).contains("deep"));
        QByteArray chain;
        for (int link = 0; link < 5000; ++link)
            chain += QString("<use id='u%1' href='#u%2'/>").arg(link).arg(link + 1).toUtf8();
        QVERIFY(failure(drawing(chain)).contains("deep"));
        QVERIFY(failure("<svg width='1e30' height='9'/>").contains("limits"));
        QVERIFY(failure(drawing("<g>")).contains("damaged at line 1"));
    }

    void aFewBytesCannotTakeMinutesToDraw()
    {
        const auto failure
            = [](const QByteArray& parts) { return QString(pictureOf(drawing(parts)).error().message.c_str()); };
        const QByteArray box = "<rect width='9' height='9'/>";
        const auto circles
            = [&](int count) { return "<g id='a'>" + box + QByteArray("<use href='#a'/>").repeated(count) + "</g>"; };
        QVERIFY(failure(circles(20)).contains("use themselves"));
        QCOMPARE(failure(circles(2)), "");
        const auto tenfold = [](int times) {
            QByteArray parts = "<text id='g0'>a</text>";
            for (int level = 1; level <= times; ++level)
                parts += QString("<g id='g%1'>%2</g>")
                             .arg(level)
                             .arg(QString("<use href='#g%1'/>").arg(level - 1).repeated(10))
                             .toUtf8();
            return parts;
        };
        QVERIFY(failure(tenfold(5)).contains("too often"));
        QCOMPARE(failure(tenfold(3)), "");
        QCOMPARE(failure("<g id='a'>" + box.repeated(10) + "</g>" + QByteArray("<use href='#a'/>").repeated(50'000)),
                 "");
    }

    void theDeepestDrawingIsDrawn()
    {
        const QByteArray nested = QByteArray("<g opacity='0.999'>").repeated(250) + "<rect width='9' height='9'/>"
                                  + QByteArray("</g>").repeated(250);
        QVERIFY(shownPicture(drawing(nested)).pixelColor(4, 4).alpha() > 100);
    }
};

FOOTLIGHT_TEST(SvgTest)
#include "SvgTest.moc"
