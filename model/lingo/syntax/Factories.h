#pragma once

#include "model/lingo/syntax/Lexer.h"

namespace footlight::lingo {

/// Director 3's macros and factories, as handlers and properties of the script that holds them. The method `mDraw` of
/// the factory `Pen` becomes the handler `Pen.mDraw`, and its instance variable `ink` the property `Pen.ink`, which no
/// script can spell. An empty handler named `Pen.` stands for the factory itself.
std::vector<Token> withFactoriesAsHandlers(std::vector<Token> tokens);

} // namespace footlight::lingo
