#include "model/movie/ScoreClock.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/score/Waveforms.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <random>

namespace footlight::tests {

class ScoreTimelineTest : public QObject {
    Q_OBJECT

    using Zone = views::ScoreGeometry::Zone;
    using Frames = std::vector<Frame>;

    std::unique_ptr<TestEditor> m_editor;
    SpanId m_sprite;

    views::Document& document() { return m_editor->document(); }
    views::ScoreView* score() { return m_editor->panels().score; }
    Spot cell(Channel channel, Frame frame) { return m_editor->inScore(channel, frame); }
    Spot strip(Zone zone, Frame frame)
    {
        return {score()->viewport(), {cell(1, frame).position.x(), score()->grid().zoneRect(zone).center().y()}};
    }
    Spot header(Channel channel, views::ChannelSwitch which)
    {
        return {score()->viewport(), score()->grid().switchRect(channel, which).center()};
    }
    static void doubleClick(Spot spot)
    {
        QTest::mouseClick(spot.viewport, Qt::LeftButton, {}, spot.position);
        QTest::mouseDClick(spot.viewport, Qt::LeftButton, {}, spot.position);
        QTest::mouseRelease(spot.viewport, Qt::LeftButton, {}, spot.position);
    }
    QLineEdit* nameBox() { return score()->findChild<QLineEdit*>("scoreName"); }
    void type(const QString& name)
    {
        QVERIFY(nameBox()->isVisible());
        QTest::keyClicks(nameBox(), name);
        QTest::keyClick(nameBox(), Qt::Key_Return);
    }
    Frames keyframes()
    {
        Frames frames;
        const movie::Span& span = *m_editor->movie().span(m_sprite);
        for (const movie::Keyframe& keyframe : span.keyframes)
            frames.push_back(span.start + keyframe.offset);
        return frames;
    }
    void add(const movie::Span& span) { document().apply("Add", movie::addSpans(m_editor->movie(), {span})->movie); }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_editor->draw(views::Tool::Rectangle, {10, 10}, {60, 60});
        movie::Span span = *m_editor->movie().score().spanAt(1, 1);
        for (const Frame frame : {10, 20})
            span.ensureKeyframe(frame, {}).pose.loc.x = frame * 10;
        m_sprite = span.id;
        document().reset(*m_editor->movie().withSpan(span));
    }

    void cleanup()
    {
        m_editor.reset();
        QSettings().remove("score");
    }

    void aKeyframeCrossesItsNeighbor()
    {
        const movie::Movie before = m_editor->movie();
        m_editor->drag(cell(1, 10), cell(1, 20));
        QCOMPARE(keyframes(), (Frames{1, 15, 20})); // The last free frame that it was dragged over.
        document().undo();
        m_editor->drag(cell(1, 10), cell(1, 25));
        QCOMPARE(keyframes(), (Frames{1, 20, 25}));
        QCOMPARE(m_editor->movie().span(m_sprite)->keyframes[2].pose.loc.x, 100);
        QVERIFY(document().selection().isFrameOnly);
        QCOMPARE(document().frame(), 25);
        document().undo();
        QVERIFY(m_editor->movie() == before);
        m_editor->drag(cell(1, 1), cell(1, 30), Qt::AltModifier);
        QCOMPARE(keyframes(), (Frames{1, 10, 20, 30}));
    }

    void aHoldsWordsStayInItsScene()
    {
        const auto scriptRow = [this](Frame first, Frame last) {
            const QPoint from = cell(scriptChannel, first).position;
            return score()
                ->viewport()
                ->grab({from - QPoint(0, 5), cell(scriptChannel, last).position + QPoint(0, 5)})
                .toImage();
        };
        const movie::AddedMember hold = *movie::addMember(
            *movie::addMarker(m_editor->movie(), 11, "Next"),
            {.name = "Hold on Current Frame", .content = movie::Script{}, .script = movie::File::of("hold.ls", "")});
        document().reset(movie::attachToFrame(hold.movie, 30, hold.id)->movie);
        const QImage next = scriptRow(12, 16);
        const QImage blank = scriptRow(3, 9);
        document().reset(movie::attachToFrame(m_editor->movie(), 10, hold.id)->movie);
        QCOMPARE(scriptRow(12, 16), next);
        QVERIFY(scriptRow(3, 9) != blank);
    }

    void stretchingLosesNoKeyframe()
    {
        QTest::mousePress(score()->viewport(), Qt::LeftButton, {}, cell(1, 30).position);
        QTest::mouseMove(score()->viewport(), cell(1, 2).position);
        QCOMPARE(keyframes(), (Frames{1, 2, 3}));
        QTest::mouseMove(score()->viewport(), cell(1, 30).position);
        QCOMPARE(keyframes(), (Frames{1, 10, 20}));
        QTest::mouseRelease(score()->viewport(), Qt::LeftButton, {}, cell(1, 30).position);
        m_editor->drag(cell(1, 30), cell(1, 59));
        QCOMPARE(keyframes(), (Frames{1, 19, 39}));
        document().undo();
        m_editor->drag(cell(1, 30), cell(1, 5), Qt::ControlModifier);
        QCOMPARE(keyframes(), (Frames{1, 10, 20}));
        QCOMPARE(m_editor->movie().span(m_sprite)->end, 20);
    }

