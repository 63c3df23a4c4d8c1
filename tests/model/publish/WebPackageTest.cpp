#include "model/publish/WebPackage.h"

#include "model/media/InstalledFonts.h"
#include "model/movie/cast/CastEdits.h"
#include "model/publish/CutFonts.h"
#include "model/publish/Icon.h"
#include "model/publish/WebMedia.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QTest>

namespace footlight::tests {

class WebPackageTest : public QObject {
    Q_OBJECT

    static movie::File photograph()
    {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::darkCyan);
        image.setText("Place", "my secret home");
        return movie::File::of("a.jpg", publish::encoded(image, "JPEG"));
    }

    static Result<publish::WebPackage> pack(const movie::Movie& movie)
    {
        return publish::packForWeb({{"One", movie}, {"Two", movie}}, false, [](double) { return true; });
    }

    static bool canShow(const movie::Movie& movie, char32_t character)
    {
        publish::Repertoire repertoire;
        repertoire.add(movie, "One");
        const auto cut = std::make_shared<const std::string>(
            publish::cutFont(*media::InstalledFonts().builtIn(false, false), repertoire));
        return text::Face::open(cut)->front()->glyphFor(character) != 0;
    }

private slots:
    void aCamerasNotesAndTheDesignersFoldersStayBehind()
    {
        QVERIFY(photograph().contents().find("secret") != std::string_view::npos);
        const auto package
            = pack(movie::addMember({}, {.content = movie::Bitmap{photograph()}, .link = "/secret/a.jpg"})->movie);
        for (const std::string& file : package->files)
            QVERIFY(file.find("secret") == std::string::npos);
        QCOMPARE(package->index["media"].toArray().size(), 1);
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(package->files.front())).pixel(9, 9),
                 QImage::fromData(QByteArray::fromStdString(*photograph().bytes)).pixel(9, 9));
    }

    void aSmallJpegThatScriptsMayReadIsExact()
    {
        QVERIFY(publish::readsPixels(scriptMovie("on go\n put member(2).image\nend")));
        QVERIFY(!publish::readsPixels(scriptMovie("on go\n put \"image\" -- image\nend")));
        QVERIFY(publish::webPicture(photograph(), true).bytes.starts_with("\x89PNG"));
    }

    void aMissingPictureBecomesItsPlaceholder()
    {
        const auto package = pack(movie::addMember({}, {.content = movie::Bitmap{{.path = "gone.png"}}})->movie);
        QCOMPARE(package->index["media"][0]["width"].toInt(), 64);
        QCOMPARE(package->index["movies"][0]["files"][0][1], package->index["media"][0]["file"]);
    }

    void fontsKeepWhatCanComeToBeShown()
    {
        const auto withText = [](const movie::Movie& movie, bool editable = false) {
            return movie::addMember(movie, {.content = movie::Text{.text = "a", .editable = editable}})->movie;
        };
        QVERIFY(canShow(withText({}), 'a') && !canShow(withText({}), '7'));
        const movie::Movie scripted = withText(scriptMovie("on go\n put \"я\"\nend"));
        QVERIFY(canShow(scripted, '7') && canShow(scripted, U'я') && !canShow(scripted, U'Ω'));
        QVERIFY(canShow(withText({}, true), U'Ω'));
        QVERIFY(canShow(withText(scriptMovie("on go\n put numToChar(937)\nend")), U'Ω'));
    }
};

FOOTLIGHT_TEST(WebPackageTest)

} // namespace footlight::tests

#include "WebPackageTest.moc"
