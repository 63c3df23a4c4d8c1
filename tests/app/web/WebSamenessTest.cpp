#include "model/director/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/publish/CarriedFonts.h"
#include "model/runtime/replay/Checkpoint.h"
#include "tests/app/web/Pages.h"
#include "tests/support/Suite.h"
#include "tests/support/TestFootage.h"

#include <QDirIterator>
#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace footlight::tests {

/// A page plays and draws as the desktop does.
class WebSamenessTest : public QObject {
    Q_OBJECT

    struct Run {
        QString output;
        QString hash;
        QImage picture;
        Frame frame = 0; ///< Known only on the desktop.
    };

    Run onDesktop(const movie::Movie& movie, int frames, const QString& input = {},
                  const runtime::MovieOpener& opener = {})
    {
        Run run;
        runtime::Simulation simulation(
            movie, m_media,
            {.playback = {.movieName = "Untitled", .seed = 1},
             .onPrint = [&](std::string_view line) { run.output += QString::fromUtf8(QByteArrayView(line)) + u'\n'; },
             .openMovie = opener});
        simulation.schedule(*runtime::parseInputScript(input.toStdString()));
        run.hash = QString::number(simulation.play(frames) ? runtime::Checkpoint::hashOf(simulation.playback()) : 0);
        run.picture = media::renderStage(simulation.picture(), m_media).convertToFormat(QImage::Format_RGB32);
        run.frame = simulation.playback().frame();
        if (simulation.errors().empty())
            simulation.stop();
        return run;
    }

    static Run inPage(Browser& browser, const QUrl& page, int frames, const QString& input = {})
    {
        browser.open(page);
        const QJsonValue run = runInPage(browser, {{"frames", frames}, {"input", input}});
        return {run["output"].toString(), run["hash"].toString(), imageOf(run["picture"].toString())};
    }

