// Measures a published page in Chromium, beside PixiJS and Phaser and beside the desktop.

#include "model/media/MediaCache.h"
#include "model/publish/Icon.h"
#include "model/publish/Job.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Browsers.h"
#include "tests/support/Files.h"
#include "tests/support/TestFootage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QThread>

using namespace footlight;

namespace {

constexpr int rounds = 5;
constexpr int spriteCount = 1000;

/// Notes when the first frame is drawn, and counts frames.
constexpr auto watcher = R"(
    window.frames_ = 0;
    let isCounted = false;
    for (const type of [WebGLRenderingContext, WebGL2RenderingContext]) {
        for (const name of ["drawArrays", "drawElements"]) {
            const draw = type.prototype[name];
            if (draw) type.prototype[name] = function (...all) {
                window.first_ ??= performance.now();
                if (!isCounted) { isCounted = true; ++frames_; queueMicrotask(() => isCounted = false); }
                return draw.apply(this, all);
            };
        }
    })";

constexpr auto balls = R"(
    const balls = [];
    const add = (sprite, n) => balls.push({ sprite, h: n % 4 + 1, v: n % 3 + 1, update() {
        const x = this.sprite.x + this.h, y = this.sprite.y + this.v;
        if (x < 0 || x > 320) this.h = -this.h;
        if (y < 0 || y > 180) this.v = -this.v;
        this.sprite.x = x;
        this.sprite.y = y;
    } });
    const update = () => balls.forEach((ball) => ball.update());)";

constexpr auto pixi = R"((async () => {
    const app = new PIXI.Application();
    await app.init({ width: 320, height: 180, preference: "webgl", background: "white" });
    document.body.append(app.canvas);
    const image = Object.assign(new Image(), { src: picture });
    await image.decode();
    const texture = PIXI.Texture.from(image);
    for (let n = 0; n < 1000; ++n) add(app.stage.addChild(new PIXI.Sprite({ texture, x: n % 320, y: n % 180 })), n);
    app.ticker.add(update);
})())";

constexpr auto phaser
    = R"(new Phaser.Game({ type: Phaser.WEBGL, width: 320, height: 180, backgroundColor: "#fff", banner: false, scene: {
    preload() { this.load.image("ball", picture); },
    create() { for (let n = 0; n < 1000; ++n) add(this.add.image(n % 320, n % 180, "ball"), n); },
    update,
} }))";

/// The same scene as `colliding`.
constexpr auto arcade
    = R"(new Phaser.Game({ type: Phaser.WEBGL, width: 1280, height: 720, backgroundColor: "#fff", banner: false,
    physics: { default: "arcade", arcade: { fixedStep: false, useTree: true } }, scene: {
    preload() { this.load.image("ball", picture); },
    create() {
        const group = this.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
        for (let n = 0; n < 10000; ++n)
            group.create(6 + n % 125 * 10, 5 + Math.floor(n / 125) * 9, "ball").setVelocity(60 * Math.sin(n), -60 * Math.cos(n));
        this.physics.add.collider(group, group);
    },
} }))";

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QUrl pageOf(const movie::Movie& movie, const QString& path)
{
    const publish::Job job{.destination = path, .film = {movie}, .name = "Bench"};
    return QUrl::fromLocalFile(publish::carryOut(job, [](double) { return true; })->file);
}

bench::SceneMaker quickScene(QSize stage)
{
    bench::SceneMaker scene(stage);
    movie::Settings settings = scene.movie.settings();
    settings.tempo = 60;
    scene.movie = *scene.movie.withSettings(settings);
    return scene;
}

