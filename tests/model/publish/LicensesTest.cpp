#include "model/publish/PlayerPictures.h"
#include "model/publish/RuntimeFiles.h"
#include "model/storage/Installation.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QLibraryInfo>
#include <QTest>

namespace footlight::tests {

class LicensesTest : public QObject {
    Q_OBJECT

    static QStringList unauditedIn(const publish::FileList& files)
    {
        const QStringList allowed{"AFL-2.1", "GCC-runtime", "LGPL-2", "LGPL-3", "Permissive"};
        QStringList audited;
        for (const QString& line :
             QString(contentsOf(FOOTLIGHT_SOURCE_DIR "/tests/model/publish/library-licenses.txt")).split('\n')) {
            if (allowed.contains(line.section(':', 0, 0)))
                audited += line.section(": ", 1).split(' ');
        }
        QStringList others;
        for (const auto& [place, path] : files) {
            const QString name = QFileInfo(place).fileName();
            if (name.contains(".so") && !audited.contains(name.section(".so", 0, 0).mid(3)))
                others.append(name);
        }
        return others;
    }

private slots:
    void initTestCase()
    {
        if (QSysInfo::productType() != u"debian" || QSysInfo::productVersion() != u"12"
            || QLibraryInfo::path(QLibraryInfo::PrefixPath) != u"/usr")
            QSKIP("The licenses are those of Debian 12's libraries.");
    }

    /// When this fails, read the new library's license, and add it to library-licenses.txt unless that is the GPL.
    void everyLibraryThatIsShippedHasBeenAudited()
    {
        const Result<publish::FileList> files
            = publish::runtimeFiles(storage::playerPath(), publish::allPluginFormats());
        QCOMPARE(unauditedIn(*files).join(' '), "");
        QVERIFY(publish::noticesFor(*files, storage::sharedPath("notices")).isComplete);
        QVERIFY(files->contains("runtime/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so"));
        QVERIFY(files->contains("runtime/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so"));
    }

    void theTiffPluginWouldFailTheAudit()
    {
        QVERIFY(unauditedIn(*publish::runtimeFiles(storage::playerPath(), {"tiff"})).contains("libjbig.so.0"));
    }
};

FOOTLIGHT_TEST(LicensesTest)

} // namespace footlight::tests

#include "LicensesTest.moc"
