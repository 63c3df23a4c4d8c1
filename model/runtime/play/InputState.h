#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprite.h"

#include <deque>

namespace footlight::runtime {

/// The wait after which timeOut is sent, and what starts it over.
struct Inactivity {
    Time since{};
    int length = 10800; ///< In ticks.
    bool endsOnClick = true;
    bool endsOnKey = true;
    bool endsOnPlay = false;
};

/// How a click may switch a check box or radio button. The numbers are Lingo's.
enum class CheckBoxAccess { OnAndOff = 0, OnlyOn = 1, Never = 2 };

/// A press on a text that scrolls or has links.
struct TextPress {
    Point point; ///< In its box.
    int scrollTop = 0; ///< As it was then.
    bool isOnBar = false;
    bool hasScrolled = false; ///< It is then no click.
};

/// The mouse and keyboard as scripts see them.
struct InputState {
    /// Takes in an event at once, and queues it to be delivered between handlers.
    void take(InputEvent event, Time now);
    void releaseKeys(Time now);
    /// For another movie, whose sprites have been neither pressed nor entered.
    void forgetSprites();
    void addTo(lingo::StateHash& hash, const movie::Movie& movie) const;

    std::deque<InputEvent> undelivered; ///< Each with the point where the pointer was.
    Point pointer;
    bool isDown = false;
    bool isRightDown = false;
    Modifiers modifiers;
    std::vector<Key> heldKeys; ///< In the order in which they went down.
    Time lastMove{};
    Time lastKey{};
    Time lastActivity{}; ///< A press of any button or key.
    std::uint64_t presses = 0; ///< How many of those there have been.

    // These change only as events are delivered.
    Key key{.code = 0};
    bool isKeyRepeat = false;
    std::vector<Key> deliveredKeys; ///< Those that scripts have been told are down.
    Point clickLoc;
    Channel clickOn = 0;
    Time lastClick{};
    bool hasClicked = false;
    bool dropsNextRelease = false; ///< Its press was dropped.
    bool isDoubleClick = false;
    SpriteHandle pressed;
    MemberId pressedMember; ///< What the pressed sprite showed,
    Rect pressedRect; ///< and where.
    std::optional<Point> dragOffset; ///< From the pointer to the loc of the moveable sprite that is pressed.
    std::optional<TextPress> textPress;
    SpriteHandle hovered;
    Channel focus = -1; ///< Negative to let the first editable sprite have it.
    /// From its anchor to the caret. It starts past the end of any text.
    TextSelection selection{maxCoordinate, maxCoordinate};

    // Scripts set these.
    Cursor cursor = Cursor::Default;
    Inactivity inactivity;
    CheckBoxAccess checkBoxAccess = CheckBoxAccess::OnAndOff;
    bool beepsOnStrayClick = false;
};

/// Tells the host when a handler asks again, and lets the handler see input that has come meanwhile.
void notePoll(lingo::Vm& vm, Poll what);

} // namespace footlight::runtime