/// 10,000 copies with the Library's Bounce, which bounce off each other too.
movie::Movie colliding(const QImage& ball)
{
    bench::SceneMaker scene = quickScene({1280, 720});
    const MemberId maker = scene.add(
        {.content = movie::Script{},
         .script = movie::File::of("maker.ls", "on beginSprite me\n repeat with n = 1 to 9999\n"
                                               "  sendSprite(cloneSprite(1, point(6 + n mod 125 * 10, 5 + n / 125 * "
                                               "9)), #setHeading, n * 180 / PI)\n end repeat\nend")});
    const MemberId bounce = scene.addFromLibrary("Game/Bounce.ls");
    scene.place(movie::Span{.keyframes = {{0, {scene.addPicture(ball), Point{6, 5}}}},
                            .behaviors = {{bounce, {{"pSpeed", {1}}, {"pJostles", {1}}}}}});
    scene.place(movie::Span{.behaviors = {{maker}}});
    return scene.movie;
}

movie::Movie bouncing(const QImage& ball)
{
    bench::SceneMaker scene = quickScene({320, 180});
    const MemberId picture = scene.addPicture(ball);
    const MemberId behavior
        = scene.addBehavior(" h = s.locH + pH\n v = s.locV + pV\n if h < 0 or h > 320 then pH = -pH\n"
                            " if v < 0 or v > 180 then pV = -pV\n s.locH = h\n s.locV = v");
    for (int index = 0; index < spriteCount; ++index) {
        movie::Span span;
        span.keyframes[0].pose = {picture, Point{index % 320, index % 180}};
        span.behaviors = {{behavior, {{"pH", {index % 4 + 1}}, {"pV", {index % 3 + 1}}}}};
        scene.place(span);
    }
    return scene.movie;
}

/// Milliseconds of script so far, and frames.
std::pair<double, double> workDone(tests::Chromium& browser)
{
    double script = 0;
    for (const QJsonValue metric : browser.call("Performance.getMetrics")["metrics"].toArray())
        script += metric["name"] == "ScriptDuration" ? 1000 * metric["value"].toDouble() : 0;
    return {script, browser.evaluate("frames_").toDouble()};
}

QUrl peerPage(const tests::Scratch& folder, const QImage& ball, const char* library, const QByteArray& script)
{
    return QUrl::fromLocalFile(
        folder.put(QFileInfo(library).baseName() + ".html",
                   "<!DOCTYPE html><body style='margin: 0'><script>"
                       + tests::contentsOf(QCoreApplication::applicationDirPath() + "/peers/node_modules/" + library)
                       + "</script><script>const picture = 'data:image/png;base64,"
                       + QByteArray::fromStdString(publish::encoded(ball)).toBase64() + "';" + script + "</script>"));
}

QUrl ownPage(const tests::Scratch& folder, const movie::Movie& movie)
{
    QUrl page = pageOf(movie, folder.filePath("own.html"));
    page.setFragment("webgl2");
    return page;
}

void comparePages(const char* title, QSize size, const std::vector<std::pair<const char*, QUrl>>& pages,
                  QTextStream& out)
{
    std::map<const char*, std::array<std::vector<double>, 3>> figures;
    for (int round = 0; round < rounds; ++round) {
        for (const auto& [name, page] : pages) {
            tests::Chromium browser;
            browser.resize(size);
            browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", watcher}});
            browser.call("Performance.enable", {{"timeDomain", "threadTicks"}});
            QThread::sleep(1);
            browser.open(page);
            QThread::sleep(3);
            const auto before = workDone(browser);
            QThread::sleep(2);
            const auto after = workDone(browser);
            figures[name][0].push_back((after.first - before.first) / (after.second - before.second));
            figures[name][1].push_back((after.second - before.second) / 2);
            figures[name][2].push_back(browser.evaluate("first_").toDouble());
        }
    }
    out << "| " << title
        << " | Script a frame | Frames a second | First frame | Page, compressed "
           "|\n|---|--:|--:|--:|--:|\n";
    for (const auto& [name, page] : pages) {
        const auto& [script, rate, first] = figures[name];
        out << QString::asprintf("| %s | %.2f ms | %.0f | %.0f ms | %lld KB |\n", name, median(script), median(rate),
                                 median(first), qCompress(tests::contentsOf(page.toLocalFile())).size() / 1000);
    }
    out << '\n' << Qt::flush;
}

