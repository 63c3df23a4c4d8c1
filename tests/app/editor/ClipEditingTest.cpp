#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/Rigs.h"
#include "model/runtime/scene/DisplayList.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/common/ClipFiles.h"
#include "views/form/CurveEditor.h"
#include "views/inspector/Inspector.h"
#include "views/score/ScoreView.h"
#include "views/stage/StageView.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QTest>

namespace footlight::tests {

/// Two boxes side by side, from 100,100 to 140,140 and from 160,100 to 200,140, both selected.
class ClipEditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;

    views::Document& document() { return m_editor->document(); }
    const movie::Movie& movie() { return m_editor->movie(); }
    const movie::Span& sprite(Channel channel) { return *movie().score().spanAt(channel, 1); }
    void pick(Channel channel) { document().select({.spans = {sprite(channel).id}}); }
    void carry(Point from, Point to) { TestEditor::drag(m_editor->onStage(from), m_editor->onStage(to)); }
    Pixels picture() { return m_editor->media().render(runtime::authoredPicture(movie(), m_editor->media(), 1)); }
    QWidget* row(const QString& key) { return m_editor->panels().inspector->findChild<QWidget*>(key); }

    void accept(const char* name)
    {
        QVERIFY2(m_editor->dialog(name), name);
        m_editor->dialog(name)->accept();
        m_editor->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_editor.get()));
    }

    MemberId makeClip()
    {
        m_editor->choose("make-clip");
        accept("clipDialog");
        return sprite(1).memberAt(1);
    }

    void placeAgain(MemberId clip, Point loc)
    {
        document().apply("Place", movie::addSpans(movie(), {movie::stillSprite({clip, loc}, {1, 1})})->movie);
    }

    /// Cells of 16 pixels, each with a dot of its own color.
    static QByteArray sheet(int columns, int rows)
    {
        QImage image(16 * columns, 16 * rows, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int cell = 0; cell < columns * rows; ++cell)
            QPainter(&image).fillRect(cell % columns * 16 + 3, cell / columns * 16 + 3, 10, 10,
                                      QColor::fromHsv(cell * 30, 255, 255));
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    const movie::Clip& frontClip()
    {
        return *movie().member(sprite(movie().score().lastChannel()).memberAt(1))->as<movie::Clip>();
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        const movie::AddedMember box
            = *movie::addMember({}, {.name = "box", .content = movie::Shape{.size = {40, 40}}});
        const movie::Placed placed = *movie::addSpans(box.movie, {movie::stillSprite({box.id, {100, 100}}, {1, 1}),
                                                                  movie::stillSprite({box.id, {160, 100}}, {2, 1})});
        document().reset(placed.movie);
        document().select({.spans = placed.spans});
    }

    void cleanup() { m_editor.reset(); }

    void twentyUsesFollowOneEditAndNoneMoves()
    {
        const Pixels loose = picture();
        const MemberId clip = makeClip();
        QVERIFY(picture() == loose);
        for (int copy = 1; copy < 20; ++copy)
            placeAgain(clip, {60 + copy % 5 * 120, 200 + copy / 5 * 70});
        const Rect last = m_editor->spriteRect(20);
        const Spot first = m_editor->onStage({120, 120});
        QTest::mouseDClick(first.viewport, Qt::LeftButton, {}, first.position);
        QVERIFY(document().isInClip());
        const int steps = m_editor->undoSteps();
        carry({180, 120}, {180, 147});
        const Rect grown{last.left, last.top, last.right, last.bottom + 27};

        const Scratch folder;
        QVERIFY(storage::saveMovie(document().wholeMovie(), folder.filePath("m.footlight")));
        QCOMPARE(runtime::authoredPicture(*storage::loadMovie(folder.filePath("m.footlight")), m_editor->media(), 1)
                     .items.back()
                     .bounds(),
                 grown);

        m_editor->findChild<QAbstractButton*>("breadcrumb0")->click();
        QCOMPARE(m_editor->spriteRect(20), grown);
        QCOMPARE(m_editor->undoSteps(), steps + 1);
        document().undo();
        QVERIFY(document().isInClip());
        m_editor->choose("leave-clip");
        QCOMPARE(m_editor->spriteRect(20), last);
    }

    void aUniqueCopyGoesItsOwnWay()
    {
        const MemberId clip = makeClip();
        placeAgain(clip, {300, 300});
        m_editor->choose("select-alike");
        QCOMPARE(document().selection().spans.size(), 2U);
        pick(2);
        m_editor->choose("make-unique");
        m_editor->choose("edit-clip");
        document().apply("Delete", movie().withoutSpan(sprite(2).id));
        m_editor->choose("leave-clip");
        QCOMPARE(m_editor->spriteRect(1).width(), 100);
        QCOMPARE(m_editor->spriteRect(2), (Rect{250, 280, 290, 320}));
    }

    void aUseSetsWhatTheClipOffers()
    {
        const MemberId clip = makeClip();
        placeAgain(clip, {300, 300});
        const movie::AddedMember ball = *movie::addMember(
            movie(), {.name = "ball", .content = movie::Shape{.kind = movie::ShapeKind::Oval, .size = {40, 40}}});
        document().apply("Add", ball.movie);
        m_editor->choose("edit-clip");
        pick(2);
        m_editor->choose("offer-to-uses");
        m_editor->dialog("offerDialog")->findChild<QWidget*>("offer0")->findChild<QAbstractButton*>("value")->click();
        accept("offerDialog");
        m_editor->choose("leave-clip");
        auto* menu = row("box")->findChild<QComboBox*>();
        emit menu->activated(menu->findText("ball"));
        const runtime::DisplayList shown = runtime::authoredPicture(movie(), m_editor->media(), 1);
        QCOMPARE(shown.items.at(0).parts.at(1).member->name, "ball");
        QCOMPARE(shown.items.at(1).parts.at(1).member->name, "box");
    }

    void usesAndEndingsFollowARenamedAnimation()
    {
        makeClip();
        m_editor->choose("edit-clip");
        document().apply("Mark", movie::addMarker(*movie::addMarker(movie(), 1, "idle"), 10, "wave"));
        m_editor->choose("animation-ending");
        emit m_editor->dialog("endingDialog")->findChild<QComboBox*>()->activated(2);
        accept("endingDialog");
        m_editor->choose("leave-clip");
        emit row("use:animation")->findChild<QComboBox*>()->activated(2);
        m_editor->choose("edit-clip");
        document().apply("Rename", movie::renameMarker(movie(), 10, "greet", [](auto&&...) { return std::nullopt; }));
        QCOMPARE(movie().score().markers().front().leadsTo, "greet");
        m_editor->choose("leave-clip");
        QCOMPARE(sprite(1).animation, "greet");
    }

    void aBehaviorOnAMemberIsOnAllItsSprites()
    {
        pick(1);
        const MemberId script = m_editor->addScript("Idle", "on exitFrame me\nend");
        document().apply("Attach", movie::attachToSpans(movie(), std::array{sprite(1).id}, script)->movie);
        pick(1);
        qobject_cast<QAbstractButton*>(row("shareBehavior"))->click();
        placeAgain(sprite(1).memberAt(1), {300, 300});
        QCOMPARE(sprite(2).behaviors.size() + sprite(3).behaviors.size(), 2U);
        m_editor->choose("select-alike");
        qobject_cast<QAbstractButton*>(row("removeBehavior"))->click();
        QVERIFY(sprite(1).behaviors.empty() && sprite(3).behaviors.empty());
    }

    void aClipTakesAllThatItNeedsToAnotherMovie()
    {
        const MemberId clip = makeClip();
        const Pixels before = picture();
        const Scratch folder;
        const QString path = folder.filePath("Pair.footlight");
        QVERIFY(views::writeClipFile(movie(), clip, path));
        document().reset({});
        QVERIFY(TestEditor::drop({.libraryItems = {path}}, m_editor->onStage({150, 120})));
        QVERIFY(picture() == before);
        QVERIFY(TestEditor::drop({.libraryItems = {path}}, m_editor->onStage({400, 400})));
        QCOMPARE(movie().members().size(), 2U);
    }

    void aSelectionTurnsAndScalesAsOne()
    {
        TestEditor::drag(m_editor->onStage({150, 72}), m_editor->onStage({250, 120}), Qt::ShiftModifier);
        QCOMPARE(m_editor->spriteRect(1), (Rect{130, 70, 170, 110}));
        QCOMPARE(m_editor->spriteRect(2), (Rect{130, 130, 170, 170}));
        document().undo();
        carry({206, 146}, {306, 186});
        QCOMPARE(m_editor->spriteRect(2), (Rect{220, 100, 300, 180}));
    }

    void aSpriteTurnsAboutTheDraggedPivot()
    {
        pick(1);
        QTest::keyClick(m_editor->panels().stage, Qt::Key_Q);
        carry({100, 100}, {140, 160});
        QCOMPARE(m_editor->spriteRect(1), (Rect{100, 100, 140, 140}));
        m_editor->choose("turn-right");
        QCOMPARE(m_editor->spriteRect(1), (Rect{160, 120, 200, 160}));
    }

    void recordingMakesKeyframesWhoseCurveIsDragged()
    {
        pick(1);
        m_editor->choose("record-keyframes");
        document().setFrame(21);
        carry({125, 125}, {125, 325});
        QCOMPARE(sprite(1).keyframes.size(), 2U);
        emit row("easing")->findChild<QComboBox*>()->activated(8);
        QCoreApplication::processEvents();
        views::CurveEditor* curve = nullptr;
        for (views::PropertyEditor* each : m_editor->panels().inspector->findChildren<views::PropertyEditor*>())
            curve = curve ? curve : dynamic_cast<views::CurveEditor*>(each);
        QVERIFY(curve);
        const double before = sprite(1).poseAt(6, {}).loc.y;
        const int steps = m_editor->undoSteps();
        TestEditor::drag({curve, curve->handleInView(0).toPoint()}, {curve, {8, 30}});
        QVERIFY(sprite(1).poseAt(6, {}).loc.y > before + 50);
        QCOMPARE(m_editor->undoSteps(), steps + 1);
    }

    void channelsFoldIntoOneRow()
    {
        const int second = m_editor->inScore(2, 1).position.y();
        m_editor->choose("channel-folder");
        accept("folderDialog");
        const Spot first = m_editor->inScore(1, 1);
        TestEditor::click({first.viewport, {20, first.position.y()}});
        QCOMPARE(m_editor->inScore(3, 1).position.y(), second);
    }

    void aDroppedSheetIsSlicedIntoAnimations()
    {
        const Scratch folder;
        QVERIFY(
            TestEditor::drop({.files = {folder.put("hero sheet.png", sheet(4, 2))}}, m_editor->onStage({300, 300})));
        QTRY_VERIFY(m_editor->dialog("sheetDialog"));
        m_editor->dialog("sheetDialog")->findChild<QListWidget*>()->item(1)->setText("run");
        accept("sheetDialog");
        QCOMPARE(frontClip().box.size(), (Size{16, 16}));
        QCOMPARE(frontClip().startOf("run"), 13);
        QCOMPARE(frontClip().length(), 24);
    }

    void describedSheetsAndNumberedRunsAreOneClipEach()
    {
        const Scratch folder;
        const QString json = folder.put("bat.json", R"({"frames": [
            {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100},
            {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 200}],
            "meta": {"image": "bat.png", "frameTags": [{"name": "hang", "from": 0, "to": 0}, {"name": "fly", "from": 1, "to": 1}]}})");
        QVERIFY(TestEditor::drop({.files = {json, folder.put("bat.png", sheet(2, 1))}}, m_editor->onStage({300, 300})));
        QCOMPARE(std::pair(frontClip().startOf("fly"), frontClip().length()), std::pair(4, 9));

        QStringList run;
        for (const int number : {10, 1, 2, 3, 4})
            run << folder.put(QString("walk_%1.png").arg(number), sheet(1, 1));
        QVERIFY(TestEditor::drop({.files = run}, m_editor->onStage({400, 300})));
        QCOMPARE(frontClip().length(), 15);
        QCOMPARE(movie().members(1).size(), 3U);
        QVERIFY(movie().memberNamed("walk"));

        const QString prying = folder.put(
            "inner/bat.json", R"({"frames": [{"frame": {"w": 16, "h": 16}}], "meta": {"image": "../bat.png"}})");
        QVERIFY(views::bringIntoMovie(movie(), {.files = {prying}}).members.empty());
    }
};

FOOTLIGHT_TEST(ClipEditingTest)

} // namespace footlight::tests

#include "ClipEditingTest.moc"
