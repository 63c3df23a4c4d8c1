#include "model/media/Captions.h"
#include "model/media/CueLines.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTest>

namespace footlight::tests {

class CaptionFilesTest : public QObject {
    Q_OBJECT

    const std::vector<movie::Caption> m_wanted{{1500, 4000, "Café & tea\n1 < 2"}, {3'661'250, 3'662'000, "1984"}};

private slots:
    void filesReadAlikeHoweverTheyWereSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString srt
            = "1\n00:00:01,500 --> 00:00:04,000\nCafé & tea\n1 < 2\n\n2\n01:01:01,250 --> 01:01:02,000\n1984\n";
        QTest::newRow("plain") << srt.toUtf8();
        QTest::newRow("Windows") << QString(srt).replace("\n", "\r\n").toLatin1();
        QTest::newRow("doubled ends") << QString(srt).replace("\n", "\r\r\n").toUtf8();
        QTest::newRow("no gaps") << QString(srt).replace("\n\n", "\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(srt));
        QTest::newRow("styled") << QByteArray(
            "2\n1:01:01.25-->1:01:02 X1:40\n{\\an8}1984\n\n\n1 \n00:00:01,5 --> 00:00:04,000\n"
            "<font color=\"#fff\"><I>Café</I></font> & tea<br>1 < 2");
        QTest::newRow("WebVTT") << QByteArray(
            "\xef\xbb\xbfWEBVTT - a tour\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n"
            "00:01.500 --> 00:04.000 line:0 align:start\n<v Ann><c.loud>Caf&#233;</c> <00:00:02.000>&amp; tea\n1 &lt; "
            "2\n\n"
            "NOTE not to be shown\n\nlast\n01:01:01.250 --> 01:01:02.000\n \n1984\n");
    }

    void filesReadAlikeHoweverTheyWereSaved()
    {
        QFETCH(QByteArray, bytes);
        const auto captions = media::parseCaptions(bytes.toStdString());
        QVERIFY2(captions, captions.error().message.c_str());
        QCOMPARE(media::captionLines(*captions).c_str(), media::captionLines(m_wanted).c_str());
    }

    void faultsAreNamed()
    {
        QVERIFY(media::parseCaptions("").error().message.starts_with("it has no captions"));
        QVERIFY(media::parseCaptions("1\n00:00:0x,000 --> 00:00:04,000\nHi").error().message.starts_with("line 2"));
        QVERIFY(media::captionsInLines("0:01 - 0:02 Hi\n0:03 Oops").error().message.starts_with("Line 2"));
        QVERIFY(media::cuePointsInLines("Chorus").error().message.starts_with("Line 1"));
    }

    void typedLinesComeBackTheSame()
    {
        QCOMPARE(media::captionLines(m_wanted), "0:01.5 - 0:04 Café & tea\n  1 < 2\n1:01:01.25 - 1:01:02 1984");
        QVERIFY(*media::captionsInLines(media::captionLines(m_wanted)) == m_wanted);
        QCOMPARE(media::cuePointLines(*media::cuePointsInLines("70 The end\n\n 0:02.05\tStart")),
                 "0:02.05 Start\n1:10 The end");
    }
};

FOOTLIGHT_TEST(CaptionFilesTest)

} // namespace footlight::tests

#include "CaptionFilesTest.moc"