void compareCollisions(const tests::Scratch& folder, QTextStream& out)
{
    const QImage ball = bench::glow(4, 0);
    comparePages("10,000 colliding", {1280, 720},
                 {{"Footlight", ownPage(folder, colliding(ball))},
                  {"Phaser", peerPage(folder, ball, "phaser/dist/phaser.min.js", arcade)}},
                 out);
}

void compareSprites(const tests::Scratch& folder, QTextStream& out)
{
    const QImage ball = bench::glow(8, 0);
    comparePages("1,000 sprites", {320, 180},
                 {{"Footlight", ownPage(folder, bouncing(ball))},
                  {"PixiJS", peerPage(folder, ball, "pixi.js/dist/pixi.min.js", QByteArray(balls) + pixi)},
                  {"Phaser", peerPage(folder, ball, "phaser/dist/phaser.min.js", QByteArray(balls) + phaser)}},
                 out);
    const QByteArray player = tests::contentsOf(QCoreApplication::applicationDirPath() + "/web/player.wasm")
                              + tests::contentsOf(QCoreApplication::applicationDirPath() + "/web/page.js");
    out << "The player alone is " << qCompress(player).size() / 1000 << " KB, compressed as gzip does.\n\n"
        << Qt::flush;
}

/// Each of the page's drawings ends in one of these.
constexpr auto drawingCounter = R"(
window.frames_ = 0;
let isCounted = false;
for (const [type, name] of [[WebGL2RenderingContext, "drawElements"], [CanvasRenderingContext2D, "putImageData"]]) {
    const draw = type.prototype[name];
    type.prototype[name] = function (...all) {
        frames_ += isCounted ? 0 : 1;
        isCounted = true;
        queueMicrotask(() => isCounted = false);
        return draw.apply(this, all);
    };
})";

movie::Movie playingVideo()
{
    bench::SceneMaker scene = quickScene({1920, 1080});
    movie::Video video = tests::testFootage({1920, 1080}, 90, 8000);
    video.loop = true;
    scene.place(movie::Pose{scene.add({.content = video}), Point{960, 540}});
    return scene.movie;
}

/// A veil flickers over them all, so that they have to be drawn again.
movie::Movie stillSprites(const movie::Effects& effects)
{
    bench::SceneMaker scene = quickScene({1280, 720});
    movie::Pose pose{scene.addPicture(bench::glow(64, 0))};
    pose.effects = effects;
    for (int index = 0; index < 200; ++index) {
        pose.loc = Point{32 + index % 20 * 64, 40 + index / 20 * 70};
        scene.place(pose);
    }
    movie::Pose veil{scene.add({.content = movie::Shape{}})};
    veil.size = {1280, 720};
    scene.place(veil, scene.addBehavior(" s.blend = 10 + g mod 2"));
    return scene.movie;
}

movie::Movie changingShapes()
{
    bench::SceneMaker scene = quickScene({1280, 720});
    movie::VectorShape shape{.curves = {{.isClosed = true}}};
    for (const PointF point : {PointF{0, -14}, {14, 10}, {-14, 10}})
        shape.curves[0].vertices.push_back({point, {-6, 2}, {6, -2}});
    const MemberId member = scene.add({.content = shape});
    const MemberId behavior = scene.addBehavior(
        " s.percentDrawn = 40 + (g + s.spriteNum) mod 600 / 10.0\n s.rotation = g + s.spriteNum / 7.0");
    for (int index = 0; index < spriteCount; ++index)
        scene.place(movie::Pose{member, Point{16 + index % 40 * 32, 16 + index / 40 * 28}}, behavior);
    return scene.movie;
}

