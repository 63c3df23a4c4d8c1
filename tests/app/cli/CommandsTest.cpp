#include "tests/model/director/DirectorFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace footlight;

/// Runs the real program, with no display.
class CommandsTest : public QObject {
    Q_OBJECT

    int run(const QString& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(FOOTLIGHT_PROGRAM, QProcess::splitCommand(arguments));
        const bool hasExited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        m_output = QString::fromUtf8(process.readAllStandardOutput());
        m_problems = QString::fromUtf8(process.readAllStandardError());
        return hasExited ? process.exitCode() : -1;
    }

    bool printedJson(const QByteArray& json) const
    {
        return !m_output.isEmpty() && QJsonDocument::fromJson(m_output.toUtf8()) == QJsonDocument::fromJson(json);
    }

    tests::Scratch m_folder;
    QString m_output;
    QString m_problems;

private slots:
    void initTestCase()
    {
        m_folder.put("game/movie.json",
                     R"({"format": "footlight", "version": 1, "stage": {"width": 50, "height": 40},)"
                     R"("casts": [{"members": [{"type": "shape", "width": 10, "height": 10, "script": "box.ls"},)"
                     R"({"type": "sound", "name": "beep", "file": "beep.wav"}]}],)"
                     R"("score": {"sprites": [{"member": 1}]}})");
        m_folder.put("game/box.ls", "on mouseUp\n sprite(1).locH = 30\n puppetSound 1, \"beep\"\n put the frame\nend");
        m_folder.put("game/beep.wav", tests::contentsOf(tests::everyFeaturePath() + "/media/beep.wav"));
        m_folder.put("dice.ls", "on startMovie\n put random(1000000)\n alert \"Hi\"\nend");
        m_folder.put("broken.ls", "on startMovie\n put (\nend");
    }

    void convertImportsADirectorFileAndNeverWritesIt()
    {
        const QByteArray source = QByteArray::fromStdString(tests::variedFile(7).bytes());
        m_folder.put("old.footlight", source);
        QCOMPARE(run("convert old.footlight new.footlight --encoding windows-1252"), 0);
        QVERIFY(m_problems.startsWith("old.footlight: warning: missing: member 8 “Clip”: "));
        QCOMPARE(run("run new.footlight"), 0);
        QCOMPARE(m_output, "-- 5\n");
        QCOMPARE(run("convert old.footlight old.footlight"), 2);
        QCOMPARE(m_folder.get("old.footlight"), source);
        m_folder.put("half.dir", source.left(source.size() / 2));
        QCOMPARE(run("convert half.dir half"), 2);
        QVERIFY(m_problems.startsWith("half.dir: error: it is cut short"));
        QVERIFY(!QFile::exists(m_folder.filePath("half")));
    }

    void whatIsPastALimitIsRefusedWithItsPlace()
    {
        m_folder.put("vast/movie.json", "{\"format\": \"footlight\", \"version\": 1, \"casts\": [{\"members\": "
                                        "[{\"file\": \"vast.ppm\"}]}]}");
        m_folder.put("vast/vast.ppm", "P6 20000 20000 255\n");
        QCOMPARE(run("info vast"), 2);
        QVERIFY(m_problems.startsWith("vast: error: vast.ppm: the picture is 20000 by 20000 pixels"));
        m_folder.put("many/movie.json", '[' + QByteArray("0,").repeated(8'000'000) + "0]");
        QCOMPARE(run("info many"), 2);
        QCOMPARE(m_problems, "many: error: movie.json: line 1: there are more than the limit of 8000000 values\n");
    }

    void exportGoesByTheExtension()
    {
        QCOMPARE(run("export game film/a.png --frames 3 --rate 60"), 0);
        QCOMPARE(QDir(m_folder.filePath("film")).entryList(QDir::Files).size(), 6);
        QCOMPARE(run("export game a.avi"), 2);
        QVERIFY(m_problems.startsWith("a.avi: error: not supported: .avi"));
        for (const char* call :
             {"a.gif --fullscreen", "out --rate 9", "out --kiosk Nonesuch", "out --icon dice.ls", "a.gif --web",
              "out --fit window", "a.html --kiosk A", "a.html --fit both", "a.zip --page-color dark"})
            QCOMPARE(run(QString("export game ") + call), 2);
        QVERIFY(!QFile::exists(m_folder.filePath("out")));
        QCOMPARE(run("export game site --web --title A<B --page-color #102030 --embed"), 0);
        QVERIFY(m_output.startsWith(R"(<iframe src="site/index.html" title="A&lt;B")"));
        QVERIFY(m_folder.get("site/index.html").contains("background: #102030"));
    }

