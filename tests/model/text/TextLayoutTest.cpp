#include "model/text/TextLayout.h"
#include "model/base/Unicode.h"
#include "model/media/InstalledFonts.h"
#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QFontDatabase>
#include <QRandomGenerator>
#include <QTest>
#include <QTextLayout>

using namespace footlight;

class TextLayoutTest : public QObject {
    Q_OBJECT

    text::TextLayout layoutOf(const movie::Text& text) { return {text, m_typesetter}; }
    int caretX(const movie::Text& text, int index) { return layoutOf(text).caretRect(index).left; }

    /// The lines, joined by bars.
    QString linesOf(const movie::Text& text)
    {
        QString lines;
        int index = 0;
        for (const char32_t character : QString::fromStdString(text.text).toStdU32String()) {
            if (index > 0 && layoutOf(text).caretRect(index).top != layoutOf(text).caretRect(index - 1).top)
                lines += u'|';
            lines += QString::fromUcs4(&character, 1);
            ++index;
        }
        return lines;
    }

    /// The same from QTextLayout, with its height. It set the text of the movies that are in format version 1.
    static std::pair<QString, int> linesFromQt(const movie::Text& text)
    {
        QFont font(text.font.empty() ? "Open Sans" : text.font.c_str());
        font.setPixelSize(text.fontSize);
        font.setBold(text.bold);
        font.setItalic(text.italic);
        if (text.charSpacing != 0)
            font.setLetterSpacing(QFont::AbsoluteSpacing, text.charSpacing);
        font.setHintingPreference(QFont::PreferNoHinting);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        const QString words = QString::fromStdString(text.text);
        QTextLayout layout(QString(words).replace(u'\n', QChar::LineSeparator), font);
        layout.setTextOption(option);
        layout.beginLayout();
        QStringList lines;
        int height = 0;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(text.size.width);
            lines << words.mid(line.textStart(), line.textLength());
            height += qCeil(line.height());
        }
        lines.removeAll(QString());
        return {lines.join(u'|'), height};
    }

    media::InstalledFonts m_fonts;
    text::Typesetter m_typesetter{m_fonts};

