#include "model/builder/Phrases.h"

#include "model/base/Cursor.h"
#include "model/base/Ink.h"
#include "model/builder/PhraseParts.h"

#include <algorithm>

namespace footlight::builder {

namespace {

Blank transitionBlank()
{
    Blank blank = valueBlank("Transition", PropertyKind::Symbol, "symbol", {Literal::Symbol{"dissolve"}});
    for (const char* name : {"dissolve", "wipeLeft", "wipeRight", "wipeUp", "wipeDown", "pushLeft", "pushRight",
                             "centerOut", "edgesIn", "blinds", "checkerboard"})
        blank.spec.choices.push_back({{Literal::Symbol{name}}, name});
    return blank;
}

std::vector<Phrase> makePhrases()
{
    using enum MemberType;
    using enum Role;
    const Blank key = valueBlank("Key", PropertyKind::Key, "key", {std::string("space")});
    const Blank seconds = valueBlank("Seconds", PropertyKind::Float, "float", {1.0});
    const Blank message = valueBlank("Message", PropertyKind::Message, "message", {Literal::Symbol{"myMessage"}});
    const Blank variable = usedAs(Blank::Use::Variable, textBlank("Variable", "counter"));
    const Blank marker = usedAs(Blank::Use::Reference,
                                valueBlank("Marker", PropertyKind::Marker, "marker", {Literal::Symbol{"next"}}));
    const Blank textMember = memberBlank("Text member", "text", {Text});
    const Blank animation = valueBlank("Animation", PropertyKind::String, "animation", {std::string()});
    const Blank control = valueBlank("Control", PropertyKind::String, "control", {std::string("Action")});
    const Blank number = anyBlank("Number", 1);
    const Blank tested = anyBlank("Value", 0, "variable");

    std::vector<Phrase> all;
    const auto add = [&all](Role role, std::string_view group, std::initializer_list<Phrase> rows) {
        addPhrases(all, role, group, rows);
    };
    const auto on = [](std::string_view handler, std::string_view title) {
        return Phrase{.id = handler, .title = title, .handler = handler};
    };

    add(Event, "Mouse",
        {
            on("mouseUp", "When it is clicked"),
            on("mouseDown", "When the mouse is pressed on it"),
            on("rightMouseUp", "When it is right-clicked"),
            on("rightMouseDown", "When the right button is pressed on it"),
            on("mouseEnter", "When the pointer enters it"),
            on("mouseWithin", "While the pointer is over it"),
            on("mouseLeave", "When the pointer leaves it"),
            on("stageMouseDown", "When the mouse is pressed anywhere"),
        });
    add(Event, "Keys",
        {
            {"keyDown",
             "When a chosen key is pressed",
             "When {0} is pressed",
             "the keyName = {0} and not the keyIsRepeat",
             {key},
             "stageKeyDown"},
            {"keyHeld", "While a chosen key is held", "While {0} is held", "keyPressed({0})", {key}, "exitFrame"},
            {"keyUp",
             "When a chosen key is released",
             "When {0} is released",
             "the keyName = {0}",
             {key},
             "stageKeyUp"},
            {"controlDown",
             "When a control is pressed",
             "When the control {0} is pressed",
             "controlPressed({0})",
             {control},
             "exitFrame"},
            {"controlHeld",
             "While a control is held",
             "While the control {0} is held",
             "controlHeld({0})",
             {control},
             "exitFrame"},
            on("stageKeyDown", "When any key is pressed"),
            on("stageKeyUp", "When any key is released"),
        });
    add(Event, "Game",
        {
            {"touch",
             "When it touches a sprite",
             "When it touches {0}",
             "me.beginsToTouch({0}, {r})",
             {spriteBlank("Sprite to touch")},
             "exitFrame"},
            {"every", "Every so many seconds", "Every {0} seconds", "me.isTimeAgain({0}, {r})", {seconds}, "exitFrame"},
            on("scoreChanged", "When the score changes"),
            on("livesChanged", "When the lives change"),
            on("resetGame", "When the game is reset"),
            on("languageChanged", "When the language changes"),
            {"message",
             "When it gets a message",
             "When it gets the message {0}",
             "",
             {usedAs(Blank::Use::Handler, textBlank("Message", "myMessage"))}},
        });
    add(Event, "Frames",
        {
            {"chosenAnimationEnded",
             "When a chosen animation ends",
             "When the animation {0} ends",
             "param(2) = {0}",
             {animation},
             "animationEnded"},
            on("animationEnded", "When any animation ends"),
            on("beginSprite", "When it begins"),
            on("endSprite", "When it ends"),
            on("prepareFrame", "Before each frame is drawn"),
            on("enterFrame", "After each frame is drawn"),
            on("exitFrame", "When each frame ends"),
        });

    add(Condition, "Score and Lives",
        {
            {"livesAtMost",
             "If lives run out",
             "If lives are down to {0}",
             "me.livesLeft() <= {0}",
             {wholeBlank("Fewest lives", 0)}},
            {"livesAbove",
             "If lives remain",
             "If lives are above {0}",
             "me.livesLeft() > {0}",
             {wholeBlank("Lives above", 0)}},
            {"scoreAtLeast",
             "If the score has reached a number",
             "If the score has reached {0}",
             "gScore >= {0}",
             {wholeBlank("Score to reach", 10)}},
            {"scoreBelow",
             "If the score is below a number",
             "If the score is below {0}",
             "gScore < {0}",
             {wholeBlank("Score below", 10)}},
        });
    add(Condition, "Variables",
        {
            {"equals", "If a value equals another", "If {0} equals {1}", "{0} = {1}", {tested, number}},
            {"differs",
             "If a value does not equal another",
             "If {0} does not equal {1}",
             "{0} <> {1}",
             {tested, number}},
            {"above", "If a value is above another", "If {0} is above {1}", "{0} > {1}", {tested, number}},
            {"atLeast", "If a value is at least another", "If {0} is at least {1}", "{0} >= {1}", {tested, number}},
            {"below", "If a value is below another", "If {0} is below {1}", "{0} < {1}", {tested, number}},
            {"atMost", "If a value is at most another", "If {0} is at most {1}", "{0} <= {1}", {tested, number}},
            {"isYes", "If a variable is yes", "If {0} is yes", "{0}", {variable}},
        });
    add(Condition, "Other",
        {
            {"chance",
             "If chance has it",
             "If a chance of {0} in 100 comes up",
             "random(100) <= {0}",
             {wholeBlank("Chance in 100", 50, {{0, 100}})}},
            {"isTouching",
             "If it is touching a sprite",
             "If it is touching {0}",
             "touching(spriteNum, {0})",
             {spriteBlank("Sprite being touched")}},
            {"isKeyHeld", "If a key is held", "If {0} is held", "keyPressed({0})", {key}},
            {"isLanguage",
             "If a language is shown",
             "If the language is {0}",
             "the language = {0}",
             {textBlank("Language", "English")}},
            {"isMouseHeld", "If the mouse is held", "", "the mouseDown"},
            {"isAnimating",
             "If an animation is playing",
             "If the animation {0} is playing",
             "sprite(spriteNum).animation = {0}",
             {animation}},
            {"isShown", "If it is shown", "", "sprite(spriteNum).visible"},
            {"isHidden", "If it is hidden", "", "not sprite(spriteNum).visible"},
        });

    add(Flow, "",
        {
            {otherwisePhrase, "Otherwise", "", "else"},
            {"repeat",
             "Repeat so many times",
             "Repeat {0} times",
             "repeat with {c} = {0} down to 1",
             {wholeBlank("Times", 3)}},
            {"forever", "Repeat for ever", "", "repeat while TRUE"},
            {endPhrase, "End of the block", "", "end"},
        });

    add(Action, "Go",
        {
            {"goMarker", "Go to a marker", "Go to {0}", "go to frame {0}", {marker}},
            {"goFrame",
             "Go to a frame",
             "Go to frame {0}",
             "go to frame {0}",
             {valueBlank("Frame", PropertyKind::Frame, "frame", {1})}},
            {"goMovie", "Go to another movie", "Go to the movie {0}", "go to movie {0}", {textBlank("Movie", "")}},
        });
    add(Action, "Wait",
        {
            {"sleep", "Wait while the movie goes on", "Wait {0} seconds", "sleep({0})", {seconds}},
            {"hold", "Stay on this frame", "", "go to the frame"},
            {"waitClick", "Stop the movie until a click", "", "me.waitForClick()"},
            {"waitKey", "Stop the movie until a key", "", "me.waitForKey()"},
            {"waitTime",
             "Stop the movie for a time",
             "Stop the movie for {0} seconds",
             "me.waitSeconds({0})",
             {seconds}},
        });
    add(Action, "Sound",
        {
            {"sound",
             "Play a sound",
             "Play the sound {0}",
             "me.playSound({0})",
             {memberBlank("Sound", "sound", {Sound})}},
            {"soundFile",
             "Play a sound file",
             "Play the sound file {0}",
             "sound(8).playFile({0})",
             {textBlank("Sound file", "")}},
            {"beep", "Beep", "", "beep"},
            {"volume",
             "Set the volume",
             "Set the volume to {0}",
             "the soundLevel = {0}",
             {wholeBlank("Volume", 7, {{0, 7}})}},
        });
    add(Action, "Sprite",
        {
            {"animate",
             "Play an animation",
             "Play the animation {0}",
             "sprite(spriteNum).playAnimation({0})",
             {animation}},
            {"show", "Show it", "", "sprite(spriteNum).visible = TRUE"},
            {"hide", "Hide it", "", "sprite(spriteNum).visible = FALSE"},
            {"moveBy",
             "Move it by a distance",
             "Move it by {0}",
             "sprite(spriteNum).loc = sprite(spriteNum).loc + {0}",
             {valueBlank("Distance", PropertyKind::Point, "point", {PointF{10, 0}})}},
            {"moveTo",
             "Move it to a place",
             "Move it to {0}",
             "sprite(spriteNum).loc = {0}",
             {valueBlank("Place", PropertyKind::Point, "point", {PointF{320, 240}})}},
            {"moveHome", "Move it back to where it began", "",
             "if ilk(pHome, #point) then sprite(spriteNum).loc = pHome"},
            {"turn",
             "Turn it",
             "Turn it by {0} degrees",
             "sprite(spriteNum).rotation = sprite(spriteNum).rotation + {0}",
             {anyBlank("Degrees", 15)}},
            {"rotation",
             "Set its rotation",
             "Set its rotation to {0}",
             "sprite(spriteNum).rotation = {0}",
             {anyBlank("Rotation", 0)}},
            {"opacity",
             "Set its opacity",
             "Set its opacity to {0}",
             "sprite(spriteNum).blend = {0}",
             {wholeBlank("Opacity", 50, {{0, 100}})}},
            {"width",
             "Set its width",
             "Set its width to {0}",
             "sprite(spriteNum).width = {0}",
             {wholeBlank("Width", 100)}},
            {"height",
             "Set its height",
             "Set its height to {0}",
             "sprite(spriteNum).height = {0}",
             {wholeBlank("Height", 100)}},
            {"member",
             "Change its member",
             "Change its member to {0}",
             "if ilk({0}, #member) then sprite(spriteNum).member = {0}",
             {memberBlank("Member", "graphic",
                          {Bitmap, Shape, VectorShape, Text, Field, Button, Clip, Video, TileMap, Emitter})}},
            {"ink",
             "Change its ink",
             "Change its ink to {0}",
             "sprite(spriteNum).ink = {0}",
             {valueBlank("Ink", PropertyKind::Ink, "ink", {static_cast<int>(Ink::Copy)})}},
            {"respawn", "Respawn", "", "sendSprite(spriteNum, #respawn)"},
            {"clone",
             "Clone a sprite here",
             "Make a clone of {0} here",
             "if {0} > 0 then cloneSprite({0}, sprite(spriteNum).loc)",
             {spriteBlank("Sprite to clone")}},
            {"remove", "Remove it", "", "me.leaveStage()"},
        });
    add(Action, "Score and Lives",
        {
            {"addScore",
             "Add to the score",
             "Add {0} to the score",
             "me.setScore(gScore + {0})",
             {wholeBlank("Points", 1)}},
            {"setScore", "Set the score", "Set the score to {0}", "me.setScore({0})", {wholeBlank("Score", 0)}},
            {"loseLives",
             "Lose a life",
             "Lose {0} of the lives",
             "me.setLives(me.livesLeft() - {0})",
             {wholeBlank("Lives lost", 1)}},
            {"gainLives",
             "Gain a life",
             "Add {0} to the lives",
             "me.setLives(me.livesLeft() + {0})",
             {wholeBlank("Lives gained", 1)}},
            {"setLives", "Set the lives", "Set the lives to {0}", "me.setLives({0})", {wholeBlank("Lives", 3)}},
        });
    add(Action, "Variables and Text",
        {
            {"setVariable", "Set a variable", "Set {0} to {1}", "{0} = {1}", {variable, number}},
            {"addVariable",
             "Add to a variable",
             "Add {1} to {0}",
             "{0} = {0} + {1}",
             {variable, anyBlank("Amount", 1)}},
            {"takeVariable",
             "Take from a variable",
             "Take {1} from {0}",
             "{0} = {0} - {1}",
             {variable, anyBlank("Amount", 1)}},
            {"flipVariable",
             "Switch a variable between yes and no",
             "Switch {0} between yes and no",
             "{0} = not {0}",
             {variable}},
            {"showVariable",
             "Show a variable in a text",
             "Show {0} in {1}",
             "if ilk({1}, #member) then {1}.text = string({0} + 0)",
             {variable, textMember}},
            {"setText",
             "Change a text",
             "Change {0} to say {1}",
             "if ilk({0}, #member) then {0}.text = {1}",
             {textMember, textBlank("Words", "Hello")}},
        });
    add(Action, "Stage",
        {
            {"tempo",
             "Change the tempo",
             "Change the tempo to {0}",
             "puppetTempo({0})",
             {wholeBlank("Tempo", 30, {{1, 120}})}},
            {"transition",
             "Use a transition",
             "Use the transition {0} for {1} seconds",
             "me.useTransition({0}, {1})",
             {transitionBlank(), seconds}},
            {"language",
             "Switch the language",
             "Switch the language to {0}",
             "the language = {0}",
             {textBlank("Language", "")}},
            {"restoreCursor", "Restore the cursor", "", "cursor(0)"},
            {"cursor",
             "Change the cursor",
             "Change the cursor to {0}",
             "cursor({0})",
             {valueBlank("Cursor", PropertyKind::Cursor, "cursor", {static_cast<int>(Cursor::Finger)})}},
        });
    add(Action, "Messages",
        {
            {"sendAll", "Send a message to every sprite", "Send {0} to every sprite", "me.tellAll({0})", {message}},
            {"sendSelf",
             "Send a message to its own behaviors",
             "Send {0} to its own behaviors",
             "me.tellSprite(spriteNum, {0})",
             {message}},
            {"sendTo",
             "Send a message to a sprite",
             "Send {0} to {1}",
             "me.tellSprite({1}, {0})",
             {message, spriteBlank("Sprite to tell")}},
            {"sendTouched",
             "Send a message to the sprite it touched",
             "Send {0} to the sprite it touched",
             "me.tellSprite(pTouched, {0})",
             {message}},
            {"call",
             "Call a handler",
             "Call the handler {0}",
             "{0}()",
             {usedAs(Blank::Use::Handler, textBlank("Handler", "myHandler"))}},
            {typedLingo,
             "Run typed Lingo",
             "Run {0}",
             "{0}",
             {usedAs(Blank::Use::Lingo, textBlank("Lingo", "put the frame"))}},
        });
    addFormulas(all);
    return all;
}

} // namespace

bool Phrase::needsSprite() const
{
    constexpr std::string_view others[]
        = {"touch", "remove", "sendTouched", "touched", "mouseEnter", "mouseWithin", "mouseLeave"};
    return lingo.find("spriteNum") != std::string_view::npos || std::ranges::count(others, id) > 0;
}

PropertySpec Blank::specFor(const Literal& value) const
{
    PropertySpec exact = spec;
    if (takesAnything()) {
        exact.kind = value.as<int>() ? PropertyKind::Integer : PropertyKind::Float;
        exact.format = value.as<int>() ? "integer" : "float";
        exact.defaultValue = value.as<int>() ? Literal{0} : Literal{0.0};
    }
    return exact;
}

bool Phrase::fits(const Blank& blank) const
{
    if (role != Role::Value || !blank.takesFormulas() || !blank.spec.choices.empty())
        return false;
    const bool isNumber = gives == PropertyKind::Float || gives == PropertyKind::Expression;
    switch (blank.spec.kind) {
    case PropertyKind::Expression:
        return isNumber || gives == PropertyKind::String || gives == PropertyKind::Boolean;
    case PropertyKind::String:
    case PropertyKind::Key:
        return isNumber || (gives == PropertyKind::String && id != "text");
    case PropertyKind::Integer:
    case PropertyKind::Float:
    case PropertyKind::Frame:
    case PropertyKind::Ink:
    case PropertyKind::Cursor:
        return isNumber;
    default:
        return gives == blank.spec.kind;
    }
}

std::span<const Phrase> phrases()
{
    static const std::vector<Phrase> all = makePhrases();
    return all;
}

const Phrase* findPhrase(std::string_view id)
{
    const auto found = std::ranges::find(phrases(), id, &Phrase::id);
    return found == phrases().end() ? nullptr : &*found;
}

} // namespace footlight::builder
