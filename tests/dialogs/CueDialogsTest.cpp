#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/CueEdits.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/cast/CastView.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QVariantAnimation>

#include <memory>

using namespace footlight;

class CueDialogsTest : public QObject {
    Q_OBJECT

    void open(const char* command, Frame frame)
    {
        m_editor->document().setFrame(frame);
        m_editor->choose(command);
    }

    QDialog* shown()
    {
        for (const char* name : {"tempoDialog", "transitionDialog", "soundDialog"}) {
            if (QDialog* dialog = m_editor->dialog(name))
                return dialog;
        }
        return nullptr;
    }

    template <typename Control = QAbstractButton>
    Control* control(const char* name)
    {
        return shown()->findChild<Control*>(name);
    }

    void pick(const char* name, const QString& text)
    {
        auto* list = control<QListWidget>(name);
        QListWidgetItem* item = list->findItems(text, Qt::MatchExactly).value(0);
        QVERIFY(item && !item->isHidden());
        list->setCurrentItem(item);
    }

    void type(const char* name, const QString& text)
    {
        control<QAbstractSpinBox>(name)->selectAll();
        QTest::keyClicks(control<QWidget>(name), text);
    }

    void press(QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok)
    {
        shown()->findChild<QDialogButtonBox*>()->button(button)->click();
    }

    void setWipe(Frame frame, const QString& effect)
    {
        open("transition", frame);
        pick("categories", "Wipe");
        pick("effects", effect);
        press();
    }

    const movie::Movie& movie() { return m_editor->movie(); }
    int typeAt(Frame frame) { return movie::transitionAt(movie(), frame)->type; }

