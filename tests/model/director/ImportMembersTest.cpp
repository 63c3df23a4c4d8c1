#include "model/director/Charset.h"
#include "model/media/MediaCache.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QTest>

namespace footlight::tests {

class ImportMembersTest : public QObject {
    Q_OBJECT

    using Argb = std::vector<std::uint32_t>;

    media::MediaCache m_media;
    QString m_report;

    movie::Member imported(const StoredMember& member, int version = 7, const QByteArray& encoding = {})
    {
        DirectorFile file(version);
        file.members()
            = {{3, member}, {9, {.type = 4, .media = {{"CLUT", bytesOf({1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6})}}}}};
        const director::Imported result = file.import({encoding});
        m_report = reportOf(result);
        return *result.movie.memberAt({1, 3});
    }

    /// Silent frames of MPEG 1, layer 3, at 44,100 Hz.
    static std::string silentMp3()
    {
        std::string file;
        for (int frame = 0; frame < 8; ++frame)
            file += bytesOf({0xff, 0xfb, 0x90, 0xc0}).u8(416, 0);
        return file;
    }

    static std::string section(int key, const std::string& body)
    {
        return QString::asprintf("%04X%08X%08X", key, static_cast<int>(body.size() + 1), 0).toStdString() + body + '\3';
    }

    /// So many values, of which those that are not given are zero.
    static std::string values(int count, const std::map<int, int>& given)
    {
        std::string body;
        for (int index = 0; index < count; ++index) {
            const bool repeats = index > 0 && !given.contains(index) && !given.contains(index - 1);
            body += repeats ? "\x82"
                            : QString::asprintf("\2%X", given.contains(index) ? given.at(index) : 0).toStdString();
        }
        return body;
    }

    static std::string stringValue(const std::string& bytes)
    {
        return '\0' + QString::asprintf("%X,", static_cast<int>(bytes.size())).toStdString() + bytes;
    }

private slots:
    void bitmapsOfEveryDepth_data()
    {
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("palette");
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<QRgb>("left");
        QTest::addColumn<QRgb>("right");
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        QTest::newRow("1") << 1 << 0 << hex("8000") << 0x000000U << 0xffffffU;
        QTest::newRow("2") << 2 << 0 << hex("6000") << 0xacacacU << 0x555555U;
        QTest::newRow("4, Windows") << 4 << -101 << hex("1600") << 0x00ffffU << 0xff0000U;
        QTest::newRow("8, Macintosh") << 8 << 0 << hex("23ff") << 0xff0000U << 0x000000U;
        QTest::newRow("8, gray and packed") << 8 << -2 << hex("ff10 00") << 0xefefefU << 0xefefefU;
        QTest::newRow("8, a member's") << 8 << 9 << hex("0100") << 0x040506U << 0x010203U;
        QTest::newRow("16") << 16 << 0 << hex("7c00 001f") << 0xff0000U << 0x0000ffU;
        QTest::newRow("16, packed in planes") << 16 << 0 << hex("03 7c00 001f") << 0xff0000U << 0x0000ffU;
        QTest::newRow("32") << 32 << 0 << hex("00010203 00040506") << 0x010203U << 0x040506U;
        QTest::newRow("32, packed in planes") << 32 << 0 << hex("ff00 05 010402050306") << 0x010203U << 0x040506U;
    }

    void bitmapsOfEveryDepth()
    {
        QFETCH(int, depth);
        QFETCH(int, palette);
        QFETCH(QByteArray, stored);
        QFETCH(QRgb, left);
        QFETCH(QRgb, right);
        const movie::Member member = imported(storedBitmap({2, 1}, depth, stored.toStdString(), palette));
        QCOMPARE(m_report, "");
        QCOMPARE(m_media.pixels(member)->argb, (Argb{0xff000000 | left, 0xff000000 | right}));
        QCOMPARE(member.as<movie::Bitmap>()->regPoint, (Point{3, 1}));
    }

    void alphaCountsFromDirector7WhenItIsSwitchedOn()
    {
        StoredMember stored = storedBitmap({2, 1}, 32, bytesOf({0, 9, 9, 9, 255, 1, 2, 3}));
        stored.data = Bytes(stored.data).u8(22, 0x10);
        QCOMPARE(m_media.pixels(imported(stored, 7))->argb, (Argb{0, 0xff010203}));
        QCOMPARE(m_media.pixels(imported(stored, 6))->argb, (Argb{0xff090909, 0xff010203}));

        QImage kept(2, 1, QImage::Format_RGB32);
        kept.fill(Qt::blue);
        QBuffer file;
        QVERIFY(kept.save(&file, "BMP"));
        stored.media = {{"ediM", file.data().toStdString()}, {"ALFA", bytesOf({1, 255, 0})}};
        QCOMPARE(m_media.pixels(imported(stored))->argb, (Argb{0xff0000ff, 0}));
    }

