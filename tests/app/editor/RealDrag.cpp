#include "tests/support/TestEditor.h"
#include "views/library/LibraryView.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

/// Drag and drop through a real X server, with xdotool for a hand. The offscreen platform never completes a QDrag.
class RealDrag : public QObject {
    Q_OBJECT

    static QStringList dragCommand(QPoint from, QPoint to)
    {
        constexpr int steps = 8;
        QStringList words;
        for (int step = 0; step <= steps; ++step) {
            const QPoint at = from + (to - from) * step / steps;
            words << "mousemove" << QString::number(at.x()) << QString::number(at.y()) << "sleep" << "0.1";
            if (step == 0)
                words << "mousedown" << "1";
        }
        return words << "sleep" << "0.5" << "mouseup" << "1";
    }

private slots:
    void aPictureIsDraggedFromTheLibraryToTheStage()
    {
        TestEditor editor;
        editor.panels().library->findChild<QLineEdit*>()->setText("Monster");
        const auto* list = editor.panels().library->findChild<QAbstractItemView*>();
        const QModelIndexList found = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, "Monster", 1,
                                                           Qt::MatchExactly | Qt::MatchRecursive);
        QCOMPARE(found.size(), 1);
        const Spot target = editor.onStage({200, 150});

        QProcess hand;
        hand.start("xdotool", dragCommand(list->viewport()->mapToGlobal(list->visualRect(found[0]).center()),
                                          target.viewport->mapToGlobal(target.position)));
        QTRY_COMPARE_WITH_TIMEOUT(hand.state(), QProcess::NotRunning, 30000);
        QTRY_VERIFY(editor.movie().score().spanAt(1, 1));
        QCOMPARE(editor.movie().members()[0]->name, "Monster");
        const Rect rect = editor.spriteRect(1);
        QCOMPARE(rect.topLeft() + (Point{rect.width() / 2, rect.height() / 2}), (Point{200, 150}));
    }
};

} // namespace footlight::tests

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    footlight::tests::RealDrag test;
    return QTest::qExec(&test, argc, argv);
}

#include "RealDrag.moc"
