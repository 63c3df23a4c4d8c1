#include "model/lingo/vm/Printing.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/References.h"
#include "tests/support/BareVm.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// Goes through the tables of built-ins row by row.
class VocabularyTest : public QObject {
    Q_OBJECT

    BareVm m_lingo;

    static QString text(std::string_view view)
    {
        return QString::fromUtf8(view.data(), static_cast<qsizetype>(view.size()));
    }
    const lingo::Vocabulary& vocabulary() { return m_lingo.vm.vocabulary(); }

    static QString rowsOf(const lingo::Topic& topic)
    {
        QString rows;
        for (const lingo::Builtin& builtin : topic.builtins) {
            const QString parameters = text(builtin.parameters);
            const QString call = topic.owner == lingo::Type::Void
                                     ? text(builtin.name) + '(' + parameters + ')'
                                     : '.' + text(builtin.name) + '(' + parameters.section(", ", 1) + ')';
            if (!builtin.name.starts_with('('))
                rows += "| `" + call + "` | " + text(builtin.help) + " |\n";
        }
        for (const lingo::Property& property : topic.properties) {
            rows += QString("| `%1%2`%3 | %4 |\n")
                        .arg(topic.owner == lingo::Type::Void ? "the " : ".", text(property.name),
                             property.set ? " ✎" : "", text(property.help));
        }
        return rows;
    }

    static QString headingOf(const lingo::UnsupportedFeature& feature)
    {
        namespace types = runtime::types;
        const QMap<lingo::Type, QString> owners{
            {lingo::Type::System, "the movie"}, {lingo::Type::String, "a chunk of text"},
            {types::sprite, "a sprite"},        {types::member, "a member"},
            {types::castLib, "a cast"},         {types::stage, "the stage"},
            {types::fileIo, "FileIO"}};
        QString heading = text(feature.title);
        if (feature.owner != lingo::Type::Void)
            heading += (feature.isAboutSetting ? ": setting these of " : ": these of ") + owners[feature.owner];
        return heading + (feature.onlyWarns ? " (only a warning)" : "");
    }

    QString referenceTables()
    {
        QStringList titles;
        QMap<QString, QString> rows;
        for (const lingo::Topic& topic : vocabulary().topics()) {
            titles << text(topic.title);
            rows[titles.last()] += rowsOf(topic);
        }
        titles.removeDuplicates();
        QString tables;
        for (const QString& title : titles)
            tables += "\n## " + title + "\n\n| Name | Meaning |\n|---|---|\n" + rows[title];
        tables += "\n## Not supported\n\nThese compile, and raise the error `not supported: NAME` when they are "
                  "reached. A property that "
                  "cannot be set can still be\ngiven the value that it has.\n\n| Feature | Names |\n|---|---|";
        const lingo::UnsupportedFeature* previous = nullptr;
        for (const auto& [name, feature] : vocabulary().unsupportedNames()) {
            if (feature != previous)
                tables += QString(previous ? " |" : "") + "\n| " + headingOf(*feature) + " | ";
            tables += (feature == previous ? ", " : "") + text(name);
            previous = feature;
        }
        tables += " |\n";
        return tables;
    }

private slots:
    void initTestCase() { runtime::addBindings(m_lingo.vm.vocabulary()); }

    void theManualListsExactlyWhatIsBuiltIn()
    {
        QFile manual(FOOTLIGHT_SOURCE_DIR "/docs/lingo-builtins.md");
        QVERIFY(manual.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString written = QString::fromUtf8(manual.readAll());
        const QString wanted = written.section("\n## ", 0, 0) + referenceTables();
        if (qEnvironmentVariableIsSet("FOOTLIGHT_REWRITE_DOCS")) {
            manual.close();
            QVERIFY(manual.open(QIODevice::WriteOnly) && manual.write(wanted.toUtf8()) > 0);
            QSKIP("The page was rewritten.");
        }
        QVERIFY2(written == wanted,
                 "Run this test with FOOTLIGHT_REWRITE_DOCS=1 to bring docs/lingo-builtins.md up to date.");
    }

    void nothingIsBothBuiltInAndUnsupported()
    {
        for (const auto& [name, feature] : vocabulary().unsupportedNames()) {
            const lingo::Symbol symbol = m_lingo.vm.symbols().intern(name);
            const lingo::Property* property = vocabulary().property(feature->owner, symbol);
            // A member has both a method and a property named crop.
            QVERIFY2(name == "crop" || !vocabulary().builtin(feature->owner, symbol), qPrintable(text(name)));
            QVERIFY2(feature->isAboutSetting ? property && !property->set : !property, qPrintable(text(name)));
            QVERIFY2(vocabulary().unsupported(feature->owner, symbol) == feature,
                     qPrintable(text(name) + " is listed twice"));
        }
    }

    /// Whatever it is given, each row must give a value or a script error.
    void noArgumentsCrashABuiltin()
    {
        QStringList calls;
        for (const lingo::Topic& topic : vocabulary().topics()) {
            const QString self = topic.owner == lingo::Type::Void
                                     ? "_movie"
                                     : "anyOf(#" + text(lingo::ilkName(m_lingo.vm, topic.owner)) + ')';
            for (const lingo::Builtin& builtin : topic.builtins) {
                for (std::size_t count = builtin.required; count < builtin.required + 3; ++count)
                    calls << self + '.' + text(builtin.name) + '('
                                 + QStringList(static_cast<int>(count), "any()")
                                       .mid(topic.owner == lingo::Type::Void ? 0 : 1)
                                       .join(", ")
                                 + ')';
            }
            for (const lingo::Property& property : topic.properties)
                calls << "x = " + self + '.' + text(property.name) << self + '.' + text(property.name) + " = any()";
        }
        // Some would end the run or hold it up, and some cannot be spelled after a dot.
        const QRegularExpression unsuitable(
            R"(\.(\(|halt|quit|clearGlobals|play\(|pause|delay|alertHook|[a-z]+ [a-zA-Z]))");
        calls.removeIf([&](const QString& call) { return call.contains(unsuitable); });
        QString arms;
        for (qsizetype index = 0; index < calls.size(); ++index)
            arms += QString::number(index) + ": " + calls[index] + '\n';

        QFile driver(FOOTLIGHT_SOURCE_DIR "/tests/model/lingo/any-arguments.ls");
        QVERIFY(driver.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString source
            = QString::fromUtf8(driver.readAll()).replace("COUNT", QString::number(calls.size())).replace("ARMS", arms);
        QCOMPARE(ScriptCase(source).run().last(), "#finished");
    }
};

FOOTLIGHT_TEST(VocabularyTest)

} // namespace footlight::tests

#include "VocabularyTest.moc"
