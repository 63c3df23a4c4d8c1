#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

/// Writes expressions of Lingo, with no more parentheses than they need.
namespace footlight::director {

/// How tightly an expression holds together. A phrase, such as `the name of x`, takes in any dot that follows it.
enum class Binding { Or, And, Comparison, Joining, Sum, Product, Sign, Phrase, Number, Whole };

struct Term {
    std::string text;
    Binding binding = Binding::Whole;
    std::optional<int> integer;
    std::string symbol; ///< For a symbol, or a variable that is named and not read.
    bool isChunk = false;
    std::vector<Term> arguments;
    bool isForStatement = false; ///< They are those of a call that leaves no value.

    /// In parentheses unless it binds at least so tightly.
    std::string as(Binding least) const& { return binding >= least ? text : '(' + text + ')'; }
    std::string as(Binding least) && { return binding >= least ? std::move(text) : '(' + text + ')'; }
};

/// Old versions allowed signs in names that would now end them.
std::string legalName(std::string name);
Term integerTerm(int value);
Term floatTerm(double value);
Term stringTerm(std::string_view value);
Term symbolTerm(const std::string& name);
Term binaryTerm(Term left, std::string_view sign, Binding binding, const Term& right);
Term phrase(std::string text);
/// With commas between them.
std::string listed(std::span<const Term> terms);
/// Such as `sprite 3`, or with a cast that is not 0 `member "a" of castLib 2`.
Term reference(std::string_view noun, const Term& which, const Term* cast = nullptr);
/// The range is the first and the last char, word, item and line.
Term chunkOf(Term text, std::span<const Term, 8> range);

} // namespace footlight::director
