#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

namespace footlight::tests {

/// Plays every file under scripts/.
class ScriptsTest : public QObject {
    Q_OBJECT

    static void addScripts()
    {
        QTest::addColumn<QString>("source");
        const QDir folder(FOOTLIGHT_SOURCE_DIR "/tests/model/lingo/scripts");
        QStringList paths;
        for (QDirIterator files(folder.path(), {"*.ls"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths << files.next();
        QVERIFY(!paths.isEmpty());
        paths.sort();
        for (const QString& path : paths) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            QTest::newRow(qPrintable(folder.relativeFilePath(path))) << QString::fromUtf8(file.readAll());
        }
    }

    static void check(const runtime::SimulationOptions& options)
    {
        QFETCH(QString, source);
        const ScriptCase script(source);
        QVERIFY(!script.expected().isEmpty());
        const QStringList lines = script.run(options);
        for (qsizetype index = 0; index < std::max(lines.size(), script.expected().size()); ++index)
            QCOMPARE(lines.value(index, "(no more)"), script.expected().value(index, "(no more)"));
    }

private slots:
    void printsWhatItExpects_data() { addScripts(); }
    void printsWhatItExpects() { check({}); }

    void doesSoWithAPauseAndACollectionAtEverySafepoint_data() { addScripts(); }
    void doesSoWithAPauseAndACollectionAtEverySafepoint()
    {
        check({.playback = {.collectsAtEverySafepoint = true}, .budget = 1});
    }
};

FOOTLIGHT_TEST(ScriptsTest)

} // namespace footlight::tests

#include "ScriptsTest.moc"
