#include "tests/support/Suite.h"
#include "tests/views/stage/VectorEditor.h"
#include "views/inspector/VectorProperties.h"

#include <QLineEdit>

namespace footlight::tests {

class MorphingTest : public QObject {
    Q_OBJECT

    /// A triangle whose tip goes from 260 down to 460 between the frames 1 and 21.
    struct Morph : VectorEditor {
        Morph()
        {
            drawTriangle();
            selectFrame(21);
            doubleClick({200, 150});
            dragOnStage({200, 260}, {200, 460});
            press(Qt::Key_Escape);
        }

        void selectFrame(Frame frame, bool isFrameOnly = true)
        {
            document().setFrame(frame);
            document().select({.spans = {sprite().id}, .isFrameOnly = isFrameOnly});
        }

        std::vector<int> tips()
        {
            const Frame frame = document().frame();
            std::vector<int> found;
            for (Frame each = 1; each <= movie().score().lastFrame(); ++each) {
                document().setFrame(each);
                found.push_back(pointOnStage(2).y);
            }
            document().setFrame(frame);
            return found;
        }

        void type(const char* key, const QString& text)
        {
            auto* row = findChild<QWidget*>("memberForm")->findChild<QWidget*>(key);
            QVERIFY(row);
            auto* field = row->findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
    };

    static bool areNear(const std::vector<int>& one, const std::vector<int>& other)
    {
        return std::ranges::equal(one, other, [](int first, int second) { return std::abs(first - second) <= 1; });
    }

private slots:
    void aDoubleClickKeepsToOneFrame()
    {
        Morph editor;
        QCOMPARE(editor.sprite().keyframes.size(), 2U);
        QCOMPARE(editor.tips().at(10), 360);
    }

    void aKeyframeInTheMiddleKeepsWhatIsSeen()
    {
        Morph editor;
        const std::vector<int> tips = editor.tips();
        editor.selectFrame(11);
        editor.choose("insert-keyframe");
        QCOMPARE(editor.sprite().keyframes.size(), 3U);
        QCOMPARE(editor.tips(), tips);
        editor.document().undo();
        QCOMPARE(editor.movie().members().size(), 2U);

        editor.selectFrame(11);
        editor.dragOnStage({170, 130}, {210, 130});
        editor.selectFrame(6);
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.sprite().keyframes.size(), 4U);
        QCOMPARE(editor.tips(), tips);
    }

    void resizingInTheMiddleGoesFromWhatIsSeen()
    {
        Morph editor;
        editor.selectFrame(11);
        editor.dragOnStage({300, 230}, {360, 230});
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 360, 360}));
    }

    void drawingOnEndsInTheMiddle()
    {
        Morph editor;
        const std::vector<int> tips = editor.tips();
        editor.selectFrame(11);
        editor.choose("draw-on");
        QCOMPARE(editor.sprite().poseAt(11, {}).drawn, 100);
        QCOMPARE(editor.tips(), tips);
    }

    void aSplitKeepsEveryFrameOfAnEasedMorph()
    {
        for (const char* easing : {"easing-0", "easing-3", "easing-4"}) {
            Morph editor;
            editor.choose(easing);
            const std::vector<int> tips = editor.tips();
            editor.selectFrame(8, false);
            editor.choose("split-span");
            QCOMPARE(editor.sprite().start, 8);
            QVERIFY2(areNear(editor.tips(), tips), easing);
        }
    }

    void framesCopiedFromTheMiddleKeepWhatIsSeen()
    {
        Morph editor;
        const std::vector<int> tips = editor.tips();
        editor.document().select({.frames = views::FrameRange{8, 12}});
        editor.choose("copy");
        editor.document().select({});
        editor.document().setFrame(static_cast<Frame>(tips.size()) + 1);
        editor.choose("paste");
        const std::vector<int> all = editor.tips();
        QVERIFY(areNear({all.begin() + std::ssize(tips), all.end()}, {tips.begin() + 7, tips.begin() + 12}));
    }

    void aMorphRunsBackward()
    {
        Morph editor;
        std::vector<int> tips = editor.tips();
        editor.choose("reverse-sequence");
        std::ranges::reverse(tips);
        QCOMPARE(editor.tips(), tips);
    }

    void removingItsFirstFramesLeavesTheRest()
    {
        Morph editor;
        std::vector<int> tips = editor.tips();
        editor.document().setFrame(1);
        editor.choose("remove-frame");
        editor.choose("remove-frame");
        tips.erase(tips.begin(), tips.begin() + 2);
        QCOMPARE(editor.tips(), tips);
    }

    void fillAndLineKeepToTheScope()
    {
        Morph editor;
        const auto widthAt = [&](Frame frame) {
            editor.document().setFrame(frame);
            return editor.shown().shape.stroke.width;
        };
        editor.selectFrame(1, false);
        editor.type("strokeWidth", "10");
        QCOMPARE(widthAt(1), 10);
        QCOMPARE(widthAt(21), 10);
        const std::vector<int> tips = editor.tips();
        editor.selectFrame(11);
        editor.type("strokeWidth", "20");
        QCOMPARE(widthAt(1), 10);
        QCOMPARE(widthAt(6), 15);
        QCOMPARE(widthAt(21), 10);
        QCOMPARE(editor.tips(), tips);
    }

    void aPlainShapeTakesAGradient()
    {
        VectorEditor editor;
        editor.draw(views::Tool::Oval, {100, 100}, {300, 200});
        const views::Subject rows
            = views::withShapesOfSprites(editor.rows(), {editor.sprite().id}, editor.panels().stage->scene().scope());
        QVERIFY(editor.document().apply("Set", rows.write(editor.movie(), {{"gradient", {{2}}}})));
        QCOMPARE(editor.shown().shape.fill.kind, movie::Fill::Kind::Radial);
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 200}));
    }

    void pointsAreKeptToHundredths()
    {
        VectorEditor editor;
        editor.panels().tools->setTool(views::Tool::Pencil);
        editor.send(QEvent::MouseButtonPress, {20, 40});
        for (int step = 1; step <= 200; ++step)
            editor.send(QEvent::MouseMove, {20 + step, 40 + step * step / 170});
        editor.send(QEvent::MouseButtonRelease, {220, 275});
        const movie::Curve curve = editor.shown().shape.curves.at(0);
        for (const movie::Vertex& vertex : curve.vertices) {
            for (const double number : {vertex.point.x, vertex.point.y, vertex.in.x, vertex.out.y})
                QVERIFY(QString::number(number, 'f', QLocale::FloatingPointShortest).section(u'.', 1).size() <= 2);
        }
    }
};

FOOTLIGHT_TEST(MorphingTest)

} // namespace footlight::tests

#include "MorphingTest.moc"