    std::unique_ptr<tests::TestEditor> m_editor;

private slots:
    void init() { m_editor = std::make_unique<tests::TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aTransitionIsOneStepAndCancelLeavesNoTrace()
    {
        emit m_editor->panels().score->effectRequested(transitionChannel, 7);
        QVERIFY(!control("removeCue")->isEnabled());
        pick("categories", "Push");
        press(QDialogButtonBox::Cancel);
        QVERIFY(movie() == movie::Movie());

        open("transition", 7);
        pick("categories", "All");
        pick("effects", "Push Up");
        type("duration", "1.25");
        control<QSlider>("chunkSizeSlider")->setValue(8);
        control("changeArea")->click();
        press();
        QVERIFY(*movie::transitionAt(movie(), 7) == (movie::Transition{14, 1250, 8, true}));
        QCOMPARE(movie().score().spanAt(transitionChannel, 7)->length(), 1);
        QVERIFY(movie().memberNamed("Push Up"));
        open("transition", 7);
        press();
        QCOMPARE(m_editor->undoSteps(), 1);

        open("transition", 7);
        control("removeCue")->click();
        QVERIFY(!shown() && movie().score().spans().empty());
        m_editor->document().undo();
        m_editor->document().undo();
        QVERIFY(movie() == movie::Movie());
    }

    void cellsShareAMemberUntilOneChanges()
    {
        for (const Frame frame : {2, 4, 6})
            setWipe(frame, "Wipe Down");
        QCOMPARE(movie().members().size(), 1);
        setWipe(4, "Wipe Left");
        setWipe(4, "Wipe Up");
        QCOMPARE((QList{typeAt(2), typeAt(4), typeAt(6)}), (QList{3, 4, 3}));
        QCOMPARE(movie().members().size(), 2);
        QVERIFY(movie().memberNamed("Wipe Up"));

        const MemberId shared = movie().memberNamed("Wipe Down")->id;
        m_editor->document().apply("Rename", movie::renameMember(movie(), shared, "Mine"));
        emit m_editor->panels().cast->editRequested(shared);
        QVERIFY(!control("removeCue"));
        pick("effects", "Wipe Right");
        press();
        QCOMPARE((QList{typeAt(2), typeAt(4), typeAt(6)}), (QList{1, 4, 1}));
        QCOMPARE(movie().member(shared)->name, "Mine");
        emit m_editor->panels().cast->editRequested(m_editor->addScript("Other", ""));
        QVERIFY(!shown());
    }

    void thePreviewShowsTheMoviesOwnFrames()
    {
        const auto box = movie::addMember(movie(), {.content = movie::Shape{.size = {640, 480}}});
        const auto placed = movie::addSpans(box->movie, {movie::stillSprite({.member = box->id}, {1, 5})});
        m_editor->document().reset(placed->movie);
        const auto halfWay = [&](Frame frame) {
            open("transition", frame);
            pick("categories", "Wipe");
            pick("effects", "Wipe Right");
            auto* clock = shown()->findChild<QVariantAnimation*>();
            clock->setCurrentTime(550);
            const QImage image = control<QWidget>("transitionPreview")->grab().toImage();
            press(QDialogButtonBox::Cancel);
            return QList{image.pixel(40, 120), image.pixel(280, 120)};
        };
        QCOMPARE(halfWay(5), (QList<QRgb>{0xff000000, 0xffffffff}));
        QCOMPARE(halfWay(6), (QList<QRgb>{0xfff5a623, 0xff2f6fde}));
    }

    void tempoAndWaits()
    {
        using Kind = movie::TempoCue::Kind;
        emit m_editor->panels().score->effectRequested(tempoChannel, 3);
        type("rate", "24");
        press();
        QCOMPARE((QList{movie().tempoAt(2), movie().tempoAt(9)}), (QList{30, 24}));

        open("tempo", 9);
        QCOMPARE(control<QDoubleSpinBox>("rate")->value(), 24);
        type("delay", "2.5");
        press();
        QVERIFY(movie().score().spanAt(tempoChannel, 9)->tempo == (movie::TempoCue{Kind::Delay, 24, 2500}));
        for (const auto& [name, kind] : {std::pair("waitForInput", Kind::WaitForInput),
                                         {"waitForSound1", Kind::WaitForSound1},
                                         {"waitForSound2", Kind::WaitForSound2}}) {
            open("tempo", 9);
            control(name)->click();
            press();
            QCOMPARE(movie().score().spanAt(tempoChannel, 9)->tempo.kind, kind);
        }
        QCOMPARE(m_editor->undoSteps(), 5);
    }

    void aLockedChannelSaysSo()
    {
        movie::ScoreSettings settings;
        settings.channels[tempoChannel].locked = true;
        m_editor->document().reset(*movie().withScoreSettings(settings));
        open("tempo", 3);
        press();
        QCOMPARE(control<QLabel>("dialogProblem")->text(), "Frame 3 of the tempo channel is locked.");
        QVERIFY(movie().score().spans().empty());
    }

    void aSoundTakesAFreeChannelAndStopsAtTheNext()
    {
        open("sound", 1);
        press();
        QVERIFY(control<QLabel>("dialogNote")->text().contains("no sounds"));
        press(QDialogButtonBox::Cancel);

        m_editor->document().reset(*storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/resources/examples/monster"));
        const movie::Member chime = *movie().memberNamed("chime");
        const auto samples = m_editor->media().samples(chime);
        for (const Frame frame : {10, 10, 7}) {
            open("sound", frame);
            pick("sounds", "chime");
            press();
        }
        const movie::Span& second = *movie().score().spanAt(sound2Channel, 10);
        QCOMPARE(second.memberAt(10), chime.id);
        QCOMPARE(second.length(), (samples->frameCount() * 30 + samples->rate - 1) / samples->rate);
        QCOMPARE(movie().score().spanAt(sound1Channel, 7)->end, 9);

        open("sound", 11);
        control<QComboBox>("channel")->setCurrentIndex(1);
        type("length", "200");
        press();
        QCOMPARE(movie().score().spanAt(sound2Channel, 10)->end, 209);
    }
};

FOOTLIGHT_TEST(CueDialogsTest)
#include "CueDialogsTest.moc"
