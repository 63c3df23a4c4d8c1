#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/scene/DisplayList.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/cast/CastView.h"
#include "views/inspector/Inspector.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

namespace footlight::tests {

/// Three sprites in frames 1 to 15, which go 90 pixels right by frame 10.
class TimelineTest : public QObject {
    Q_OBJECT

    views::Document& document() { return m_editor->document(); }
    const movie::Movie& movie() { return m_editor->movie(); }
    const movie::Span* at(Channel channel, Frame frame) { return movie().score().spanAt(channel, frame); }
    Point locAt(Channel channel, Frame frame) { return at(channel, frame)->poseAt(frame, {}).loc.rounded(); }
    void add(std::vector<movie::Span> spans) { document().reset(movie::addSpans(movie(), std::move(spans))->movie); }
    Pixels picture(Frame frame)
    {
        return m_editor->media().render(runtime::authoredPicture(movie(), m_editor->media(), frame));
    }

    void pick(views::Selection selection, Frame frame)
    {
        m_editor->panels().score->setFocus();
        document().setFrame(frame);
        document().select(std::move(selection));
    }

    static void type(QWidget* parent, const char* key, const QString& text)
    {
        auto* control = parent->findChild<QWidget*>(key)->findChild<QWidget*>("value");
        control->setFocus();
        QTest::keySequence(control, QKeySequence::SelectAll);
        QTest::keyClicks(control, text);
    }

