#include "model/director/HiddenParameters.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class HiddenParametersTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAParameterWithAPropertysNameIsRenamed()
    {
        QCOMPARE(director::withHiddenParametersRenamed("property size, me\non size me, Size, n\n  put size, n\nend\n"),
                 "property size, me\non size me, unused_Size, n\n  put size, n\nend\n");
        QCOMPARE(director::withHiddenParametersRenamed("on grow size\nend"), "on grow size\nend");
    }
};

FOOTLIGHT_TEST(HiddenParametersTest)

} // namespace footlight::tests

#include "HiddenParametersTest.moc"
