#include "model/builder/Reader.h"
#include "model/media/Import.h"
#include "model/runtime/checks/Check.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// What holds for each example that is built from the library.
class ExamplesTest : public QObject {
    Q_OBJECT

    static void addRows()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"arcade", "cartoon", "kiosk", "monster", "platformer", "quiz", "storybook", "toys"})
            QTest::newRow(name) << name;
    }

    static const movie::File* fileOf(const movie::Member& member)
    {
        if (const auto* bitmap = member.as<movie::Bitmap>())
            return &bitmap->file;
        if (const auto* sound = member.as<movie::Sound>())
            return &sound->file;
        return member.script ? &*member.script : nullptr;
    }

private slots:
    void hasNoProblems_data() { addRows(); }
    void hasNoProblems()
    {
        QFETCH(QString, name);
        const movie::Movie example = loadExample(name);
        const auto problems = runtime::checkMovie(example);
        QCOMPARE(listed(problems), "");
        media::MediaCache media;
        for (const movie::Member* member : example.members()) {
            QCOMPARE(member->unknownKeys, "");
            QCOMPARE(media.problem(*member).value_or(""), "");
        }
        for (const movie::Span* span : example.score().spans())
            QCOMPARE(span->unknownKeys, "");
    }

    void copiesEqualTheLibrarys_data() { addRows(); }
    void copiesEqualTheLibrarys()
    {
        QFETCH(QString, name);
        const movie::Movie example = loadExample(name);
        int copies = 0;
        for (const movie::Member* member : example.members()) {
            const movie::File* copy = fileOf(*member);
            const QStringList originals = libraryFiles(QString::fromStdString(member->name) + ".*");
            QVERIFY2(!member->script || !originals.isEmpty() || builder::isMadeFromMenus(member->script->contents()),
                     "Every script comes from the library, or is made from menus.");
            if (!copy || originals.isEmpty())
                continue;
            const auto original = media::importFile(originals.front());
            QVERIFY2(original && fileOf(*original)->contents() == copy->contents(), copy->path.c_str());
            ++copies;
        }
        QVERIFY(copies > 0);
    }
};

FOOTLIGHT_TEST(ExamplesTest)

} // namespace footlight::tests

#include "ExamplesTest.moc"
