// What the editor reads in a script that may be half written: its rules, its structure and its names.

#include "model/builder/Reader.h"
#include "model/builder/Writer.h"
#include "model/lingo/editing/Definitions.h"
#include "model/lingo/editing/NameSpot.h"
#include "model/lingo/editing/Structure.h"
#include "model/storage/Disk.h"
#include "tests/fuzz/ChosenReader.h"
#include "tests/fuzz/RoundTrip.h"

#include <QByteArrayList>

namespace footlight::tests {

namespace {

void readRules(std::string_view bytes)
{
    const Result<builder::Behavior> behavior = builder::readScript(storage::scriptText(bytes));
    if (behavior && builder::checkRules(*behavior))
        require(builder::readScript(builder::writeScript(*behavior, {})));
}

void readAsEditor(std::string_view bytes)
{
    const std::string source = storage::scriptText(bytes);
    std::ignore = lingo::structureOf(source).matchAt(source.size() / 2);
    std::ignore = lingo::definitionsIn(source);
    std::ignore = lingo::variablesIn(source);
    lingo::Carry carry = lingo::Carry::Nothing;
    for (const QByteArray& each : QByteArray::fromStdString(source).split('\n')) {
        const std::string line = each.toStdString();
        const lingo::LinePieces read = lingo::piecesOf(line, carry);
        if (!read.pieces.empty())
            std::ignore = lingo::nameSpotAt(line, carry, read.pieces[source.size() % read.pieces.size()].range.end)
                              .range.in(line);
        carry = read.carry;
    }
}

/// A script for each phrase, so that the fuzzer need not guess any.
std::vector<std::string> scriptsOfRules()
{
    using builder::Role;
    std::vector<std::string> scripts{sourceFile("tests/model/builder/bomb.ls"),
                                     sourceFile("tests/model/builder/bomb-version-1.ls")};
    for (const builder::Phrase& phrase : builder::phrases()) {
        builder::Rule rule{builder::Step::of(phrase.role == Role::Event ? phrase : builder::phrases().front())};
        if (phrase.role == Role::Value)
            scripts.emplace_back(phrase.lingo);
        else if (phrase.role != Role::Event)
            rule.steps.push_back(builder::Step::of(phrase));
        scripts.push_back(builder::writeScript(builder::withNamedParameters({.rules = {rule}}), {}));
    }
    return scripts;
}

} // namespace

std::vector<FuzzedReader> fuzzedReaders()
{
    return {{readRules, scriptsOfRules()},
            {readAsEditor,
             {"global g\n-- Help\non a me, b\n if the mouseH then\n  c = [#d: member(\"e\").f] \\\n & \"g\"\n else\n"
              "  repeat with i in b\n  case i of\n 1: go \"h\"\n end case\n end repeat\n end if\nend"}}};
}

} // namespace footlight::tests
