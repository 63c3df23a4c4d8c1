// Times the editor on a very large movie beside one a tenth of its size.

#include "app/editor/files/FileCommands.h"
#include "model/storage/MovieFile.h"
#include "tests/bench/Heap.h"
#include "tests/support/TestEditor.h"
#include "tests/support/TestFootage.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextStream>

#include <random>

using namespace footlight;
using bench::megabytesInUse;
using tests::TestEditor;

namespace {

constexpr int spansInAChannel = 50;
constexpr int spanLength = 20;

/// About 44 KB that no compression shrinks.
std::string noisePicture(std::mt19937& random)
{
    QImage image(122, 122, QImage::Format_RGB32);
    std::generate_n(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4,
                    [&] { return random() | 0xff000000; });
    QBuffer file;
    image.save(&file, "PNG", 100);
    return file.data().toStdString();
}

/// Of ten parts, each with 100 channels, 1,000 frames, 5,000 spans, 500 members and 20 MB. Any frame shows 100
/// sprites: a tile map, a video, 19 clips of five parts, 10 pictures with effects, and plain ones.
movie::Movie generatedMovie(int parts)
{
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    movie::Movie movie;
    std::vector<MemberId> pictures;
    std::vector<MemberId> behaviors;
    for (int number = 1; number <= 500 * parts; ++number) {
        const std::string name = "Member " + std::to_string(number);
        movie::Member member{movie.nextMemberId(), {1, number}, name, movie::Script()};
        if (number % 20 == 0)
            member.script = movie::File::of("scripts/" + name + ".ls",
                                            "property pSpeed\non exitFrame me\n  sprite(me.spriteNum).locH = "
                                            "sprite(me.spriteNum).locH + pSpeed\nend\n"
                                            "on getPropertyDescriptionList\n  return [#pSpeed: [#comment: \"Speed\", "
                                            "#format: #integer, #default: 1]]\nend\n");
        else
            member.content = movie::Bitmap{movie::File::of("media/" + name + ".png", noisePicture(random))};
        (member.script ? behaviors : pictures).push_back(member.id);
        std::ignore = movie.put(std::move(member));
    }
    const auto add = [&](movie::Member member) {
        member.id = movie.nextMemberId();
        member.slot = movie.freeSlot({1, 1});
        std::ignore = movie.put(member);
        return member.id;
    };
    const auto anyPose = [&](Size within) {
        return movie::Pose{pictures[random() % pictures.size()], Point{below(within.width), below(within.height)}};
    };
    std::vector<MemberId> clips;
    std::vector<MemberId> maps;
    for (int index = 0; index < 10 * parts; ++index) {
        std::vector<movie::Span> limbs(5, {.end = spanLength});
        for (movie::Span& limb : limbs) {
            limb.keyframes = {{0, anyPose({60, 60})}};
            limb.keyframes[0].pose.size = Size{40, 40};
            limb.keyframes.push_back({spanLength - 1, limb.keyframes[0].pose});
            limb.keyframes[1].pose.rotation = below(90);
        }
        clips.push_back(add({.content = movie::Clip::of(limbs, {60, 60})}));
    }
    for (int index = 0; index < parts; ++index) {
        movie::TileMap map{.picture = pictures[index], .columns = 3, .size = {200, 100}};
        for (int cell = 0; cell < map.size.width * map.size.height; ++cell)
            map.cells.set({cell % map.size.width, cell / map.size.width}, movie::TileCell::of(below(9)));
        maps.push_back(add({.content = map}));
    }
    const MemberId video = add({.content = tests::testFootage({640, 360}, spanLength)});
    for (Channel channel = 1; channel <= 100 * parts; ++channel) {
        const int layer = (channel - 1) / parts;
        for (int index = 0; index < spansInAChannel; ++index) {
            const Frame start = 1 + (index * parts + channel % parts) * spanLength;
            movie::Span span{movie.nextSpanId(), channel, start, start + spanLength - 1};
            movie::Pose pose = anyPose({640, 480});
            if (layer == 0)
                pose = {maps[channel - 1]};
            else if (layer == 1)
                pose.member = video;
            else if (layer % 5 == 0)
                pose.member = clips[random() % clips.size()];
            else if (layer % 10 == 3)
                pose.effects = movie::Effects{.outline = 2, .shadow = 50};
            span.keyframes.front().pose = pose;
            pose.loc = layer == 0 ? Point{-100, 0} : Point{below(640), below(480)};
            span.keyframes.push_back({spanLength - 1, pose});
            if (index % 5 == 0)
                span.behaviors.push_back({behaviors[random() % behaviors.size()], {{"pSpeed", {below(9)}}}});
            std::ignore = movie.put(std::move(span));
        }
    }
    return movie;
}

/// The median time of the action, with all the painting that it causes.
double millisecondsOf(int rounds, const std::function<void(int)>& action, const std::function<void()>& afterwards = {})
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        action(round);
        // Painting is asked for by the first pass, and may itself ask for more.
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        if (afterwards)
            afterwards();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void moveMouse(tests::Spot spot, QEvent::Type type = QEvent::MouseMove)
{
    QMouseEvent event(type, spot.position, spot.viewport->mapToGlobal(spot.position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseMove ? Qt::LeftButton : Qt::NoButton, {});
    QCoreApplication::sendEvent(spot.viewport, &event);
}

using Figures = std::vector<std::pair<const char*, double>>;

Figures measureEditor(int parts, const QTemporaryDir& folder)
{
    constexpr int steps = 101;
    const QString path = folder.filePath(QString("%1.footlight").arg(parts));
    if (const Result<void> saved = storage::saveMovie(generatedMovie(parts), path); !saved)
        qFatal("%s", saved.error().message.c_str());
    TestEditor editor;
    Figures figures;
    const auto measure = [&](const char* name, int rounds, const std::function<void(int)>& action,
                             const std::function<void()>& afterwards = {}) {
        figures.emplace_back(name, millisecondsOf(rounds, action, afterwards));
    };
    measure("Open to first paint (ms)", 5, [&](int) { editor.files().open(path); }, [&] { editor.files().newMovie(); });
    editor.files().open(path);
    measure("Save, to its end (ms)", 5, [&](int) { editor.files().save(); });
    measure(
        "Save, until the window answers (ms)", 5, [&](int) { editor.choose("save"); },
        [&] { editor.files().finishSaving(); });

    const auto expectEdits = [&](int count) {
        if (editor.undoSteps() != count)
            qFatal("There are %d edits where there should be %d", editor.undoSteps(), count);
    };
    const Rect front = editor.panels().stage->scene().picture().items.back().bounds();
    const Point grip = front.topLeft() + Point{front.width() / 2, front.height() / 2};
    TestEditor::beginDrag(editor.onStage(grip), editor.onStage(grip + Point{9, 9}));
    measure("A step of a drag on the stage (ms)", steps,
            [&](int step) { moveMouse(editor.onStage({100 + 3 * step, 200})); });
    moveMouse(editor.onStage({400, 200}), QEvent::MouseButtonRelease);
    expectEdits(1);

    const SpanId dragged = editor.document().selection().spans.front();
    editor.document().apply("Clear", [&] {
        movie::Movie cleared = editor.movie();
        for (const SpanId id : editor.movie().score().spansIn(1).subspan(1, 4))
            cleared = cleared.withoutSpan(id);
        return cleared;
    }());
    editor.panels().score->verticalScrollBar()->setValue(0);
    editor.panels().score->horizontalScrollBar()->setValue(0);
    const Frame first = editor.movie().span(editor.movie().score().spansIn(1).front())->start + 5;
    TestEditor::beginDrag(editor.inScore(1, first), editor.inScore(1, first + 2));
    measure("A step of a drag in the score (ms)", steps,
            [&](int step) { moveMouse(editor.inScore(1, first + 1 + step % 9)); });
    moveMouse(editor.inScore(1, first + 3), QEvent::MouseButtonRelease);
    expectEdits(3);

    const double before = megabytesInUse();
    std::mt19937 random(2);
    for (int edit = 0; edit < 1000; ++edit) {
        const SpanId any{static_cast<std::uint32_t>(1 + spansInAChannel + random() % (4900UL * parts))};
        movie::Span span = *editor.movie().span(edit < 1000 - steps ? any : dragged);
        span.keyframes.front().pose.loc.x += 1;
        editor.document().apply("Nudge", editor.movie().withSpan(span));
    }
    figures.emplace_back("Memory added by 1,000 edits (MB)", megabytesInUse() - before);
    measure("Undo (ms)", steps, [&](int) { editor.choose("undo"); });
    measure("A step of scrubbing (ms)", steps, [&](int step) { editor.document().setFrame(2 + step); });
    measure("A step of scrolling the score (ms)", steps, [&](int step) {
        QScrollBar* bar
            = step % 2 == 0 ? editor.panels().score->horizontalScrollBar() : editor.panels().score->verticalScrollBar();
        bar->setValue(bar->maximum() / steps * step);
    });
    measure(
        "Play, to its first frame (ms)", 9,
        [&](int) {
            const auto rests = editor.player().restCount();
            editor.choose("play");
            while (editor.player().restCount() == rests)
                QCoreApplication::processEvents();
        },
        [&] { editor.choose("stop"); });
    editor.document().history().setClean();
    return figures;
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(folder.path()));
    const QApplication application(argc, argv);
    QTextStream out(stdout);
    const Figures small = measureEditor(1, folder);
    const Figures large = measureEditor(10, folder);
    out << "| | Small | Large | Ratio |\n|---|--:|--:|--:|\n";
    for (std::size_t row = 0; row < small.size(); ++row)
        out << QString::asprintf("| %s | %.1f | %.1f | %.1f |\n", small[row].first, small[row].second,
                                 large[row].second, large[row].second / small[row].second);
    return 0;
} catch (const std::exception& failure) {
    qFatal("%s", failure.what());
}
