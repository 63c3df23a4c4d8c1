#include "dialogs/ImportReportDialog.h"
#include "model/director/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/Thumbnail.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/checks/TranslationFaults.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/common/Searching.h"
#include "views/form/MovieColors.h"
#include "views/inspector/Subjects.h"
#include "views/stage/TextPasting.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

/// What a teacher meets in making menus, pages to read and translations.
class LessonTest : public QObject {
    Q_OBJECT

    using Text = movie::Text;

    std::unique_ptr<TestEditor> m_editor;
    media::MediaCache m_media;

    const movie::Span& sprite(Channel channel) { return *m_editor->movie().score().spanAt(channel, 1); }
    const Text& textIn(Channel channel) { return *m_editor->movie().member(sprite(channel).memberAt(1))->as<Text>(); }

    MemberId place(MemberId member, Point loc)
    {
        const movie::Movie& movie = m_editor->movie();
        const movie::Placed placed = *movie::addSpans(
            movie, {movie::stillSprite({.member = member, .loc = loc}, movie::frontCell(movie, 1), 30)});
        m_editor->document().apply("Place", placed.movie, views::Selection{.spans = placed.spans});
        return member;
    }

    MemberId place(movie::Member member, Point loc)
    {
        const movie::AddedMember added = *movie::addMember(m_editor->movie(), std::move(member));
        m_editor->document().apply("Add", added.movie);
        return place(added.id, loc);
    }

    void retype(Channel channel, const char* words)
    {
        m_editor->document().apply("Type", movie::retypeText(m_editor->movie(), sprite(channel).memberAt(1), words));
    }

    void inspect(MemberId member, const char* key, int value)
    {
        m_editor->document().apply(
            "Set", views::memberSubject({member}, m_media).write(m_editor->movie(), {{key, {{value}}}}));
    }

    void drop(const char* item, Spot spot)
    {
        QVERIFY(m_editor->drop(libraryItems({item}), spot));
        if (QDialog* dialog = m_editor->dialog("parametersDialog"))
            dialog->accept();
    }

