#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Tape.h"
#include "tests/support/Suite.h"
#include "views/player/InputReading.h"
#include "views/player/Player.h"
#include "views/player/PlayerView.h"

#include <QInputMethodEvent>
#include <QLabel>
#include <QTest>

namespace footlight::tests {

namespace {

/// `scanCode` is the key's number in Linux's input events, which is that of a PC keyboard.
QKeyEvent physicalKey(QEvent::Type type, int scanCode, int key, const QString& text)
{
    const quint32 offset = QSysInfo::kernelType() == "winnt" ? 0 : 8;
    return {type, key, {}, scanCode + offset, 0, 0, text};
}

/// A movie playing in a view, with a movie script and perhaps an editable field named "answer".
struct TypingDesk {
    TypingDesk(const std::string& script, bool hasField)
    {
        movie::Movie movie = movie::addMember({}, {.content = movie::Script{movie::ScriptType::Movie},
                                                   .script = movie::File::of("scripts/a.ls", script)})
                                 ->movie;
        const movie::AddedMember field = *movie::addMember(
            movie, {.name = "answer", .content = movie::Text{.kind = movie::TextKind::Field, .editable = hasField}});
        movie
            = movie::addSpans(field.movie, {movie::stillSprite({.member = field.id, .loc = {40, 50}}, {1, 1})})->movie;
        QObject::connect(&player, &player::Player::printed, &view, [this](const QString& line) { lines << line; });
        player.start(movie);
        view.resize(640, 480);
        view.show();
    }

    void send(QEvent&& event) { QCoreApplication::sendEvent(&view, &event); }

    void compose(const QString& unfinished, const QString& finished)
    {
        QInputMethodEvent event(unfinished, {});
        event.setCommitString(finished);
        send(std::move(event));
    }

    QString typed() const
    {
        return QString::fromStdString(player.picture().items.at(0).member->as<movie::Text>()->text);
    }

    media::MediaCache media;
    player::Player player{media};
    player::PlayerView view{player, media};
    QStringList lines;
};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyHasANameAndThePlaceOfItsCode_data()
    {
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("code");
        QTest::newRow("US D") << 32 << int(Qt::Key_D) << "d" << "d" << 2;
        QTest::newRow("Russian D") << 32 << 0x412 << "в" << "d" << 2;
        QTest::newRow("Russian semicolon") << 39 << 0x416 << "Ж" << ";" << 41;
        QTest::newRow("Greek W") << 17 << 0x3a3 << "ς" << "w" << 13;
        QTest::newRow("Greek Q") << 16 << int(Qt::Key_Semicolon) << ";" << "q" << 12;
        QTest::newRow("Hebrew W") << 17 << int(Qt::Key_Apostrophe) << "'" << "w" << 13;
        QTest::newRow("French A") << 16 << int(Qt::Key_A) << "a" << "a" << 12;
        QTest::newRow("German umlaut") << 39 << int(Qt::Key_Odiaeresis) << "ö" << "ö" << 41;
        QTest::newRow("dead key") << 13 << int(Qt::Key_Dead_Acute) << "" << "=" << 24;
        QTest::newRow("top row 4") << 5 << int(Qt::Key_4) << "4" << "4" << 21;
        QTest::newRow("keypad 4") << 75 << int(Qt::Key_4) << "4" << "4" << 86;
        QTest::newRow("keypad left") << 75 << int(Qt::Key_Left) << "" << "left" << 86;
        QTest::newRow("keypad plus") << 78 << int(Qt::Key_Plus) << "+" << "+" << 69;
        QTest::newRow("keypad Enter") << 96 << int(Qt::Key_Enter) << "\r" << "enter" << 76;
        QTest::newRow("left") << 105 << int(Qt::Key_Left) << "" << "left" << 123;
        QTest::newRow("F1") << 59 << int(Qt::Key_F1) << "" << "f1" << 122;
        QTest::newRow("F12") << 88 << int(Qt::Key_F12) << "" << "f12" << 111;
        QTest::newRow("Caps Lock as Escape") << 58 << int(Qt::Key_Escape) << "\x1b" << "escape" << 53;
    }

