#include "app/editor/commands/Clipboard.h"
#include "app/editor/files/FileCommands.h"
#include "model/media/MediaCache.h"
#include "model/storage/LongVideos.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "tests/support/Videos.h"
#include "views/drops/DropImport.h"
#include "views/inspector/Subjects.h"

#include <QClipboard>
#include <QMimeData>
#include <QTest>
#include <QUndoStack>

namespace footlight::tests {

class VideoEditingTest : public QObject {
    Q_OBJECT

    static const movie::Video& tourIn(const movie::Movie& movie)
    {
        return *movie.memberNamed("Tour")->as<movie::Video>();
    }

    QString captions(const QString& name) const
    {
        return m_folder.put(name, "1\n00:00:00,100 --> 00:00:01,000\n" + name.toUtf8());
    }

    Scratch m_folder;
    QString m_tour;

private slots:
    void initTestCase()
    {
        m_tour = filmedWith(
            m_folder, "Tour.mp4",
            "-f lavfi -i color=red:1280x64:r=5:d=3,drawbox=c=blue:t=fill:enable=gte(t\\,2) -f lavfi -i sine=d=3");
    }

    void aDroppedVideoFitsTheStageAndScrubs()
    {
        TestEditor editor;
        QVERIFY(editor.drop({.files = {m_tour}}, editor.onStage({100, 240})));
        const movie::Settings& settings = editor.movie().settings();
        QCOMPARE(editor.spriteRect(1).left, 0);
        QCOMPARE(editor.spriteRect(1).width(), settings.stageSize.width);
        QCOMPARE(editor.movie().score().spanAt(1, 1)->length(), 3 * settings.tempo);
        QCOMPARE(editor.movie().member(tourIn(editor.movie()).sound)->name, "Tour sound");
        editor.click(editor.onStage({300, 400}));
        editor.document().setFrame(2 * settings.tempo + 1);
        QVERIFY(editor.stagePixel({200, 240}).blue() > 240);
        editor.document().setFrame(2 * settings.tempo);
        QVERIFY(editor.stagePixel({200, 240}).red() > 240);
        QCOMPARE(editor.undoSteps(), 1);

        editor.document().setFrame(1);
        QVERIFY(editor.drop({.files = {m_tour}}, editor.inScore(3, 5)));
        QCOMPARE(editor.movie().members().size(), 2U);
        const movie::Span& second = *editor.movie().span(editor.document().selection().spans.at(0));
        QCOMPARE(second.channel, 3);
        QCOMPARE(second.start, 5);
        QCOMPARE(second.length(), 3 * editor.movie().settings().tempo);
    }

    void captionsFindTheirVideo()
    {
        const views::DropImport together = views::bringIntoMovie({}, {.files = {captions("other.srt"), m_tour}});
        QCOMPARE(tourIn(together.movie).cues.captions.at(0).text, "other.srt");
        const views::DropImport after
            = views::bringIntoMovie(together.movie, {.files = {captions("tour.en.srt"), captions("x.vtt")}});
        QCOMPARE(tourIn(after.movie).cues.captions.at(0).text, "tour.en.srt");
        QVERIFY(after.problems.contains("no video or sound is named “x”"));

        TestEditor editor;
        QVERIFY(editor.document().apply("Import", together.movie));
        QVERIFY(editor.drop({.members = together.members}, editor.onStage({320, 240})));
        QVERIFY(!editor.drop({.files = {captions("x.vtt")}}, editor.onStage({320, 400})));
        QVERIFY(editor.drop({.files = {captions("x.vtt")}}, editor.onStage({320, 240})));
        QCOMPARE(tourIn(editor.movie()).cues.captions.at(0).text, "x.vtt");
        editor.document().history().undo();
        QCOMPARE(tourIn(editor.movie()).cues.captions.at(0).text, "other.srt");
    }

    void cuesAreTypedInTheInspector()
    {
        const movie::Movie movie
            = *movie::Movie().withMember({.id = {1}, .slot = {1, 1}, .name = "Tour", .content = movie::Video()});
        media::MediaCache media;
        const views::Subject subject = views::memberSubject({{1}}, media);
        const auto typed = subject.write(movie, {{"cuePoints", {{std::string("1:02.5 Door")}}}});
        QVERIFY(tourIn(*typed).cues.points == (std::vector<movie::CuePoint>{{62'500, "Door"}}));
        QVERIFY(!subject.write(movie, {{"captions", {{std::string("Hello")}}}}));
    }

    void aLongVideoIsToldOfAndCanBePastedElsewhere()
    {
        movie::Member tour{.id = {1}, .slot = {1, 1}, .name = "Tour"};
        tour.content
            = movie::Video{.file = storage::videoAt(m_folder.put("long", "DKIF"), "media/Tour.ivf"), .frameCount = 1};
        TestEditor editor;
        QVERIFY(editor.document().apply("Import", movie::Movie().withMember(tour)));
        auto* files = editor.findChild<app::FileCommands*>();
        for (int count = 0; count < 2; ++count)
            QVERIFY(files->saveTo(m_folder.filePath("Show.footlight")));
        const QList<QMessageBox*> boxes = editor.findChildren<QMessageBox*>();
        QCOMPARE(boxes.size(), 1);
        QVERIFY((boxes.front()->text() + boxes.front()->informativeText()).contains("Footlight Videos"));
        QCOMPARE(tourIn(*storage::loadMovie(m_folder.filePath("Show.footlight"))).file.read(0, 9), "DKIF");

        // As another program would get it.
        app::putOnClipboard({{.source = editor.movie(), .members = {tour.id}}});
        const QMimeData* own = QGuiApplication::clipboard()->mimeData();
        auto* foreign = new QMimeData;
        foreign->setData(own->formats().front(), own->data(own->formats().front()));
        QGuiApplication::clipboard()->setMimeData(foreign);
        QCOMPARE(tourIn(app::excerptOnClipboard()->excerpt.source).file.read(0, 9), "DKIF");
    }
};

FOOTLIGHT_TEST(VideoEditingTest)

} // namespace footlight::tests

#include "VideoEditingTest.moc"