    void randomKeyframeEditsKeepEveryPose()
    {
        std::mt19937 random(4);
        movie::Movie edited = m_editor->movie();
        for (int round = 0; round < 500; ++round) {
            const movie::Span& span = *edited.span(m_sprite);
            const int amount = static_cast<int>(random() % 60);
            const auto edge = random() % 2 ? movie::SpanEdge::Start : movie::SpanEdge::End;
            const Frame from = span.start + span.keyframes[1 + random() % 2].offset;
            const auto next = round % 2 ? movie::moveSpanEdges(edited, std::vector{m_sprite}, edge, amount - 30)
                                        : movie::retimeKeyframe(edited, m_sprite, from, amount + 1);
            QVERIFY(next || next.error().message.ends_with("already has a keyframe."));
            edited = next ? *next : edited;
            const movie::Span& after = *edited.span(m_sprite);
            QCOMPARE(after.keyframes.size(), 3U);
            QVERIFY(after.keyframes.back().offset < after.length());
            for (const movie::Keyframe& keyframe : m_editor->movie().span(m_sprite)->keyframes)
                QCOMPARE(std::ranges::count(after.keyframes, keyframe.pose, &movie::Keyframe::pose), 1);
        }
    }

    void clicksSelectFramesRangesAndColumns()
    {
        for (const Channel channel : {2, 3})
            add(movie::stillSprite({}, {channel, 1}));
        m_editor->click(cell(1, 5), Qt::AltModifier);
        QVERIFY(document().selection().isFrameOnly);
        QCOMPARE(document().frame(), 5);
        m_editor->click(cell(1, 6));
        QVERIFY(!document().selection().isFrameOnly);
        m_editor->click(cell(3, 6), Qt::ShiftModifier);
        QCOMPARE(document().selection().spans.size(), 3U);
        m_editor->click(cell(2, 6), Qt::ControlModifier);
        QCOMPARE(document().selection().spans.size(), 2U);
        doubleClick(strip(Zone::Ruler, 35));
        QVERIFY(document().selection().spans.empty());
        m_editor->click(strip(Zone::Ruler, 28), Qt::ShiftModifier);
        QVERIFY(document().selection().frames == (views::FrameRange{28, 35}));
        QCOMPARE(document().selection().spans.size(), 3U);
    }

    void markersAreTypedMovedAndRemoved()
    {
        m_editor->click(strip(Zone::Markers, 5));
        type("Menu");
        m_editor->click(strip(Zone::Markers, 25));
        const QSignalSpy refusals(&document(), &views::Document::refused);
        type("MENU");
        QVERIFY(refusals.value(0).value(0).toString().contains("already a marker named “Menu”, at frame 5"));
        type("Birds");
        m_editor->drag(strip(Zone::Markers, 25), strip(Zone::Markers, 31));
        QCOMPARE(m_editor->movie().score().markerNamed("Birds")->frame, 31);
        m_editor->choose("previous-marker");
        QCOMPARE(document().frame(), 5);
        m_editor->drag(strip(Zone::Markers, 31), cell(2, 31));
        m_editor->click(strip(Zone::Markers, 5));
        QTest::keyClick(score(), Qt::Key_Delete);
        QVERIFY(m_editor->movie().score().markers().empty());
        QCOMPARE(m_editor->undoSteps(), 5);
    }

    void parametersFollowARenamedMarker()
    {
        const MemberId jump = m_editor->addScript(
            "Jump",
            "on getPropertyDescriptionList me\nreturn [#a: [#comment: \"A\", #format: #marker, #default: \"\"], "
            "#b: [#comment: \"B\", #format: #string, #default: \"\"], "
            "#c: [#comment: \"C\", #format: #marker, #default: \"birds\"]]\nend");
        movie::Span span = *m_editor->movie().span(m_sprite);
        const std::vector<movie::Parameter> values{{"a", {std::string("Birds")}}, {"b", {std::string("Birds")}}};
        span.behaviors = {{jump, values}, {m_editor->addScript("Broken", "on ("), values}};
        document().apply("Set up", movie::addMarker(*m_editor->movie().withSpan(span), 9, "Birds"));
        doubleClick(strip(Zone::Markers, 9));
        type("Seabirds");
        const auto text = [&](int index, const char* key) {
            return *movie::findAttachment(m_editor->movie(), {m_sprite, index})->parameter(key)->as<std::string>();
        };
        QCOMPARE(text(0, "a"), "Seabirds");
        QCOMPARE(text(0, "b"), "Birds");
        QCOMPARE(text(0, "c"), "Seabirds");
        QCOMPARE(text(1, "b"), "Seabirds");
    }

