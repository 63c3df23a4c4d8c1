#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"
#include "tests/library/GameKitMovie.h"

namespace footlight::tests::kit {

/// A game of plain boxes and tile maps, whose places are easy to reckon with.
class Level : public Game {
public:
    Channel box(const Rect& rect, const QString& behavior = {}, const Values& values = {})
    {
        const Channel channel = place(add({.content = movie::Shape{.size = rect.size()}}), rect.topLeft(), 1);
        if (!behavior.isEmpty())
            attach(channel, behavior, values);
        return channel;
    }

    /// 20 wide and 40 tall, with its feet's left end there.
    Channel hero(Point foot, const Values& values = {})
    {
        return box(Rect::at(foot - Point{0, 40}, {20, 40}), "Platformer", values);
    }

    /// Tiles of 32 pixels: # is solid, = a platform, H a ladder, ^ hurts, and / and its mirror are slopes.
    Channel map(const QStringList& rows, Point corner = {})
    {
        using enum movie::Tile::Surface;
        movie::TileMap map{
            .picture = use("Meadow Tiles"),
            .columns = 8,
            .tiles = {{0, {Solid}}, {1, {OneWay}}, {2, {Ladder}}, {3, {Hurting}}, {4, {Rising}}, {5, {Falling}}},
            .size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < rows[y].size(); ++x)
                map.cells.set({x, y}, movie::TileCell::of(static_cast<int>(QString("#=H^/\\").indexOf(rows[y][x]))));
        }
        return place(add({.content = map}), corner, 1);
    }

    Channel camera() { return place(add({.content = movie::Camera()}), {320, 240}, 1); }
};

class LevelRehearsal : public GameRehearsal {
public:
    using GameRehearsal::GameRehearsal;

    lingo::Vm& vm() { return simulation().playback().vm(); }
    /// Wherever the camera is.
    Rect inWorld(Channel channel) { return runtime::spritesOf(vm()).bounds(channel); }
    Rect onStage(Channel channel) { return sprite(channel).bounds(); }

    /// The least that its bottom comes to in so many frames.
    int highestIn(int frames, Channel channel)
    {
        int highest = inWorld(channel).bottom;
        for (int frame = 0; frame < frames; ++frame) {
            play();
            highest = std::min(highest, inWorld(channel).bottom);
        }
        return highest;
    }
};

} // namespace footlight::tests::kit
