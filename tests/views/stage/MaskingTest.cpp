#include "model/media/Conversions.h"
#include "tests/support/Suite.h"
#include "tests/views/stage/VectorEditor.h"

#include <QDialog>

namespace footlight::tests {

class MaskingTest : public QObject {
    Q_OBJECT

    /// A large rectangle, masked by a circle about (200, 200), which is selected.
    struct Porthole : VectorEditor {
        Porthole()
        {
            draw(views::Tool::Rectangle, {50, 50}, {500, 400});
            draw(views::Tool::Oval, {150, 150}, {250, 250});
            choose("make-mask");
        }

        bool shows(Point point) { return stagePixel(point) == media::toQt(views::DrawingStyle().color); }
        bool isMasked() { return shows({220, 220}) && !shows({400, 300}); }

        void makeClip(const std::vector<Channel>& channels)
        {
            selectChannels(channels);
            choose("make-clip");
            dialog("clipDialog")->accept();
        }
    };

private slots:
    void aMaskIsPickedByItsOutlineAndItsSpriteWhereThatShows()
    {
        Porthole editor;
        QVERIFY(editor.isMasked());
        editor.click(editor.onStage({400, 300}));
        QVERIFY(editor.document().selection().isEmpty());
        editor.click(editor.onStage({210, 210}));
        QCOMPARE(editor.document().selection().spans, std::vector{editor.sprite(1).id});
        editor.dragOnStage({235, 235}, {435, 335});
        QVERIFY(editor.shows({400, 300}) && !editor.shows({200, 200}));
    }

    void releasingEitherShowsBoth()
    {
        for (const Channel channel : {1, 2}) {
            Porthole editor;
            editor.selectChannels({channel});
            editor.choose("release-mask");
            QVERIFY(!editor.sprite(2).isMask && !editor.sprite(1).maskedBy);
        }
    }

    void aSpriteWithNothingUnderItIsRefused()
    {
        VectorEditor editor;
        editor.draw(views::Tool::Oval, {150, 150}, {250, 250});
        editor.choose("make-mask");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aCutMaskLeavesItsSpriteWholeUntilItIsPasted()
    {
        Porthole editor;
        editor.choose("cut");
        QVERIFY(editor.shows({400, 300}));
        editor.choose("paste");
        QVERIFY(editor.isMasked());
    }

    void copiesHaveTheirOwnMask()
    {
        Porthole editor;
        editor.selectChannels({1, 2});
        editor.choose("duplicate");
        QCOMPARE(editor.sprite(1).maskedBy, editor.sprite(2).id);
        QCOMPARE(editor.sprite(3).maskedBy, editor.sprite(4).id);
    }

    void makingAndBreakingAClipKeepsTheMask()
    {
        for (const std::vector<Channel>& channels : {std::vector{1}, std::vector{2}, std::vector{1, 2}}) {
            Porthole editor;
            editor.makeClip(channels);
            QVERIFY(editor.movie().member(editor.sprite(channels.front()).memberAt(1))->as<movie::Clip>());
            QVERIFY(editor.isMasked());
            editor.choose("break-apart");
            QCOMPARE(editor.sprite(1).maskedBy, editor.sprite(2).id);
            QVERIFY(editor.isMasked());
        }
    }

    void aClipThatWouldLoseAMaskIsRefused()
    {
        Porthole editor;
        editor.draw(views::Tool::Oval, {550, 420}, {600, 460});
        for (const Channel channel : {1, 2}) {
            const std::vector sprites{editor.sprite(channel).id, editor.sprite(3).id};
            const Result<movie::Placed> made = movie::makeClip(
                editor.movie(), sprites, {}, "Clip", editor.panels().stage->scene().scope().naturalSize,
                [](const movie::Movie&, const movie::Span&, Frame) { return Rect{0, 0, 9, 9}; });
            QVERIFY(made.error().message.find("mask") != std::string::npos);
        }
    }
};

FOOTLIGHT_TEST(MaskingTest)

} // namespace footlight::tests

#include "MaskingTest.moc"
