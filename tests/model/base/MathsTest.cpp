#include "model/base/Maths.h"

#include "model/base/Decimals.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <limits>
#include <numbers>

using namespace footlight;

class MathsTest : public QObject {
    Q_OBJECT

    static bool isNear(double ours, double theirs)
    {
        const double lastPlace = std::abs(std::nextafter(theirs, 0.0) - theirs);
        return ours == theirs || std::abs(ours - theirs) <= 4 * lastPlace || (std::isnan(ours) && std::isnan(theirs));
    }

private slots:
    void functionsAreWithinTheLastPlacesOfTheSystems()
    {
        QRandomGenerator random(1);
        const auto number = [&](int doublings) {
            return std::ldexp(random.generateDouble() * 2 - 1, random.bounded(-doublings, doublings));
        };
        for (int round = 0; round < 20000; ++round) {
            const double x = number(20);
            const double y = number(5);
            const QByteArray both = QByteArray::number(x, 'g', 17) + ' ' + QByteArray::number(y, 'g', 17);
            QVERIFY2(isNear(maths::sin(x), std::sin(x)), both);
            QVERIFY2(isNear(maths::cos(x), std::cos(x)), both);
            QVERIFY2(isNear(maths::tan(x), std::tan(x)), both);
            QVERIFY2(isNear(maths::atan2(x, y), std::atan2(x, y)), both);
            QVERIFY2(isNear(maths::exp(x), std::exp(x)), both);
            QVERIFY2(isNear(maths::log(x), std::log(x)), both);
            QVERIFY2(isNear(maths::pow(x, y), std::pow(x, y)), both);
            QVERIFY2(isNear(maths::pow(x, std::round(y)), std::pow(x, std::round(y))), both);
        }
    }

    void wholeAnswersAreExact()
    {
        QVERIFY(maths::pow(10, 3) == 1000 && maths::pow(-2, 31) == -2147483648.0 && maths::pow(81, 0.5) == 9);
        QVERIFY(maths::sin(std::numbers::pi / 2) == 1 && maths::cos(0) == 1 && maths::exp(0) == 1);
        QVERIFY(maths::log(1) == 0 && maths::atan2(1, 1) == std::numbers::pi / 4);
        constexpr double infinity = std::numeric_limits<double>::infinity();
        QVERIFY(maths::exp(infinity) == infinity && maths::log(0) == -infinity && std::isnan(maths::sin(infinity)));
    }

    void aDecimalIsAllOfItsText()
    {
        QCOMPARE(parseDecimal("-1.5e3"), std::optional(-1500.0));
        for (const char* text : {"", "1e", "1.5x", "inf", "nan", "1e999", "+1", "0x10"})
            QVERIFY2(!parseDecimal(text), text);
    }
};

FOOTLIGHT_TEST(MathsTest)
#include "MathsTest.moc"
