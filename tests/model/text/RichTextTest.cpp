#include "model/media/MediaCache.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/driver/InputQueue.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Tape.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

class RichTextTest : public QObject {
    Q_OBJECT

    using Text = movie::Text;
    static constexpr const char* story
        = "The fox ran over the hill and down to the river, where she found a small boat.";

    int xOf(const Text& text, int index) { return m_media.caretRect(text, index).left; }
    int yOf(const Text& text, int index) { return m_media.caretRect(text, index).top; }

    /// The columns in which it draws anything, as a rect.
    Rect inkOf(const Text& text, int top = 0, int bottom = maxCoordinate)
    {
        const auto pixels = m_media.pixels({.content = text});
        Rect ink{maxCoordinate, top, 0, bottom};
        for (int y = top; y < std::min(bottom, pixels->size.height); ++y) {
            for (int x = 0; x < pixels->size.width; ++x) {
                if (pixels->argb[y * pixels->size.width + x] >> 24 != 0)
                    ink = {std::min(ink.left, x), top, std::max(ink.right, x + 1), bottom};
            }
        }
        return ink;
    }

    static Text edited(const Text& before, const char* words)
    {
        Text after = before;
        after.text = words;
        movie::carryRuns(before, after);
        return after;
    }

    media::MediaCache m_media;

private slots:
    void eachParagraphHasItsOwnAlignmentAndSpacing()
    {
        const Text text{.text = "a\nb\nc\nd",
                        .runs = {{.start = 2, .alignment = movie::Alignment::Right, .lineSpacing = 60}, {.start = 4}}};
        QCOMPARE(xOf(text, 0), 0);
        QCOMPARE(xOf(text, 3), 200);
        QCOMPARE(xOf(text, 4), 0);
        QCOMPARE(yOf(text, 4) - yOf(text, 2), 60);
        QCOMPARE(yOf(text, 6) - yOf(text, 4), yOf(text, 2));
    }

    void justifiedLinesFillTheBoxAndBreakAsBefore()
    {
        const Text ragged{.text = story, .size = {260, 0}};
        Text justified = ragged;
        justified.alignment = movie::Alignment::Justified;
        const int last = static_cast<int>(ragged.text.size());
        for (int index = 1; index <= last; ++index) {
            QCOMPARE(yOf(justified, index), yOf(ragged, index));
            if (yOf(ragged, index) != yOf(ragged, index - 1))
                QCOMPARE(xOf(justified, index - 1), 260);
        }
        QCOMPARE(xOf(justified, last), xOf(ragged, last));
    }

    void listsHangAndCount()
    {
        const Text bullets{.text = story, .list = movie::ListStyle::Bullets};
        const int indent = xOf(bullets, 0);
        QVERIFY(indent > 20 && inkOf(bullets, 0, 33).left < indent / 2);
        QVERIFY(inkOf(bullets, 33).left >= indent - 1);

        const Text numbers{.text = "a\na\n\na",
                           .runs = {{.start = 4}, {.start = 5, .list = movie::ListStyle::Numbers}},
                           .list = movie::ListStyle::Numbers};
        const auto pixels = m_media.pixels({.content = numbers});
        const auto line = [&](std::ptrdiff_t index) {
            return std::span(pixels->argb).subspan(index * 33 * 200, std::size_t{33} * 200);
        };
        QVERIFY(!std::ranges::equal(line(0), line(1)));
        QVERIFY(std::ranges::equal(line(0), line(3)));
    }

    void tabsStopWhereTheyAreSet()
    {
        Text text{.text = "a\tbb\tcc\tdd\te", .size = {500, 0}};
        QCOMPARE(xOf(text, 2), 80);
        text.tabs = {{50}, {150, movie::Alignment::Center}, {300, movie::Alignment::Right}};
        QCOMPARE(xOf(text, 2), 50);
        QCOMPARE(xOf(text, 6), 150);
        QCOMPARE(xOf(text, 10), 300);
        QVERIFY(xOf(text, 11) == 320);
        QCOMPARE(yOf({.text = "Tea\tf", .tabs = {{200, movie::Alignment::Right}}}, 5), 0);
    }

    void aShrunkTextIsTheLargestThatFits()
    {
        QRandomGenerator random(7);
        for (int turn = 0; turn < 20; ++turn) {
            Text plain{.text = story,
                       .size = {random.bounded(150, 400), random.bounded(30, 200)},
                       .adjustsHeight = false,
                       .fontSize = 48};
            Text shrunk = plain;
            shrunk.overflow = movie::Overflow::Shrink;
            QCOMPARE(m_media.fitOf(shrunk).hiddenHeight, 0);
            while (m_media.fitOf(plain).hiddenHeight > 0)
                --plain.fontSize;
            QCOMPARE(m_media.pixels({.content = shrunk})->argb, m_media.pixels({.content = plain})->argb);
        }
    }

