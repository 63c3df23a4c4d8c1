#include "model/storage/Installation.h"
#include "tests/app/web/Pages.h"
#include "tests/support/ControlsScript.h"
#include "tests/support/SoundServer.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace footlight::tests {

/// Works a published page as a person would.
class WebPageTest : public QObject {
    Q_OBJECT

    void play(const movie::Movie& movie, const QString& name = "page", const QString& backEnd = {})
    {
        QUrl page = published({.destination = m_folder.filePath(name + ".html"), .film = {movie}});
        page.setFragment(backEnd);
        m_browser.open(page);
    }

    void play(const QString& source, const QString& name = "page") { play(movieOfCase(source), name); }

    QString message()
    {
        return awaitTruth(m_browser, "message.open") ? m_browser.evaluate("words.textContent").toString() : "(none)";
    }

    /// The role and the name of each thing that a screen reader finds.
    QString whatIsRead()
    {
        QStringList parts;
        for (const QJsonValue node : m_browser.call("Accessibility.getFullAXTree")["nodes"].toArray()) {
            if (!node["ignored"].toBool())
                parts << node["role"]["value"].toString() + ": " + node["name"]["value"].toString();
        }
        return parts.join(u'\n') + u'\n';
    }

    SoundServer m_soundServer;
    bool m_hasSound = m_soundServer.start();
    Scratch m_folder;
    Chromium m_browser;

private slots:
    void init() { m_browser.resize({640, 480}); }

