#include "model/media/InstalledFonts.h"
#include "model/media/MediaCache.h"
#include "model/movie/TextRuns.h"
#include "model/text/TextLayout.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ImportTextTest : public QObject {
    Q_OBJECT

    media::InstalledFonts m_fonts;
    text::Typesetter m_typesetter{m_fonts};
    QString m_report;

    /// The first of them.
    movie::Member imported(const std::vector<StoredMember>& members, int version = 7)
    {
        DirectorFile file(version);
        int number = 0;
        for (const StoredMember& member : members)
            file.members()[++number] = member;
        const director::Imported result = file.import({});
        m_report = reportOf(result);
        return *result.movie.memberAt({1, 1});
    }

    static std::string section(int key, const std::string& body)
    {
        return QString::asprintf("%04X%08X%08X", key, static_cast<int>(body.size() + 1), 0).toStdString() + body + '\3';
    }

    /// So many values, of which those that are not given are zero.
    static std::string values(int count, const std::map<int, int>& given = {})
    {
        std::string body;
        for (int index = 0; index < count; ++index)
            body += QString::asprintf("\2%X", given.contains(index) ? given.at(index) : 0).toStdString();
        return body;
    }

    static std::string stringValue(const std::string& bytes)
    {
        return '\0' + QString::asprintf("%X,", static_cast<int>(bytes.size())).toStdString() + bytes;
    }

    static std::string fontSection(const std::string& name)
    {
        return section(8, stringValue(static_cast<char>(name.size()) + name) + values(18));
    }

    static StoredMember xtra(const std::string& kind, const std::string& own, const std::string& media)
    {
        return {.type = 15,
                .data = Bytes().u32(0, 4).put(4, kind).u32(8, std::ssize(own)) + own,
                .media = {{"XMED", media}}};
    }

    /// At 20 pixels, in lines of 24.
    static StoredMember plainText(const std::string& words, const std::string& font, Size size)
    {
        return xtra("text", Bytes().u32(36, size.height).u32(40, size.width),
                    section(2, stringValue(words)) + section(6, values(78, {{4, 19}, {5, 5}, {19, 20 << 16}}))
                        + fontSection(font));
    }

    /// Its "a" is one em wide, and its "b" half of one.
    static StoredMember embeddedFont()
    {
        const std::string font
            = Bytes().u16(2, 100).u16(4, 100).u8(14, 4).u16(25, 2) + bytesOf({0x0d, 'a', 0, 100, 0, 0x08, 50, 0});
        return xtra("font", std::string(16, 0) + std::string("Blocky *\0Blocky\0", 16),
                    Bytes().put(0, "PFR1").u16(25, std::ssize(font)).u16(28, 30) + font);
    }