    void runTakesInputAndSavesThePictureAndSound()
    {
        m_folder.put("input.txt", "2 move 5 5\n2 down\n2 up");
        QCOMPARE(run("run game --frames 10 --input input.txt --screenshot a.png --audio a.wav"), 0);
        QCOMPARE(m_output, "-- 2\n");
        QCOMPARE(m_problems, "");
        const QImage stage(m_folder.filePath("a.png"));
        QCOMPARE(stage.size(), QSize(50, 40));
        QCOMPARE(stage.pixel(35, 5), 0xff000000);
        QCOMPARE(stage.pixel(5, 5), 0xffffffff);
        const QByteArray sound = m_folder.get("a.wav");
        QVERIFY(sound.size() - sound.count('\0') > 4000);
    }

    void runPlaysAsFarAsItsInput()
    {
        m_folder.put("late.txt", "7 move 5 5\n9 down\n9 up");
        QCOMPARE(run("run game --input late.txt"), 0);
        QCOMPARE(m_output, "-- 9\n");
    }

    void aScriptErrorStillLeavesThePictureAndSound()
    {
        m_folder.put("fails.ls", "on exitFrame\n the stageColor = rgb(255, 0, 0)\n noSuchHandler\nend");
        QCOMPARE(run("run fails.ls --screenshot failed.png --audio failed.wav"), 1);
        QCOMPARE(QImage(m_folder.filePath("failed.png")).pixel(0, 0), 0xffff0000);
        QVERIFY(m_folder.get("failed.wav").size() > 4 * 44100 / 30);
    }

    void runGivesUpOnAnEndlessFrame()
    {
        m_folder.put("waits.ls", "on exitFrame\n repeat while not the mouseDown\n end repeat\nend");
        QCOMPARE(run("run waits.ls --time-limit 1 --screenshot waiting.png"), 1);
        QVERIFY2(m_problems.startsWith("waits.ls:2:2: error: The movie is waiting for the mouse"),
                 qPrintable(m_problems));
        QVERIFY(QFile::exists(m_folder.filePath("waiting.png")));
    }

    void whatIsMissingIsNamed()
    {
        m_folder.put("gaps/movie.json", R"({"format": "footlight", "version": 1, "casts": [{"members": [)"
                                        R"({"name": "lighthouse", "file": "a.png"},)"
                                        R"({"name": "blink", "type": "script", "file": "a.ls"}]}],)"
                                        R"("score": {"sprites": [{"end": 1, "member": 9}]}})");
        for (const char* call :
             {"run gaps", "convert gaps gaps.footlight", "export gaps gaps.gif", "export gaps program"}) {
            QCOMPARE(run(call), 0);
            QVERIFY2(m_problems.contains("“lighthouse” is missing") && m_problems.contains("“blink” is missing")
                         && m_problems.contains("member 9"),
                     call);
        }
    }

