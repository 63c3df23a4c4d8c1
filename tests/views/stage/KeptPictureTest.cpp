#include "app/editor/files/FileCommands.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QTest>

#include <random>

namespace footlight::tests {

class KeptPictureTest : public QObject {
    Q_OBJECT

private slots:
    void anEditLeavesWhatAFreshPaintingWould_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name : {"monster", "storybook", "platformer"})
            QTest::newRow(name) << name;
    }
    void anEditLeavesWhatAFreshPaintingWould()
    {
        QFETCH(QString, example);
        TestEditor editor;
        QVERIFY(editor.files().openExample(example));
        views::StageView& stage = *editor.panels().stage;
        const movie::Movie original = editor.movie();
        std::mt19937 random(1);
        for (int round = 0; round < 6; ++round) {
            const QImage fresh = stage.viewport()->grab().toImage();
            const std::vector<runtime::DisplayItem>& items = stage.scene().picture().items;
            movie::Span span = *editor.movie().span(items[random() % items.size()].span);
            for (movie::Keyframe& keyframe : span.keyframes)
                keyframe.pose
                    = {keyframe.pose.member, Point{static_cast<int>(random() % 500), static_cast<int>(random() % 400)}};
            editor.document().apply("Move", editor.movie().withSpan(span));
            QVERIFY(stage.viewport()->grab().toImage() != fresh);
            editor.document().apply("Move Back", original);
            QCOMPARE(stage.viewport()->grab().toImage(), fresh);
        }
    }
};

FOOTLIGHT_TEST(KeptPictureTest)

} // namespace footlight::tests

#include "KeptPictureTest.moc"
