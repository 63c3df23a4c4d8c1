#include "model/format/MovieJson.h"
#include "model/format/TreePaths.h"
#include "tests/support/Files.h"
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

    void aSpriteWhoseMemberHasLostItsSlotIsSavedTheSameTwice()
    {
        const movie::Movie first
            = *read(R"({"format": "footlight", "version": 2, "casts": [{"members": [{"type": "shape"}]}],
            "score": {"sprites": [{"member": 1}]}})");
        const movie::Movie emptied = first.withoutMember(first.memberAt({1, 1})->id);
        const movie::Movie refilled
            = *emptied.withMember({.id = emptied.nextMemberId(), .slot = {1, 1}, .content = movie::Shape{}});
        const auto saved = [](const movie::Movie& movie) {
            return *format::writeMovieJson(movie, [](const movie::File&) { return ""; });
        };
        QCOMPARE(saved(*read(saved(refilled))), saved(refilled));
        QVERIFY(!read(saved(refilled))->score().spanAt(1, 1)->memberAt(1));
    }

    void worldsAreReadAsTheyWereWritten()
    {
        const Result<movie::Movie> first = read(R"({"format": "footlight", "version": 2,
            "controls": [{"name": "Fire", "keys": ["f", "space"]}], "casts": [{"members": [
            {"type": "tileMap", "picture": {"member": 4}, "tileWidth": 16, "tileHeight": 8, "pictureColumns": 4, "columns": 5,
             "rows": 2, "tiles": [{"tile": 2, "surface": "oneWay", "frames": [2, 3]}], "cells": ["0*2 3 32772", "1*5"]},
            {"type": "particles", "rate": 0.25, "gravity": -1.5, "form": "streak", "picture": {"member": 4}},
            {"type": "camera", "width": 320, "height": 200}, {"type": "shape", "shape": "oval"}]}]})");
        QVERIFY2(first, first.error().message.c_str());
        const Result<movie::Movie> second
            = read(*format::writeMovieJson(*first, [](const movie::File&) { return ""; }));
        QVERIFY2(second, second.error().message.c_str());
        for (int number = 1; number <= 3; ++number)
            QVERIFY(second->memberAt({1, number})->content == first->memberAt({1, number})->content);
        QVERIFY(second->settings().controls == first->settings().controls);
        QCOMPARE(second->settings().controls.at(0).keys.size(), 2U);

        const auto& map = *second->memberAt({1, 1})->as<movie::TileMap>();
        QCOMPARE(map.picture, second->memberAt({1, 4})->id);
        QCOMPARE(map.at({1, 0}), movie::TileCell());
        QCOMPARE(map.at({2, 0}), movie::TileCell::of(2));
        QCOMPARE(map.at({4, 1}), movie::TileCell::of(0));
        QCOMPARE(map.tile(2).surface, movie::Tile::Surface::OneWay);
        QCOMPARE(second->memberAt({1, 2})->as<movie::Emitter>()->gravity, -1.5);
    }

    void clientWorkIsReadAsItWasWritten()
    {
        const Result<movie::Movie> first = read(contentsOf(QFINDTESTDATA("client-work.json")).toStdString());
        QVERIFY2(first, first.error().message.c_str());
        const Result<movie::Movie> second
            = read(*format::writeMovieJson(*first, [](const movie::File&) { return ""; }));
        QVERIFY2(second, second.error().message.c_str());
        QVERIFY(*second == *first);
        const auto member = [&](int number) { return *second->memberAt({1, number}); };
        QCOMPARE(second->settings().languages.at(1).words.at("Hi"), "Hola");
        QCOMPARE(member(1).as<movie::VectorShape>()->curves.at(0).vertices.at(1).out, (PointF{3, 4}));
        QCOMPARE(member(2).as<movie::Video>()->sound, member(3).id);
        QCOMPARE(member(2).versions.at("Español"), member(5).id);
        QCOMPARE(member(4).as<movie::Text>()->faces[2], member(5).id);
        QCOMPARE(member(4).as<movie::Text>()->runs.at(0).link, "Page 2");
        const movie::Score& score = second->score();
        QCOMPARE(score.channelSettings(sound1Channel).name, "one");
        QCOMPARE(score.channelSettings(sound1Channel + 2).name, "three");
        QCOMPARE(score.spanAt(sound1Channel + 2, 1)->sound.skipped, 250);
        QCOMPARE(score.spanAt(1, 1)->maskedBy, score.spanAt(2, 1)->id);
        QCOMPARE(score.spanAt(1, 1)->keyframes.at(1).pose.effects->shadow, 40.0);
    }

    void theSlotsOfDirectorsVideosAndShapesAreKept()
    {
        const movie::Movie movie = *read(R"({"format": "footlight", "version": 1,
            "casts": [{"members": [{"type": "digitalVideo"}, {"type": "vectorShape"}]}]})");
        QCOMPARE(movie.memberAt({1, 1})->as<movie::Other>()->typeName, "digitalVideo");
        QCOMPARE(movie.memberAt({1, 2})->as<movie::Other>()->typeName, "vectorShape");
    }

    void aBadWorldIsRefusedWithItsPlace()
    {
        const std::string map = R"("type": "tileMap", "tileWidth": 8, "tileHeight": 8, "columns": 2, "rows": 1, )";
        for (const auto& [keys, place] : {std::pair<std::string, const char*>(map + R"("cells": ["1*3"])", "cells[0]"),
                                          {map + R"("cells": ["1*99999999999999"])", "cells[0]"},
                                          {map + R"("cells": ["1 x"])", "cells[0]"},
                                          {map + R"("cells": ["-1"])", "cells[0]"},
                                          {map + R"("cells": ["1", "1"])", "cells[1]"},
                                          {map + R"("tiles": [{"tile": 1, "surface": "lava"}])", "tiles[0].surface"},
                                          {R"("type": "tileMap", "columns": 2000000)", "columns"},
                                          {R"("type": "particles", "rate": 1e300)", "rate"},
                                          {R"("type": "particles", "speed": -1e300)", "speed"}}) {
            const Result<movie::Movie> movie
                = read(R"({"format": "footlight", "version": 2, "casts": [{"members": [{)" + keys + "}]}]}");
            QVERIFY2(!movie, keys.c_str());
            QVERIFY2(movie.error().message.find(place) != std::string::npos, movie.error().message.c_str());
        }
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
