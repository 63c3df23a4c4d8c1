#pragma once

#include "model/lingo/vm/Vm.h"
#include "model/movie/Movie.h"

#include <map>
#include <set>

namespace footlight::runtime {

/// Keeps the movie's variables while it plays. Those of the whole movie are globals, and each sprite has a list of its
/// own.
class LiveVariables {
public:
    /// Gives a value to each global that has none: the one that was remembered, or else the initial one. Call it when
    /// the movie has become another, or has been edited.
    void start(lingo::Vm& vm);
    /// Hands the host the remembered values that have changed. Unless `isLastChance`, it waits a second or so between
    /// writes.
    void remember(lingo::Vm& vm, bool isLastChance);
    /// Makes each text that was written with names in braces show their values. Its member stays as it is.
    void showInTexts(lingo::Vm& vm);

private:
    std::map<std::string, std::string> m_remembered; ///< By file.
    std::set<MemberId> m_textsWithBraces;
    int m_framesUntilWrite = 0;
};

/// Where a variable of the whole movie is kept.
lingo::Value& globalOf(lingo::Vm& vm, const movie::Variable& variable);
/// The property list of a sprite's own variables, made when it is first asked for.
lingo::Value variablesOfSprite(lingo::Vm& vm, Channel channel);
/// Gives every variable that is not remembered its initial value.
void resetVariables(lingo::Vm& vm);

/// As a player should read it: a float has no needless zeros.
std::string shownText(lingo::Vm& vm, lingo::Value value);
/// The same for a variable as it stands. `channel` is that of the sprite whose own variable is meant.
std::string shownText(lingo::Vm& vm, const movie::Variable& variable, Channel channel);

/// Where the variable is remembered, in the movie's data folder.
std::string rememberedFileOf(const movie::Variable& variable);

} // namespace footlight::runtime
