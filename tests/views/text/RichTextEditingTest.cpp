#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Subjects.h"
#include "views/stage/TextDocuments.h"
#include "views/stage/TextOverlay.h"
#include "views/stage/TextPasting.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QToolButton>

namespace footlight::tests {

class RichTextEditingTest : public QObject {
    Q_OBJECT

    using Text = movie::Text;

    static views::TextOverlay* clickAndType(TestEditor& editor, const QString& words)
    {
        editor.panels().tools->setTool(views::Tool::Text);
        TestEditor::click(editor.onStage({40, 100}));
        auto* box = editor.findChild<views::TextOverlay*>();
        QTest::keyClicks(box, words);
        return box;
    }

    static Text finished(TestEditor& editor)
    {
        editor.document().finishTyping();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *editor.movie().members()[0]->as<Text>();
    }

    static void select(QTextEdit* box, int first, int end)
    {
        QTextCursor cursor = box->textCursor();
        cursor.setPosition(first);
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        box->setTextCursor(cursor);
    }

    static Text pasted(const QString& html)
    {
        return views::textFromHtml(html, {.ground = white, .fonts = {"Open Sans", "Brand"}}, {}).value_or(Text());
    }

private slots:
    void newTextIsDarkAndGrowsWithItsWords()
    {
        TestEditor editor;
        clickAndType(editor, "Once upon a time there was a fox");
        QVERIFY(finished(editor).color.gray() < 50);
        QVERIFY(editor.spriteRect(1).width() > 300 && editor.spriteRect(1).height() < 40);
    }

    void newTextIsDarkOnAPalePanelOfADarkStage()
    {
        TestEditor editor;
        movie::Settings settings = editor.movie().settings();
        settings.stageColor = black;
        editor.document().apply("Night", editor.movie().withSettings(settings));
        editor.draw(views::Tool::Rectangle, {20, 20}, {300, 200});
        const auto colorTypedAt = [&](Point place) {
            editor.panels().tools->setTool(views::Tool::Text);
            TestEditor::click(editor.onStage(place));
            editor.document().finishTyping();
            return editor.movie().members().back()->as<Text>()->color;
        };
        QVERIFY(colorTypedAt({40, 100}) != white);
        QCOMPARE(colorTypedAt({400, 300}), white);
    }

    void lineSpacingFollowsTheSizeOfTheLetters()
    {
        TestEditor editor;
        views::TextOverlay* box = clickAndType(editor, "one two three");
        views::setParagraphStyle(box->document()->begin(), {.lineSpacing = 36});
        box->selectAll();
        QLineEdit* size = editor.findChild<QComboBox*>("textSize")->lineEdit();
        size->setFocus();
        size->selectAll();
        QTest::keyClicks(size, "48\r");
        QCOMPARE(finished(editor).lineSpacing, 72);

        media::MediaCache media;
        const MemberId id = editor.movie().members()[0]->id;
        const auto changed = views::memberSubject({id}, media).write(editor.movie(), {{"fontSize", {{12}}}});
        QCOMPARE(changed->member(id)->as<Text>()->fontSize, 12);
        QCOMPARE(changed->member(id)->as<Text>()->lineSpacing, 18);
    }

    void wordsAreStyledByKeysAndByTheBar()
    {
        TestEditor editor;
        views::TextOverlay* box = clickAndType(editor, "one two three");
        const int steps = editor.undoSteps();
        select(box, 4, 7);
        QTest::keyClick(box, Qt::Key_B, Qt::ControlModifier);
        QTest::mouseClick(editor.findChild<QToolButton*>("text-italic-button"), Qt::LeftButton);
        QLineEdit* size = editor.findChild<QComboBox*>("textSize")->lineEdit();
        size->setFocus();
        size->selectAll();
        QTest::keyClicks(size, "37\r");
        QVERIFY(box->hasFocus());
        const Rect typed = editor.spriteRect(1);

        const Text text = finished(editor);
        QCOMPARE(text.runs, (std::vector<movie::TextRun>{{4, "", 37, true, true, false, text.color},
                                                         {7, "", 24, false, false, false, text.color}}));
        QCOMPARE(editor.spriteRect(1), typed);
        QCOMPARE(editor.undoSteps(), steps + 1);
    }