    void aScrollingBoxHasABarWhileItNeedsOne()
    {
        Text text{.text = story, .size = {200, 80}, .adjustsHeight = false, .overflow = movie::Overflow::Scroll};
        const runtime::TextFit top = m_media.fitOf(text);
        QVERIFY(top.hiddenHeight > 80 && top.bar.contains(top.handle) && top.handle.top == 0);
        QVERIFY(inkOf(text).right > top.bar.left + 5);
        text.scrollTop = maxCoordinate;
        QCOMPARE(m_media.fitOf(text).handle.bottom, 80);
        QCOMPARE(yOf(text, 0), -top.hiddenHeight);
        text.text = "Short";
        QVERIFY(m_media.fitOf(text).bar.isEmpty() && inkOf(text).right < 100);
        QCOMPARE(yOf(text, 0), 0);
    }

    void aTextWithNoWidthIsAsWideAsItsWords()
    {
        const Text text{.text = story, .size = {}};
        const Size size = m_media.naturalSize({.content = text});
        QCOMPARE(size.height, 33);
        QVERIFY(size.width > 800 && size.width - inkOf(text).right < 8);
    }

    void linksAreUnderlinedAndFoundUnderThePointer()
    {
        const Text link{.text = "Go on", .link = "End"};
        QCOMPARE(m_media.pixels({.content = link})->argb,
                 m_media.pixels({.content = Text{.text = "Go on", .underline = true}})->argb);
        QCOMPARE(m_media.characterAt(link, {xOf(link, 3) + 2, 10}), 3);
        QCOMPARE(m_media.characterAt(link, {150, 10}), -1);
        QCOMPARE(m_media.characterAt(link, {5, 40}), -1);
    }

    void aButtonWithAFaceDrawsOnlyItsCaption()
    {
        Text button{.kind = movie::TextKind::PushButton, .text = "OK"};
        QCOMPARE(inkOf(button).left, 0);
        button.faces[0] = MemberId{1};
        QVERIFY(inkOf(button).left > 70);
    }

    void paragraphsKeepTheirStylesThroughEdits()
    {
        using enum movie::Alignment;
        const Text text{
            .text = "Title\nbody", .bold = true, .alignment = Center, .runs = {{.start = 6, .alignment = Left}}};
        QCOMPARE(movie::paragraphStyleAt(edited(text, "Title\nXbody"), 6).alignment, Left);
        QCOMPARE(movie::paragraphStyleAt(edited(text, "Title\n\nbody"), 7).alignment, Left);
        QCOMPARE(movie::paragraphStyleAt(edited(text, "Ti\ntle\nbody"), 3).alignment, Center);
        QCOMPARE(edited(text, "body").alignment, Left);
        QCOMPARE(movie::paragraphStyleAt(edited(text, "Titlebody"), 7).alignment, Center);
        const Text translated = edited(text, "Überschrift\nInhalt");
        QVERIFY(movie::styleAt(translated, 10).bold && !movie::styleAt(translated, 12).bold);
    }

    void linksFollowARenamedMarker()
    {
        const Text text{.text = "Go on", .runs = {{.start = 3}}, .link = "end"};
        const auto added = movie::addMember(*movie::addMarker({}, 5, "End"), {.content = text});
        const auto renamed = movie::renameMarker(added->movie, 5, "Finale", {});
        const Text& after = *renamed->member(added->id)->as<Text>();
        QCOMPARE(after.link, "Finale");
        QVERIFY((movie::linksIn(after) == std::vector<movie::Letters>{{0, 3}}));
    }

    void theWheelIsRecorded()
    {
        runtime::InputQueue queue;
        queue.turnWheel(-0.75);
        queue.turnWheel(std::nan(""));
        QVERIFY(!queue.take());
        queue.turnWheel(-2.5);
        const runtime::Tape tape{.frames = 1, .cues = {{.event = queue.take()}}};
        const std::string written = runtime::recordingText(tape);
        QVERIFY(written.ends_with("1 wheel -3\n"));
        QCOMPARE(runtime::parseRecording(written)->cues.back().event->pixelsDown, -3);
        QVERIFY(!runtime::parseInputScript("1 wheel down"));
    }
};

FOOTLIGHT_TEST(RichTextTest)

} // namespace footlight::tests

#include "RichTextTest.moc"