    void aBadMemberKeepsItsPlaceAndTakesNoRoom()
    {
        StoredMember stored = storedBitmap({4000, 16000}, 32, "tiny");
        stored.name = "Vast";
        stored.script = "on mouseUp\rend";
        const movie::Member member = imported(stored);
        QCOMPARE(m_report, "damaged: member 3 “Vast”: the picture is damaged: it has 3 of its 256000000 bytes");
        QVERIFY(member.as<movie::Bitmap>());
        QCOMPARE(member.script->contents(), "on mouseUp\nend");
    }

    void sounds_data()
    {
        QTest::addColumn<QByteArrayList>("chunks");
        QTest::addColumn<int>("rate");
        QTest::addColumn<QList<float>>("opening");
        const auto chunks = [](std::initializer_list<std::string> parts) {
            QByteArrayList list;
            for (const std::string& part : parts)
                list.append(QByteArray::fromStdString(part));
            return list;
        };
        const Bytes wide = bytesOf({0x40, 0, 0xc0, 0});
        const Bytes commands = Bytes().u16(0, 2).u16(4, 1).u16(6, 0x8051).u32(10, 14);
        QTest::newRow("bare samples") << chunks(
            {"snd ", "", "sndH", Bytes().u32(44, 22050).u32(68, 16).u32(76, 2).u32(96, 0), "sndS", wide})
                                      << 22050 << QList{0.5F, -0.5F};
        QTest::newRow("resource") << chunks(
            {"snd ", commands + Bytes().u32(4, 2).u32(8, 0x2b7745d1).put(22, "\xc0\x40")})
                                  << 11127 << QList{0.5F, -0.5F};
        QTest::newRow("extended resource") << chunks(
            {"snd ", commands + Bytes().u32(4, 1).u32(8, 8000 << 16).u8(20, 0xff).u32(22, 2).u16(48, 16).put(64, wide)})
                                           << 8000 << QList{0.5F, -0.5F};
        QTest::newRow("MP3") << chunks({"sndH", "", "sndS", "", "ediM", silentMp3()}) << 44100 << QList{0.0F};
        QTest::newRow("Shockwave Audio") << chunks({"ediM", Bytes().u32(0, 320).u8(323, 0) + silentMp3()}) << 44100
                                         << QList{0.0F};
    }

    void sounds()
    {
        QFETCH(QByteArrayList, chunks);
        QFETCH(int, rate);
        QFETCH(QList<float>, opening);
        StoredMember stored{.type = 6, .flags = 0x10};
        for (qsizetype index = 0; index < chunks.size(); index += 2)
            stored.media[chunks[index].toStdString()] = chunks[index + 1].toStdString();
        const movie::Member member = imported(stored);
        QCOMPARE(m_report, "");
        QVERIFY(!member.as<movie::Sound>()->loop);
        const auto samples = m_media.samples(member);
        QCOMPARE(samples->rate, rate);
        const std::vector<float> heard = samples->frames(0, opening.size());
        QCOMPARE(QList<float>(heard.begin(), heard.end()).mid(0, opening.size()), opening);
    }

    void eachRunOfAFieldHasItsFontsEncodingAndItsStyle()
    {
        const movie::Text text = *imported(storedField("caf\x8e\rcaf\xe9", {{0, 1}, {5, 2}})).as<movie::Text>();
        QCOMPARE(text.text, "café\ncafé");
        QCOMPARE(std::tuple(text.font, text.fontSize, text.alignment, text.editable, text.size),
                 std::tuple("Geneva", 14, movie::Alignment::Center, true, Size{106, 36}));
        QCOMPARE(text.runs, (std::vector<movie::TextRun>{{5, "Arial", 14, true, false, false, {255, 0, 0}}}));
        QCOMPARE(imported(storedField("café"), 11).as<movie::Text>()->text, "café");
    }

    void theEncodingCanBeOverridden()
    {
        QCOMPARE(imported(storedField("caf\xe9"), 7, "windows-1252").as<movie::Text>()->text, "café");
        if (!director::isKnownEncoding("Shift_JIS"))
            QSKIP("This Qt has no ICU");
        const movie::Member member = imported(storedScript("\x94\x4c", "put \xc2\r\"\x94\x4c\""), 7, "Shift_JIS");
        QCOMPARE(member.name, "猫");
        QCOMPARE(member.script->contents(), "put \\\n\"猫\"");
    }