    static Text pasted(const QString& html)
    {
        return views::textFromHtml(html, {.ground = white}, {}).value_or(Text());
    }

private slots:
    void init() { m_editor = std::make_unique<TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aCopyOfATextHasWordsOfItsOwn()
    {
        place({.name = "Read", .content = Text{.text = "Read"}}, {100, 100});
        TestEditor::drag(m_editor->onStage({130, 115}), m_editor->onStage({130, 215}), Qt::ControlModifier);
        retype(2, "Quiz");
        m_editor->choose("duplicate");
        retype(3, "Film");
        QCOMPARE(textIn(1).text + textIn(2).text + textIn(3).text, "ReadQuizFilm");
        QCOMPARE(m_editor->movie().member(sprite(3).memberAt(1))->name, "Film");
    }

    void aCopyOfATextThatAScriptWritesInIsShared()
    {
        m_editor->addScript("Clock", "on exitFrame\nmember(\"Time\").text = the time\nend");
        const MemberId time = place({.name = "Time", .content = Text{.text = "Noon"}}, {100, 100});
        TestEditor::drag(m_editor->onStage({130, 115}), m_editor->onStage({130, 215}), Qt::ControlModifier);
        QCOMPARE(sprite(2).memberAt(1), time);
    }

    void aTextSharedInOneSceneCanBecomeOneSpritesOwn()
    {
        place(place({.content = Text{.text = "Read"}}, {100, 100}), {100, 200});
        retype(2, "Quiz");
        auto* offer = m_editor->findChild<QPushButton*>("ownText");
        QVERIFY(offer->isVisible());
        offer->click();
        QCOMPARE(textIn(1).text + textIn(2).text, "ReadQuiz");
    }

    void aButtonDroppedOverABackdropIsMadeThere()
    {
        place({.content = movie::Shape{.size = {640, 480}}}, {});
        drop("Buttons/Jump to Marker Button.ls", m_editor->onStage({500, 400}));
        QVERIFY(sprite(1).behaviors.empty());
        QVERIFY(sprite(2).behaviors.size() == 1 && m_editor->spriteRect(2).contains(Point{500, 400}));
        drop("Animation/Pulse.ls", m_editor->onStage({50, 50}));
        drop("Buttons/Jump to Marker Button.ls", m_editor->inScore(1, 10));
        QCOMPARE(sprite(1).behaviors.size(), 2U);
    }

    void aTrackLiesBehindItsKnob()
    {
        drop("Video/Seek Bar.ls", m_editor->onStage({300, 400}));
        QVERIFY(sprite(1).behaviors.empty() && sprite(2).behaviors.size() == 1);
        QVERIFY(*sprite(2).behaviors.front().parameter("pTrack") == Literal{sprite(1).id});
    }

    void headingsKeepTheirProportion()
    {
        const MemberId id = place(
            {.content = Text{.text = "Rain\nfalls", .fontSize = 48, .runs = {{.start = 5, .fontSize = 12}}}}, {});
        inspect(id, "fontSize", 49);
        QCOMPARE(movie::styleAt(textIn(1), 6).fontSize, 12);
        inspect(id, "fontSize", 98);
        QCOMPARE(textIn(1).fontSize, 98);
        QCOMPARE(movie::styleAt(textIn(1), 6).fontSize, 24);
    }

    void aTextThatIsToScrollEndsOnTheStage()
    {
        inspect(place({.content = Text{.text = std::string(40, '\n')}}, {20, 100}), "overflow", 1);
        QVERIFY(m_editor->spriteRect(1).bottom > 400 && m_editor->spriteRect(1).bottom < 480);
    }

    void pastedPowersAndLinksCanBeRead()
    {
        QCOMPARE(pasted("H<sub>2</sub>O, 10<sup>-9</sup> km<sup>3</sup>, 1<sup>st</sup>").text, "H₂O, 10⁻⁹ km³, 1st");
        QCOMPARE(pasted("<a href='https://example.com'>more</a>").color, black);
        QCOMPARE(pasted("<a href='https://example.com' style='color: #c00000'>more</a>").color, (Color{0xc0, 0, 0}));
    }

    void aPastedTableStandsInColumns()
    {
        m_editor->draw(views::Tool::Text, {20, 20}, {620, 60});
        auto* table = new QMimeData;
        table->setHtml("<table><tr><th>Store<th>%<tr><td>Oceans and the salty seas<td>9<tr><td>Ice<td>2</table>");
        QApplication::clipboard()->setMimeData(table);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        m_editor->document().finishTyping();
        const auto leftOf = [&](char letter) {
            return m_media.caretRect(textIn(1), static_cast<int>(textIn(1).text.find(letter))).left;
        };
        QVERIFY(leftOf('9') > 250);
        QCOMPARE(leftOf('%'), leftOf('9'));
        QCOMPARE(leftOf('2'), leftOf('9'));
    }

    void numbersGoOnAfterBullets()
    {
        const auto lastLineOf = [&](const QString& html) {
            Text text = pasted(html);
            text.size.width = 200;
            const auto pixels
                = m_media.render({{200, 200},
                                  white,
                                  {{.member = std::make_shared<const movie::Member>(movie::Member{.content = text}),
                                    .rect = Rect::at({}, m_media.naturalSize({.content = text}))}}});
            std::vector<std::uint32_t> line;
            line.reserve(200UL * 30);
            for (int at = 0; at < 200 * 30; ++at)
                line.push_back(pixels.at(at % 200, 69 + at / 200));
            return line;
        };
        QVERIFY(lastLineOf("<ol><li>a<ul><li>b</ul><li>c</ol>") == lastLineOf("<p>a</p><ol><li>b<li>c</ol>"));
        QVERIFY(lastLineOf("<ol><li>a<ul><li>b</ul><li>c</ol>") != lastLineOf("<ol><li>a</ol><p>b</p><ol><li>c</ol>"));
    }

    void aThumbnailBreaksNoWord()
    {
        const QImage picture
            = media::thumbnail({.content = Text{.text = "Language", .bold = true}}, m_media, {36, 36}, 2, Qt::white);
        int inkedRows = 0;
        for (int y = 0; y < picture.height(); ++y) {
            bool isInked = false;
            for (int x = 0; x < picture.width(); ++x)
                isInked = isInked || qGray(picture.pixel(x, y)) < 160;
            inkedRows += isInked;
        }
        QVERIFY2(inkedRows > 4 && inkedRows < 16, qPrintable(QString::number(inkedRows)));
    }

    void aTranslatedTitleOffTheStageIsAProblem()
    {
        place({.content = Text{.text = "Water", .size = {}}}, {500, 100});
        const movie::Movie both = *movie::addLanguage(m_editor->movie(), "Español", "English");
        const auto problemsOf = [&](const char* words) {
            const std::vector<movie::Translation> translations{{1, "Water", words}};
            return runtime::problemsOfLanguages(*movie::setTranslations(both, translations), &m_media);
        };
        QVERIFY(problemsOf("Agua").empty());
        QVERIFY(problemsOf("El ciclo del agua").at(0).diagnostic.message.find("runs off the Stage")
                != std::string::npos);
    }

    void aLongOriginalIsShownWhole()
    {
        const QString story = QStringLiteral("Rain falls on the hills. ").repeated(40);
        place({.content = Text{.text = story.toStdString()}}, {});
        m_editor->choose("languages");
        const auto* whole = m_editor->findChild<QPlainTextEdit*>("wholeOriginal");
        QVERIFY(whole->isVisible());
        QCOMPARE(whole->toPlainText(), story);
    }

    void aNameThatBeginsAsTypedComesFirst()
    {
        const auto rank = [](const char* name, const char* summary = "") {
            return views::searchRank("drag  to t", name, summary, {});
        };
        QVERIFY(rank("Drag to Target") < rank("Drag and Toss"));
        QVERIFY(rank("Drag and Toss") < rank("Seek Bar", "Is dragged to seek, at once"));
        QVERIFY(!rank("Sway"));
    }

    void aSwatchOutlastsCancel()
    {
        drop("Pictures/Fly.svg", m_editor->onStage({200, 200}));
        QVERIFY(m_editor->drop(libraryItems({"Animation/Color Cycling.ls"}), m_editor->onStage({200, 200})));
        views::addSwatch(m_editor->document(), {1, 2, 3});
        m_editor->dialog("parametersDialog")->reject();
        QVERIFY(sprite(1).behaviors.empty());
        QCOMPARE(m_editor->movie().settings().swatches, (std::vector{Color{1, 2, 3}}));
    }

    void resettingTheLayoutLeavesASmallWindowItsSize()
    {
        m_editor->resize(1100, 700);
        QCoreApplication::processEvents();
        m_editor->workspace().resetLayout();
        QCoreApplication::processEvents();
        QCOMPARE(m_editor->size(), QSize(1100, 700));
    }

    void longRowsOfAnImportReportWrap()
    {
        director::Imported imported;
        imported.notes = {{.subject = "a", .message = "short"},
                          {.subject = "b", .message = QStringLiteral("many words ").repeated(30).toStdString()}};
        dialogs::ImportReportDialog report("Old", imported, {}, m_editor.get());
        report.show();
        const auto* list = report.findChild<QTreeWidget*>();
        const auto heightOf = [&](int row) { return list->visualItemRect(list->topLevelItem(0)->child(row)).height(); };
        QTRY_VERIFY(heightOf(1) > 2 * heightOf(0) && heightOf(1) < 7 * heightOf(0));
    }
};

FOOTLIGHT_TEST(LessonTest)

} // namespace footlight::tests

#include "LessonTest.moc"