private slots:
    void aScrollingFieldIsAsHighAsItsBoxAndNotItsText()
    {
        StoredMember field = storedField("Long");
        field.data = Bytes(field.data).u8(0, 1).u8(1, 2).u8(3, 1).rect(14, {0, 0, 200, 800}).u16(22, 90);
        const movie::Text text = *imported({field}).as<movie::Text>();
        QCOMPARE(text.size.height, 96);
        QCOMPARE(text.overflow, movie::Overflow::Scroll);
    }

    void paragraphsKeepTheirAlignmentSpacingTabsAndLinks()
    {
        const std::string xmed
            = section(0, values(33, {{30, 0x3300}, {32, 0x9900}})) + section(2, stringValue("Title\ra\tlink here"))
              + section(5, values(6, {{2, 6}, {3, 1}, {4, 19}}))
              + section(6, values(78, {{4, 12}, {5, 3}, {25, 2 << 16}}))
              + section(7, values(54, {{0, 1}, {8, 30}}) + values(58, {{0, 3}, {29, 1}, {30, 3}, {31, 90}}))
              + fontSection("Open Sans")
              + section(0x128, values(11, {{0, 8}, {1, 12}}) + stringValue("end") + values(11));
        const movie::Text text
            = *imported({xtra("text", Bytes().u32(4, 1).u32(36, 50).u32(40, 200), xmed)}).as<movie::Text>();
        QCOMPARE(m_report, "");
        QCOMPARE(movie::paragraphStyleAt(text, 0), (movie::ParagraphStyle{movie::Alignment::Center, 30}));
        QCOMPARE(movie::paragraphStyleAt(text, 6), (movie::ParagraphStyle{movie::Alignment::Justified, 15}));
        QCOMPARE(text.tabs, (std::vector<movie::TabStop>{{90, movie::Alignment::Right}}));
        QCOMPARE(movie::linksIn(text), (std::vector<movie::Letters>{{8, 12}}));
        QCOMPARE(movie::styleAt(text, 8).link, "end");
        QCOMPARE(text.background, (Color{0x33, 0, 0x99}));
        QCOMPARE(std::tuple(movie::scrolls(text), text.size.width, text.charSpacing), std::tuple(true, 212, 2));
    }

    void spacedLinesHaveTheirRoomAbove()
    {
        const std::string xmed = section(2, stringValue("a\rb")) + section(6, values(78, {{4, 13}, {5, 4}}))
                                 + section(7, values(54, {{8, 30}})) + fontSection("Open Sans");
        const movie::Text text = *imported({xtra("text", Bytes().u32(36, 60).u32(40, 200), xmed)}).as<movie::Text>();
        const text::TextLayout layout(text, m_typesetter);
        QCOMPARE(std::tuple(layout.caretRect(0).top, layout.caretRect(2).top, layout.size().height),
                 std::tuple(13, 43, 60));
    }

    void director5TextHasItsStyles()
    {
        const std::string styled = section(2, stringValue("Old")) + section(5, values(4, {{1, 1}, {2, 5}}))
                                   + section(6, values(76, {{10, 0xffff}, {19, 18 << 16}}))
                                   + section(7, values(72, {{36, 1}})) + fontSection("Times");
        const movie::Text text
            = *imported({{.type = 12, .data = Bytes().rect(0, {0, 0, 90, 30}), .media = {{"RTE0", styled}}}}, 5)
                   .as<movie::Text>();
        QCOMPARE(std::tuple(text.text, text.font, text.fontSize, text.color, text.alignment),
                 std::tuple("Old", "Times", 18, Color{255, 0, 0}, movie::Alignment::Center));
    }

    void director5TextWithoutItsStylesIsItsPicture()
    {
        const std::string drawn = bytesOf({0, 3, 0, 2, 0, 4, 15, 2, 0, 0, 0x1f, 255, 0, 0, 0, 1, 5, 0, 0});
        const movie::Member member
            = imported({{.type = 12, .data = Bytes().rect(0, {0, 0, 3, 2}), .media = {{"RTE2", drawn}}}}, 5);
        media::MediaCache media;
        const auto pixels = media.pixels(member);
        QVERIFY(pixels);
        QCOMPARE(std::tuple(pixels->at(1, 0), pixels->at(2, 0) >> 24, pixels->at(1, 1)),
                 std::tuple(0xff000000U, 0U, 0x55ff0000U));
    }

    void anEmbeddedFontKeepsItsWidths()
    {
        const movie::Text text = *imported({plainText("aab", "Blocky *", {200, 24}), embeddedFont()}).as<movie::Text>();
        QVERIFY2(m_report.contains("stand in for those of “Blocky”, with the same widths"), qPrintable(m_report));
        const text::TextLayout layout(text, m_typesetter);
        QCOMPARE(std::pair(layout.caretRect(2).left, layout.caretRect(3).left), std::pair(40, 50));
        const text::TextLayout::PlacedGlyph first = layout.glyphsIn({0, 0, 200, 24}).front();
        QVERIFY(!first.font->face->outline(first.id).nodes().empty());
    }

    void aWellKnownFontIsMatchedByItsWidths()
    {
        if (!m_fonts.installed("Liberation Sans", false, false))
            QSKIP("Liberation Sans is not installed");
        const text::SharedFace face = m_typesetter.fonts().choose({.font = "helvetica"}, {}).face;
        QCOMPARE(qRound(1000.0 * face->advance(face->glyphFor('M')) / face->metrics().unitsPerEm), 833);
    }

    void aTextShrinksOnlyIfThatSavesALineInAMissingFont()
    {
        const auto sizeIn = [&](const std::string& font, const std::string& words) {
            return imported({plainText(words, font, {120, 24})}).as<movie::Text>()->fontSize;
        };
        QCOMPARE(sizeIn("Nowhere", "mmm mmmm"), 17);
        QVERIFY2(m_report.contains("“Open Sans” stands in") && m_report.contains("smaller"), qPrintable(m_report));
        QCOMPARE(sizeIn("Nowhere", "mm mm"), 20);
        QCOMPARE(sizeIn("Nowhere", "m\rm"), 20);
        QCOMPARE(sizeIn("Open Sans", "mmm mmmm"), 20);
    }
};

FOOTLIGHT_TEST(ImportTextTest)

} // namespace footlight::tests

#include "ImportTextTest.moc"
