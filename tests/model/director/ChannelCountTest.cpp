#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ChannelCountTest : public QObject {
    Q_OBJECT

    static std::size_t namedChannelsWith(const std::string& line)
    {
        DirectorFile file(8);
        file.members() = {{1, storedScript("", "on startMovie\r" + line + "\rend")}};
        file.score.endFrames();
        return file.import().movie.score().settings().channels.count(150);
    }

private slots:
    void theLastChannelIsNamedOnlyForScriptsThatAsk()
    {
        QCOMPARE(namedChannelsWith("put the lastChannel"), 1U);
        QCOMPARE(namedChannelsWith("put the lastFrame"), 0U);
    }
};

FOOTLIGHT_TEST(ChannelCountTest)

} // namespace footlight::tests

#include "ChannelCountTest.moc"