    /// The share of pixels in which a channel is further off than that.
    static double shareUnlike(const QImage& one, const QImage& other, int tolerance)
    {
        if (one.size() != other.size() || one.isNull())
            return 1;
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const QRgb first = one.pixel(x, y);
                const QRgb second = other.pixel(x, y);
                count += std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                                   std::abs(qBlue(first) - qBlue(second))})
                                 > tolerance
                             ? 1
                             : 0;
            }
        }
        return 1.0 * count / one.width() / one.height();
    }

    static QString restlessInput(Size stage, int frames)
    {
        QRandomGenerator random(3);
        const char* keys[] = {"left", "right", "space", "a"};
        QString input;
        for (int frame = 2; frame + 9 < frames; frame += 9) {
            input += QString("%1 move %2 %3\n%1 down\n%1 up\n%1 keydown %4\n%5 keyup %4\n")
                         .arg(frame)
                         .arg(random.bounded(stage.width))
                         .arg(random.bounded(stage.height))
                         .arg(keys[random.bounded(4)])
                         .arg(frame + 5);
        }
        return input;
    }

    static movie::VectorShape shapeThrough(std::initializer_list<PointF> points, movie::Fill::Kind fill)
    {
        movie::VectorShape shape{
            .curves = {{.isClosed = true}}, .fill = {.kind = fill}, .stroke = {.width = 5, .dash = 9, .gap = 9}};
        for (const PointF point : points)
            shape.curves[0].vertices.push_back({point, {-20, 5}, {20, -5}});
        return shape;
    }

    /// Forty frames. A click turns it to Greek, and a key sends one of its two sprites of a video back.
    static movie::Movie clientWork()
    {
        constexpr Frame end = 40;
        movie::Movie movie = movieOfCase(
            "on mouseUp\n the language = \"Ελληνικά\"\nend\non keyDown\n sprite(2).currentTime = 200\nend");
        const auto change = [&](const movie::Span& span) { movie = *movie.withSpan(span); };

        movie::Video footage = testFootage({320, 180}, 25);
        footage.loop = true;
        movie::Span film = addSprite(movie, {.content = footage}, {170, 100}, end);
        movie::Span small = film;
        small.id = movie.nextSpanId();
        small.channel = 2;
        small.keyframes[0].pose = {film.keyframes[0].pose.member, Point{540, 60}};
        small.keyframes[0].pose.scale = 40;
        small.keyframes[0].pose.effects = movie::Effects{.saturation = -60, .shadow = 70};
        change(small);

        movie::Span mask
            = addSprite(movie, {.content = shapeThrough({{0, -80}, {140, 70}, {-140, 70}}, movie::Fill::Kind::Solid)},
                        {150, 100}, end);
        mask.isMask = true;
        mask.keyframes.push_back({end - 1, mask.keyframes[0].pose});
        mask.keyframes[1].pose.loc = Point{200, 100};
        change(mask);
        film.maskedBy = mask.id;
        change(film);

        movie::Span morph
            = addSprite(movie, {.content = shapeThrough({{0, -50}, {60, 40}, {-60, 40}}, movie::Fill::Kind::Radial)},
                        {110, 290}, end);
        const movie::AddedMember square = *movie::addMember(
            movie, {.content = shapeThrough({{-50, -50}, {50, -50}, {50, 50}, {-50, 50}}, movie::Fill::Kind::Linear)});
        movie = square.movie;
        morph.keyframes.push_back({end - 1, {square.id, Point{130, 300}}});
        morph.keyframes[0].pose.drawn = 30;
        morph.keyframes[1].pose.effects = movie::Effects{.outline = 3, .glow = 12, .blur = 2};
        change(morph);

        QImage panel(24, 24, QImage::Format_RGB32);
        panel.fill(Qt::darkGreen);
        QPainter(&panel).fillRect(5, 5, 14, 14, Qt::yellow);
        movie::Bitmap sliced = bitmapOf(panel);
        sliced.slices = {8, 8, 8, 8};
        movie::Span frame = addSprite(movie, {.content = sliced}, {130, 430}, end);
        frame.keyframes[0].pose.size = {200, 60};
        change(frame);

        const movie::Text words{.text
                                = "Bold words and a link\nOne\nTwo\nThree, which is long enough to wrap\nFour\nFive",
                                .size = {220, 110},
                                .adjustsHeight = false,
                                .fontSize = 18,
                                .bold = true,
                                .runs = {{.start = 5, .fontSize = 18},
                                         {.start = 17, .fontSize = 24, .link = "End"},
                                         {.start = 22, .fontSize = 18, .list = movie::ListStyle::Bullets}},
                                .overflow = movie::Overflow::Scroll};
        addSprite(movie, {.content = words}, {380, 200}, end);
        addSprite(movie, {.content = movie::Text{.text = "Good day", .size = {220, 0}, .fontSize = 24}}, {380, 380},
                  end);
        movie::Settings settings = movie.settings();
        settings.languages = {{"English"}, {"Ελληνικά", {{"Good day", "Καλημέρα 你好"}}}};
        return *movie.withSettings(settings);
    }

    QUrl pageOf(const movie::Movie& movie)
    {
        return published({.destination = m_folder.filePath("page.html"), .film = {movie}});
    }

    Scratch m_folder;
    media::MediaCache m_media;
    Chromium m_chromium;