    void noOutputReplacesAnInput_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::newRow("run one.footlight --audio ./one.footlight") << "one.footlight";
        QTest::newRow("run game --audio one.footlight") << "one.footlight";
        QTest::newRow("run game --audio game/beep.wav") << "game/beep.wav";
        QTest::newRow("run game/movie.json --audio link.wav") << "game/beep.wav";
        QTest::newRow("run dice.ls --audio dice.ls") << "dice.ls";
        QTest::newRow("run game --input keys.png --screenshot keys.png") << "keys.png";
        QTest::newRow("run game --audio same.png --screenshot ./same.png") << "same.png";
        QTest::newRow("run art --screenshot art/a-0001.png") << "art/a-0001.png";
        QTest::newRow("export art art/a.png") << "art/a-0001.png";
        QTest::newRow("export art art/b.gif") << "art/b.gif";
        QTest::newRow("convert art art/c.footlight") << "art/c.footlight";
    }

    void noOutputReplacesAnInput()
    {
        QFETCH(QString, victim);
        m_folder.put("art/movie.json", R"({"format": "footlight", "version": 1, "casts": [{"members": [)"
                                       R"({"file": "a-0001.png"}, {"file": "b.gif"}, {"file": "c.footlight"}]}]})");
        QCOMPARE(run("convert game one.footlight"), 0);
        m_folder.put("art/c.footlight", m_folder.get("one.footlight"));
        for (const char* name : {"art/a-0001.png", "art/b.gif", "keys.png"})
            m_folder.put(name, "1 up");
        QFile::link(m_folder.filePath("game/beep.wav"), m_folder.filePath("link.wav"));
        const QByteArray before = m_folder.get(victim);
        QCOMPARE(run(QTest::currentDataTag()), 2);
        QCOMPARE(m_folder.get(victim), before);
    }

    void theSeedDecidesARun()
    {
        QCOMPARE(run("run dice.ls"), 0);
        QCOMPARE(m_problems, "alert: Hi\n");
        const QString first = m_output;
        QCOMPARE(run("run dice.ls"), 0);
        QCOMPARE(m_output, first);
        QCOMPARE(run("run dice.ls --seed 2"), 0);
        QVERIFY(m_output != first);
    }

    void convertKeepsWhatInfoReports()
    {
        QCOMPARE(run(QString("convert \"%1\" all.footlight").arg(tests::everyFeaturePath())), 0);
        QCOMPARE(run("info all.footlight"), 0);
        QVERIFY(printedJson(R"({"stage": [320, 200], "tempo": 12, "frames": 40, "markers": ["Start", "End"],)"
                            R"("members": {"bitmap": 2, "button": 1, "field": 1, "hologram": 1, "script": 3,)"
                            R"("shape": 2, "sound": 1, "text": 1},)"
                            R"("spans": 2, "frameScripts": 1, "attachments": 3, "attachmentsWithParameters": 1})"));
        QCOMPARE(run("check all.footlight"), 0);
        QVERIFY(m_problems.contains("warning: “later” is of the unknown type “hologram”"));
    }

    void runWarnsOfUnknownTypesAndPlaysOn()
    {
        m_folder.put("future/movie.json", R"({"format": "footlight", "version": 1, "casts": [{"members": [)"
                                          R"({"name": "later", "type": "hologram"}, {"type": "palette"},)"
                                          R"({"type": "script", "scriptType": "movie", "file": "main.ls"}]}]})");
        m_folder.put("future/main.ls", "on startMovie\n put member(1).type\nend");
        QCOMPARE(run("run future"), 0);
        QCOMPARE(m_output, "-- #hologram\n");
        QCOMPARE(m_problems, "future: warning: “later” is of the unknown type “hologram”\n");
    }

    void describePrintsParameters()
    {
        m_folder.put("knob.ls",
                     "property p\non getPropertyDescriptionList\n return [#p: [#comment: \"P\", #format: #integer, "
                     "#default: the currentSpriteNum, #range: [#min: 0, #max: 9]]]\nend");
        QCOMPARE(run("describe knob.ls"), 0);
        QVERIFY(printedJson(
            R"({"description": null, "tooltip": null,)"
            R"("parameters": [{"name": "p", "label": "P", "format": "integer", "default": 1, "min": 0, "max": 9}]})"));
    }

    void failures_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("run broken.ls") << 1 << "broken.ls:2:";
        QTest::newRow("check dice.ls broken.ls") << 1 << "broken.ls:2:";
        QTest::newRow("describe broken.ls") << 1 << "broken.ls:2:";
        QTest::newRow("check broken.ls absent.ls") << 2 << "absent.ls: error: there is no such file";
        QTest::newRow("info dice.ls") << 2 << "not a Footlight movie";
        QTest::newRow("run") << 2 << "run takes MOVIE";
        QTest::newRow("run game --frames many") << 2 << "--frames takes a whole number";
        QTest::newRow("run game --speed 2") << 2 << "speed";
        QTest::newRow("run game --screenshot a.doc") << 2 << "picture format";
        QTest::newRow("run game --input dice.ls") << 2 << "dice.ls:1:1: error: expected a frame number";
        QTest::newRow("frolic") << 2 << "neither a command nor a movie";
#ifdef Q_OS_LINUX
        QTest::newRow("play game") << 2 << "footlight run MOVIE";
#endif
    }

    void failures()
    {
        QFETCH(int, status);
        QFETCH(QString, words);
        QCOMPARE(run(QTest::currentDataTag()), status);
        QVERIFY2(m_problems.contains(words), qPrintable(m_problems));
        QCOMPARE(m_output, "");
    }

    void helpListsCommandsAndOptions()
    {
        QCOMPARE(run("--help"), 0);
        QVERIFY(m_output.contains("footlight convert IN OUT") && m_output.contains("--screenshot IMAGE"));
    }
};

FOOTLIGHT_TEST(CommandsTest)
#include "CommandsTest.moc"
