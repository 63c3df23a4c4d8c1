#include "model/movie/cast/CastEdits.h"
#include "model/movie/clipboard/Excerpt.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanCommands.h"
#include "tests/support/Bench.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/document/Document.h"
#include "views/inspector/Inspector.h"
#include "views/score/ScoreRows.h"

#include <QAbstractButton>
#include <QDoubleSpinBox>
#include <QTest>

#include <QComboBox>
#include <random>

namespace footlight::tests {

class ScoreSoundTest : public QObject {
    Q_OBJECT

    using Cue = movie::SoundCue;
    using Handle = views::SoundHandle;

    std::unique_ptr<TestEditor> m_editor;
    MemberId m_tune;
    SpanId m_span;

    const movie::Movie& movie() { return m_editor->movie(); }
    views::Document& document() { return m_editor->document(); }
    views::ScoreView* score() { return m_editor->panels().score; }
    const movie::Span& span() { return *movie().span(m_span); }
    views::SoundBar bar() { return {movie(), score()->grid(), span()}; }
    Spot cell(Channel channel, Frame frame) { return m_editor->inScore(channel, frame); }
    Spot knob(Handle fade) { return {score()->viewport(), bar().knobOf(fade)->toPoint()}; }
    Spot line(Frame frame, double level)
    {
        return {score()->viewport(), {cell(1, frame).position.x(), qRound(bar().yOf(level))}};
    }
    Spot later(Spot spot, int frames)
    {
        spot.position.rx() += frames * score()->grid().frameWidth;
        return spot;
    }
    void setCue(Cue cue) { document().reset(*movie::withHeardCue(movie(), m_span, cue)); }
    MemberId add(const movie::Member& member)
    {
        const Result<movie::AddedMember> added = movie::addMember(movie(), member);
        document().reset(added->movie);
        return added->id;
    }
    SpanId add(const movie::Span& added)
    {
        const Result<movie::Placed> placed = movie::addSpans(movie(), {added});
        document().reset(placed->movie);
        return placed->spans.front();
    }
    std::vector<int> shownRows()
    {
        std::vector<int> rows;
        for (int row = 0; row < soundRows; ++row) {
            if (!score()->grid().rowRect(sound1Channel + row).isEmpty())
                rows.push_back(row + 1);
        }
        return rows;
    }
    QImage picture() { return score()->viewport()->grab().toImage(); }

    /// The place in the sound, in milliseconds, and the level in thousandths, at 30 frames a second.
    static std::pair<int, int> heardAt(const movie::Movie& movie, Channel channel, Frame frame)
    {
        const movie::Span& piece = *movie.score().spanAt(channel, frame);
        const Cue cue = movie::heardCue(movie, movie.score(), piece);
        const double played = (frame - movie::originOf(movie, piece).start) / 30.0;
        const double left = (movie::lastPieceOf(movie, movie.score(), piece).end + 1 - frame) / 30.0;
        return {qRound(cue.skipped + played * 1000), qRound(movie::levelOf(cue, played, left) * 1000)};
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        const QByteArray bytes = contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/resources/library/Sounds/boing.wav"));
        m_tune = add(
            movie::Member{.name = "tune", .content = movie::Sound{movie::File::of("tune.wav", bytes.toStdString())}});
        m_span = add(movie::stillSprite({.member = m_tune}, {sound1Channel, 4}, 30));
    }

    void cleanup() { m_editor.reset(); }

    void theRowsInUseShowWithOneSpare()
    {
        QCOMPARE(shownRows(), (std::vector{1, 2}));
        const QRect first = score()->grid().rowRect(sound1Channel);
        add(movie::stillSprite({.member = m_tune}, {sound1Channel + 6, 1}, 5));
        QCOMPARE(shownRows(), (std::vector{1, 2, 7}));
        const SpanId other = add(movie::stillSprite({.member = m_tune}, {sound1Channel, 1}, 2));
        m_editor->drag(cell(sound1Channel, 15), cell(sound2Channel, 15));
        QCOMPARE(span().channel, sound2Channel);
        QCOMPARE(movie().span(other)->channel, sound1Channel);
        QCOMPARE(shownRows(), (std::vector{1, 2, 3, 7}));
        for (const Channel channel : score()->grid().effects) {
            QCOMPARE(score()->grid().channelAt(score()->grid().rowRect(channel).top()), channel);
            QCOMPARE(score()->grid().channelAt(score()->grid().rowRect(channel).bottom()), channel);
        }
        QVERIFY(first.height() > score()->grid().rowHeight);
    }