    void aLockedChannelRefusesEdits()
    {
        m_editor->click(header(2, views::ChannelSwitch::Lock));
        m_editor->drag(cell(1, 5), cell(2, 5));
        QVERIFY(!m_editor->drop(libraryItems({"Pictures/Fly.svg"}), cell(2, 5)));
        m_editor->click(header(1, views::ChannelSwitch::Lock));
        for (const Frame frame : {5, 10, 30})
            m_editor->drag(cell(1, frame), cell(1, frame + 3));
        QTest::keyClick(score(), Qt::Key_Right);
        QCOMPARE(m_editor->undoSteps(), 2);
    }

    void headersNameMuteAndSolo()
    {
        m_editor->choose("effects-channels");
        const Spot name{score()->viewport(), score()->grid().nameRect(2).center()};
        doubleClick(name);
        type("Sky");
        QCOMPARE(m_editor->movie().score().channelSettings(2).name, "Sky");
        m_editor->click(name, Qt::AltModifier);
        QVERIFY(!m_editor->movie().score().isChannelOn(1));
        m_editor->click(header(sound2Channel, views::ChannelSwitch::Mute));
        QVERIFY(!m_editor->movie().score().isChannelOn(sound2Channel));
    }

    void anEmptyScriptCellOpensANewScript()
    {
        doubleClick(cell(scriptChannel, 12));
        const movie::Span& span = *m_editor->movie().score().spanAt(scriptChannel, 12);
        QVERIFY(m_editor->movie().member(span.behaviors.at(0).script)->script->contents().starts_with("on exitFrame"));
        QVERIFY(!m_editor->panels().stage->isVisible());
        QCOMPARE(m_editor->undoSteps(), 1);
    }

    void aSoundCellOpensItsDialog()
    {
        m_editor->choose("effects-channels");
        doubleClick(cell(sound2Channel, 12));
        const QDialog* dialog = m_editor->dialog("soundDialog");
        QVERIFY(dialog);
        QCOMPARE(dialog->findChild<QComboBox*>("channel")->currentText(), "Sound 2");
    }

    void theDurationFollowsTheTempoChannel()
    {
        const auto status = [this] { return m_editor->findChild<QWidget*>("playStatus")->accessibleDescription(); };
        add(movie::stillSprite({}, {2, 1}, 240));
        add({.channel = tempoChannel, .tempo = {.rate = 24}});
        QCOMPARE(status(), "Frame 1 of 240 · 24 fps · 10.0 s");
        add({.channel = tempoChannel,
             .start = 25,
             .end = 25,
             .tempo = {.kind = movie::TempoCue::Kind::Delay, .delay = 2000}});
        QVERIFY(status().endsWith("12.0 s"));
        const movie::ScoreClock clock(m_editor->movie());
        QCOMPARE(clock.framesLasting(1, 1), 24);
        QCOMPARE(clock.framesLasting(1, 3.5), 37);
    }

    void aWaveformEndsOrRepeats()
    {
        views::Waveform waveform{.seconds = 1, .peaks = std::vector<float>(views::Waveform::peaksPerSecond)};
        waveform.peaks[500] = 1;
        QCOMPARE(waveform.peakBetween(0.45, 0.55, false), 1.0F);
        QVERIFY(!waveform.peakBetween(2.45, 2.55, false));
        QCOMPARE(waveform.peakBetween(2.45, 2.55, true), 1.0F);
        QCOMPARE(waveform.peakBetween(2.1, 2.2, true), 0.0F);
    }

    void undoScrollsToWhatItChanged()
    {
        const movie::Span far = movie::stillSprite({}, {200, 900});
        add(far);
        score()->horizontalScrollBar()->setValue(0);
        score()->verticalScrollBar()->setValue(0);
        document().undo();
        QVERIFY(score()->grid().shows(far));
    }

    void emptyEffectsChannelsFoldAwayUnlessAskedFor()
    {
        QCOMPARE(score()->grid().rowRect(tempoChannel).height(), 0);
        add({.channel = tempoChannel});
        QVERIFY(score()->grid().rowRect(tempoChannel).height() > 0);
        QCOMPARE(score()->grid().rowRect(sound1Channel).height(), 0);
        m_editor->choose("effects-channels");
        m_editor = std::make_unique<TestEditor>();
        QVERIFY(score()->grid().rowRect(sound1Channel).height() > 0);
    }
};

FOOTLIGHT_TEST(ScoreTimelineTest)

} // namespace footlight::tests

#include "ScoreTimelineTest.moc"