private slots:
    void everyExampleEndsInTheSameState()
    {
        Firefox firefox;
        constexpr int frames = 1500;
        for (const QString& name :
             QDir(FOOTLIGHT_SOURCE_DIR "/resources/examples").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const movie::Movie movie = exampleNamed(name);
            const QString input = restlessInput(movie.settings().stageSize, frames);
            const Run expected = onDesktop(movie, frames, input);
            QVERIFY2(expected.hash != "0", qPrintable(name));
            const QUrl page = pageOf(movie);
            for (Browser* browser : std::initializer_list<Browser*>{&m_chromium, &firefox}) {
                const Run run = inPage(*browser, page, frames, input);
                QCOMPARE(name + run.hash, name + expected.hash);
                QVERIFY2(shareUnlike(run.picture, expected.picture, 40) < 0.005, qPrintable(name));
            }
            QCOMPARE(m_chromium.requests, QStringList{page.toString()});
        }
    }

    void eachPageOfTheStorybookIsTheSameInSpanish()
    {
        const movie::Movie movie = exampleNamed("storybook");
        const QUrl page = pageOf(movie);
        QString input = "2 move 950 36\n2 down\n2 up\n";
        int frames = 0;
        for (const auto& [scene, button] :
             {std::pair{"Meadow", "740 578"}, {"Woods", "290 592"}, {"Home", "290 592"}}) {
            input += QString("%1 move %2\n%1 down\n%1 up\n").arg(frames + 5).arg(button);
            frames += 60;
            const Run expected = onDesktop(movie, frames, input);
            QCOMPARE(movie::sceneAt(movie, expected.frame).first, movie.score().markerNamed(scene)->frame);
            const Run run = inPage(m_chromium, page, frames, input);
            QCOMPARE(run.hash, expected.hash);
            QVERIFY2(shareUnlike(run.picture, expected.picture, 40) < 0.005, scene);
        }
    }

    void theRecordedPlayWinsThePlatformerThereToo()
    {
        constexpr int frames = 940;
        const movie::Movie movie = exampleNamed("platformer");
        const QString input = QString::fromUtf8(contentsOf(FOOTLIGHT_SOURCE_DIR "/tests/library/platformer-win.txt"));
        const Run expected = onDesktop(movie, frames, input);
        QCOMPARE(movie::sceneAt(movie, expected.frame).first, movie.score().markerNamed("Won")->frame);
        Firefox firefox;
        for (Browser* browser : std::initializer_list<Browser*>{&m_chromium, &firefox}) {
            const Run run = inPage(*browser, pageOf(movie), frames, input);
            QCOMPARE(run.hash, expected.hash);
            QVERIFY(shareUnlike(run.picture, expected.picture, 40) < 0.005);
        }
    }

    /// Sizes there have 32 bits, the stack is another, and so is the C library.
    void everyScriptOfTheLanguagesTestsPrintsTheSame()
    {
        int played = 0;
        QStringList faults;
        for (QDirIterator files(FOOTLIGHT_SOURCE_DIR "/tests/model/lingo/scripts", {"*.ls"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = QString::fromUtf8(contentsOf(files.next()));
            const ScriptCase script(source);
            const Scratch home;
            for (const auto& found : QRegularExpression("--= open (.*)").globalMatch(source))
                QVERIFY(storage::saveMovie(storable(*script.movieNamed(found.captured(1).toStdString())),
                                           home.filePath(found.captured(1).remove(".cst") + ".footlight")));
            QString input;
            for (const auto& found : QRegularExpression("--= input (.*\n)").globalMatch(source))
                input += found.captured(1);
            const movie::Movie movie = storable(script.movie());
            const QString path = home.filePath("Untitled.footlight");
            QVERIFY(storage::saveMovie(movie, path));
            const QUrl page = published({.destination = home.filePath("page.html"), .film = {movie}, .home = path});
            if (page.isEmpty())
                continue;
            const Run expected = onDesktop(*storage::loadMovie(path), script.frames(), input,
                                           std::bind_front(director::openSiblingMovie, path));
            const QStringList lines = inPage(m_chromium, page, script.frames(), input).output.split(u'\n');
            if (const auto [ours, theirs] = std::ranges::mismatch(lines, expected.output.split(u'\n'));
                ours != lines.end())
                faults << files.fileName() + ": " + *ours;
            ++played;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(played > 50);
    }

    void bothBackEndsDrawEveryInkAsTheDesktopDoes()
    {
        QImage colors(64, 64, QImage::Format_ARGB32);
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x)
                colors.setPixel(x, y, y < 8 ? ~0U : qRgba(4 * x, 4 * y, 255 - 2 * (x + y), x < 48 ? 255 : 4 * y));
        }
        const movie::AddedMember picture = *movie::addMember({}, {.content = bitmapOf(colors)});
        const movie::AddedMember backdrop = *movie::addMember(
            picture.movie, {.content = bitmapOf(colors.copy(0, 8, 48, 56).mirrored(true, true).scaled(640, 480))});
        movie::Movie movie = backdrop.movie;
        const auto place = [&](MemberId member, Point loc, Ink ink, int blend) {
            movie::Span span{movie.nextSpanId(), movie.score().lastChannel() + 1};
            span.keyframes[0].pose = {member, loc};
            span.keyframes[0].pose.blend = blend;
            span.ink = ink;
            movie = *movie.withSpan(span);
        };
        place(backdrop.id, {320, 240}, Ink::Copy, 100);
        std::map<Ink, QRect> areas;
        for (const InkName& name : inkNames()) {
            const QPoint corner(static_cast<int>(areas.size()) % 4 * 150, static_cast<int>(areas.size()) / 4 * 75);
            areas[name.ink] = {corner, QSize(150, 75)};
            place(picture.id, {corner.x() + 40, corner.y() + 40}, name.ink, 100);
            place(picture.id, {corner.x() + 110, corner.y() + 40}, name.ink, 60);
        }
        const QImage expected = onDesktop(movie, 1).picture;
        for (const QString backEnd : {"software", "webgl2"}) {
            QUrl page = pageOf(movie);
            page.setFragment(backEnd);
            const QImage shown = inPage(m_chromium, page, 1).picture;
            QCOMPARE(m_chromium.evaluate("footlight.backEnd").toString(), backEnd);
            for (const auto& [ink, area] : areas) {
                const double share = shareUnlike(shown.copy(area), expected.copy(area), backEnd == u"software" ? 0 : 2);
                QVERIFY2(share == 0,
                         qPrintable(QString("%1, ink %2: %3").arg(backEnd).arg(static_cast<int>(ink)).arg(share)));
            }
        }
    }

    void bothBackEndsDrawTurnedSpritesTextAndTransitionsAlike()
    {
        for (const char* name : {"cartoon", "inks", "monster"}) {
            QUrl page = pageOf(exampleNamed(name));
            const QImage software = inPage(m_chromium, page, 100).picture;
            page.setFragment("webgl2");
            QVERIFY2(shareUnlike(inPage(m_chromium, page, 100).picture, software, 12) < 0.001, name);
        }
    }

    void shapesMasksEffectsRichTextVideoAndLanguagesAreAlike()
    {
        const movie::Movie movie = clientWork();
        const QString input = "3 move 450 250\n15 wheel 30\n16 move 9 470\n20 down\n20 up\n24 keydown a\n24 keyup a\n";
        const QUrl page = pageOf(movie);
        // The cast that publishing adds for the Chinese letters is part of the hash.
        const movie::Movie carrying = publish::withCarriedFonts(movie, m_media, [](const Diagnostic&) {});
        Firefox firefox;
        for (const int frames : {12, 33}) {
            const Run expected = onDesktop(carrying, frames, input);
            QVERIFY(expected.hash != "0");
            const auto check = [&](Browser& browser, const QString& backEnd, int tolerance) {
                const Run run = inPage(browser, QUrl(page.toString() + u'#' + backEnd), frames, input);
                QCOMPARE(run.hash, expected.hash);
                QCOMPARE_LE(shareUnlike(run.picture, expected.picture, tolerance), tolerance == 1 ? 0 : 0.001);
            };
            check(m_chromium, "software", 1);
            check(m_chromium, "webgl2", 12);
            // It may give a video's frames with their colors converted already.
            check(firefox, "software", 12);
        }
    }

    void textIsSetAlikeInFontsThatHaveBeenCut()
    {
        const movie::Text text{.text = "AVATAR To office (שלום) مرحبا 漢字かな 🐸 e\u0301 and so on",
                               .size = {300, 0},
                               .fontSize = 24,
                               .runs = {{.start = 7, .font = "DejaVu Serif", .fontSize = 24, .italic = true},
                                        {.start = 17, .fontSize = 24}}};
        const movie::AddedMember added = *movie::addMember({}, {.content = text});
        movie::Span span{added.movie.nextSpanId()};
        span.keyframes[0].pose = {added.id, Point{20, 20}};
        const movie::Movie movie = *added.movie.withSpan(span);
        const QUrl page = pageOf(movie);
        QCOMPARE(shareUnlike(inPage(m_chromium, page, 1).picture, onDesktop(movie, 1).picture, 0), 0);
        QCOMPARE_LT(QFileInfo(page.toLocalFile()).size(), 1'200'000);
    }
};

FOOTLIGHT_TEST(WebSamenessTest)

} // namespace footlight::tests

#include "WebSamenessTest.moc"