    void droppedAndPastedSoundsFindFreeRows()
    {
        document().setFrame(4);
        for (int row = 1; row < 4; ++row)
            QVERIFY(m_editor->drop(libraryItems({"Sounds/pop.wav"}), m_editor->onStage({600, 400})));
        const movie::Excerpt copied{.source = movie(), .spans = {m_span}};
        movie::Movie pasted = movie();
        for (int row = 4; row < soundRows; ++row) {
            QVERIFY(!movie::isCrowded(pasted, copied, 4));
            pasted = movie::pasteSpans(pasted, copied, movie::Origin::SameMovie, 4)->movie;
            QCOMPARE(pasted.score().spanAt(sound1Channel + row, 4)->memberAt(4), m_tune);
        }
        QVERIFY(movie::isCrowded(pasted, copied, 4));
        QVERIFY(!movie::pasteSpans(pasted, copied, movie::Origin::SameMovie, 4));
    }

    void theLeftEdgeTrimsAndLeavesTheRestInPlace()
    {
        const auto heard = heardAt(movie(), sound1Channel, 20);
        m_editor->drag(cell(sound1Channel, 4), cell(sound1Channel, 10));
        QCOMPARE(span().start, 10);
        QCOMPARE(span().sound.skipped, 200);
        QCOMPARE(heardAt(movie(), sound1Channel, 20), heard);
        m_editor->drag(cell(sound1Channel, 33), cell(sound1Channel, 25));
        QCOMPARE(span().end, 25);
        QCOMPARE(heardAt(movie(), sound1Channel, 20), heard);
        QCOMPARE(m_editor->undoSteps(), 2);

        // It stops where the sound begins.
        m_editor->drag(cell(sound1Channel, 10), cell(sound1Channel, 9));
        m_editor->drag(cell(sound1Channel, 9), cell(sound1Channel, 1));
        QCOMPARE(span().start, 4);
        QCOMPARE(span().sound.skipped, 0);
    }

    void knobsSetTheFadesAndStopAtEachOther()
    {
        const QImage plain = picture();
        m_editor->drag(knob(Handle::FadeIn), later(knob(Handle::FadeIn), 9));
        QCOMPARE(span().sound, (Cue{.fadeIn = 300}));
        m_editor->drag(knob(Handle::FadeOut), later(knob(Handle::FadeOut), -28));
        QCOMPARE(span().sound, (Cue{.fadeIn = 300, .fadeOut = 700}));
        QCOMPARE(m_editor->undoSteps(), 2);
        QCOMPARE(std::pair(span().start, span().end), std::pair(4, 33));
        document().select({});
        QVERIFY(picture() != plain);

        const QPoint met = knob(Handle::FadeIn).position;
        QCOMPARE(bar().handleAt(met - QPoint(3, 0)), Handle::FadeIn);
        QCOMPARE(bar().handleAt(met + QPoint(3, 0)), Handle::FadeOut);
    }

    void theLineSetsTheVolumeButADragAlongItMovesTheBar()
    {
        m_editor->drag(line(15, 1), line(15, 0.5));
        QVERIFY(std::abs(span().sound.volume - 50) <= 4);
        QCOMPARE(span().start, 4);
        const Cue lowered = span().sound;
        m_editor->drag(line(15, 0.5), line(20, 0.5));
        QCOMPARE(span().start, 9);
        QCOMPARE(span().sound, lowered);
        QCOMPARE(document().history().undoText(), "Move Span");
    }

    void escapeCancelsAndALockedSoundHasNoHandles()
    {
        const Spot corner = knob(Handle::FadeIn);
        m_editor->beginDrag(corner, later(corner, 9));
        QCOMPARE(span().sound.fadeIn, 300);
        QTest::keyClick(score(), Qt::Key_Escape);
        QTest::mouseRelease(score()->viewport(), Qt::LeftButton);
        QCOMPARE(span().sound, Cue());
        QCOMPARE(m_editor->undoSteps(), 0);
        score()->toggle(sound1Channel, views::ChannelSwitch::Lock);
        QVERIFY(!bar().handleAt(corner.position));
    }