    void restylingTheFirstWordLeavesTheRest()
    {
        TestEditor editor;
        select(clickAndType(editor, "one two"), 0, 3);
        editor.findChild<QAction*>("text-bold")->trigger();
        finished(editor);
        editor.panels().stage->editText(editor.document().selection().spans.front());
        select(editor.findChild<views::TextOverlay*>(), 0, 3);
        editor.findChild<QAction*>("text-italic")->trigger();
        const Text text = finished(editor);
        QVERIFY(text.italic && !movie::styleAt(text, 5).italic);
    }

    void listsGoOnWithEnterAndEndWithAnEmptyItem()
    {
        TestEditor editor;
        views::TextOverlay* box = clickAndType(editor, "Pack\r");
        editor.findChild<QAction*>("text-numbers")->trigger();
        QTest::keyClicks(box, "map\rtea\r\rDone\tnow");
        editor.findChild<QAction*>("text-right")->trigger();
        const Text text = finished(editor);
        QCOMPARE(text.text, "Pack\nmap\ntea\nDone\tnow");
        using enum movie::ListStyle;
        for (const auto& [index, list] : {std::pair(0, None), {5, Numbers}, {9, Numbers}, {13, None}})
            QCOMPARE(movie::paragraphStyleAt(text, index).list, list);
        QCOMPARE(movie::paragraphStyleAt(text, 9).alignment, movie::Alignment::Left);
        QCOMPARE(movie::paragraphStyleAt(text, 13).alignment, movie::Alignment::Right);
    }

    void aLinkIsMadeOfTheWordAtTheCaret()
    {
        TestEditor editor;
        views::TextOverlay* box = clickAndType(editor, "See more");
        QTest::keyClick(box, Qt::Key_K, Qt::ControlModifier);
        auto* dialog = editor.findChild<QInputDialog*>("textLink");
        dialog->setTextValue("example.com/fox");
        dialog->accept();
        select(box, 8, 8);
        QTest::keyClicks(box, " here");
        const Text text = finished(editor);
        QVERIFY((movie::linksIn(text) == std::vector<movie::Letters>{{4, 8}}));
        QCOMPARE(movie::styleAt(text, 4).link, "https://example.com/fox");
    }

    void pastedFormattingIsKept()
    {
        const Text text = pasted("<h1 align=center>Fox</h1><ul><li><i>red</i><img src='fox.png'></li></ul>"
                                 "<p style='font: 12pt Absent, Brand; color: #c00000'>a "
                                 "<a href='https://example.com'>b</a><a href='javascript:go()'>c</a></p>"
                                 "<p style='color: white'>d</p>");
        QCOMPARE(text.text, "Fox\nred\na bc\nd");
        QVERIFY(text.bold && text.fontSize == 48 && text.alignment == movie::Alignment::Center);
        QVERIFY(movie::styleAt(text, 4).italic && movie::paragraphStyleAt(text, 4).list == movie::ListStyle::Bullets);
        const movie::TextRun body = movie::styleAt(text, 8);
        QCOMPARE(std::tie(body.font, body.fontSize, body.color), std::tuple("Brand", 16, Color{0xc0, 0, 0}));
        QVERIFY((movie::linksIn(text) == std::vector<movie::Letters>{{10, 11}}));
        QCOMPARE(movie::styleAt(text, 13).color, black);
    }

    void tablesAndWordsListsArePasted()
    {
        QCOMPARE(QString::fromStdString(pasted("<table><tr><td>é<td>2<tr><td>b<td>3</table>").text).trimmed(),
                 "é\t2\nb\t3");
        const Text list = pasted("<p><![if !supportLists]><span>1.<span>&nbsp; </span></span><![endif]>First</p>");
        QCOMPARE(list.text, "First");
        QCOMPARE(list.list, movie::ListStyle::Numbers);
    }

