#include "model/format/MovieJson.h"
#include "model/format/TreePaths.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// What needs no disk. LoadTest and SaveTest have the rest of the format.
class FormatTest : public QObject {
    Q_OBJECT

    static Result<movie::Movie> read(std::string_view json)
    {
        return format::readMovieJson(json, [](const std::string&, format::FileRole) { return Error{"no files"}; });
    }

private slots:
    void aLocBetweenPixelsIsKept()
    {
        const Result<movie::Movie> first
            = read(R"({"format": "footlight", "version": 1, "score": {"sprites": [{"loc": [10.25, -3]}]}})");
        QVERIFY2(first, first.error().message.c_str());
        const Result<std::string> saved = format::writeMovieJson(*first, [](const movie::File&) { return ""; });
        QVERIFY(saved->find("[10.25, -3]") != std::string::npos);
        QCOMPARE(read(*saved)->score().spanAt(1, 1)->keyframes.front().pose.loc, (PointF{10.25, -3}));
    }

    void aPathStaysInItsTree()
    {
        QCOMPARE(format::pathInTree("media\\.\\a.png"), "media/a.png");
        QCOMPARE(format::pathInTree("scripts/../media//a.png"), "media/a.png");
        for (const char* path : {"../a.png", "media/../../a.png", "/etc/a.png", "C:\\a.png", "\\\\host\\a.png"})
            QVERIFY2(!format::pathInTree(path), path);
    }
};

FOOTLIGHT_TEST(FormatTest)

} // namespace footlight::tests

#include "FormatTest.moc"
