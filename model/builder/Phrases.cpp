#include "model/builder/Phrases.h"

#include "model/base/Cursor.h"
#include "model/base/Ink.h"

#include <algorithm>

namespace footlight::builder {

namespace {

using Kind = PropertyKind;

Blank valueBlank(std::string label, Kind kind, std::string format, Literal initial)
{
    return {
        .spec
        = {.label = std::move(label), .kind = kind, .format = std::move(format), .defaultValue = std::move(initial)}};
}

Blank wholeBlank(std::string label, int initial, std::optional<PropertySpec::Range> range = {})
{
    Blank blank = valueBlank(std::move(label), Kind::Integer, "integer", {initial});
    blank.spec.range = range;
    return blank;
}

Blank textBlank(std::string label, std::string initial)
{
    return valueBlank(std::move(label), Kind::String, "string", {std::move(initial)});
}

Blank usedAs(Blank::Use use, Blank blank)
{
    blank.use = use;
    return blank;
}

Blank spriteBlank(std::string label)
{
    return usedAs(Blank::Use::Reference, valueBlank(std::move(label), Kind::Sprite, "sprite", {0}));
}

Blank memberBlank(std::string label, std::string format, std::vector<MemberType> types)
{
    Blank blank = valueBlank(std::move(label), Kind::Member, std::move(format), {Literal::Symbol{"none"}});
    blank.spec.memberTypes = std::move(types);
    return usedAs(Blank::Use::Reference, std::move(blank));
}

Blank anyBlank(std::string label, int initial, std::string_view formula = {})
{
    Blank blank = valueBlank(std::move(label), Kind::Expression, "integer", {initial});
    blank.formula = formula;
    return blank;
}

Blank transitionBlank()
{
    Blank blank = valueBlank("Transition", Kind::Symbol, "symbol", {Literal::Symbol{"dissolve"}});
    for (const char* name : {"dissolve", "wipeLeft", "wipeRight", "wipeUp", "wipeDown", "pushLeft", "pushRight",
                             "centerOut", "edgesIn", "blinds", "checkerboard"})
        blank.spec.choices.push_back({{Literal::Symbol{name}}, name});
    return blank;
}

void addPhrases(std::vector<Phrase>& all, Role role, std::string_view group, std::initializer_list<Phrase> rows)
{
    for (const Phrase& row : rows) {
        Phrase& phrase = all.emplace_back(row);
        phrase.role = role;
        phrase.group = group;
        phrase.sentence = row.sentence.empty() ? row.title : row.sentence;
    }
}

void addFormulas(std::vector<Phrase>& all)
{
    const auto formula = [](Kind gives, std::string_view id, std::string_view title, std::string_view sentence,
                            std::string_view lingo, std::vector<Blank> blanks = {}) {
        return Phrase{.id = id,
                      .title = title,
                      .sentence = sentence,
                      .lingo = lingo,
                      .blanks = std::move(blanks),
                      .gives = gives};
    };
    const auto number = [&](std::string_view id, std::string_view title, std::string_view sentence,
                            std::string_view lingo, std::vector<Blank> blanks = {}) {
        return formula(Kind::Float, id, title, sentence, lingo, std::move(blanks));
    };
    const Blank first = anyBlank("Number", 1);
    const Blank words = textBlank("Words", "");
    Blank sprite = spriteBlank("Sprite");
    sprite.formula = "itself";

    addPhrases(
        all, Role::Value, "",
        {
            formula(Kind::Expression, "variable", "A variable", "{0}", "{0}",
                    {usedAs(Blank::Use::Variable, textBlank("Variable", "counter"))}),
            number("score", "The score", "the score", "(gScore + 0)"),
            number("lives", "The lives", "the lives", "me.livesLeft()"),
            number("random", "A random number", "a random number from {0} to {1}", "me.randomFrom({0}, {1})",
                   {anyBlank("Least", 1), anyBlank("Most", 10)}),
            formula(Kind::String, "text", "Some text", "{0}", "string({0})", {textBlank("Text", "Hello")}),
            formula(Kind::Boolean, "yes", "Yes", "yes", "TRUE"),
            formula(Kind::Boolean, "no", "No", "no", "FALSE"),
            formula(Kind::Sprite, "itself", "This sprite", "this sprite", "spriteNum"),
            formula(Kind::Sprite, "touched", "The sprite it touched", "the sprite it touched", "(pTouched + 0)"),
            formula(Kind::Point, "place", "X and Y from formulas", "X {0} and Y {1}", "point({0}, {1})",
                    {anyBlank("X", 0), anyBlank("Y", 0)}),
            formula(Kind::Point, "pointer", "The pointer", "the pointer", "the mouseLoc"),
            formula(Kind::Point, "spriteLoc", "Where a sprite is", "the place of {0}", "sprite({0}).loc", {sprite}),
            formula(Kind::Member, "memberNamed", "A member by its name", "the member named {0}", "me.memberNamed({0})",
                    {words}),
            formula(Kind::Marker, "markerNamed", "A marker by its name", "the marker named {0}", "string({0})",
                    {words}),
            formula(Kind::Message, "messageNamed", "A message by its name", "the message named {0}",
                    "symbol(string({0}))", {textBlank("Words", "myMessage")}),
        });
    addPhrases(all, Role::Value, "A Sprite’s Property",
               {
                   number("spriteX", "Its X", "the X of {0}", "sprite({0}).locH", {sprite}),
                   number("spriteY", "Its Y", "the Y of {0}", "sprite({0}).locV", {sprite}),
                   number("spriteWidth", "Its width", "the width of {0}", "sprite({0}).width", {sprite}),
                   number("spriteHeight", "Its height", "the height of {0}", "sprite({0}).height", {sprite}),
                   number("spriteRotation", "Its rotation", "the rotation of {0}", "sprite({0}).rotation", {sprite}),
                   number("spriteOpacity", "Its opacity", "the opacity of {0}", "sprite({0}).blend", {sprite}),
                   number("spriteCopies", "How many copies it has", "the number of copies of {0}",
                          "sprite({0}).clones.count", {sprite}),
                   formula(Kind::String, "spriteWords", "Its words", "the words of {0}", "me.wordsOf({0})", {sprite}),
                   formula(Kind::Expression, "spriteVariable", "One of its variables", "the {0} of {1}",
                           "me.variableOf({1}, {0})",
                           {usedAs(Blank::Use::SpriteVariable,
                                   valueBlank("Variable", Kind::Symbol, "symbol", {Literal::Symbol{"health"}})),
                            sprite}),
               });
    addPhrases(
        all, Role::Value, "Pointer and Time",
        {
            number("pointerX", "The pointer’s X", "the pointer’s X", "the mouseH"),
            number("pointerY", "The pointer’s Y", "the pointer’s Y", "the mouseV"),
            number("seconds", "Seconds since the start", "the seconds since the start", "(the milliseconds / 1000.0)"),
        });
    addPhrases(
        all, Role::Value, "Work It Out",
        {
            number("plus", "Plus", "{0} plus {1}", "({0} + {1})", {first, first}),
            number("minus", "Minus", "{0} minus {1}", "({0} - {1})", {first, first}),
            number("times", "Times", "{0} times {1}", "({0} * {1})", {first, anyBlank("Factor", 2)}),
            number("divided", "Divided by", "{0} divided by {1}", "me.quotient({0}, {1})",
                   {first, anyBlank("Divisor", 2)}),
            number("rounded", "Rounded", "{0} rounded", "integer({0})", {first}),
            number("larger", "The larger of two", "the larger of {0} and {1}", "max({0}, {1})",
                   {first, anyBlank("Least", 0)}),
            number("smaller", "The smaller of two", "the smaller of {0} and {1}", "min({0}, {1})",
                   {first, anyBlank("Most", 100)}),
            formula(Kind::String, "joined", "Followed by text", "{0} followed by {1}", "({0} & {1})", {words, words}),
        });
}

std::vector<Phrase> makePhrases()
{
    using enum MemberType;
    using enum Role;
    const Blank key = valueBlank("Key", Kind::Key, "key", {std::string("space")});
    const Blank seconds = valueBlank("Seconds", Kind::Float, "float", {1.0});
    const Blank message = valueBlank("Message", Kind::Message, "message", {Literal::Symbol{"myMessage"}});
    const Blank variable = usedAs(Blank::Use::Variable, textBlank("Variable", "counter"));
    const Blank marker
        = usedAs(Blank::Use::Reference, valueBlank("Marker", Kind::Marker, "marker", {Literal::Symbol{"next"}}));
    const Blank textMember = memberBlank("Text member", "text", {Text});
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
            {"message",
             "When it gets a message",
             "When it gets the message {0}",
             "",
             {usedAs(Blank::Use::Handler, textBlank("Message", "myMessage"))}},
        });
    add(Event, "Frames",
        {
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
            {"isMouseHeld", "If the mouse is held", "", "the mouseDown"},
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
             {valueBlank("Frame", Kind::Frame, "frame", {1})}},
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
            {"show", "Show it", "", "sprite(spriteNum).visible = TRUE"},
            {"hide", "Hide it", "", "sprite(spriteNum).visible = FALSE"},
            {"moveBy",
             "Move it by a distance",
             "Move it by {0}",
             "sprite(spriteNum).loc = sprite(spriteNum).loc + {0}",
             {valueBlank("Distance", Kind::Point, "point", {PointF{10, 0}})}},
            {"moveTo",
             "Move it to a place",
             "Move it to {0}",
             "sprite(spriteNum).loc = {0}",
             {valueBlank("Place", Kind::Point, "point", {PointF{320, 240}})}},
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
             {memberBlank("Member", "graphic", {Bitmap, Shape, Text, Field, Button, FilmLoop})}},
            {"ink",
             "Change its ink",
             "Change its ink to {0}",
             "sprite(spriteNum).ink = {0}",
             {valueBlank("Ink", Kind::Ink, "ink", {static_cast<int>(Ink::Copy)})}},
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
            {"restoreCursor", "Restore the cursor", "", "cursor(0)"},
            {"cursor",
             "Change the cursor",
             "Change the cursor to {0}",
             "cursor({0})",
             {valueBlank("Cursor", Kind::Cursor, "cursor", {static_cast<int>(Cursor::Finger)})}},
        });
    add(Action, "Messages",
        {
            {"sendAll", "Send a message to every sprite", "Send {0} to every sprite", "me.tellAll({0})", {message}},
            {"sendTo",
             "Send a message to a sprite",
             "Send {0} to {1}",
             "me.tellSprite({1}, {0})",
             {message, spriteBlank("Sprite to tell")}},
            {"sendSelf",
             "Send a message to its own behaviors",
             "Send {0} to its own behaviors",
             "me.tellSprite(spriteNum, {0})",
             {message}},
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
        exact.kind = value.as<int>() ? Kind::Integer : Kind::Float;
        exact.format = value.as<int>() ? "integer" : "float";
        exact.defaultValue = value.as<int>() ? Literal{0} : Literal{0.0};
    }
    return exact;
}

bool Phrase::fits(const Blank& blank) const
{
    if (role != Role::Value || !blank.takesFormulas() || !blank.spec.choices.empty())
        return false;
    const bool isNumber = gives == Kind::Float || gives == Kind::Expression;
    switch (blank.spec.kind) {
    case Kind::Expression:
        return isNumber || gives == Kind::String || gives == Kind::Boolean;
    case Kind::String:
    case Kind::Key:
        return isNumber || (gives == Kind::String && id != "text");
    case Kind::Integer:
    case Kind::Float:
    case Kind::Frame:
    case Kind::Ink:
    case Kind::Cursor:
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
