#include "app/editor/files/Autosave.h"
#include "app/editor/files/Examples.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/theme/Theme.h"
#include "model/publish/Job.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "tests/app/editor/monkey/Monkey.h"
#include "tests/app/editor/monkey/StillWorld.h"
#include "tests/support/Files.h"

#include <QApplication>
#include <QDesktopServices>
#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

/// Works on a movie at random over several sittings, each of which ends in a restart or a crash. FOOTLIGHT_SEED chooses
/// the run, FOOTLIGHT_STEPS its length, and FOOTLIGHT_DIARY a file that gets each move before it is made.
class RandomEditing : public QObject {
    Q_OBJECT

    static constexpr int movesInASitting = 100;

    std::unique_ptr<app::MainWindow> m_editor;
    movie::Movie m_first; ///< As it was opened.
    QStringList m_diary;
    QFile m_diaryFile{qEnvironmentVariable("FOOTLIGHT_DIARY")};

    views::Document& document() { return m_editor->document(); }

    /// Ids differ after a load, so movies are compared as they would be saved.
    static QStringList savedForm(const movie::Movie& movie)
    {
        const storage::FilePaths paths = storage::assignPaths(movie);
        const Result<std::string> json = storage::movieJsonFor(movie, paths);
        QStringList files;
        for (const auto& [file, path] : paths)
            files.append(path + u' ' + QString::number(std::hash<std::string_view>()(file->contents())));
        files.sort();
        files.removeDuplicates();
        return QString::fromStdString(json ? *json : json.error().message).simplified().split(u'{') + files;
    }

    void note(const QString& move)
    {
        const QUndoStack& history = document().history();
        m_diary.append(QString("%1 steps (%2), frame %3, %4 selected, player %5, %6 by %7: %8")
                           .arg(history.index())
                           .arg(history.undoText())
                           .arg(document().frame())
                           .arg(document().selection().spans.size())
                           .arg(static_cast<int>(m_editor->player().state()))
                           .arg(m_editor->centralWidget()->width())
                           .arg(m_editor->centralWidget()->height())
                           .arg(move.simplified()));
        if (m_diaryFile.isOpen())
            m_diaryFile.write(m_diary.back().toUtf8() + '\n');
    }

    void start(Desktop& desktop)
    {
        m_editor.reset();
        desktop.settle();
        app::applyTheme(app::savedTheme());
        m_editor = std::make_unique<app::MainWindow>();
        m_first = document().movie();
        connect(&document(), &views::Document::wasReset, this, [this] { m_first = document().movie(); });
        m_editor->show();
        desktop.settle();
        desktop.activate(*m_editor);
    }

    void checkUndoAndRedo()
    {
        document().settle();
        const movie::Movie last = document().wholeMovie();
        const int steps = document().history().index();
        while (document().history().canUndo())
            document().undo();
        QCOMPARE(savedForm(document().movie().whole()), savedForm(m_first));
        QVERIFY(document().movie().whole() == m_first);
        while (document().history().index() < steps)
            document().redo();
        QCOMPARE(savedForm(document().wholeMovie()), savedForm(last));
    }

    /// Only a script can keep a movie from being published.
    void checkPublishing(const QString& path)
    {
        note("publish " + QFileInfo(path).fileName());
        const publish::Job job{.format = *publish::formatOf(path),
                               .destination = path,
                               .film = {.movie = document().wholeMovie(), .frames = 3, .rate = 5, .height = 90},
                               .name = "Random"};
        const Result<publish::Outcome> made = publish::carryOut(job, [](double) { return true; });
        QVERIFY2(made ? QFileInfo(path).size() > 0 : made.error().kind == Error::Kind::ScriptFailed,
                 made.error().message.c_str());
    }

    void saveAndRestart(Desktop& desktop, Monkey& monkey, const QString& path)
    {
        note("save and restart");
        const QStringList before = savedForm(document().wholeMovie());
        const QSignalSpy saved(&m_editor->files(), &app::FileCommands::saved);
        monkey.attend(*m_editor, [&] { m_editor->files().saveTo(path); });
        QCOMPARE(saved.size(), 1);
        QVERIFY(m_editor->close());
        start(desktop);
        QVERIFY(!m_editor->files().offerRecovery());
        std::vector<Diagnostic> warnings;
        QCOMPARE(storage::loadMovie(path, &warnings).error().message, "");
        QCOMPARE(warnings.empty() ? "" : toString(warnings[0]), "");
        monkey.attend(*m_editor, [&] { m_editor->files().open(path); });
        QCOMPARE(savedForm(document().movie()), before);
    }

