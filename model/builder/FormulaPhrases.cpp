#include "model/builder/PhraseParts.h"

namespace footlight::builder {

void addFormulas(std::vector<Phrase>& all)
{
    using Kind = PropertyKind;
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
            formula(Kind::String, "translated", "Some text, translated", "{0} translated", "translate({0})",
                    {textBlank("Text", "Hello")}),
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

} // namespace footlight::builder
