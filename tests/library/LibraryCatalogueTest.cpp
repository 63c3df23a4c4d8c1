// Qt 6.4's moc trips over the standard concepts header that these reach, and needs none of them.
#ifndef Q_MOC_RUN
#include "model/runtime/Check.h"
#include "model/runtime/Probe.h"
#endif
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// What holds for every item in the library.
class LibraryCatalogueTest : public QObject {
    Q_OBJECT

    static void addRows(const QStringList& paths)
    {
        QVERIFY(!paths.isEmpty());
        QTest::addColumn<QString>("name");
        for (const QString& path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << QFileInfo(path).baseName();
    }

    /// The script channel, a picture, a line, a text and a box are channels 0 to 4.
    static void placeOneOfEach(LibraryMovie& set)
    {
        for (const MemberId member : {set.use("Fly"), set.addLine(movie::LineDirection::Rising), set.addText(),
                                      set.add({.content = movie::Shape{}})})
            set.place(member, {200, 200});
    }

    /// Movies store values by these parameter names, so none may ever change or go.
    static void addPromises()
    {
        QTest::addColumn<QString>("channels");
        QTest::addColumn<QString>("parameters");
        QTest::newRow("Alternate Pictures") << "1" << "pOtherPicture pFramesEach";
        QTest::newRow("Catchable") << "1234" << "pCaughtBy pPoints pSound pRespawn pRespawnFrames";
        QTest::newRow("Follow Tongue Tip") << "1234" << "";
        QTest::newRow("Hold on Current Frame") << "0" << "";
        QTest::newRow("Idle Timeout") << "1234" << "pSeconds pMarker";
        QTest::newRow("Jump to Marker Button") << "1234" << "pMarker pAction";
        QTest::newRow("Ogle Eyes") << "1234" << "pSize pStyle pEyeColor pEdgeColor pPupilColor pWatch pSprite pPoint";
        QTest::newRow("Push Button")
            << "1234"
            << "pNormalPicture pRolloverPicture pPressedPicture pDisabledPicture pEnabled pPlaysSound pSound pMessage";
        QTest::newRow("Random Movement and Rotation")
            << "1234" << "pBounds pSpeed pWander pTurnToHeading pPictureFaces";
        QTest::newRow("Reset Score") << "1234" << "pSound";
        QTest::newRow("Score Display") << "3" << "pLabel";
        QTest::newRow("Send Message on Stage Click") << "1234" << "pMessage pOwnMessage pToAllSprites pIgnoreButtons";
        QTest::newRow("Tongue Lash") << "2"
                                     << "pSpeed pOriginH pOriginV pRightSloping pLeftSloping pSound pFasterWithScore";
        QTest::newRow("Watch Mouse") << "1" << "pUpLeft pUpRight pDownRight pDownLeft";
    }

private slots:
    void behaviorCompilesAndDescribesItself_data() { addRows(libraryFiles("*.ls")); }
    void behaviorCompilesAndDescribesItself()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        placeOneOfEach(set);
        const MemberId script = set.use(name);
        QVERIFY(set.movie().member(script)->isScript(movie::ScriptType::Behavior));
        const auto problems = runtime::checkScript(*set.movie().member(script)->script);
        QCOMPARE(listed(problems), "");

        // The Library describes a behavior before it has a sprite, so channel 5 is empty.
        for (Channel channel = 0; channel <= 5; ++channel) {
            const auto about = runtime::describeBehavior(set.movie(), set.media(), script, {channel});
            QCOMPARE(listed(about.errors), "");
            QVERIFY(!about.tooltip.value_or("").empty());
            QVERIFY(about.description.value_or("").size() > about.tooltip->size());
            for (const PropertySpec& spec : about.parameters)
                QVERIFY2(spec.label.ends_with(':') && spec.kind != PropertyKind::Expression, spec.key.c_str());
        }
    }

    void behaviorPlaysWithItsDefaultsWhereverItIsAllowed_data() { addRows(libraryFiles("*.ls")); }
    void behaviorPlaysWithItsDefaultsWhereverItIsAllowed()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        placeOneOfEach(set);
        const MemberId script = set.use(name);
        for (Channel channel = 0; channel <= 4; ++channel) {
            if (runtime::mayAttach(set.movie(), set.media(), script, {channel}))
                set.attach(channel, name);
        }
        set.placeTongue();
        Rehearsal run(set.movie());
        run.click({205, 205});
        run.play(50);
        QVERIFY(run.simulation().stop());
    }

    void behaviorKeepsItsPromises_data() { addPromises(); }
    void behaviorKeepsItsPromises()
    {
        LibraryMovie set;
        placeOneOfEach(set);
        const MemberId script = set.use(QTest::currentDataTag());
        QString allowed;
        for (Channel channel = 0; channel <= 4; ++channel) {
            const Result<void> verdict = runtime::mayAttach(set.movie(), set.media(), script, {channel});
            if (verdict)
                allowed += QString::number(channel);
            else
                QVERIFY2(QString::fromStdString(verdict.error().message).contains("drop", Qt::CaseInsensitive),
                         "A refusal says where to drop the behavior instead.");
        }
        QTEST(allowed, "channels");

        QStringList keys;
        for (const PropertySpec& spec : runtime::describeBehavior(set.movie(), set.media(), script, {}).parameters)
            keys << QString::fromStdString(spec.key);
        QTEST(keys.join(' '), "parameters");
    }

    void mediaIsReadable_data() { addRows(libraryFiles("*.svg") + libraryFiles("*.wav")); }
    void mediaIsReadable()
    {
        QFETCH(QString, name);
        QTest::failOnWarning(QRegularExpression(".*"));
        LibraryMovie set;
        const MemberId member = set.use(name);
        QCOMPARE(set.media().problem(*set.movie().member(member)).value_or(""), "");
    }

    void itemIsInTheManual_data() { addRows(libraryFiles("*")); }
    void itemIsInTheManual()
    {
        QFETCH(QString, name);
        QFile manual(FOOTLIGHT_SOURCE_DIR "/docs/library.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        QVERIFY(manual.readAll().contains("**" + name.toUtf8() + "**"));
    }
};

FOOTLIGHT_TEST(LibraryCatalogueTest)

} // namespace footlight::tests

#include "LibraryCatalogueTest.moc"