    void styledText()
    {
        const std::string xmed = section(0xffff, "\1"
                                                 "77AA")
                                 + section(2, stringValue("Gr\xfc\xdf ")) + section(2, stringValue("dich"))
                                 + section(4, values(6, {{2, 5}, {3, 1}, {4, 11}})) + section(5, values(4, {{2, 11}}))
                                 + section(6, "\2"
                                              "2" + values(77, {{18, 20 << 16}})
                                                  + values(77, {{11, 0xff00}, {18, 30 << 16}, {40, 1}}))
                                 + section(7, values(54, {{0, 2}}))
                                 + section(8, stringValue("\5Times") + values(18, {{5, 1252}})) + "0009 malformed";
        const Bytes own = Bytes().u32(36, 50).u32(40, 200);
        const movie::Member member = imported({.type = 15,
                                               .data = Bytes().u32(0, 4).put(4, "text").u32(8, std::ssize(own)) + own,
                                               .media = {{"XMED", xmed}}});
        QVERIFY2(!m_report.contains("damaged"), qPrintable(m_report));
        const movie::Text& text = *member.as<movie::Text>();
        QCOMPARE(text.text, "Grüß dich");
        QCOMPARE(std::tuple(text.font, text.fontSize, text.alignment, text.size),
                 std::tuple("Times", 20, movie::Alignment::Right, Size{200, 50}));
        QCOMPARE(text.runs, (std::vector<movie::TextRun>{{5, "Times", 30, false, true, false, {0, 0, 255}}}));
    }

    void transitions()
    {
        QCOMPARE(*imported({.type = 14, .data = bytesOf({0, 2, 3, 2, 3, 0xe8})}).as<movie::Transition>(),
                 (movie::Transition{.type = 3, .duration = 1000, .chunkSize = 2, .changeArea = true}));
        QVERIFY(imported({.type = 14, .data = bytesOf({0, 2, 0, 1, 3, 0xe8})}).as<movie::Transition>());
        QVERIFY(m_report.contains("a dissolve stands in"));
    }

    void whatCannotBeUsedIsANamedPlaceholder()
    {
        const movie::Member flash = imported({.type = 15, .data = Bytes().u32(0, 5).put(4, "flash"), .name = "Intro"});
        QCOMPARE(flash.as<movie::Other>()->typeName, "flash");
        QCOMPARE(m_report,
                 "not imported: member 3 “Intro”: Footlight has no “flash” members, so a placeholder keeps its slot");
        QCOMPARE(imported({.type = 15, .data = Bytes().u32(0, 5).put(4, "Sound")}).as<movie::Other>()->typeName,
                 "xtra");
    }

    void scriptsOfEveryKind()
    {
        QVERIFY(imported(storedScript("", "", 3)).isScript(movie::ScriptType::Movie));
        QVERIFY(imported(storedScript("", "", 7)).isScript(movie::ScriptType::Parent));
        QCOMPARE(imported(storedScript("", std::string("put \xc2\r1\0", 8))).script->contents(), "put ¬\n1");
        StoredMember script = storedScript("", "function f() {\r}");
        script.flags = 0x200;
        QVERIFY(imported(script, 10).script->contents().ends_with("-- function f() {\n-- }\n"));
        QCOMPARE(m_report, "script: member 3, line 1: it is in JavaScript syntax, and has been made a comment");
    }

    void onlyTheHandlersThatDoNotCompileBecomeComments()
    {
        QCOMPARE(imported(storedScript("", "on a\r  put (\rend\ron b\rend\rfactory f\rmethod mNew\ron c\rend"))
                     .script->contents(),
                 "-- on a\n--   put (\n-- end\non b\nend\nfactory f\nmethod mNew\non c\nend");
    }

    void theReportNamesWhatScriptsLack()
    {
        imported(storedScript(
            "", "property playing\ron open me\r  me.playing = 1\r  newModel \"x\"\r  baMsgBox 1\r"
                "  x = new(xtra \"BudAPI\")\r  y = new(xtra \"FileIO\")\r  open me\rend\ron broken\r  if\rend"));
        const QStringList lines = m_report.split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith("script: member 3, line 11: what does not compile has been made a comment: "));
        QCOMPARE(lines[2], "script: member 3, line 4: not supported (3D): newModel");
        QCOMPARE(lines[1], "script: member 3, line 5: not defined by Footlight or by any script: baMsgBox");
        QCOMPARE(lines[3], "script: member 3, line 6: not supported (Xtras): BudAPI");
    }
};

FOOTLIGHT_TEST(ImportMembersTest)

} // namespace footlight::tests

#include "ImportMembersTest.moc"
