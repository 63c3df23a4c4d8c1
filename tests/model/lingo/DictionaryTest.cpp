#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

/// Every name in Director's dictionaries either works or says that it is not supported.
class DictionaryTest : public QObject {
    Q_OBJECT

    /// Any other error, such as a missing argument or the wrong kind of member, shows that the name is known.
    static QStringList unknownNameErrors(const QString& statement)
    {
        const ScriptCase script("--= sprite 1 1 1 dot 5 5\non startMovie\n" + statement + "\nend");
        return script.run().filter(QRegularExpression(
            "no (property|handler) named|never given a value|ls:\\d+:\\d+: error: Expected (?!.*but got)"));
    }

private slots:
    void noNameIsUnknown_data()
    {
        QTest::addColumn<QStringList>("statements");
        QTest::addColumn<QString>("nonsense");
        QFile file(FOOTLIGHT_SOURCE_DIR "/tests/model/lingo/dictionary.txt");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString listed = QString::fromUtf8(file.readAll()).remove(QRegularExpression("#.*"));
        for (const QString& group : listed.split("\n> ").mid(1)) {
            const QString pattern = group.section('\n', 0, 0);
            QStringList statements;
            for (const QString& name : group.section('\n', 1).simplified().split(' '))
                statements << QString(pattern).replace("NAME", name);
            QTest::newRow(qPrintable(pattern)) << statements << QString(pattern).replace("NAME", "frobnicate");
        }
    }

    void noNameIsUnknown()
    {
        QFETCH(QStringList, statements);
        QFETCH(QString, nonsense);
        QVERIFY(!unknownNameErrors(nonsense).isEmpty());
        QStringList errors;
        for (const QString& statement : statements)
            errors << unknownNameErrors(statement);
        QVERIFY2(errors.isEmpty(), qPrintable(errors.join('\n')));
    }
};

FOOTLIGHT_TEST(DictionaryTest)

} // namespace footlight::tests

#include "DictionaryTest.moc"
