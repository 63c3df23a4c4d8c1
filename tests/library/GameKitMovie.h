#pragma once

#include "tests/library/LibraryMovie.h"

namespace footlight::tests::kit {

inline Literal word(const char* name)
{
    return {Literal::Symbol{name}};
}

inline Literal string(const char* text)
{
    return {std::string(text)};
}

/// A game with the scenes Play, in frame 1, and Over, in frame 2. The score, the lives and a Play Again button are in
/// both; what `put` adds is only in Play.
class Game : public LibraryMovie {
public:
    static constexpr Channel score = 1;
    static constexpr Channel lives = 2;
    static constexpr Point playAgain{540, 30};
    static constexpr Frame over = 2;

    Game()
    {
        addScene("Play");
        addScene("Over");
        attach(place(addText()), "Score Display", {{"pLabel", string("")}});
        attach(place(addText()), "Lives Display", {{"pLabel", string("")}});
        const Channel button = place(use("Start Again"), playAgain);
        attach(button, "Reset Score");
        attach(button, "Jump to Marker Button", {{"pMarker", string("Play")}});
    }

    Channel put(const QString& picture, Point loc) { return place(use(picture), loc, 1); }

    Channel put(const QString& picture, Point loc, const QString& behavior, const Values& values = {})
    {
        const Channel channel = put(picture, loc);
        attach(channel, behavior, values);
        return channel;
    }
};

/// A rehearsal with a keyboard.
class GameRehearsal : public Rehearsal {
public:
    using Rehearsal::Rehearsal;
    using Kind = runtime::InputEvent::Kind;

    void press(char32_t key) { simulation().send({.kind = Kind::KeyDown, .key = key}); }
    void release(char32_t key) { simulation().send({.kind = Kind::KeyUp, .key = key}); }

    /// Plays that many frames with the key down.
    void hold(char32_t key, int frames)
    {
        press(key);
        play(frames);
        release(key);
    }

    /// Down and up within one frame.
    void tap(char32_t key)
    {
        press(key);
        release(key);
        play();
    }

    /// Where the sprites and clones that show this picture are.
    std::vector<Rect> showing(std::string_view picture)
    {
        std::vector<Rect> rects;
        for (const runtime::DisplayItem& item : simulation().picture().items) {
            if (item.member && item.member->name == picture)
                rects.push_back(item.bounds());
        }
        return rects;
    }

    int count(std::string_view picture) { return static_cast<int>(showing(picture).size()); }
    int score() { return text(Game::score).toInt(); }
    int lives() { return text(Game::lives).toInt(); }

    /// Gives the number of frames that it took, or -1.
    template <typename Condition>
    int playUntil(Condition isMet, int mostFrames = 300)
    {
        for (int frames = 0; frames <= mostFrames; ++frames) {
            if (isMet())
                return frames;
            play();
        }
        return -1;
    }
};

} // namespace footlight::tests::kit
