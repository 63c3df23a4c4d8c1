// Qt 6.4's moc trips over the standard concepts header that these reach, and needs none of them.
#ifndef Q_MOC_RUN
#include "model/runtime/checks/AnsweredMessages.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/probe/Probe.h"
#endif
#include "tests/library/Catalogue.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// What holds for every item in the library.
class LibraryCatalogueTest : public QObject {
    Q_OBJECT

    static void addRows(const QStringList& names)
    {
        QVERIFY(!names.isEmpty());
        QTest::addColumn<QString>("name");
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    static constexpr auto releasedPath = FOOTLIGHT_SOURCE_DIR "/tests/library/released-parameters.txt";

    /// Each behavior's parameters, from lines such as `Score Display: pLabel`.
    static QMap<QString, QStringList> releasedParameters()
    {
        QMap<QString, QStringList> released;
        for (const QString& line : textOfFile(releasedPath).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#'))
                released[line.section(':', 0, 0)] += line.section(':', 1).split(' ', Qt::SkipEmptyParts);
        }
        return released;
    }

    static QStringList parametersOf(const QString& behavior)
    {
        LibraryMovie set;
        set.placeOneOfEach();
        const MemberId script = set.use(behavior);
        QStringList keys;
        for (const PropertySpec& spec : runtime::describeBehavior(set.movie(), set.media(), script, {}).parameters)
            keys << QString::fromStdString(spec.key);
        return keys;
    }

    static void compareOrRewrite(const QString& path, const QString& wanted)
    {
        if (qEnvironmentVariableIsSet("FOOTLIGHT_REWRITE_DOCS")) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(wanted.toUtf8()) > 0);
            QSKIP("The file was rewritten.");
        }
        QVERIFY2(textOfFile(path) == wanted,
                 qPrintable("Run this test with FOOTLIGHT_REWRITE_DOCS=1 to bring " + path + " up to date."));
    }