    void splitsAndJoinsKeepWhatIsHeard()
    {
        std::mt19937 random(7);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto noSize = [](const movie::Member&) { return Size(); };
        for (int round = 0; round < 40; ++round) {
            const movie::Movie whole
                = *movie::withHeardCue(movie(), m_span, {below(500), below(101), below(900), below(900)});
            const Frame cut = 5 + below(29);
            const movie::Placed split = *movie::splitSpans(whole, {&m_span, 1}, cut, noSize);
            // The fades of a run are whole, wherever it is cut.
            for (Frame frame = 4; frame <= 33; ++frame)
                QCOMPARE(heardAt(split.movie, sound1Channel, frame), heardAt(whole, sound1Channel, frame));
            const std::vector both{m_span, split.spans.front()};
            QCOMPARE(movie::joinSpans(split.movie, both, noSize)->span(m_span)->sound, whole.span(m_span)->sound);

            const movie::Excerpt tail{.source = split.movie, .spans = split.spans};
            const movie::Movie pasted = movie::pasteSpans(whole, tail, movie::Origin::SameMovie, 100)->movie;
            QCOMPARE(heardAt(pasted, sound1Channel, 100).first, heardAt(whole, sound1Channel, cut).first);

            Cue ducked = movie::heardCue(split.movie, split.movie.score(), *split.movie.span(m_span));
            ducked.volume = (ducked.volume + 1) % 100;
            QVERIFY(!movie::joinSpans(*movie::withHeardCue(split.movie, m_span, ducked), both, noSize));
        }
    }

    void theInspectorAndTheDialogHaveTheSameValues()
    {
        setCue({100, 80, 250, 0});
        document().select({.spans = {m_span}});
        Bench::enter(
            m_editor->findChild<views::Inspector*>()->findChild<QWidget*>("fadeOut")->findChild<QWidget*>("value"),
            "0.5");
        QCOMPARE(span().sound, (Cue{100, 80, 250, 500}));

        emit score() -> effectRequested(sound1Channel, 10);
        QDialog* dialog = m_editor->dialog("soundDialog");
        QCOMPARE(dialog->findChild<QDoubleSpinBox*>("fadeOut")->value(), 0.5);
        dialog->findChild<QDoubleSpinBox*>("skipped")->setValue(0.2);
        auto* listen = dialog->findChild<QAbstractButton*>("listen");
        listen->click();
        QVERIFY(listen->isChecked());
        listen->click();
        QVERIFY(!listen->isChecked());
        dialog->accept();
        QCOMPARE(span().sound, (Cue{200, 80, 250, 500}));
        QCOMPARE(span().length(), 30);
    }

    void aVideoIsTrimmedLikeASoundAndShowsItsCuePoints()
    {
        const MemberId video = add(movie::Member{
            .content = movie::Video{.frameCount = 20, .sound = m_tune, .cues = {.points = {{500, "wave"}}}}});
        m_span = add(movie::stillSprite({.member = video}, {1, 1}, 30));
        m_editor->drag(cell(1, 1), cell(1, 4));
        QCOMPARE(span().sound.skipped, 100);
        const QPoint tick(score()->grid().frameLeft(16), cell(1, 16).position.y());
        QVERIFY(views::scoreToolTip(movie(), score()->grid(), tick, score()->fontMetrics()).contains("wave"));
        QVERIFY(picture().pixel(cell(1, 25).position - QPoint(0, 6))
                != picture().pixel(cell(1, 19).position - QPoint(0, 6)));
    }

    void choosingAMaskInTheInspectorMakesItOneAndMarksBoth()
    {
        const MemberId box = add(movie::Member{.name = "box", .content = movie::Shape()});
        const SpanId hole = add(movie::stillSprite({.member = box}, {1, 1}));
        m_span = add(movie::stillSprite({.member = box}, {2, 1}));
        document().select({.spans = {m_span}});
        const auto row = [&](Channel channel) { return picture().copy(score()->grid().rowRect(channel)); };
        const QImage plain[] = {row(1), row(2)};
        auto* menu = m_editor->findChild<views::Inspector*>()->findChild<QWidget*>("maskedBy")->findChild<QComboBox*>();
        QTest::keyClick(menu, Qt::Key_Down);
        QCOMPARE(span().maskedBy, hole);
        QVERIFY(movie().span(hole)->isMask);
        QVERIFY(row(1) != plain[0] && row(2) != plain[1]);
        QTest::keyClick(menu, Qt::Key_Up);
        QVERIFY(!span().maskedBy && !movie().span(hole)->isMask);
    }

    void aMorphIsATweenAndPagesAreNot()
    {
        for (const bool morphs : {true, false}) {
            movie::Span sprite
                = movie::stillSprite({.member = add(movie::Member{.content = movie::VectorShape()})}, {1, 1}, 10);
            sprite.keyframes.push_back({5, {.member = add(movie::Member{.content = movie::VectorShape()})}});
            sprite.tweening.shape = morphs;
            QCOMPARE(movie::isTweened(movie(), sprite, 0), morphs);
        }
    }
};

FOOTLIGHT_TEST(ScoreSoundTest)

} // namespace footlight::tests

#include "ScoreSoundTest.moc"
