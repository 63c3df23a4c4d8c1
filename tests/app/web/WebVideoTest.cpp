#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "tests/app/web/Pages.h"
#include "tests/support/Suite.h"
#include "tests/support/TestFootage.h"

namespace footlight::tests {

/// Video in a page that plays in real time.
class WebVideoTest : public QObject {
    Q_OBJECT

    static constexpr int frameCount = 240;

    /// It stands still until a key, which is the number of a frame in forties, or "p" for playing.
    movie::Movie cinema() const
    {
        movie::Movie movie = movieOfCase("on keyDown\n if the key = \"p\" then\n  sprite(1).movieRate = 1\n else\n"
                                         "  sprite(1).currentTime = integer(the key) * 40000 / 30 + 5\n end if\nend\n"
                                         "on mouseUp\n put 1\nend");
        addSprite(movie, {.content = m_footage}, {320, 240});
        return movie;
    }

    QImage frame(int number)
    {
        movie::Movie movie = cinema();
        runtime::DisplayList picture = runtime::authoredPicture(movie, m_media, 1);
        picture.items.at(0).elapsed = number;
        return media::renderStage(picture, m_media).convertToFormat(QImage::Format_RGB32).copy(clearOfButton);
    }

    bool comesToShow(int number)
    {
        const QImage expected = frame(number);
        return QTest::qWaitFor([&] { return screenshotOf(m_browser).copy(clearOfButton) == expected; }, 30'000);
    }

    QUrl pageAs(publish::Format format, const QString& name)
    {
        return published({.format = format, .destination = m_folder.filePath(name), .film = {cinema()}});
    }

    static constexpr QRect clearOfButton{0, 0, 640, 420};
    movie::Video m_footage = testFootage({640, 480}, frameCount, 12'000);
    media::MediaCache m_media;
    Scratch m_folder;
    Chromium m_browser;

private slots:
    void initTestCase() { m_footage.isPausedAtStart = true; }

    void itSeeksAndPlaysToItsEnd_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::newRow("in one file") << false;
        QTest::newRow("in a folder") << true;
    }

    void itSeeksAndPlaysToItsEnd()
    {
        QFETCH(bool, isFolder);
        m_browser.open(isFolder ? pageAs(publish::Format::PageFolder, "site")
                                : pageAs(publish::Format::Page, "page.html"));
        QVERIFY(comesToShow(0));
        if (isFolder) {
            const qsizetype pieces = QDir(m_folder.filePath("site/media")).entryList(QDir::Files).size();
            QCOMPARE_GT(pieces, 3);
            QCOMPARE(m_browser.requests.filter("/media/").size(), 3);
        }
        for (const int key : {5, 1, 4}) {
            m_browser.press(QString::number(key));
            QVERIFY(comesToShow(40 * key));
        }
        m_browser.press("p");
        QVERIFY(comesToShow(frameCount - 1));
        QCOMPARE(m_browser.complaints, QStringList());
    }

    void aPieceThatCannotBeLoadedStopsTheMovieUntilItCan()
    {
        const QUrl page = pageAs(publish::Format::PageFolder, "broken");
        QVERIFY(QDir(m_folder.path()).rename("broken/media", "broken/away"));
        m_browser.open(page);
        QVERIFY(awaitTruth(m_browser, "words.textContent.includes('could not be loaded')"));
        QVERIFY(QDir(m_folder.path()).rename("broken/away", "broken/media"));
        m_browser.press("Enter");
        QVERIFY(comesToShow(0));
    }

    void aZipHasThePiecesToo()
    {
        QVERIFY(!pageAs(publish::Format::PageZip, "site.zip").isEmpty());
        QCOMPARE(QProcess::execute(
                     "python3", {"-m", "zipfile", "-e", m_folder.filePath("site.zip"), m_folder.filePath("unzipped")}),
                 0);
        m_browser.open(QUrl::fromLocalFile(m_folder.filePath("unzipped/index.html")));
        QVERIFY(comesToShow(0));
        m_browser.press("5");
        QVERIFY(comesToShow(200));
    }

    void aBrowserWithoutWebCodecsSaysSoAndPlaysTheRest()
    {
        const QJsonObject script
            = m_browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", "delete window.VideoDecoder"}});
        m_browser.open(pageAs(publish::Format::Page, "page.html"));
        m_browser.call("Page.removeScriptToEvaluateOnNewDocument", script);
        QVERIFY(awaitTruth(m_browser, "message.open && words.textContent.includes('WebCodecs')"));
        m_browser.press("Enter");
        QVERIFY(QTest::qWaitFor([&] { return m_browser.click({9, 9}), m_browser.lines.contains("-- 1"); }, 20'000));
    }
};

FOOTLIGHT_TEST(WebVideoTest)

} // namespace footlight::tests

#include "WebVideoTest.moc"
