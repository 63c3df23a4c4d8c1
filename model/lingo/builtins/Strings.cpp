#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

Value characters(Vm& vm, Arguments in)
{
    return getChunk(vm, toString(vm, in[0]),
                    {ChunkUnit::Char, std::max(toChunkIndex(vm, in[1]), 1), toChunkIndex(vm, in[2])});
}

Value characterCode(Vm& vm, Arguments in)
{
    const String& text = in[0].isString() ? *in[0].asString() : toString(vm, in[0]);
    if (text.size == 0 || text.isAscii())
        return Value::integer(text.size == 0 ? 0 : text.view()[0]);
    std::size_t position = 0;
    return Value::integer(static_cast<int>(nextCharacter(text.view(), position)));
}

Value characterOfCode(Vm& vm, Arguments in)
{
    const auto code = static_cast<char32_t>(toInteger(vm, in[0]));
    if (code < 0x80)
        return vm.heap().character(static_cast<char>(code));
    std::string text;
    appendCharacter(text, code);
    return vm.string(text);
}

/// The insertion, the text, the ChunkEdit, then a unit, first and last index for each level. Gives the new text.
Value editedText(Vm& vm, Arguments in)
{
    const Value target = in[1];
    const auto edit = static_cast<ChunkEdit>(in[2].asInteger());
    const String& text = textOf(vm, target);
    const std::vector<ChunkRange> path = chunkPath(vm, in.from(3));
    const Value edited = path.empty() && edit == ChunkEdit::After
                             ? join(vm, std::array{Value::object(&text), in[0]})
                             : editChunk(vm, text, path, edit, toString(vm, in[0]).view());
    const HostType* host = vm.vocabulary().hostType(target.type());
    if (!host || !host->setText)
        return edited;
    host->setText(vm, target, edited);
    return target;
}

void setItemDelimiter(Vm& vm, Value, Value to)
{
    const std::string_view text = toString(vm, to).view();
    if (text.empty())
        failExpected(vm, translated("one character"), to);
    vm.state().itemDelimiter = text.substr(0, byteOffset(text, 1));
    vm.chunkCache().clear();
}

void appendUrlEncoded(Vm& vm, std::string& encoded, Value value)
{
    const std::string_view text = textOf(vm, value).view();
    vm.spend(text.size());
    for (const char byte : text) {
        constexpr std::string_view hexDigits = "0123456789ABCDEF";
        const char small = asciiLower(byte);
        const auto code = static_cast<unsigned char>(byte);
        if ((small >= 'a' && small <= 'z') || std::string_view("0123456789-_.*").find(byte) != std::string_view::npos)
            encoded += byte;
        else if (byte == ' ')
            encoded += '+';
        else
            encoded += {'%', hexDigits[code >> 4], hexDigits[code & 0xf]};
    }
    if (encoded.size() > maxStringBytes)
        throw ScriptError(translated("The encoded text would be longer than %1 MB.", maxStringBytes >> 20));
}

Value urlEncoded(Vm& vm, Arguments in)
{
    std::string encoded;
    if (!in[0].isPropList()) {
        appendUrlEncoded(vm, encoded, in[0]);
        return vm.string(encoded);
    }
    for (const auto& [key, value] : in[0].asPropList()->entries()) {
        encoded += encoded.empty() ? "" : "&";
        appendUrlEncoded(vm, encoded, key);
        encoded += '=';
        appendUrlEncoded(vm, encoded, value);
    }
    return vm.string(encoded);
}

constexpr auto encodingFunctions = yielding<Builtin>({
    {"urlEncode", "textOrList", "Text, or a property list, as a web form sends it.", urlEncoded},
});

constexpr Property stringProperties[] = {
    {"text", "The string itself, as in `member(\"title\").line[1].text`.", [](Vm&, Value self) { return self; }},
};

constexpr Builtin stringFunctions[] = {
    {"length", "text", "The number of characters.",
     [](Vm& vm, Arguments in) { return Value::integer(static_cast<int>(textOf(vm, in[0]).length)); }},
    {"chars", "text, first, last", "A run of characters.", characters},
    {"charToNum", "text", "The Unicode number of the first character.", characterCode},
    {"numToChar", "number", "The character with that Unicode number.", characterOfCode},
    {"(chunkRange)", "first, last, text, unit", "",
     [](Vm& vm, Arguments in) {
         return getChunk(vm, textOf(vm, in[2]),
                         toChunkRange(vm, static_cast<ChunkUnit>(in[3].asInteger()), in[0], in[1]));
     }},
    {"(chunkCount)", "text, unit", "",
     [](Vm& vm, Arguments in) {
         return Value::integer(countChunks(vm, textOf(vm, in[0]), static_cast<ChunkUnit>(in[1].asInteger())));
     }},
    {"(editText)", "insertion, text, edit", "", editedText},
};

constexpr Property stringSettings[] = {
    {"itemDelimiter", "The character between items. It starts as a comma.",
     [](Vm& vm, Value) { return vm.string(vm.state().itemDelimiter); }, setItemDelimiter},
};

} // namespace

void addStringBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Strings", Type::Void, stringFunctions, stringSettings});
    vocabulary.add(Topic{"Strings", Type::Void, encodingFunctions});
    vocabulary.add(Topic{"Strings", Type::String, {}, stringProperties});
}

} // namespace footlight::lingo
