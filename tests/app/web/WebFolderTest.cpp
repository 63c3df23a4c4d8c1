#include "model/publish/WebPage.h"
#include "tests/app/web/Pages.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace footlight::tests {

/// A page that is published as a folder or a ZIP. It needs python3, for a server.
class WebFolderTest : public QObject {
    Q_OBJECT

    /// Large, with a patch of that color in its middle.
    static movie::Member noise(const std::string& name, QRgb middle)
    {
        QImage image(400, 400, QImage::Format_RGB32);
        QRandomGenerator random(middle);
        for (int at = 0; at < 400 * 400; ++at)
            image.setPixel(at % 400, at / 400, std::abs(at % 400 - 200) < 9 ? middle : random.generate() | 0xff000000);
        return {.name = name, .content = bitmapOf(image)};
    }

    /// A click shows the one picture, and a key reads the other.
    static movie::Movie album(QRgb color)
    {
        const movie::Movie movie
            = movieOfCase("--= sprite 1 1 1 dot 320 240\non mouseUp\n sprite(1).member = \"shown\"\nend\n"
                          "on keyDown\n put member(\"read\").image.getPixel(200, 9)\nend");
        return movie::addMember(movie::addMember(movie, noise("shown", color))->movie, noise("read", 0xff010203))
            ->movie;
    }

    publish::Job jobFor(const movie::Movie& movie) const
    {
        return {.format = publish::Format::PageFolder, .destination = m_folder.filePath("my site"), .film = {movie}};
    }

    static void playAlbum(Chromium& browser)
    {
        browser.press("a");
        QCOMPARE(awaitLines(browser, 1), "-- rgb( 1, 2, 3 )");
        browser.click({9, 9});
        QTRY_COMPARE(screenshotOf(browser).pixelColor(320, 240), QColor(Qt::red));
    }

    Scratch m_folder;

private slots:
    void largeMediaComeLaterAndItThenPlaysOffline()
    {
        const QUrl onDisk = published(jobFor(album(0xffff0000)));
        QProcess server;
        const auto stop = [&] {
            server.kill();
            server.waitForFinished();
        };
        const auto guard = qScopeGuard(stop);
        server.start("python3",
                     {"-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", m_folder.path()});
        QVERIFY(server.waitForReadyRead());
        const QUrl site(QRegularExpression("http://[0-9.:]+/").match(QString(server.readAll())).captured()
                        + "my site/");

        Chromium browser;
        browser.call("Network.setBlockedURLs", {{"urls", QJsonArray{"*/media/*"}}});
        browser.open(site);
        browser.click({9, 9});
        QVERIFY(awaitTruth(browser, "words.textContent.includes('could not be loaded')"));
        browser.call("Network.setBlockedURLs", {{"urls", QJsonArray()}});
        browser.press("Enter");
        QTRY_COMPARE(screenshotOf(browser).pixelColor(320, 240), QColor(Qt::red));
        browser.open(site);
        playAlbum(browser);
        browser.evaluate("navigator.serviceWorker.ready.then(() => 0)");
        QCOMPARE(browser.call("Page.getInstallabilityErrors")["installabilityErrors"].toArray(), QJsonArray());
        stop();
        browser.call("Network.clearBrowserCache");
        for (const QUrl& page : {site, onDisk}) {
            browser.open(page);
            playAlbum(browser);
            QCOMPARE(browser.complaints, QStringList());
        }
    }

    void publishingAgainReplacesOnlyItsOwnFiles()
    {
        QVERIFY(!published(jobFor(album(0xffff0000))).isEmpty());
        m_folder.put("my site/media/mine.js", "mine");
        QVERIFY(!published(jobFor(album(0xff00ff00))).isEmpty());
        QCOMPARE(QDir(m_folder.filePath("my site/media")).entryList(QDir::Files).size(), 3);
        QCOMPARE(m_folder.get("my site/media/mine.js"), "mine");

        publish::Job job = jobFor({});
        job.destination = QFileInfo(m_folder.put("other/index.html", "mine")).path();
        QVERIFY(published(job).isEmpty());
        QCOMPARE(m_folder.get("other/index.html"), "mine");
    }

    void aZipHasThePageAtItsTop()
    {
        publish::Job job = jobFor(album(0xffff0000));
        job.format = publish::Format::PageZip;
        job.destination = m_folder.filePath("my game.zip");
        job.name = "A \"game\"";
        QVERIFY(!published(job).isEmpty());
        QCOMPARE(QProcess::execute("python3", {"-m", "zipfile", "-e", job.destination, m_folder.filePath("my game")}),
                 0);
        Chromium browser;
        browser.open(QUrl::fromLocalFile(m_folder.filePath("my game/index.html")));
        playAlbum(browser);
        QVERIFY(
            publish::embeddingOf(job).startsWith(R"(<iframe src="my%20game/index.html" title="A &quot;game&quot;")"));
    }
};

FOOTLIGHT_TEST(WebFolderTest)

} // namespace footlight::tests

#include "WebFolderTest.moc"
