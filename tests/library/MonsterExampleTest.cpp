#include "model/media/Import.h"
#include "model/runtime/Check.h"
#include "model/storage/MovieFile.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QCoreApplication>
#include <QTest>

namespace footlight::tests {

class MonsterExampleTest : public QObject {
    Q_OBJECT

    Channel channelOf(std::string_view name) const
    {
        for (const movie::Span* span : m_movie.spans()) {
            if (span->name == name)
                return span->channel;
        }
        return 0;
    }

    static const movie::File* fileOf(const movie::Member& member)
    {
        if (const auto* bitmap = member.as<movie::Bitmap>())
            return &bitmap->file;
        if (const auto* sound = member.as<movie::Sound>())
            return &sound->file;
        return member.script ? &*member.script : nullptr;
    }

    movie::Movie m_movie;

private slots:
    void initTestCase()
    {
        const auto loaded = storage::loadMovie(QCoreApplication::applicationDirPath() + "/examples/monster");
        QVERIFY2(loaded, loaded.error().message.c_str());
        m_movie = *loaded;
    }

    void hasNoProblems()
    {
        const auto problems = runtime::checkMovie(m_movie);
        QCOMPARE(listed(problems), "");
        for (const movie::Member* member : m_movie.members())
            QCOMPARE(member->unknownKeys, "");
        for (const movie::Span* span : m_movie.spans())
            QCOMPARE(span->unknownKeys, "");
    }

    void everyFileEqualsTheLibrarys()
    {
        for (const movie::Member* member : m_movie.members()) {
            const movie::File* copy = fileOf(*member);
            if (!copy)
                continue;
            const auto original = media::importFile(libraryFiles(QString::fromStdString(member->name) + ".*").value(0));
            QVERIFY2(original && fileOf(*original)->contents() == copy->contents(), copy->path.c_str());
        }
    }

    void aClickOnEmptySpaceLashesAndMisses()
    {
        Rehearsal run(m_movie);
        run.click({350, 440});
        run.play(3);
        QCOMPARE(run.centre(channelOf("Tongue Tip")), (Point{350, 440}));
        run.play(30);
        QCOMPARE(run.text(channelOf("Score")), "Flies: 0");
        QVERIFY(run.loudFrames() > 0);
    }

    void aimingAtFliesScoresAndTheButtonStartsAgain()
    {
        Rehearsal run(m_movie);
        const Channel score = channelOf("Score");
        run.play();
        for (const char* fly : {"Fly 1", "Fly 2", "Fly 3"}) {
            run.click(run.centre(channelOf(fly)));
            run.play(8);
        }
        QVERIFY2(run.text(score).section(' ', 1).toInt() >= 3, qPrintable(run.text(score)));
        run.click(run.centre(channelOf("Start Again")));
        QCOMPARE(run.text(score), "Flies: 0");
        QVERIFY(!run.isShown(channelOf("Tongue")));
    }
};

FOOTLIGHT_TEST(MonsterExampleTest)

} // namespace footlight::tests

#include "MonsterExampleTest.moc"