movie::Movie scrollingText()
{
    bench::SceneMaker scene = quickScene({1280, 720});
    movie::Text text{.size = {1200, 680}, .adjustsHeight = false, .fontSize = 18, .overflow = movie::Overflow::Scroll};
    for (int paragraph = 0; paragraph < 1000; ++paragraph) {
        text.runs.push_back({.start = static_cast<int>(text.text.size()), .fontSize = 18, .bold = paragraph % 2 == 0});
        text.text += QString("The quick brown fox jumps over the lazy dog. ").repeated(5).toStdString() + '\n';
    }
    text.runs.erase(text.runs.begin());
    scene.place(movie::Pose{scene.add({.content = text}), Point{40, 20}},
                scene.addBehavior(" s.member.scrollTop = 3 * g"));
    return scene.movie;
}

/// Without a graphics card the page draws in software, which is the harder case.
void measureClientWork(const tests::Scratch& folder, QTextStream& out)
{
    const std::pair<const char*, movie::Movie> scenes[]
        = {{"1080p video at 30", playingVideo()},
           {"200 plain sprites", stillSprites({})},
           {"200 still sprites with effects", stillSprites({.saturation = -50, .shadow = 60})},
           {"1,000 changing vector shapes", changingShapes()},
           {"Scrolling text", scrollingText()}};
    out << "| In a page | Script a frame | Frames a second |\n|---|--:|--:|\n";
    for (const auto& [name, movie] : scenes) {
        tests::Chromium browser;
        browser.resize({movie.settings().stageSize.width, movie.settings().stageSize.height});
        browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", drawingCounter}});
        browser.call("Performance.enable", {{"timeDomain", "threadTicks"}});
        browser.open(pageOf(movie, folder.filePath("scene.html")));
        QThread::sleep(3);
        const auto before = workDone(browser);
        QThread::sleep(4);
        const auto after = workDone(browser);
        out << QString::asprintf("| %s | %.1f ms | %.0f |\n", name,
                                 (after.first - before.first) / (after.second - before.second),
                                 (after.second - before.second) / 4)
            << Qt::flush;
    }
    out << '\n';
}

void compareLingo(const tests::Scratch& folder, QTextStream& out)
{
    tests::Chromium browser;
    media::MediaCache media;
    double logSum = 0;
    const QFileInfoList programs = QDir(FOOTLIGHT_SOURCE_DIR "/tests/bench/lingo").entryInfoList({"*.ls"});
    out << "| Program | In a page | On the desktop | Ratio |\n|---|--:|--:|--:|\n";
    for (const QFileInfo& program : programs) {
        bench::SceneMaker scene({32, 32});
        scene.add({.name = program.baseName().toStdString(),
                   .content = movie::Script{movie::ScriptType::Movie},
                   .script = movie::File::of("a.ls", tests::contentsOf(program.filePath()).toStdString())});
        browser.open(pageOf(scene.movie, folder.filePath("lingo.html")));
        double inPage = 1e9;
        double native = 1e9;
        QThread::sleep(1);
        for (int round = 0; round < rounds; ++round) {
            inPage = std::min(inPage, browser
                                          .evaluate("(async () => { const start = performance.now(); await "
                                                    "footlight.run(); return performance.now() - start; })()")
                                          .toDouble());
            QElapsedTimer clock;
            clock.start();
            runtime::Simulation(scene.movie, media).play(1);
            native = std::min(native, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        logSum += std::log(inPage / native);
        out << QString::asprintf("| %s | %.0f ms | %.0f ms | %.2f |\n", qPrintable(program.baseName()), inPage, native,
                                 inPage / native)
            << Qt::flush;
    }
    out << QString::asprintf("| **Geometric mean** | | | **%.2f** |\n",
                             std::exp(logSum / static_cast<double>(programs.size())));
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString only = QCoreApplication::arguments().value(1);
    const tests::Scratch folder;
    QTextStream out(stdout);
    for (const auto& [name, compare] : {std::pair{"sprites", &compareSprites},
                                        {"collisions", &compareCollisions},
                                        {"scenes", &measureClientWork},
                                        {"lingo", &compareLingo}}) {
        if (only.isEmpty() || only == QLatin1String(name))
            compare(folder, out);
    }
    return 0;
}