private slots:
    void behaviorCompilesAndDescribesItself_data() { addRows(libraryNames("*.ls")); }
    void behaviorCompilesAndDescribesItself()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        set.placeOneOfEach();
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

    void conditionsNameAnotherParametersChoices_data() { addRows(libraryNames("*.ls")); }
    void conditionsNameAnotherParametersChoices()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        set.placeOneOfEach();
        const MemberId script = set.use(name);
        const auto specs = runtime::describeBehavior(set.movie(), set.media(), script, {1}).parameters;
        for (const PropertySpec& spec : specs) {
            if (!spec.shownWhen)
                continue;
            const auto decider = std::ranges::find(specs, spec.shownWhen->key, &PropertySpec::key);
            QVERIFY2(decider != specs.end(), spec.key.c_str());
            for (const Literal& value : spec.shownWhen->values) {
                QVERIFY2(decider->kind == PropertyKind::Boolean
                             ? value == Literal{0} || value == Literal{1}
                             : std::ranges::count(decider->choices, value, &PropertySpec::Choice::value) == 1,
                         spec.key.c_str());
            }
        }
    }

    void everyMessageThatAMenuOffersCanBeSent()
    {
        QStringList offered;
        for (const QString& name : libraryNames("*.ls")) {
            LibraryMovie set;
            set.placeOneOfEach();
            const MemberId script = set.use(name);
            for (Channel channel = 0; channel <= 4; ++channel) {
                if (runtime::mayAttach(set.movie(), set.media(), script, {channel}))
                    set.attach(channel, name);
            }
            std::string sending;
            for (const runtime::AnsweredMessage& message : runtime::answeredMessages(set.movie())) {
                offered << QString::fromStdString(message.name);
                sending += "sendAllSprites(#" + message.name + ")\n";
            }
            set.add({.content = movie::Script{movie::ScriptType::Movie},
                     .script = movie::File::of("send.ls", "on enterFrame\n" + sending + "end")});
            runtime::Simulation run(set.movie(), set.media());
            run.play(3);
            QCOMPARE(name + listed(run.errors()), name);
        }
        QVERIFY(offered.contains("tongueLash") && offered.contains("addTime") && offered.contains("fadeOut"));
        QVERIFY(!offered.contains("setHeading") && !offered.contains("saveState"));
    }

    void behaviorPlaysWithItsDefaultsWhereverItIsAllowed_data() { addRows(libraryNames("*.ls")); }
    void behaviorPlaysWithItsDefaultsWhereverItIsAllowed()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        set.placeOneOfEach();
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

    void aRefusalSaysWhereToDropTheBehavior_data() { addRows(libraryNames("*.ls")); }
    void aRefusalSaysWhereToDropTheBehavior()
    {
        QFETCH(QString, name);
        LibraryMovie set;
        set.placeOneOfEach();
        set.place(set.add({.content = movie::Clip()}));
        const Channel last = set.place(set.add({.content = movie::Camera()}));
        const MemberId script = set.use(name);
        bool hasAPlace = false;
        for (Channel channel = 0; channel <= last; ++channel) {
            const Result<void> verdict = runtime::mayAttach(set.movie(), set.media(), script, {channel});
            hasAPlace = hasAPlace || verdict;
            QVERIFY(verdict || QString::fromStdString(verdict.error().message).contains("drop", Qt::CaseInsensitive));
        }
        QVERIFY(hasAPlace);
    }

    void everyBehaviorIsNamedByATestThatPlays()
    {
        static const QRegularExpression player("Rehearsal|Simulation|ScriptCase");
        QStringList untested = libraryNames("*.ls");
        for (QDirIterator files(FOOTLIGHT_SOURCE_DIR "/tests", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = textOfFile(files.next());
            const auto isNamed = [&](const QString& name) {
                return source.contains('"' + name + '"') || files.fileName() == QString(name).remove(' ') + "Test.cpp";
            };
            if (source.contains(player))
                untested.removeIf(isNamed);
        }
        QCOMPARE(untested.join(", "), "");
    }

    void noReleasedParameterIsRenamedOrRemoved()
    {
        const QMap<QString, QStringList> released = releasedParameters();
        QVERIFY(!released.isEmpty());
        QStringList lost;
        for (const auto& [behavior, keys] : released.asKeyValueRange()) {
            if (libraryFiles(behavior + ".ls").isEmpty()) {
                lost << behavior;
                continue;
            }
            const QStringList present = parametersOf(behavior);
            for (const QString& key : keys) {
                if (!present.contains(key))
                    lost << key + " of " + behavior;
            }
        }
        QCOMPARE(lost.join(", "), "");
    }

    void everyParameterIsListedAsReleased()
    {
        QMap<QString, QStringList> released = releasedParameters();
        for (const QString& behavior : libraryNames("*.ls")) {
            released[behavior] += parametersOf(behavior);
            released[behavior].removeDuplicates();
        }
        QString wanted = textOfFile(releasedPath).section('\n', 0, 0) + '\n';
        for (const auto& [behavior, keys] : released.asKeyValueRange())
            wanted += (behavior + ": " + keys.join(' ')).trimmed() + '\n';
        compareOrRewrite(releasedPath, wanted);
    }

    void theCatalogueListsExactlyWhatIsInTheLibrary()
    {
        const QString path = FOOTLIGHT_SOURCE_DIR "/docs/library-catalogue.md";
        compareOrRewrite(path, textOfFile(path).section("\n## ", 0, 0) + catalogueSections());
    }

    void mediaIsReadable_data() { addRows(libraryNames("*.svg") + libraryNames("*.wav")); }
    void mediaIsReadable()
    {
        QFETCH(QString, name);
        QTest::failOnWarning(QRegularExpression(".*"));
        LibraryMovie set;
        const MemberId member = set.use(name);
        QCOMPARE(set.media().problem(*set.movie().member(member)).value_or(""), "");
    }
};

FOOTLIGHT_TEST(LibraryCatalogueTest)

} // namespace footlight::tests

#include "LibraryCatalogueTest.moc"
