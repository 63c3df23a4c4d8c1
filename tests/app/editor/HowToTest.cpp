#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/checks/Problems.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/support/RulesHand.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Inspector.h"
#include "views/stage/TextOverlay.h"

#include <QAbstractButton>
#include <QTest>

namespace footlight::tests {

/// Follows the steps of docs/menu.md, docs/music.md and docs/quiz.md.
class HowToTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;
    media::MediaCache m_media;

    void addScenes(std::initializer_list<const char*> names)
    {
        for (Frame frame = 1; const char* name : names) {
            m_editor->document().apply("Marker", movie::addMarker(m_editor->movie(), frame, name));
            frame += 15;
        }
    }

    /// Gives the behavior's dialog, if it has one.
    QDialog* drop(const QString& item, Point point)
    {
        m_editor->drop(libraryItems({item}), m_editor->onStage(point));
        return m_editor->dialog("parametersDialog");
    }

    static void tick(const QWidget* form, const char* row)
    {
        partOf<QAbstractButton>(partOf(form, row), "value")->click();
    }

    void type(const char* words)
    {
        auto* box = m_editor->findChild<views::TextOverlay*>();
        QVERIFY(box);
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, words);
        QTest::keyClick(box, Qt::Key_Escape);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void addButton(const char* caption, Point point)
    {
        drop("Pictures/Button.svg", point);
        const Spot spot = m_editor->onStage(point);
        QTest::mouseDClick(spot.viewport, Qt::LeftButton, {}, spot.position);
        type(caption);
    }

    void addJump(const char* marker, Point point)
    {
        QDialog* dialog = drop("Buttons/Jump to Marker Button.ls", point);
        QVERIFY(dialog);
        RulesHand::choose(partOf(dialog, "pMarker"), marker);
        dialog->accept();
    }

    /// Gives the frame that then holds.
    static Frame click(runtime::Simulation& simulation, Point point)
    {
        simulation.click(point);
        simulation.play(90);
        return simulation.playback().frame();
    }

private slots:
    void init() { m_editor = std::make_unique<TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aMenuLeadsToItsScenesAndBackWhileMusicPlays()
    {
        constexpr Point kelp{140, 120};
        constexpr Point cliffs{140, 220};
        constexpr Point back{140, 320};
        addScenes({"Menu", "Kelp", "Cliffs"});
        drop("Pictures/Seashore.svg", {320, 240});
        drop("Sound/Music.ls", {500, 240})->accept();
        for (const auto& [name, point] : {std::pair{"Kelp", kelp}, {"Cliffs", cliffs}}) {
            addButton(name, point);
            addJump(name, point);
            QVERIFY2(m_editor->movie().memberNamed(name), name);
        }
        for (const Frame frame : {16, 31}) {
            m_editor->document().setFrame(frame);
            addButton("Menu", back);
            addJump("Menu", back);
        }
        QVERIFY(runtime::ProblemFinder(&m_media).find(m_editor->movie()).empty());

        std::vector<float> toured;
        runtime::Simulation tour(m_editor->movie(), m_media, {.onSound = [&](std::span<const float> samples) {
                                     toured.insert(toured.end(), samples.begin(), samples.end());
                                 }});
        QVERIFY(tour.play(45));
        QCOMPARE(click(tour, cliffs), 60);
        QCOMPARE(click(tour, back), 15);
        QCOMPARE(click(tour, kelp), 30);

        // The tune is just what someone hears who stays in the menu.
        std::vector<float> stayed;
        runtime::Simulation stay(m_editor->movie(), m_media, {.onSound = [&](std::span<const float> samples) {
                                     stayed.insert(stayed.end(), samples.begin(), samples.end());
                                 }});
        QVERIFY(stay.play(315));
        QVERIFY(std::ranges::max(std::span(stayed).last(4410)) > 0.01F);
        toured.resize(std::min(toured.size(), stayed.size()));
        QVERIFY(toured.size() > 400'000 && std::equal(toured.begin(), toured.end(), stayed.begin()));
    }

    void aQuizCountsRightAnswers()
    {
        constexpr Point penguin{140, 260};
        constexpr Point camel{320, 260};
        constexpr Point again{320, 320};
        addScenes({"Question", "Spelling", "Result"});
        drop("Pictures/Camel.svg", camel);
        drop("Pictures/Penguin.svg", penguin);
        m_editor->choose("select-all");
        QDialog* answers = drop("Buttons/Quiz Answer.ls", camel);
        tick(answers, "pGoesToMarker");
        answers->accept();
        m_editor->document().select({.spans = {m_editor->movie().score().spanAt(2, 1)->id}});
        QCoreApplication::processEvents();
        tick(m_editor->panels().inspector, "pIsRight");

        m_editor->document().setFrame(16);
        QDialog* dialog = drop("Text/Check Answer.ls", {320, 380});
        RulesHand::type(dialog, "pAnswers", "octopus; an octopus");
        RulesHand::type(dialog, "pPoints", "1");
        tick(dialog, "pGoesToMarker");
        dialog->accept();

        m_editor->document().setFrame(31);
        m_editor->draw(views::Tool::Text, {120, 100}, {500, 140});
        type("You got {score} out of 2");
        drop("Game/Reset Score.ls", again)->accept();
        addJump("Question", again);
        QVERIFY(runtime::ProblemFinder(&m_media).find(m_editor->movie()).empty());

        runtime::Simulation quiz(m_editor->movie(), m_media);
        QVERIFY(quiz.play(45));
        for (const auto& [answer, result] : {std::pair{penguin, "You got 2 out of 2"}, {camel, "You got 1 out of 2"}}) {
            QCOMPARE(click(quiz, answer), 30);
            for (const char32_t key : std::u32string_view(U"Octopus\r")) {
                quiz.send({.kind = runtime::InputEvent::Kind::KeyDown, .key = key});
                quiz.send({.kind = runtime::InputEvent::Kind::KeyUp, .key = key});
            }
            QVERIFY(quiz.play(90));
            QCOMPARE(quiz.picture().items.at(0).member->as<movie::Text>()->text, result);
            QCOMPARE(click(quiz, again), 15);
        }
    }
};

FOOTLIGHT_TEST(HowToTest)

} // namespace footlight::tests

#include "HowToTest.moc"