    void theMonsterCatchesAFlyAndIsHeard_data()
    {
        QTest::addColumn<bool>("isPhone");
        QTest::newRow("with the mouse") << false;
        QTest::newRow("with a finger") << true;
    }
    void theMonsterCatchesAFlyAndIsHeard()
    {
        QFETCH(bool, isPhone);
        QVERIFY(m_hasSound);
        const QRectF stage = isPhone ? QRectF(0, 276, 390, 292) : QRectF(0, 0, 640, 480);
        m_browser.resize(isPhone ? QSize(390, 844) : QSize(640, 480), isPhone ? 3 : 1, isPhone);
        play(exampleNamed("monster"));
        QVERIFY(QFileInfo(m_folder.filePath("page.html")).size() < 1'500'000);
        QVERIFY(awaitTruth(m_browser, "reading.textContent.includes('Flies: 0')"));
        QCOMPARE(m_browser.evaluate("document.querySelector('canvas').width").toInt(), isPhone ? 1170 : 640);
        QRandomGenerator random(1);
        const auto lash = [&] {
            const QPointF place
                = stage.topLeft()
                  + QPointF((0.1 + random.bounded(0.8)) * stage.width(), (0.2 + random.bounded(0.5)) * stage.height());
            isPhone ? m_browser.tap(place) : m_browser.click(place);
            QTest::qWait(150);
        };
        QVERIFY(SoundServer::isHeardOn("speakers", lash));
        QVERIFY(QTest::qWaitFor(
            [&] { return lash(), m_browser.evaluate("/Flies: [1-9]/.test(reading.textContent)").toBool(); }, 90'000));
        QCOMPARE(m_browser.complaints, QStringList());
    }

    void clicksLandOnTheStageAfterAPhoneIsTurned()
    {
        m_browser.resize({320, 640}, 2, true);
        play("on mouseUp\n put the mouseLoc\nend");
        m_browser.tap({50, 250});
        QCOMPARE(awaitLines(m_browser, 1), "-- point(100, 100)");
        m_browser.resize({640, 240}, 2, true);
        QVERIFY(awaitTruth(m_browser, "stage.offsetLeft === 160"));
        m_browser.tap({260, 100});
        QCOMPARE(awaitLines(m_browser, 2), "-- point(100, 100) -- point(200, 200)");
    }

    void twoFingersWorkTheStickAndAButtonTogether()
    {
        m_browser.resize({640, 480}, 1, true);
        play(controlsScript);
        const auto touch = [this](const char* type, const QJsonArray& fingers) {
            m_browser.call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", fingers}});
        };
        const QJsonObject onStick{{"id", 1}, {"x", 170}, {"y", 374}};
        const QJsonObject onButton{{"id", 2}, {"x", 563}, {"y", 374}};
        QCOMPARE(awaitLines(m_browser, 1), "-- [0, 0]");
        QTRY_VERIFY(screenshotOf(m_browser).pixelColor(50, 374) != QColor(Qt::white));
        touch("touchStart", {onStick});
        QCOMPARE(awaitLines(m_browser, 2), "-- [0, 0] -- [1, 0]");
        touch("touchStart", {onStick, onButton});
        QCOMPARE(awaitLines(m_browser, 3), "-- [0, 0] -- [1, 0] -- [1, 1]");
        touch("touchEnd", {onStick});
        QCOMPARE(awaitLines(m_browser, 4), "-- [0, 0] -- [1, 0] -- [1, 1] -- [0, 1]");
        touch("touchEnd", {});
    }

    void onAnUprightPhoneTheStickLiesBelowTheStage()
    {
        m_browser.resize({390, 844}, 1, true);
        play(controlsScript);
        QCOMPARE(awaitLines(m_browser, 1), "-- [0, 0]");
        QTRY_VERIFY(screenshotOf(m_browser).pixelColor(86, 758).lightness() > 150);
        QCOMPARE(screenshotOf(m_browser).pixelColor(35, 504), QColor(Qt::white));
        m_browser.call("Input.dispatchTouchEvent",
                       {{"type", "touchStart"}, {"touchPoints", QJsonArray{QJsonObject{{"x", 130}, {"y", 758}}}}});
        QCOMPARE(awaitLines(m_browser, 2), "-- [0, 0] -- [1, 0]");
        m_browser.call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    }

    void aPhotographIsNoLargerThanItCanBeShown()
    {
        QImage image(1601, 1203, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QRandomGenerator random(1);
        for (int y = 0; y < 600; ++y)
            std::generate_n(reinterpret_cast<QRgb*>(image.scanLine(y)), 800, [&] { return random() | 0xff000000; });
        const movie::Bitmap photograph{movie::File::of("a.jpg", publish::encoded(image, "JPEG"))};
        const auto bytesWith = [&](const QString& script, double scale) {
            movie::Movie movie = movieOfCase("on mouseUp\n put rollover(1)\nend\non unused\n" + script + "\nend");
            movie::Span span = addSprite(movie, {.name = "photo", .content = photograph}, {100, 100});
            span.keyframes[0].pose.size = Size{120, 90};
            span.keyframes[0].pose.scale = scale;
            play(*movie.withSpan(span));
            return QFileInfo(m_folder.filePath("page.html")).size();
        };
        const qint64 whole = bytesWith("sprite(1).width = 2000", 100);
        const auto saving = static_cast<qint64>(photograph.file.contents().size() / 2);
        QCOMPARE_GT(bytesWith("put member(\"photo\").name", 100), whole - saving / 4);
        QCOMPARE_GT(bytesWith("", 300), whole - saving / 4);
        QCOMPARE_LT(bytesWith("", 100), whole - saving);
        QTRY_VERIFY(screenshotOf(m_browser).pixelColor(158, 143).red() < 9);
        QCOMPARE_GT(screenshotOf(m_browser).pixelColor(95, 95).red(), 60);
        QCOMPARE(screenshotOf(m_browser).pixelColor(162, 143), QColor(Qt::white));
        m_browser.click({158, 143});
        QCOMPARE(awaitLines(m_browser, 1), "-- 1");
    }

    void aGamePadWorksTheControls()
    {
        play(controlsScript);
        QCOMPARE(awaitLines(m_browser, 1), "-- [0, 0]");
        m_browser.evaluate("window.pad = {buttons: [{pressed: false}], axes: [0.9, 0]};"
                           "navigator.getGamepads = () => [null, pad]; dispatchEvent(new Event('gamepadconnected'))");
        QCOMPARE(awaitLines(m_browser, 2), "-- [0, 0] -- [1, 0]");
        m_browser.evaluate("pad = {buttons: [{pressed: true}], axes: [0.1, 0]}");
        QCOMPARE(awaitLines(m_browser, 3), "-- [0, 0] -- [1, 0] -- [0, 1]");
    }

    void keysReachTheMovieAndDoNotScroll()
    {
        play("on keyDown\n put the keyCode\nend");
        m_browser.evaluate("addEventListener('keydown', (event) => console.log(`${event.defaultPrevented}`))");
        m_browser.press("ArrowDown");
        QCOMPARE(awaitLines(m_browser, 2), "true -- 125");
        m_browser.press(" ");
        QCOMPARE(awaitLines(m_browser, 4), "true -- 125 true -- 49");
    }

    void aFieldTakesKeysAndInputMethods()
    {
        play("--= sprite 1 1 1 note 20 20\non startMovie\n member(\"note\").editable = TRUE\nend");
        QVERIFY(awaitTruth(m_browser, "reading.firstChild"));
        m_browser.click({30, 28});
        QVERIFY(awaitTruth(m_browser, "document.activeElement === typing"));
        for (const char* key : {"a", "b", "Backspace"})
            m_browser.press(key);
        m_browser.call("Input.imeSetComposition", {{"text", "ni"}, {"selectionStart", 2}, {"selectionEnd", 2}});
        m_browser.call("Input.insertText", {{"text", "日本"}});
        m_browser.call("Input.insertText", {{"text", "é"}});
        QVERIFY2(awaitTruth(m_browser, "reading.textContent === 'a日本é'"),
                 qPrintable(m_browser.evaluate("reading.textContent").toString()));
    }

    void aLetterThatThePageLacksComesFromTheDevice()
    {
        play("--= sprite 1 1 1 note 0 0\non startMovie\n member(\"note\").fontSize = 96\n member(\"note\").text = "
             "numToChar(19968)\nend");
        // It is one level stroke, where a missing letter would be a box.
        const QImage stage = imageOf(runInPage(m_browser, {})["picture"].toString());
        const auto darkIn = [&](const QRect& line) {
            int count = 0;
            for (int step = 0; step < line.width() * line.height(); ++step)
                count
                    += qGray(stage.pixel(line.x() + step % line.width(), line.y() + step / line.width())) < 128 ? 1 : 0;
            return count;
        };
        QCOMPARE_GT(darkIn({0, 0, 120, 150}), 400);
        QCOMPARE(darkIn({20, 0, 1, 150}), darkIn({70, 0, 1, 150}));
        QCOMPARE_LT(darkIn({20, 0, 1, 150}), 12);
    }

    void aHiddenTabStandsStillAndThenGoesOn()
    {
        play("on exitFrame\n put 1\nend");
        const QJsonObject other = m_browser.call("Target.createTarget", {{"url", "about:blank"}});
        QVERIFY(awaitTruth(m_browser, "document.hidden"));
        m_browser.lines.clear();
        m_browser.evaluate("new Promise((done) => setTimeout(done, 300))");
        QCOMPARE(m_browser.lines, QStringList());
        m_browser.call("Target.closeTarget", other);
        m_browser.call("Page.bringToFront");
        QVERIFY(awaitLines(m_browser, 2).startsWith("-- 1 -- 1"));
    }

    void savedGamesLastAndAreApartForEachMovie()
    {
        const QString source = "on startMovie\n put getPref(\"best\")\n setPref(\"best\", \"é9\")\nend";
        for (const auto& [name, line] : {std::pair("one", "-- <Void>"), {"one", "-- \"é9\""}, {"two", "-- <Void>"}}) {
            play(source, name);
            QCOMPARE(awaitLines(m_browser, 1), line);
        }
    }

    void savedGamesSurviveTheMoviesBeingMoved()
    {
        publish::Job job;
        job.format = publish::Format::Page;
        job.film.movie = movieOfCase("on startMovie\n put getPref(\"best\")\n setPref(\"best\", \"7\")\nend");
        job.destination = m_folder.filePath("moved.html");
        for (const auto& [home, line] : {std::pair("here/Fox.footlight", "-- <Void>"),
                                         {"there/Fox.footlight", "-- \"7\""},
                                         {"there/Owl.footlight", "-- <Void>"}}) {
            job.home = m_folder.filePath(home);
            m_browser.open(published(job));
            QCOMPARE(awaitLines(m_browser, 1), line);
        }
    }

    void anAlertAnErrorAndAnEndlessLoopEachShowAMessage()
    {
        play("on startMovie\n alert \"<b>Hi\"\n put 1 / 0\nend");
        QCOMPARE(message(), "<b>Hi");
        m_browser.press("Enter");
        QVERIFY(awaitTruth(m_browser, "message.open && words.textContent.includes('zero')"));
        play("on startMovie\n repeat while TRUE\n end repeat\nend");
        QVERIFY(message().contains("may never finish"));
    }

    void buttonsAndDescriptionsAreReadAndTheKeyboardPressesThem()
    {
        movie::Movie movie = movieOfCase(
            "--= sprite 1 1 1 box 100 100 Press\n--= sprite 2 1 1 dot 300 300\n--= sprite 3 1 1 tick 20 20\n"
            "--= behavior Press\non mouseUp\n put \"pressed\"\nend");
        for (const auto& [channel, description] : {std::pair(1, "Open the door"), {2, "A black dot"}}) {
            movie::Span span = *movie.span({static_cast<std::uint32_t>(channel)});
            span.description = description;
            movie = *movie.withSpan(span);
        }
        play(movie);
        QVERIFY(awaitTruth(m_browser, "reading.firstChild"));
        for (const char* part : {"button: Open the door\n", "image: A black dot\n", "checkbox: Tick\n"})
            QVERIFY2(whatIsRead().contains(part), qPrintable(whatIsRead()));
        for (const char* key : {"Tab", "Enter", "Tab", " "})
            m_browser.press(key);
        QCOMPARE(awaitLines(m_browser, 1), "-- \"pressed\"");
        QVERIFY(awaitTruth(m_browser, "reading.querySelector('[aria-checked=true]')"));
    }

    void linksAreReadAndFollowedAndMasksAndDisabledButtonsAreNot()
    {
        movie::Movie movie = movieOfCase(
            "--= sprite 1 1 1 tick 20 20\non startMovie\n the language = \"Español\"\nend\n"
            "on enterFrame\n sprite(1).enabled = FALSE\nend\non hyperlinkClicked target\n put target\nend");
        addSprite(movie,
                  {.content
                   = movie::Text{.text = "Read on or go home",
                                 .size = {300, 0},
                                 .runs = {{.start = 5, .link = "Next"}, {.start = 7}, {.start = 14, .link = "Home"}}}},
                  {20, 100});
        movie::Span mask = addSprite(movie, {.content = movie::Text{.text = "Stencil", .size = {300, 0}}}, {20, 200});
        mask.isMask = true;
        movie::Span dog = addSprite(movie, {.content = movie::Shape{}}, {20, 300});
        dog.description = "A dog";
        movie::Settings settings = movie.settings();
        settings.languages = {{"English"}, {"Español", {{"A dog", "Un perro"}}}};
        play(*movie.withSpan(mask)->withSpan(dog)->withSettings(settings));
        QVERIFY(awaitTruth(m_browser, "reading.querySelector('[aria-disabled=true]')"));
        for (const char* part : {"link: on\n", "link: home\n", "image: Un perro\n"})
            QVERIFY2(whatIsRead().contains(part), qPrintable(whatIsRead()));
        QVERIFY(!whatIsRead().contains("Stencil"));
        for (const char* key : {"Tab", "Tab", "Enter"})
            m_browser.press(key);
        QCOMPARE(awaitLines(m_browser, 1), "-- \"Home\"");
    }

    void theWheelAndTheKeysScrollATextAndTheWheelIsOtherwiseLeftAlone()
    {
        movie::Movie movie = movieOfCase("global g\non exitFrame\n if member(\"long\").scrollTop > g then put "
                                         "member(\"long\").scrollTop\n g = member(\"long\").scrollTop\nend");
        addSprite(movie,
                  {.name = "long",
                   .content = movie::Text{.text = std::string(50, '\n'),
                                          .size = {200, 100},
                                          .adjustsHeight = false,
                                          .overflow = movie::Overflow::Scroll}},
                  {0, 0});
        play(movie);
        QVERIFY(awaitTruth(m_browser, "reading.firstChild"));
        const auto isKept = [&](int x, int pixels) {
            return m_browser
                .evaluate(QString("!stage.dispatchEvent(new WheelEvent('wheel', {clientX: %1, clientY: 50, deltaY: %2, "
                                  "cancelable: true}))")
                              .arg(x)
                              .arg(pixels))
                .toBool();
        };
        QVERIFY(!isKept(400, 30));
        QVERIFY(!isKept(50, -30));
        QVERIFY(isKept(50, 30));
        QCOMPARE(awaitLines(m_browser, 1), "-- 30");
        m_browser.press("Tab");
        m_browser.press("ArrowDown");
        QCOMPARE(awaitLines(m_browser, 2), "-- 30 -- 50");
    }

    void physicsGoesOnlyWithAMovieThatNamesIt()
    {
        const QString source
            = "--= sprite 1 1 1 box 20 20\non enterFrame\n do \"sprite(1).make\" & \"Body([:])\"\nend\n";
        play(source);
        QVERIFY(message().contains("without physics"));
        play(source + "-- makeBody\non exitFrame\n if sprite(1).locV > 20 then put 1\nend");
        QVERIFY(awaitLines(m_browser, 1).startsWith("-- 1"));
    }

    void thePlayerIsWithinItsSize()
    {
        const QByteArray player = contentsOf(storage::sharedPath("web") + "/player.wasm")
                                  + contentsOf(storage::sharedPath("web") + "/page.js");
        QCOMPARE_GT(player.size(), 1'000'000);
        QCOMPARE_LE(qCompress(player, 6).size(), 800'000);
    }

    void theFullScreenButtonKeepsOffTheMoviesOwn()
    {
        play("--= sprite 1 1 1 box 585 425 Next\n--= behavior Next\non mouseUp\n put 1\nend");
        QVERIFY(awaitTruth(m_browser, "reading.firstChild"));
        m_browser.click({614, 454});
        QCOMPARE(awaitLines(m_browser, 1), "-- 1");
        m_browser.click({614, 26});
        QVERIFY(awaitTruth(m_browser, "document.fullscreenElement"));
    }

    void aClickOpensOneLinkAndNothingElseDoes()
    {
        play("on startMovie\n gotoNetPage \"https://a.invalid/\"\nend\non mouseUp\n gotoNetPage \"javascript:1\"\n"
             " gotoNetPage \"https://b.invalid/\"\n gotoNetPage \"https://c.invalid/\"\n put 1\nend");
        m_browser.click({9, 9});
        QCOMPARE(awaitLines(m_browser, 1), "-- 1");
        QTRY_COMPARE((m_browser.evaluate("0"), m_browser.windowsOpened), QStringList{"https://b.invalid/"});
        m_browser.call("Page.bringToFront");
    }

    void aLostContextIsDrawnAgain()
    {
        play(movieOfCase("--= sprite 1 1 1 dot 100 100"), "page", "webgl2");
        QTRY_COMPARE(screenshotOf(m_browser).pixelColor(100, 100), QColor(Qt::black));
        m_browser.evaluate(R"(new Promise((done) => {
            const canvas = document.querySelector("canvas");
            const loss = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
            canvas.addEventListener("webglcontextlost", () => setTimeout(() => loss.restoreContext()));
            canvas.addEventListener("webglcontextrestored", () => done());
            loss.loseContext();
        }))");
        QTRY_COMPARE(screenshotOf(m_browser).pixelColor(200, 200), QColor(Qt::white));
        QCOMPARE(screenshotOf(m_browser).pixelColor(100, 100), QColor(Qt::black));
    }

    void theOptionsAreFollowedAndATitleStaysText()
    {
        const QString title = R"(</title><script>window.ran = 1</script> "{{script}}" & 'é')";
        m_browser.resize({1000, 600});
        m_browser.open(
            published({.destination = m_folder.filePath("a #%1.html"), .name = title, .page = {{0, 0, 255}, false}}));
        QCOMPARE(m_browser.evaluate("window.ran || document.title").toString(), title);
        QTRY_COMPARE(screenshotOf(m_browser).pixelColor(180, 60), QColor(Qt::white));
        QCOMPARE(screenshotOf(m_browser).pixelColor(179, 60), QColor(Qt::blue));
    }
};

FOOTLIGHT_TEST(WebPageTest)

} // namespace footlight::tests

#include "WebPageTest.moc"
