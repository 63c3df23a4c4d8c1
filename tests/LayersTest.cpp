#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// Holds the source to its layers. Link lines cannot, because every folder has the same include path.
class LayersTest : public QObject {
    Q_OBJECT

    /// From the bottom up. A folder may include only those on earlier lines, so there can be no cycle.
    static constexpr const char* layers[] = {
        "model/base",
        "model/lingo model/draw",
        "model/lingo/syntax",
        "model/lingo/vm",
        "model/lingo/compiler",
        "model/lingo/builtins",
        "model/lingo/editing",
        "model/movie",
        "model/movie/cast",
        "model/movie/score",
        "model/movie/clipboard",
        "model/format model/text model/motion",
        "model/physics",
        "model/runtime/host model/runtime/scene",
        "model/runtime/state model/compose",
        "model/runtime/imaging",
        "model/runtime/play",
        "model/runtime/bindings",
        "model/runtime/playback model/runtime/probe",
        "model/runtime/checks model/runtime/driver model/runtime/tuning",
        "model/runtime/replay model/runtime/debug model/runtime/trace",
        "app/web model/builder",
        "app/web/wasi model/storage model/media",
        "model/director",
        "model/publish",
        "views/player views/document",
        "views/common views/preview",
        "views/drops views/form views/messages views/debugger views/trace",
        "views/canvas views/behaviors",
        "views/cast views/score views/stage views/script views/paint views/variables",
        "views/builder views/library views/problems",
        "views/inspector views/welcome",
        "dialogs",
        "app/editor/actions app/editor/theme app/cli app/player",
        "app/editor/files app/editor/workspace",
        "app/editor/preview",
        "app/editor/commands",
        "app/editor/shell",
        "app",
    };

    /// -1 for a folder that has no place.
    static int levelOf(const QString& folder)
    {
        const auto* found = std::ranges::find_if(
            layers, [&](const char* line) { return QString(line).split(u' ').contains(folder); });
        return found == std::end(layers) ? -1 : static_cast<int>(found - layers);
    }

    static QStringList faultsOf(const QString& file, const QString& text)
    {
        static const QRegularExpression include("^#include [\"<](Q)?([^\">]*)", QRegularExpression::MultilineOption);
        const QString folder = QFileInfo(file).path();
        const int level = levelOf(folder);
        if (level < 0)
            return {file + " is in no layer"};
        QStringList faults;
        for (const QRegularExpressionMatch& found : include.globalMatch(text)) {
            const QString other = QFileInfo(found.captured(2)).path();
            if (found.hasCaptured(1) && level <= levelOf("model/builder"))
                faults << file + " includes Qt";
            else if (other.startsWith("tests") || (other != folder && levelOf(other) >= level))
                faults << file + " includes " + found.captured(2);
        }
        return faults;
    }

private slots:
    void everyIncludePointsDown()
    {
        const QDir root(FOOTLIGHT_SOURCE_DIR);
        QStringList faults;
        QSet<QString> folders;
        for (const char* top : {"app", "dialogs", "model", "views"}) {
            for (QDirIterator each(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();) {
                const QString file = root.relativeFilePath(each.next());
                folders << QFileInfo(file).path();
                faults << faultsOf(file, QString::fromUtf8(contentsOf(each.filePath())));
            }
        }
        for (const char* line : layers) {
            for (const QString& folder : QString(line).split(u' ')) {
                if (!folders.contains(folder))
                    faults << folder + " has no source";
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    /// The rest of the runtime names the part that it needs, through play/Parts.h.
    void onlyItsOwnersSeeAWholeWorld()
    {
        QStringList includers;
        for (QDirIterator each(FOOTLIGHT_SOURCE_DIR "/model", QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (contentsOf(each.next()).contains("play/World.h\""))
                includers << each.fileName();
        }
        includers.sort();
        QCOMPARE(includers.join(u' '), "Checkpoint.cpp Parts.cpp Playback.cpp Prober.cpp ScratchMovie.cpp World.cpp");
    }

    void anIncludeThatPointsUpOrAcrossIsFound()
    {
        QCOMPARE(faultsOf("views/cast/A.h", "#include \"views/common/Icons.h\"\n#include <QWidget>\n").size(), 0);
        QCOMPARE(faultsOf("views/common/A.h", "#include \"views/cast/CastView.h\"\n").size(), 1);
        QCOMPARE(faultsOf("views/cast/A.h", "#include \"views/stage/StageView.h\"\n").size(), 1);
        QCOMPARE(faultsOf("model/runtime/play/A.h", "#include <QString>\n").size(), 1);
        QCOMPARE(faultsOf("views/A.h", "").size(), 1);
    }
};

FOOTLIGHT_TEST(LayersTest)

} // namespace footlight::tests

#include "LayersTest.moc"