    void accept(const char* name)
    {
        QVERIFY2(m_editor->dialog(name), name);
        m_editor->dialog(name)->accept();
        m_editor->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_editor.get()));
    }

    void pasteWith(const char* choice)
    {
        m_editor->choose("paste");
        m_editor->dialog("pasteDialog")->findChild<QAbstractButton*>(choice)->click();
        accept("pasteDialog");
    }

    /// A scene with a marker, a transition, a sound and a frame script that leads back into it, in frames 16 to 20.
    void addSecondScene()
    {
        const auto wipe = *movie::addMember(movie(), {.name = "wipe", .content = movie::Transition{}});
        const auto tune = *movie::addMember(
            wipe.movie, {.name = "tune", .content = movie::Sound{movie::File::of("media/a?.wav", "x")}});
        document().reset(*tune.movie.withScoreSettings({.markers = {{1, "Menu"}, {16, "Birds"}}}));
        add({movie::stillSprite({.member = m_box}, {1, 16}, 5),
             movie::stillSprite({.member = wipe.id}, {transitionChannel, 16}, 1),
             movie::stillSprite({.member = tune.id}, {sound1Channel, 1}, 20),
             {.channel = scriptChannel,
              .start = 20,
              .end = 20,
              .behaviors = {{m_mover, {{"pSpeed", {18}}, {"pFrame", {18}}, {"pMarker", {"Birds"}}}}}}});
    }

    std::unique_ptr<TestEditor> m_editor;
    MemberId m_box;
    MemberId m_mover;
    std::vector<SpanId> m_sprites;

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_mover = m_editor->addScript(
            "Mover", "property pSpeed, pFrame, pMarker\non getPropertyDescriptionList\n"
                     "return [#pSpeed: [#format: #integer, #default: 5, #range: [#min: 0, #max: 20]], "
                     "#pFrame: [#format: #frame, #default: 1], #pMarker: [#format: #marker, #default: \"\"]]\nend");
        const auto box = *movie::addMember(movie(), {.name = "box", .content = movie::Shape{.size = {21, 20}}});
        m_box = box.id;
        std::vector<movie::Span> sprites;
        for (Channel channel = 1; channel <= 3; ++channel) {
            sprites.push_back(movie::stillSprite({.member = m_box, .loc = Point{10, channel * 50}}, {channel, 1}, 15));
            sprites.back().keyframes.push_back({9, {.member = m_box, .loc = Point{100, channel * 50}}});
        }
        sprites[1].behaviors = {{m_mover, {{"pSpeed", {5}}}}, {m_mover, {{"pSpeed", {7}}}}};
        const movie::Placed placed = *movie::addSpans(box.movie, sprites);
        m_sprites = placed.spans;
        document().reset(placed.movie);
    }

    void cleanup() { m_editor.reset(); }

    void keyframesSurviveTypingAnEndAndDraggingItInAndOut()
    {
        pick({.spans = {m_sprites[0]}}, 1);
        type(m_editor->panels().inspector, "end", "25");
        QCOMPARE(at(1, 1)->end, 15);
        QTest::keyClick(m_editor->focusWidget(), Qt::Key_Return);
        const movie::Span typed = *at(1, 25);
        QVERIFY(typed.keyframes.size() == 2 && m_editor->undoSteps() == 1);

        const auto edge = [this](Frame frame) {
            Spot spot = m_editor->inScore(1, frame);
            spot.position.setX(m_editor->panels().score->grid().frameLeft(frame + 1) - 2);
            return spot;
        };
        TestEditor::beginDrag(edge(25), edge(2));
        QCOMPARE(at(1, 1)->end, 2);
        QMouseEvent back(QEvent::MouseMove, edge(25).position, {}, Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(edge(25).viewport, &back);
        QTest::mouseRelease(edge(25).viewport, Qt::LeftButton, {}, edge(25).position);
        QCOMPARE(*at(1, 1), typed);
        m_editor->choose("undo");
        QCOMPARE(at(1, 1)->end, 15);
    }

    void aDraggedSpanIsWholeAfterReopening()
    {
        const movie::Span before = *at(2, 1);
        TestEditor::drag(m_editor->inScore(2, 5), m_editor->inScore(4, 15));
        const Scratch folder;
        QVERIFY(storage::saveMovie(movie(), folder.filePath("a.footlight")));
        const movie::Movie reopened = *storage::loadMovie(folder.filePath("a.footlight"));
        QCOMPARE(reopened.score().spanAt(4, 11)->end, 25);
        QCOMPARE(reopened.score().spanAt(4, 11)->keyframes, before.keyframes);
        QCOMPARE(reopened.score().spanAt(4, 11)->behaviors, before.behaviors);
    }

    void undoShowsTheSpriteThatItChanges()
    {
        TestEditor::drag(m_editor->onStage({20, 60}), m_editor->onStage({220, 260}));
        QVERIFY(locAt(1, 1) != (Point{10, 50}));
        for (const views::Selection& other :
             {views::Selection{.spans = {m_sprites[1]}}, {.spans = {m_sprites[2]}}, {.members = {m_box}}})
            pick(other, 40);
        m_editor->choose("undo");
        QCOMPARE(document().selection(), views::Selection{.spans = {m_sprites[0]}});
        QCOMPARE(m_editor->spriteRect(1), Rect::at({10, 50}, {21, 20}));
    }

    void aSliderDragIsOneStep()
    {
        pick({.spans = {m_sprites[1]}}, 1);
        const movie::Movie before = movie();
        auto* slider = m_editor->panels().inspector->findChild<QWidget*>("pSpeed")->findChild<QSlider*>();
        QTest::mousePress(slider, Qt::LeftButton);
        for (const int speed : {10, 2})
            slider->setValue(speed);
        QTest::mouseRelease(slider, Qt::LeftButton);
        QCOMPARE(*at(2, 1)->behaviors[0].parameter("pSpeed"), Literal{2});
        QCOMPARE(m_editor->undoSteps(), 1);
        m_editor->choose("undo");
        QCOMPARE(movie(), before);
    }

    void deletionsUndoToTheSameFile()
    {
        const Scratch folder;
        QVERIFY(storage::saveMovie(movie(), folder.filePath("before.footlight")));
        pick({.spans = {m_sprites[1]}}, 1);
        m_editor->choose("delete");
        for (const MemberId member : {m_box, m_mover}) {
            document().select({.members = {member}});
            m_editor->panels().cast->editor().deleteSelected();
            if (const QDialog* warning = m_editor->dialog("deleteWarning"))
                warning->findChild<QAbstractButton*>("confirmDelete")->click();
            QVERIFY(!movie().member(member));
        }
        QCOMPARE(m_editor->undoSteps(), 3);
        for (int round = 0; round < 11; ++round) {
            for (int step = 0; step < 3; ++step)
                m_editor->choose(round % 2 == 0 ? "undo" : "redo");
        }
        QVERIFY(storage::saveMovie(movie(), folder.filePath("after.footlight")));
        QCOMPARE(folder.get("after.footlight"), folder.get("before.footlight"));
    }

    void deleteTakesAKeyframeAndLeavesItsSpan()
    {
        pick({.spans = {m_sprites[0]}}, 5);
        QTest::keyClick(m_editor.get(), Qt::Key_K, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(at(1, 1)->keyframes[1], (movie::Keyframe{4, {.member = m_box, .loc = {50, 50}}}));
        QVERIFY(document().selection().isFrameOnly);
        m_editor->choose("delete");
        m_editor->choose("delete");
        QCOMPARE(at(1, 1)->keyframes.size(), 2U);
    }

    void insertedFramesShiftAllThatIsLater()
    {
        addSecondScene();
        const movie::Movie before = movie();
        pick({}, 5);
        m_editor->choose("insert-frames");
        type(m_editor->dialog("insertFramesDialog"), "count", "15");
        accept("insertFramesDialog");
        QCOMPARE(movie().score().markerNamed("Birds")->frame, 31);
        QVERIFY(at(transitionChannel, 31) && at(sound1Channel, 1)->end == 35 && at(1, 30)->start == 1);
        QCOMPARE(at(1, 1)->keyframes[1].offset, 24);
        QCOMPARE(*at(scriptChannel, 35)->behaviors[0].parameter("pFrame"), Literal{33});
        QCOMPARE(*at(scriptChannel, 35)->behaviors[0].parameter("pSpeed"), Literal{18});
        QCOMPARE(m_editor->undoSteps(), 1);
        for (int frame = 0; frame < 15; ++frame)
            m_editor->choose("remove-frame");
        QCOMPARE(movie(), before);
    }

    void copiedFramesLeadIntoThemselves()
    {
        addSecondScene();
        pick({.frames = views::FrameRange{16, 20}}, 16);
        m_editor->choose("copy");
        pick({}, 16);
        pasteWith("insertFrames");
        QCOMPARE(movie().score().markers(), (std::vector<movie::Marker>{{1, "Menu"}, {16, "Birds 2"}, {21, "Birds"}}));
        QCOMPARE(*at(scriptChannel, 20)->behaviors[0].parameter("pMarker"), Literal{"Birds 2"});
        QCOMPARE(*at(scriptChannel, 25)->behaviors[0].parameter("pFrame"), Literal{23});
        QCOMPARE(at(sound1Channel, 1)->end, 25);
    }

    void anotherProcessGetsFramesAndTheirMembers()
    {
        addSecondScene();
        pick({.frames = views::FrameRange{16, 20}}, 16);
        m_editor->choose("copy");
        const QString format = QGuiApplication::clipboard()->mimeData()->formats().front();
        const QByteArray bytes = QGuiApplication::clipboard()->mimeData()->data(format);
        const auto pasteBytes = [&](const QByteArray& content, Frame frame) {
            auto* foreign = new QMimeData;
            foreign->setData(format, content);
            QGuiApplication::clipboard()->setMimeData(foreign);
            pick({}, frame);
            m_editor->choose("paste");
        };
        pasteBytes(bytes, 21);
        QVERIFY(movie().members().size() == 4 && movie().score().lastFrame() == 25);
        document().reset({});
        pasteBytes(bytes, 1);
        QVERIFY(movie().members().size() == 4 && movie().score().markerNamed("Birds")->frame == 1);
        QCOMPARE(movie().member(at(sound1Channel, 5)->memberAt(5))->as<movie::Sound>()->file.contents(), "x");
        QCOMPARE(*at(scriptChannel, 5)->behaviors[0].parameter("pFrame"), Literal{3});
        const QSignalSpy refusals(&document(), &views::Document::refused);
        pasteBytes(bytes.left(50), 9);
        QCOMPARE(refusals.at(0).at(0), "The clipboard cannot be pasted: it is damaged");
    }

    void pastingOverSpritesAsks()
    {
        pick({.spans = {m_sprites[0]}}, 1);
        m_editor->choose("copy");
        for (const auto& [choice, expected] : {std::pair{"nextFree", "1-15 "},
                                               {"overwrite", "1-5 6-20 "},
                                               {"truncate", "1-15 16-20 "},
                                               {"insertFrames", "1-5 6-20 21-30 "}}) {
            pick({}, 6);
            pasteWith(choice);
            QString row;
            for (const SpanId id : movie().score().spansIn(1))
                row += QString("%1-%2 ").arg(movie().span(id)->start).arg(movie().span(id)->end);
            QCOMPARE(row, expected);
            QCOMPARE(m_editor->undoSteps(), 1);
            m_editor->choose("undo");
        }
        pick({.spans = {m_sprites[0]}}, 1);
        m_editor->choose("paste-relative");
        m_editor->choose("paste-relative");
        QCOMPARE(locAt(1, 45), (Point{280, 50}));
    }

    void theSecondHalfTakesTheMemberPickedAfterIt()
    {
        const auto oval = *movie::addMember(movie(), {.name = "oval", .content = movie::Shape{movie::ShapeKind::Oval}});
        document().reset(oval.movie);
        pick({.spans = {m_sprites[0]}}, 6);
        m_editor->choose("split-span");
        document().select({.members = {oval.id}});
        m_editor->choose("exchange-members");
        QVERIFY(at(1, 5)->memberAt(5) == m_box && at(1, 15)->memberAt(15) == oval.id);
        QCOMPARE(locAt(1, 6), (Point{60, 50}));
    }

    void aClipLooksLikeItsSpritesAndBreaksApartIntoThem()
    {
        const movie::Span first = *at(1, 1);
        const Pixels before = picture(7);
        pick({.spans = m_sprites}, 1);
        m_editor->choose("make-clip");
        QDialog* dialog = m_editor->dialog("clipDialog");
        type(dialog, "name", "march");
        accept("clipDialog");
        QVERIFY(movie().memberNamed("march"));
        QCOMPARE(movie().memberNamed("march")->as<movie::Clip>()->box.size(), (Size{111, 120}));
        QCOMPARE(movie().score().spans().size(), 1U);
        QVERIFY(picture(7) == before);
        m_editor->choose("break-apart");
        QCOMPARE(movie().score().spans().size(), 3U);
        QCOMPARE(at(1, 15)->keyframes, first.keyframes);
    }

    void membersAndSpritesTurnIntoTime()
    {
        pick({.spans = m_sprites}, 1);
        m_editor->choose("space-to-time");
        accept("spaceToTimeDialog");
        QCOMPARE(movie().score().spans().size(), 1U);
        QCOMPARE(locAt(1, 21), (Point{10, 150}));
        const auto text = *movie::addMember(movie(), {.content = movie::Text{}});
        document().reset(text.movie);
        pick({.members = {m_mover, m_box, text.id}}, 3);
        m_editor->choose("cast-to-time");
        QVERIFY(at(2, 3)->length() == 2 && at(2, 3)->memberAt(4) == text.id);
    }

    void locksRefuseWithAReason()
    {
        movie::Span locked = *at(2, 1);
        locked.locked = true;
        for (const movie::Movie& start :
             {*movie().withSpan(locked), *movie().withScoreSettings({.channels = {{2, {.locked = true}}}})}) {
            document().reset(start);
            pick({.spans = {locked.id}}, 10);
            QSignalSpy refusals(&document(), &views::Document::refused);
            for (const char* command :
                 {"delete", "cut", "insert-keyframe", "remove-keyframe", "insert-frame", "remove-frames", "split-span",
                  "extend-span", "reverse-sequence", "move-forward", "send-to-back", "exchange-members"}) {
                m_editor->choose(command);
                QVERIFY2(refusals.size() == 1 && refusals.takeFirst().at(0).toString().contains("channel 2"), command);
            }
            QTest::keyClick(m_editor->panels().score, Qt::Key_Right);
            QTest::keyClick(m_editor->panels().stage, Qt::Key_Right);
            QCOMPARE(m_editor->undoSteps(), 0);
        }
    }
};

FOOTLIGHT_TEST(TimelineTest)

} // namespace footlight::tests

#include "TimelineTest.moc"