    void pastingReadsNoFile()
    {
        const QTemporaryDir folder;
        QFile sheet(folder.filePath("style.css"));
        QVERIFY(sheet.open(QIODevice::WriteOnly) && sheet.write("p { font-weight: bold }") > 0 && sheet.flush());
        const Text text = pasted(
            QString("<head><link rel=stylesheet type='text/css' href='%1'></head><p>a</p>").arg(sheet.fileName()));
        QVERIFY(text.text == "a" && !text.bold);
    }

    void theClipboardIsPastedWithOrWithoutItsFormatting()
    {
        TestEditor editor;
        views::TextOverlay* box = clickAndType(editor, "A");
        auto* data = new QMimeData;
        data->setHtml("<b>fox</b>");
        data->setText("fox");
        QApplication::clipboard()->setMimeData(data);
        QTest::keyClick(box, Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClick(box, Qt::Key_V, Qt::ControlModifier);
        const Text text = finished(editor);
        QCOMPARE(text.text, "Afoxfox");
        QVERIFY(!movie::styleAt(text, 3).bold && movie::styleAt(text, 4).bold);
    }

    void anyTextComesBackFromTheEditorAsItWent()
    {
        QRandomGenerator random(3);
        for (int turn = 0; turn < 200; ++turn) {
            Text text{.text = "é😀 one\ntwo\t2\n\nthree\n"};
            for (int change = 0; change < 4; ++change) {
                const int first = random.bounded(20);
                const movie::Letters letters{first, first + 1 + random.bounded(6)};
                const movie::ParagraphStyle paragraph{static_cast<movie::Alignment>(random.bounded(4)),
                                                      30 * random.bounded(2),
                                                      static_cast<movie::ListStyle>(random.bounded(3))};
                movie::restyleLetters(text, letters, [&](movie::TextRun& style) {
                    style.fontSize = 10 + change;
                    style.link = change % 2 == 0 ? "End" : "";
                });
                movie::restyleLetters(text, movie::paragraphsAround(text, letters),
                                      [&](movie::TextRun& style) { paragraph.giveTo(style); });
            }
            QTextDocument document;
            views::insertStyledText(QTextCursor(&document), text);
            const Text after = views::withWordsOf(document, text);
            QCOMPARE(after.text, text.text);
            for (const int start : {0, 7, 13, 14, 20})
                QVERIFY(movie::paragraphStyleAt(after, start) == movie::paragraphStyleAt(text, start));
            for (const int index : {0, 1, 3, 5, 7, 11, 13, 14, 18}) {
                QCOMPARE(movie::styleAt(after, index).fontSize, movie::styleAt(text, index).fontSize);
                QCOMPARE(movie::styleAt(after, index).link, movie::styleAt(text, index).link);
            }
        }
    }

    void theInspectorSetsTabsAndScrolling()
    {
        TestEditor editor;
        clickAndType(editor, "Menu");
        finished(editor);
        media::MediaCache media;
        const MemberId id = editor.movie().members()[0]->id;
        const views::Subject subject = views::memberSubject({id}, media);
        const auto changed
            = subject.write(editor.movie(), {{"tabs", {{std::string("300 Right; 40px")}}}, {"overflow", {{1}}}});
        const Text& text = *changed->member(id)->as<Text>();
        QVERIFY((text.tabs == std::vector<movie::TabStop>{{40}, {300, movie::Alignment::Right}}));
        QVERIFY(movie::scrolls(text) && text.size == editor.spriteRect(1).size());
        QVERIFY(subject.write(editor.movie(), {{"tabs", {{std::string("wide")}}}})
                    .error()
                    .message.starts_with("“wide” is not"));
    }
};

FOOTLIGHT_TEST(RichTextEditingTest)

} // namespace footlight::tests

#include "RichTextEditingTest.moc"
