#include "model/builder/RuleEdits.h"
#include "model/builder/VariableEdits.h"
#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/RuleScene.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class VariablesTest : public QObject {
    Q_OBJECT

    using Variable = movie::Variable;

    /// Its sign says these words.
    static RuleScene sceneWith(const std::vector<Variable>& variables, const char* sign)
    {
        RuleScene scene;
        for (const Variable& variable : variables)
            scene.movie = *builder::addVariable(scene.movie, variable);
        movie::Member text = *scene.movie.member(scene.text);
        text.as<movie::Text>()->text = sign;
        scene.movie = *scene.movie.withMember(text);
        return scene;
    }

    static QString signIn(runtime::Simulation& simulation)
    {
        return QString::fromStdString(simulation.picture().items.at(2).member->as<movie::Text>()->text);
    }

    media::MediaCache m_media;

private slots:
    void areSavedWithTheMovie()
    {
        const RuleScene scene
            = sceneWith({{"best", Variable::Kind::Number, Variable::Owner::Remembered, {2.5}},
                         {"player name", Variable::Kind::Text, Variable::Owner::Movie, words("Zoë \"Z\"")},
                         {"is hurt", Variable::Kind::YesOrNo, Variable::Owner::EachSprite, {1}}},
                        "");
        const Scratch folder;
        QVERIFY(storage::saveMovie(scene.movie, folder.filePath("a.footlight")));
        QVERIFY(storage::loadMovie(folder.filePath("a.footlight"))->settings() == scene.movie.settings());
    }

    void badNamesAreRefused()
    {
        const RuleScene scene = sceneWith({{"hit points"}}, "");
        for (const char* name : {"", "HitPoints", "score", "a}b", "12345678901234567890123456789012345678901"})
            QVERIFY2(!builder::addVariable(scene.movie, {name}), name);
    }

    void aTextShowsThem()
    {
        RuleScene scene = sceneWith({{"best", Variable::Kind::Number, Variable::Owner::Movie, {1.5}},
                                     {"who", Variable::Kind::Text, Variable::Owner::Movie, words("{best}")},
                                     {"has key", Variable::Kind::YesOrNo}},
                                    "{Best} {who} {has key} {score} {unknown}");
        scene.attachRules({{{stepOf("mouseUp"),
                             {stepOf("addVariable", {words("best"), {0.5}}), stepOf("flipVariable", {words("hasKey")}),
                              stepOf("addScore")}}}});
        runtime::Simulation simulation(scene.movie, m_media);
        simulation.play(1);
        QCOMPARE(signIn(simulation), "1.5 {best} no 0 {unknown}");
        simulation.click({110, 110});
        simulation.play(2);
        QCOMPARE(signIn(simulation), "2 {best} yes 1 {unknown}");
    }

    void eachCopyHasItsOwn()
    {
        RuleScene scene = sceneWith({{"health", Variable::Kind::Number, Variable::Owner::EachSprite, {3}}}, "");
        scene.attachRules({{{stepOf("message"), {stepOf("takeVariable", {{Literal::Symbol{"health"}}})}}}});
        scene.attach(scene.basket, "on enterFrame me\ncopy = cloneSprite(1)\nsendSprite(copy, #myMessage)\n"
                                   "put [sprite(1).variables.health, sprite(copy).variables.health]\n"
                                   "resetVariables()\nput sprite(copy).variables.health\nend\n");
        runtime::Simulation simulation(scene.movie, m_media);
        simulation.play(1);
        QCOMPARE(QString::fromStdString(simulation.output().at(0) + simulation.output().at(1)), "-- [3, 2]-- 3");
    }

    void rulesAndTextsFollowARenaming()
    {
        RuleScene scene = sceneWith({{"coins"}}, "Got {coins}");
        scene.attachRules({{{stepOf("beginSprite"), {stepOf("addVariable", {words("coins"), {4}})}}}});
        QVERIFY(builder::removeVariable(scene.movie, 0).error().message.find("still used") != std::string::npos);

        const movie::Movie renamed = *builder::changeVariable(scene.movie, 0, {"gold bars"});
        QCOMPARE(renamed.member(scene.text)->as<movie::Text>()->text, "Got {gold bars}");
        runtime::Simulation simulation(renamed, m_media);
        simulation.play(1);
        QCOMPARE(signIn(simulation), "Got 4");
    }

    void aWaitEndsWithItsSprite()
    {
        RuleScene scene;
        scene.attachRules(
            {{{stepOf("message"), {stepOf("sleep", {{0.1}}), stepOf("lingo", {words("put spriteNum")})}}}});
        scene.attach(scene.basket, "on beginSprite me\ncopy = cloneSprite(1)\nsendSprite(copy, #myMessage)\n"
                                   "sendSprite(1, #myMessage)\nremoveClone(copy)\nend\n");
        runtime::Simulation simulation(scene.movie, m_media);
        QVERIFY(simulation.play(9));
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- 1"});
    }
};

FOOTLIGHT_TEST(VariablesTest)

} // namespace footlight::tests

#include "VariablesTest.moc"