    /// An editor that goes without being closed leaves what a crashed one does.
    void crashAndRecover(Desktop& desktop, Monkey& monkey)
    {
        note("crash and recover");
        const QStringList before = savedForm(document().wholeMovie());
        still::letPass(std::chrono::minutes(1));
        monkey.work(*m_editor, 0);
        start(desktop);
        QVERIFY(m_editor->files().offerRecovery());
        monkey.attend(*m_editor, [&] { m_editor->findChild<QDialog*>("recoveryDialog")->accept(); });
        QCOMPARE(savedForm(document().movie()), before);
    }

public slots:
    /// Takes the place of the desktop's browser and file manager.
    void showNothing(const QUrl&) {}

private slots:
    void initTestCase()
    {
        for (const char* scheme : {"file", "http", "https", "mailto"})
            QDesktopServices::setUrlHandler(scheme, this, "showNothing");
        QVERIFY(m_diaryFile.fileName().isEmpty() || m_diaryFile.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    }

    void cleanupTestCase()
    {
        for (const char* scheme : {"file", "http", "https", "mailto"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void cleanup() { m_editor.reset(); }

    void nothingBreaksAndNothingIsLost()
    {
        const unsigned seed = qEnvironmentVariableIntValue("FOOTLIGHT_SEED");
        const int steps = qEnvironmentVariableIntValue("FOOTLIGHT_STEPS");
        Desktop desktop;
        Monkey monkey(seed, desktop, Props(QDir::home().filePath("Props")),
                      std::bind_front(&RandomEditing::note, this));
        const auto begin = [&] {
            start(desktop);
            const std::vector<app::Example> examples = app::examples();
            if (const std::size_t chosen = seed % (examples.size() + 1); chosen < examples.size())
                QVERIFY(m_editor->files().openExample(examples[chosen].name));
            else
                m_editor->showWelcome();
        };
        begin();
        for (int sitting = 0; sitting * movesInASitting < (steps > 0 ? steps : 2 * movesInASitting); ++sitting) {
            monkey.work(*m_editor, movesInASitting);
            if (!m_editor->isVisible()) {
                begin();
                continue;
            }
            note("undo and redo all");
            monkey.attend(*m_editor, [this] { checkUndoAndRedo(); });
            checkPublishing(QDir::home().filePath(sitting % 2 == 0 ? "Random.html" : "Random.gif"));
            if (QTest::currentTestFailed())
                return;
            if (sitting % 2 == 1 && !document().history().isClean())
                crashAndRecover(desktop, monkey);
            else
                saveAndRestart(
                    desktop, monkey,
                    QDir::home().filePath(QString::number(sitting) + (monkey.below(2) == 0 ? ".footlight" : "")));
            if (QTest::currentTestFailed())
                return;
        }
        const QString movie = savedForm(document().wholeMovie()).join(u'{').remove(QDir::homePath());
        note("end with " + QString::number(qHash(movie)));
    }

    /// In another process, whose addresses and whose speed are different.
    void theSameSeedDoesTheSame()
    {
        if (m_diary.isEmpty())
            QSKIP("It repeats the test above.");
        const Scratch folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FOOTLIGHT_DIARY", folder.filePath("diary"));
        QProcess again;
        again.setProcessEnvironment(environment);
        again.start(QCoreApplication::applicationFilePath(), {"nothingBreaksAndNothingIsLost"});
        QVERIFY(again.waitForFinished(-1));
        QCOMPARE(QString::fromUtf8(folder.get("diary")).split(u'\n', Qt::SkipEmptyParts), m_diary);
    }
};

} // namespace footlight::tests

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(home.filePath("no-bus")));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("no-sound-server")));
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QHashSeed::setDeterministicGlobalSeed();
    footlight::tests::still::holdTheClock();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("FootlightTests"));
    QApplication::setQuitOnLastWindowClosed(false);
    footlight::tests::RandomEditing test;
    return QTest::qExec(&test, argc, argv);
}

#include "RandomEditing.moc"
