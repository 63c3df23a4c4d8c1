#pragma once

#include "model/builder/Patterns.h"
#include "model/builder/SourceLines.h"

#include <map>

namespace footlight::builder {

/// Whether the line is just this code, with no comment.
bool isPlainly(const SourceLine& line, std::string_view code);
/// Without the first and the last.
Lines insideOf(Lines lines);

/// Finds the steps in the statements of one script.
class StepReader {
public:
    /// The globals that the script declares, and the statements of its getPropertyDescriptionList. Both must outlive
    /// it.
    StepReader(const std::vector<std::string>& globals, const std::vector<Lines>& settings);

    /// What no phrase matches becomes a step of typed Lingo.
    void read(Lines statement, std::vector<Step>& steps);
    /// The event, if the block is an `if` with its test and no `else`.
    std::optional<Step> readEvent(Lines block, const Phrase& event);

    /// The parameters that blanks have taken.
    const Words& claimed() const { return m_claimed; }

private:
    struct Taken {
        Filling filling;
        Tokens rest;
    };

    bool readCondition(Lines block, std::vector<Step>& steps);
    bool readRepeat(Lines block, std::vector<Step>& steps);
    std::optional<std::vector<Step>> testIn(const SourceLine& line);
    std::optional<Step> matchLine(const SourceLine& line, const Phrase& phrase, std::string_view pattern);
    std::optional<Step> takeStep(Tokens& tokens, const Phrase& phrase, std::string_view pattern, int depth = 0);
    std::optional<Taken> fillingAt(Tokens tokens, const Blank& blank, int depth);
    std::optional<Taken> formulaAt(Tokens tokens, const Blank& blank, int depth);
    std::optional<Taken> nameAt(Tokens tokens, const Blank& blank) const;
    std::optional<Filling> parameterNamed(const std::string& property, const PropertySpec& spec) const;
    /// False if a parameter is in the step twice.
    bool claim(const Step& step);

    const std::vector<std::string>& m_globals;
    const std::vector<Lines>& m_settings;
    Words m_claimed;
    /// Many formulas begin alike, so each place in a line is read once for each kind of blank.
    std::map<std::pair<const lingo::Token*, PropertyKind>, std::optional<Taken>> m_formulas;
};

} // namespace footlight::builder