    void aKeyHasANameAndThePlaceOfItsCode()
    {
        QFETCH(const int, scanCode);
        QFETCH(const int, key);
        QFETCH(const QString, text);
        const std::optional<runtime::Key> read = player::readKey(physicalKey(QEvent::KeyPress, scanCode, key, text));
        QVERIFY(read);
        QTEST(QString::fromStdString(runtime::nameOfKey(*read)), "name");
        QTEST(read->code, "code");

        runtime::Tape tape{.frames = 1};
        tape.cues.push_back({.event = runtime::InputEvent{.kind = runtime::InputEvent::Kind::KeyDown,
                                                          .key = read->character,
                                                          .keyCode = read->code}});
        const Result<runtime::Tape> again = runtime::parseRecording(runtime::recordingText(tape, {}), "tape");
        QVERIFY2(again, again.error().message.c_str());
        QVERIFY(runtime::keyOf(*again->cues.back().event) == *read);
    }

    void scriptsSeeTheCharacterAndThePlace()
    {
        TypingDesk desk("on keyDown\n put [the key, the keyName, the keyCode, keyPressed(\"d\"), keyPressed(\"в\"), "
                        "keyPressed(2), keyPressed(\"a\"), keyPressed(\"f1\"), keyPressed(\"f2\")]\nend\n",
                        false);
        desk.send(physicalKey(QEvent::KeyPress, 32, 0x412, "в"));
        QTRY_COMPARE(desk.lines.value(0), R"(-- ["в", "d", 2, 1, 1, 1, 0, 0, 0])");
        desk.send(physicalKey(QEvent::KeyRelease, 32, 0x412, "В"));
        desk.send(physicalKey(QEvent::KeyPress, 59, Qt::Key_F1, ""));
        QTRY_VERIFY(desk.lines.value(1).endsWith(R"("f1", 122, 0, 0, 0, 0, 1, 0])"));
        QVERIFY(!desk.view.testAttribute(Qt::WA_InputMethodEnabled));
    }

    void anInputMethodTypesInAField()
    {
        TypingDesk desk("on keyDown\n put the key\nend\n", true);
        QTRY_VERIFY(desk.view.testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodQueryEvent question(Qt::ImCursorRectangle);
        QCoreApplication::sendEvent(&desk.view, &question);
        QVERIFY(QRect(40, 50, 10, 50).contains(question.value(Qt::ImCursorRectangle).toRect()));

        const auto* composing = desk.view.findChild<QLabel*>("composing");
        desk.compose("にほ", "");
        QVERIFY(composing->isVisible());
        QCOMPARE(composing->text(), "にほ");
        desk.compose("", "日本😀");
        QVERIFY(!composing->isVisible());
        desk.send(physicalKey(QEvent::KeyPress, 48, 0x644, "لا"));
        QTRY_COMPARE(desk.typed(), "日本😀لا");
        QCOMPARE(desk.lines.value(1), "-- \"本\"");

        desk.player.stop();
        QVERIFY(!desk.view.testAttribute(Qt::WA_InputMethodEnabled));
    }

    void keysPassOverAndDeleteWholeEmojiAndFollowHebrew()
    {
        TypingDesk desk("", true);
        QTRY_VERIFY(desk.view.testAttribute(Qt::WA_InputMethodEnabled));
        desk.compose("", "אב👍🏽🇫🇷");
        QTest::keyClick(&desk.view, Qt::Key_Right);
        QTest::keyClick(&desk.view, Qt::Key_Backspace);
        QTRY_COMPARE(desk.typed(), "אב🇫🇷");
        QTest::keyClick(&desk.view, Qt::Key_Home);
        QTest::keyClick(&desk.view, Qt::Key_Left);
        QTest::keyClick(&desk.view, Qt::Key_Delete);
        QTRY_COMPARE(desk.typed(), "א🇫🇷");
    }

    void checksOfAnotherStateHashArePassedOver()
    {
        const auto checksIn = [](int version) {
            const std::string text = "recording 1\nchecks " + std::to_string(version) + "\n1 check 5\n";
            return runtime::parseRecording(text, "tape")->hashes.size();
        };
        QCOMPARE(checksIn(runtime::stateHashVersion), 1U);
        QCOMPARE(checksIn(runtime::stateHashVersion - 1), 0U);
    }
};

FOOTLIGHT_TEST(KeyboardTest)

} // namespace footlight::tests

#include "KeyboardTest.moc"
