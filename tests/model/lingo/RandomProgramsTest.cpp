#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

/// Seeded programs whose results are worked out a second, plainer way.
class RandomProgramsTest : public QObject {
    Q_OBJECT

    struct Term {
        QString text;
        qint32 value;
    };

    QRandomGenerator m_random;

    /// Variables a, b and c hold 7, -3 and the largest integer.
    Term term(int depth)
    {
        if (depth == 0) {
            const qint32 constant = m_random.bounded(-5, 6);
            const Term leaves[] = {{"a", 7}, {"b", -3}, {"c", 2147483647}, {QString::number(constant), constant}};
            return leaves[m_random.bounded(4)];
        }
        const Term left = term(m_random.bounded(depth));
        const Term right = term(m_random.bounded(depth));
        const qint64 l = left.value;
        const qint64 r = right.value;
        const std::pair<const char*, qint64> results[] = {
            {"+", l + r},
            {"-", l - r},
            {"*", l * r},
            {"=", l == r},
            {"<>", l != r},
            {"<", l < r},
            {"<=", l <= r},
            {">", l > r},
            {">=", l >= r},
            {"and", l && r},
            {"or", l || r},
            {"/", r != 0 ? l / r : 0},
            {"mod", r != 0 ? l % r : 0},
        };
        const auto& [spelling, result] = results[m_random.bounded(r != 0 ? 13 : 11)];
        const QString text = '(' + left.text + ' ' + spelling + ' ' + right.text + ')';
        return m_random.bounded(8) == 0 ? Term{"(not " + text + ')', static_cast<qint32>(result) == 0}
                                        : Term{text, static_cast<qint32>(result)};
    }

    static void check(const QString& body, const QStringList& expected)
    {
        QCOMPARE(ScriptCase("global b\nproperty c\non startMovie\n" + body + "end").run(), expected);
    }

private slots:
    void init() { m_random.seed(1999); }

    void expressionsAgreeAsValuesAndAsConditions()
    {
        QString body = "a = 7\nb = -3\nc = the maxInteger\n";
        QStringList expected;
        for (int count = 0; count < 1500; ++count) {
            const Term each = term(5);
            body += QString("if %1 then t = 1\nelse t = 0\na = %1\nput [a, t]\na = 7\n").arg(each.text);
            expected << QString("[%1, %2]").arg(each.value).arg(each.value != 0 ? 1 : 0);
        }
        check(body, expected);
    }

    void chunksAgreeInAnyOrderOfReading()
    {
        QString text;
        for (int count = 0; count < 300; ++count)
            text += QStringLiteral("aé ,").at(m_random.bounded(4));
        const std::pair<QString, QStringList> units[] = {{"word", text.split(' ', Qt::SkipEmptyParts)},
                                                         {"item", text.split(',')},
                                                         {"char", text.split("", Qt::SkipEmptyParts)}};
        QString body = "s = \"" + text + "\"\n";
        QStringList expected;
        for (int count = 0; count < 1500; ++count) {
            const auto& [unit, chunks] = units[m_random.bounded(3)];
            const int index = m_random.bounded(1, static_cast<int>(chunks.size()) + 3);
            body += QString("put [%1 %2 of s, s.%1.count]\n").arg(unit).arg(index);
            expected << QString("[\"%1\", %2]").arg(chunks.value(index - 1)).arg(chunks.size());
        }
        check(body, expected);
    }

    void propertyListsAgreeWithAPlainSearch()
    {
        QString body = "p = [:]\n";
        QStringList expected;
        QStringList keys;
        QList<int> values;
        for (int step = 0; step < 4000; ++step) {
            const QString forms[] = {"#k%1", "\"s%1\"", "%1", "point(%1, 0)"};
            const QString key = forms[m_random.bounded(step < 1000 ? 1 : 4)].arg(m_random.bounded(40));
            const qsizetype found = keys.indexOf(key);
            const int action = m_random.bounded(20);
            if (action == 0 || (action < 4 && found < 0)) {
                body += QString("p.%1(%2, %3)\n").arg(action == 0 ? "addProp" : "setaProp", key).arg(step);
                keys << key;
                values << step;
            } else if (action < 4) {
                body += QString("p.setProp(%1, %2)\n").arg(key).arg(step);
                values[found] = step;
            } else if (action == 4 && found >= 0) {
                body += "p.deleteProp(" + key + ")\n";
                keys.removeAt(found);
                values.removeAt(found);
            } else {
                body += "put p.getaProp(" + key + ")\n";
                expected << (found < 0 ? "<Void>" : QString::number(values[found]));
            }
        }
        check(body, expected);
    }
};

FOOTLIGHT_TEST(RandomProgramsTest)

} // namespace footlight::tests

#include "RandomProgramsTest.moc"