private slots:
    void linesBreakWhereReleasedMoviesHadThem()
    {
        if (!QByteArray(qVersion()).startsWith("6.4."))
            QSKIP("Released movies were set by Qt 6.4, and later versions break some lines elsewhere.");
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        const QStringList words
            = QString("the of a monster tongue flies WAVE To. office staff jiffy well-known 3.14 1,000 $5 50% 10-12 "
                      "(aside) “quoted” it’s \"so\" and/or wait... yes! why? one; two: café naïve Straße Жизнь λόγος "
                      "— – e.g. x2 Antidisestablishmentarianism www.example.org/a-b a+b=c #1 [sic] a,1 (2)% ! a/1 $(3) "
                      "no\u00a0break \n")
                  .split(u' ');
        const int rounds = std::max(qEnvironmentVariableIntValue("FOOTLIGHT_STEPS"), 600);
        QRandomGenerator random(4);
        QStringList faults;
        for (int round = 0; round < rounds; ++round) {
            movie::Text text{.size = {random.bounded(90, 500), 0},
                             .font = std::array{"", "", "", "DejaVu Sans", "DejaVu Serif"}[random.bounded(5)],
                             .fontSize = random.bounded(9, 41),
                             .bold = random.bounded(3) == 0,
                             .italic = random.bounded(3) == 0,
                             .charSpacing = random.bounded(6) == 0 ? random.bounded(1, 4) : 0};
            for (int count = 0; count < 25; ++count)
                text.text += words[random.bounded(words.size())].toStdString() + (random.bounded(15) == 0 ? "  " : " ");
            const auto [lines, height] = linesFromQt(text);
            if (linesOf(text) != lines || layoutOf(text).size().height != height) {
                faults << QString("%1 %2 in %3: %4 high, not %5\n%6\n%7")
                              .arg(text.font.c_str())
                              .arg(text.fontSize)
                              .arg(text.size.width)
                              .arg(layoutOf(text).size().height)
                              .arg(height)
                              .arg(linesOf(text).replace(u'\n', u'¶'), QString(lines).replace(u'\n', u'¶'));
            }
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable(QString::number(faults.size()) + " differ\n" + faults.mid(0, 2).join(u'\n')));
    }

    void chineseAndJapaneseBreakBetweenCharactersButNotBeforeAStop()
    {
        QCOMPARE(linesOf({.text = "今日は、晴れです。「明日」", .size = {62, 0}, .fontSize = 20}),
                 "今日|は、晴|れで|す。|「明|日」");
    }

    void aSoftHyphenShowsOnlyWhereItBreaks()
    {
        const movie::Text wide{.text = "light\u00adhouse"};
        const movie::Text narrow{.text = wide.text, .size = {90, 0}};
        QCOMPARE(linesOf(narrow), "light\u00ad|house");
        QCOMPARE(layoutOf(narrow).glyphsIn({0, 0, 200, 200}).size(),
                 layoutOf(wide).glyphsIn({0, 0, 200, 200}).size() + 1);
    }

    void eachParagraphReadsItsOwnWay()
    {
        const movie::Text text{.text = "ab אבג 12!\nאבג ab!", .size = {400, 0}};
        const auto isBefore = [&](int left, int right) { return caretX(text, left) < caretX(text, right); };
        // On the screen: ab 12 גבא!
        QVERIFY(isBefore(1, 7) && isBefore(7, 8) && isBefore(8, 5) && isBefore(5, 4) && isBefore(4, 10));
        // On the screen: !ab גבא
        QVERIFY(isBefore(18, 15) && isBefore(15, 16) && isBefore(16, 13) && isBefore(13, 11));
        QVERIFY(!layoutOf(text).isRightToLeftAt(5) && layoutOf(text).isRightToLeftAt(16));
    }

    void arabicLettersJoinAcrossAChangeOfColor()
    {
        movie::Text text{.text = "ببب"};
        const auto shapes = [&] {
            QList<std::uint32_t> ids;
            for (const text::TextLayout::PlacedGlyph& glyph : layoutOf(text).glyphsIn({0, 0, 200, 50}))
                ids << glyph.id;
            return ids;
        };
        const QList<std::uint32_t> joined = shapes();
        QCOMPARE(QSet(joined.begin(), joined.end()).size(), 3);
        text.runs = {{.start = 1, .color = white}};
        QCOMPARE(shapes(), joined);
    }

    void caretsPassOverAccentsAndWholeEmoji()
    {
        // A letter with an accent, a family of three, a flag, a ligature, and a line end.
        const movie::Text text{.text = "e\u0301👩\u200d👩\u200d👧🇫🇷fi\nx", .size = {400, 0}};
        const QList stops{0, 2, 7, 9, 10, 11, 12, 13};
        for (qsizetype index = 1; index < stops.size(); ++index) {
            QCOMPARE(layoutOf(text).caretBeside(stops[index - 1], true), stops[index]);
            QCOMPARE(layoutOf(text).caretBeside(stops[index], false), stops[index - 1]);
        }
        QCOMPARE(layoutOf(text).caretBeside(13, true), 13);
        QCOMPARE(layoutOf(text).caretBeside(0, false), 0);
        for (int x = -5; x < 150; ++x)
            QVERIFY(stops.contains(layoutOf(text).caretAt({x, 5})));
    }

    void aClickOnAnyCaretFindsIt()
    {
        const QStringList words{"word", "שלום", "مرحبا", "漢字", "🐸", "é", "12", "(", "!", "\n", "\t", " ", " ", " "};
        QRandomGenerator random(5);
        for (int round = 0; round < 100; ++round) {
            movie::Text text{.size = {random.bounded(5, 300), 0},
                             .alignment = static_cast<movie::Alignment>(random.bounded(3)),
                             .scrollTop = random.bounded(40)};
            for (int count = 0; count < 14; ++count)
                text.text += words[random.bounded(words.size())].toStdString();
            const text::TextLayout layout = layoutOf(text);
            for (int index = 0; std::cmp_less_equal(index, characterCount(text.text)); ++index) {
                // Where the direction changes, two carets stand in one place.
                const Rect caret = layout.caretRect(index);
                QCOMPARE(layout.caretRect(layout.caretAt(caret.topLeft() + Point{0, 3})), caret);
            }
        }
    }

    void emojiAreInColor()
    {
        const std::shared_ptr<const Pixels> pixels
            = media::MediaCache().pixels({.content = movie::Text{.text = "🐸", .fontSize = 40}});
        const auto isGreen = [](QRgb pixel) { return qAlpha(pixel) == 255 && qGreen(pixel) > qBlue(pixel) + 60; };
        QVERIFY(std::ranges::count_if(pixels->argb, isGreen) > 400);
        const std::shared_ptr<const Pixels> heart
            = media::MediaCache().pixels({.content = movie::Text{.text = "\u2764\ufe0f"}});
        QVERIFY(std::ranges::any_of(heart->argb, [](QRgb pixel) { return qRed(pixel) > qBlue(pixel) + 100; }));
    }

    void anEditSetsOnlyItsOwnParagraph()
    {
        movie::Text text{.text = "first\nsecond\nthird"};
        const auto paragraphAt
            = [&](int character) { return m_typesetter.column(text, 200)->holding(character).paragraph; };
        const auto first = paragraphAt(0);
        const auto second = paragraphAt(8);
        const auto third = paragraphAt(99);
        text.text = "first\nsecond!\nthird";
        QVERIFY(paragraphAt(0) == first && paragraphAt(8) != second && paragraphAt(99) == third);
    }

    void oddTextsAreSafe()
    {
        for (const std::string& words : {std::string(), std::string("\n\n"), std::string("\xff\x80 \xe2"),
                                         std::string(1, 0) + "\1\u2028\u202e x\u0301\u0301", std::string(3000, 'W')}) {
            for (const int size : {-5, 1, 100000}) {
                const movie::Text text{
                    .text = words, .size = {size, size}, .fontSize = size, .charSpacing = -size, .margin = size % 7};
                const text::TextLayout layout = layoutOf(text);
                QVERIFY(layout.size().height > 0);
                QVERIFY(std::cmp_less_equal(layout.caretAt({maxCoordinate, maxCoordinate}), words.size()));
                QCOMPARE(layout.caretRect(-3), layout.caretRect(0));
            }
        }
    }
};

FOOTLIGHT_TEST(TextLayoutTest)
#include "TextLayoutTest.moc"
