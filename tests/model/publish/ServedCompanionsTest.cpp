#include "model/publish/Companions.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ServedCompanionsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFilesThatScriptsNameArePublished()
    {
        const Scratch folder;
        folder.put("Level.txt", "walls");
        folder.put("notes.txt", "private");
        const ScriptCase script("on startMovie\n getNetText(\"data/level.txt?r=\" & random(9))\n put \"notes\"\nend");
        const publish::Companions found = publish::companionsOf(script.movie(), "game", folder.put("game.dcr", ""), {});
        QCOMPARE(found.movies.size(), 1U);
        QCOMPARE(found.movies.at("Level.txt").memberAt({1, 1})->as<movie::Text>()->text, "walls");
    }
};

FOOTLIGHT_TEST(ServedCompanionsTest)

} // namespace footlight::tests

#include "ServedCompanionsTest.moc"
