// Shockwave's names for the network and the browser. Each is answered at once, and none reaches either.
#include "model/runtime/bindings/Network.h"

#include "model/base/Encoding.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/bindings/LinkedFiles.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/LiveVariables.h"

namespace footlight::runtime {

namespace {

/// Shockwave's number for a connection that could not be made.
constexpr int noConnection = 4146;
constexpr int operationsKept = 256;

// An operation's answers are stored properties of its id, so they outlast `go to movie` and rewind with all else.

Value latestOperation(Vm& vm, Arguments = std::span<const Value>())
{
    return readStored(vm, Value::system(), "(netID)", "0");
}

/// One with no text has failed.
Value finishOperation(Vm& vm, Value address, std::optional<std::string_view> text)
{
    const Value id = Value::integer(latestOperation(vm).asInteger() + 1);
    writeStored(vm, Value::system(), "(netID)", id);
    settingsOf(vm).forget(Value::integer(id.asInteger() - operationsKept));
    settingsOf(vm).slot(id, vm.symbols().intern("URL")) = address;
    if (text)
        settingsOf(vm).slot(id, vm.symbols().intern("text")) = vm.string(*text);
    else
        warn(vm, translated("%1 is not beside the movie, and a movie cannot reach the network.",
                            lingo::inQuotes(toText(vm, address).substr(0, toText(vm, address).find('?')))));
    return id;
}

/// Without an id, that of the latest operation. Null if it has no such answer.
const Value* answerOf(Vm& vm, Value id, std::string_view name)
{
    const Value operation = id.isVoid() ? latestOperation(vm) : id;
    return operation.isInteger() ? settingsOf(vm).find(operation, vm.symbols().intern(name)) : nullptr;
}

bool hasFailed(Vm& vm, Value id)
{
    return answerOf(vm, id, "URL") && !answerOf(vm, id, "text");
}

std::optional<std::string> textAtAddress(Vm& vm, Value address)
{
    const std::optional<movie::Member> member = memberFromFile(vm, toText(vm, address));
    const auto* text = member ? member->as<movie::Text>() : nullptr;
    return text ? std::optional(withLineEnds(text->text, '\r')) : std::nullopt;
}

Value fetchText(Vm& vm, Arguments in)
{
    return finishOperation(vm, in[0], textAtAddress(vm, in[0]));
}

Value preloadThing(Vm& vm, Arguments in)
{
    return finishOperation(vm, in[0], "");
}

Value callCommand(Vm& vm, std::string_view name, Value first, Value second)
{
    const std::array arguments{first, second};
    return vm.vocabulary()
        .builtin(lingo::Type::Void, vm.symbols().intern(name))
        ->call(vm, std::span<const Value>(arguments));
}

Value downloadThing(Vm& vm, Arguments in)
{
    const std::optional<std::string> text = textAtAddress(vm, in[0]);
    if (text)
        callCommand(vm, "setPref", in[1], vm.string(*text));
    return finishOperation(vm, in[0], text);
}

Value goToAddress(Vm& vm, Arguments in)
{
    const std::string address = toText(vm, in[0]);
    const std::size_t mark = address.find('#');
    const std::string name = fileNameInAddress(address.substr(0, mark));
    if (name.empty())
        return finishOperation(vm, in[0], std::nullopt);
    const Value id = preloadThing(vm, in);
    callCommand(vm, "go", mark == std::string::npos ? Value::integer(1) : vm.string(address.substr(mark + 1)),
                vm.string(name));
    return id;
}

Value errorOfOperation(Vm& vm, Arguments in)
{
    return hasFailed(vm, in[0]) ? Value::integer(noConnection) : vm.string("OK");
}

Value textOfOperation(Vm& vm, Arguments in)
{
    const Value* text = answerOf(vm, in[0], "text");
    return text ? *text : vm.string({});
}

Value statusOfStream(Vm& vm, Arguments in)
{
    const bool isFailure = hasFailed(vm, in[0]);
    const Value* address = answerOf(vm, in[0], "URL");
    // Progress bars divide by the total.
    const Value bytes
        = Value::integer(isFailure ? 0 : std::max<int>(1, static_cast<int>(textOfOperation(vm, in).asString()->size)));
    const std::pair<std::string_view, Value> entries[] = {
        {"URL", address ? *address : in[0]},
        {"state", vm.string(isFailure ? "Error" : "Complete")},
        {"bytesSoFar", bytes},
        {"bytesTotal", bytes},
        {"error", errorOfOperation(vm, in)},
    };
    lingo::PropList* status = vm.heap().propList();
    for (const auto& [key, value] : entries)
        lingo::addEntry(vm, *status, vm.symbol(key), value);
    return Value::object(status);
}

std::vector<const movie::Variable*> pageParameters(Vm& vm)
{
    std::vector<const movie::Variable*> parameters;
    // As in a page, those of the first movie hold for the movies that it goes to.
    for (const movie::Variable& variable : liveMovieOf(vm).home().settings().variables) {
        if (variable.kind == movie::Variable::Kind::Text && variable.owner != movie::Variable::Owner::EachSprite)
            parameters.push_back(&variable);
    }
    return parameters;
}

const movie::Variable* pageParameter(Vm& vm, Value which)
{
    int position = 0;
    for (const movie::Variable* variable : pageParameters(vm)) {
        if (which == Value::integer(++position) || variable->isNamed(toText(vm, which)))
            return variable;
    }
    return nullptr;
}

Value valueOfPageParameter(Vm& vm, Arguments in)
{
    const movie::Variable* variable = pageParameter(vm, in[0]);
    if (!variable)
        return {};
    // Old movies often begin with `clearGlobals`.
    const Value present = globalOf(vm, *variable);
    return present.isVoid() ? toValue(vm, variable->initial) : present;
}

constexpr auto networkFunctions = yielding<Builtin>({
    {"getNetText", "address", "Reads the text file of that name beside the movie, and gives an id.", fetchText},
    {"postNetText", "address, [data]", "Sends nothing. It gives an id whose `netError` is 4146.",
     [](Vm& vm, Arguments in) { return finishOperation(vm, in[0], std::nullopt); }},
    {"preloadNetThing", "address", "Gives the id of a finished operation: nothing needs loading ahead.", preloadThing},
    {"downloadNetThing", "address, fileName", "Copies a text file from beside the movie to its data folder.",
     downloadThing},
    {"gotoNetMovie", "address", "Goes to the movie of that name beside this one, and to any marker after a #.",
     goToAddress},
    {"getLatestNetID", "", "The id of the latest operation.", latestOperation},
    fixedFunction<"netDone", "[id]", "TRUE", ": every operation ends at once.">(),
    {"netError", "[id]", "\"OK\", or 4146 if the file is not beside the movie.", errorOfOperation},
    {"netTextResult", "[id]", "The text that `getNetText` read, or EMPTY.", textOfOperation},
    {"netMIME", "[id]", "\"text/plain\", or EMPTY after an error.",
     [](Vm& vm, Arguments in) { return vm.string(hasFailed(vm, in[0]) ? "" : "text/plain"); }},
    fixedFunction<"netLastModDate", "[id]", "EMPTY", ": no server gives a date.">(),
    {"getStreamStatus", "idOrAddress", "A list whose #state is \"Complete\" or \"Error\".", statusOfStream},
    fixedFunction<"tellStreamStatus", "[isWanted]", "FALSE", ": there is no progress to tell.">(),
    fixedFunction<"netAbort", "[id]", "VOID", ": there is nothing to stop.">(),
    fixedFunction<"netStatus", "[text]", "VOID", ": there is no status line.">(),
    fixedFunction<"externalEvent", "[text]", "VOID", ": no web page is told.">(),
    fixedFunction<"clearCache", "", "VOID", ": there is no cache.">(),
    fixedFunction<"cacheSize", "[size]", "0", ", likewise.">(),
    fixedFunction<"cacheDocVerify", "[when]", "#once", ", likewise.">(),
    fixedFunction<"proxyServer", "[type, address, port]", "VOID", ": there is no proxy.">(),
    fixedFunction<"browserName", "", "EMPTY", ": there is no browser.">(),
    {"externalParamValue", "which", "The movie's text variable of that name or position, or VOID.",
     valueOfPageParameter},
    {"externalParamName", "which", "The name of that variable, or VOID.",
     [](Vm& vm, Arguments in) {
         const movie::Variable* variable = pageParameter(vm, in[0]);
         return variable ? vm.string(variable->name) : Value();
     }},
});

constexpr Property networkProperties[] = {
    fixedProperty<"netPresent", "FALSE", ": a movie cannot reach the network.">(),
    {"externalParamCount", "How many text variables the movie has.",
     [](Vm& vm, Value) { return Value::integer(static_cast<int>(pageParameters(vm).size())); }},
};

} // namespace

void addNetworkBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Without a network", lingo::Type::Void, networkFunctions, networkProperties});
}

} // namespace footlight::runtime
