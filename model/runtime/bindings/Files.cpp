#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/StandIn.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/host/MemoryDataHost.h"
#include "model/runtime/play/DataFile.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

using FileStatus = DataFile::Status;

/// The host, once it has all that scripts have written.
Host& dataFolder(Vm& vm)
{
    saveDataFiles(vm);
    vm.spend(10'000);
    return hostOf(vm);
}

std::string preferenceName(Vm& vm, Value name)
{
    const std::string path = dataFilePath(toText(vm, name));
    return plainFileName(path).find('.') == std::string::npos ? path + ".txt" : path;
}

Value readPreference(Vm& vm, Arguments in)
{
    const std::optional<std::string> bytes = readDataFile(dataFolder(vm), preferenceName(vm, in[0]));
    return bytes ? vm.string(decodeText(*bytes)) : Value();
}

Value writePreference(Vm& vm, Arguments in)
{
    const std::string name = preferenceName(vm, in[0]);
    if (const Result<void> written = dataFolder(vm).writeData(name, lingo::toString(vm, in[1]).view()); !written)
        warn(vm, translated("%1 was not saved: %2", lingo::inQuotes(name), written.error().message));
    return {};
}

Value nthFileName(Vm& vm, Arguments in)
{
    const std::vector<std::string> names = namesInDataFolder(dataFolder(vm), dataFolderPath(toText(vm, in[0])));
    const int position = lingo::toInteger(vm, in[1]);
    return vm.string(position >= 1 && position <= std::ssize(names) ? decodeText(names[position - 1]) : "");
}

Value xtraReference(Vm& vm, Arguments in)
{
    if (in[0] != Value::integer(1) && !equalFolded(toText(vm, in[0]), "fileio"))
        return lingo::passOver(vm, toText(vm, in[0]));
    return Value::immediate(types::xtra, 1);
}

Value installedXtras(Vm& vm, Value)
{
    lingo::PropList* entry = vm.heap().propList();
    lingo::addEntry(vm, *entry, vm.symbol("name"), vm.string("fileio"));
    lingo::addEntry(vm, *entry, vm.symbol("fileName"), vm.string("FileIO.x32"));
    lingo::addEntry(vm, *entry, vm.symbol("version"), vm.string("10.1"));
    return listOf(vm, std::array{Value::object(entry)});
}

/// FileIO reports through `status`, never with a script error.
Value report(DataFile& file, FileStatus status)
{
    file.status = status;
    return {};
}

std::optional<std::string> usableName(Vm& vm, Value path)
{
    try {
        return dataFilePath(toText(vm, path));
    } catch (const lingo::ScriptError&) {
        return std::nullopt;
    }
}

Value createDataFile(Vm& vm, Arguments in)
{
    auto& file = lingo::foreignOf<DataFile>(in[0]);
    const std::optional<std::string> name = usableName(vm, in[1]);
    if (!name || readDataFile(dataFolder(vm), *name))
        return report(file, name ? FileStatus::Exists : FileStatus::BadName);
    return report(file, dataFolder(vm).writeData(*name, {}) ? FileStatus::Ok : FileStatus::Full);
}

Value openDataFile(Vm& vm, Arguments in)
{
    auto& file = lingo::foreignOf<DataFile>(in[0]);
    const std::optional<std::string> name = usableName(vm, in[1]);
    const std::optional<std::string> bytes = name ? readDataFile(dataFolder(vm), *name) : std::nullopt;
    if (!bytes)
        return report(file, name ? FileStatus::NotFound : FileStatus::BadName);
    vm.heap().noteAllocation(bytes->size());
    file.mode = static_cast<DataFile::Mode>(toIntegerWithin(vm, in[2], 0, 2));
    file.name = *name;
    file.contents = decodeText(*bytes);
    file.position = 0;
    return report(file, FileStatus::Ok);
}

template <bool Deletes>
Value closeDataFile(Vm& vm, Arguments in)
{
    auto& file = lingo::foreignOf<DataFile>(in[0]);
    file.status = file.name.empty() ? FileStatus::NotOpen : FileStatus::Ok;
    Host& folder = dataFolder(vm);
    if (Deletes && !file.name.empty() && !removeDataFile(folder, file.name))
        file.status = FileStatus::NotFound;
    file.name.clear();
    file.contents.clear();
    file.position = 0;
    return {};
}

/// Reads from the first character that is not in `skipped` up to the first that is in `ending`.
Value readRun(Vm& vm, Value self, std::string_view skipped, std::string_view ending, bool takesLineEnd = false)
{
    auto& file = lingo::foreignOf<DataFile>(self);
    if (file.name.empty() || file.mode == DataFile::Mode::Write)
        return report(file, file.name.empty() ? FileStatus::NotOpen : FileStatus::WriteOnly);
    const std::string_view text = file.contents;
    const std::size_t start = std::min(text.find_first_not_of(skipped, file.position), text.size());
    file.position = std::min(text.find_first_of(ending, start), text.size());
    // A delimiter of several bytes can match in the middle of another character.
    while (file.position < text.size() && isContinuationByte(text[file.position]))
        ++file.position;
    std::string run = decodeText(text.substr(start, file.position - start));
    if (takesLineEnd && file.position < text.size()) {
        file.position += text.substr(file.position, 2) == "\r\n" ? 2 : 1;
        run += '\r';
    }
    file.status = FileStatus::Ok;
    return vm.string(run);
}

Value readCharacter(Vm& vm, Arguments in)
{
    auto& file = lingo::foreignOf<DataFile>(in[0]);
    if (file.name.empty() || file.mode == DataFile::Mode::Write || file.position == file.contents.size())
        return readRun(vm, in[0], {}, {});
    std::string character;
    appendCharacter(character, nextCharacter(file.contents, file.position));
    file.status = FileStatus::Ok;
    return vm.string(character);
}

Value writeText(Vm& vm, Value self, std::string_view text)
{
    auto& file = lingo::foreignOf<DataFile>(self);
    if (file.name.empty() || file.mode == DataFile::Mode::Read)
        return report(file, file.name.empty() ? FileStatus::NotOpen : FileStatus::ReadOnly);
    if (file.position + text.size() > maxDataBytes)
        return report(file, FileStatus::Full);
    vm.heap().noteAllocation(text.size());
    file.contents.replace(
        file.position, byteOffset(std::string_view(file.contents).substr(file.position), characterCount(text)), text);
    file.position += text.size();
    if (std::vector<Value>& unsaved = unsavedFilesOf(vm); std::ranges::find(unsaved, self) == unsaved.end())
        unsaved.push_back(self);
    return report(file, FileStatus::Ok);
}

Value setFilePosition(Vm& vm, Arguments in)
{
    auto& file = lingo::foreignOf<DataFile>(in[0]);
    file.position = toIntegerWithin(vm, in[1], 0, static_cast<int>(file.contents.size()));
    while (file.position < file.contents.size() && isContinuationByte(file.contents[file.position]))
        ++file.position;
    return report(file, file.name.empty() ? FileStatus::NotOpen : FileStatus::Ok);
}

Value statusInWords(Vm& vm, Arguments in)
{
    constexpr std::pair<FileStatus, std::string_view> meanings[] = {
        {FileStatus::Ok, "OK"},
        {FileStatus::Full, "Volume full"},
        {FileStatus::BadName, "Bad file name"},
        {FileStatus::NotOpen, "File not open"},
        {FileStatus::NotFound, "File not found"},
        {FileStatus::Exists, "File already exists"},
        {FileStatus::ReadOnly, "File is opened read-only"},
        {FileStatus::WriteOnly, "File is opened write-only"},
    };
    for (const auto& [status, words] : meanings) {
        if (static_cast<int>(status) == lingo::toInteger(vm, in[1]))
            return vm.string(words);
    }
    return vm.string("Unknown error");
}

constexpr lingo::HostType xtraType{
    .type = types::xtra, .ilk = "xtra", .print = [](Vm&, Value) { return std::string("<Xtra \"fileio\">"); }};
constexpr lingo::HostType fileIoType{.type = types::fileIo, .ilk = "instance", .print = [](Vm&, Value) {
                                         return std::string("<Xtra child \"fileio\">");
                                     }};

constexpr Builtin fileCommands[] = {
    {"getPref", "name", "The text that `setPref` stored under a name, or VOID.", readPreference},
    {"setPref", "name, text", "Stores text in the movie's data folder.", writePreference},
    {"getNthFileNameInFolder", "folder, position",
     "The name of a file in the movie's data folder, or EMPTY past the last.", nthFileName},
    {"xtra", "name",
     "An Xtra. Only \"FileIO\" is supported: `new(xtra \"FileIO\")`. Any other gives a warning, and does nothing.",
     xtraReference},
};

constexpr Property xtraLists[] = {
    {"xtraList", "A list that describes FileIO.", installedXtras},
    {"movieXtraList", "The same.", installedXtras},
    {"number of xtras", "1.", [](Vm&, Value) { return Value::integer(1); }},
};

constexpr Builtin xtraMethods[] = {
    {"new", "xtra", "Makes a FileIO object.",
     [](Vm& vm, Arguments) { return vm.heap().foreign(types::fileIo, std::make_unique<DataFile>()); }},
};

constexpr Property xtraProperties[] = {{"name", "\"fileio\".", [](Vm& vm, Value) { return vm.string("fileio"); }}};

constexpr Builtin fileIoMethods[] = {
    {"createFile", "file, name", "Makes an empty file in the movie's data folder.", createDataFile},
    {"openFile", "file, name, [mode]", "Opens one: mode 0 to read and write, 1 to read, 2 to write.", openDataFile},
    {"closeFile", "file", "Closes it.", closeDataFile<false>},
    {"delete", "file", "Deletes the open file.", closeDataFile<true>},
    {"readFile", "file", "All from the position to the end.",
     [](Vm& vm, Arguments in) { return readRun(vm, in[0], {}, {}); }},
    {"readLine", "file", "The next line, with RETURN for any kind of line end.",
     [](Vm& vm, Arguments in) { return readRun(vm, in[0], {}, "\r\n", true); }},
    {"readWord", "file", "The next word.",
     [](Vm& vm, Arguments in) { return readRun(vm, in[0], " \t\r\n", " \t\r\n"); }},
    {"readToken", "file, skipped, ending", "Passes any of the first characters, then reads up to any of the second.",
     [](Vm& vm, Arguments in) { return readRun(vm, in[0], toText(vm, in[1]), toText(vm, in[2])); }},
    {"readChar", "file", "The next character.", readCharacter},
    {"writeString", "file, text", "Writes at the position, over what is there.",
     [](Vm& vm, Arguments in) { return writeText(vm, in[0], toText(vm, in[1])); }},
    {"writeChar", "file, text", "Writes one character.",
     [](Vm& vm, Arguments in) {
         const std::string text = toText(vm, in[1]);
         return writeText(vm, in[0], text.substr(0, byteOffset(text, 1)));
     }},
    {"writeReturn", "file", "Writes RETURN.", [](Vm& vm, Arguments in) { return writeText(vm, in[0], "\r"); }},
    {"getLength", "file", "Its size in bytes of UTF-8.",
     [](Vm&, Arguments in) {
         return Value::integer(static_cast<int>(lingo::foreignOf<DataFile>(in[0]).contents.size()));
     }},
    {"getPosition", "file", "The bytes before the position.",
     [](Vm&, Arguments in) { return Value::integer(static_cast<int>(lingo::foreignOf<DataFile>(in[0]).position)); }},
    {"setPosition", "file, position", "Moves the position.", setFilePosition},
    {"fileName", "file", "The open file's name.",
     [](Vm& vm, Arguments in) { return vm.string(lingo::foreignOf<DataFile>(in[0]).name); }},
    {"status", "file", "0 if the latest call worked, and otherwise a negative number.",
     [](Vm&, Arguments in) { return Value::integer(static_cast<int>(lingo::foreignOf<DataFile>(in[0]).status)); }},
    {"error", "file, status", "A status in words.", statusInWords},
};

} // namespace

void addFileBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(xtraType);
    vocabulary.add(fileIoType);
    vocabulary.add(lingo::Topic{"Files", lingo::Type::Void, fileCommands, xtraLists});
    vocabulary.add(lingo::Topic{"An Xtra", types::xtra, xtraMethods, xtraProperties});
    vocabulary.add(lingo::Topic{"A FileIO object", types::fileIo, fileIoMethods});
}

} // namespace footlight::runtime
