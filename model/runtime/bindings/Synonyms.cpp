// Other ways in which one Director or another spelled a property of `the`.
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"

namespace footlight::runtime {

namespace {

template <FixedName Name>
Value readOfMovie(Vm& vm, Value)
{
    return lingo::getProperty(vm, Value::system(), vm.symbols().intern(Name.view()));
}

template <FixedName Name, FixedName Meant>
constexpr Property readableSynonym()
{
    return {Name.view(), joinedText<"The same as `the ", Meant, "`.">, readOfMovie<Meant>};
}

template <FixedName Name, FixedName Meant>
constexpr Property settableSynonym()
{
    Property synonym = readableSynonym<Name, Meant>();
    synonym.set
        = [](Vm& vm, Value self, Value to) { lingo::setProperty(vm, self, vm.symbols().intern(Meant.view()), to); };
    return synonym;
}

constexpr Property propertySynonyms[] = {
    settableSynonym<"aboutInfo", "movieAboutInfo">(),
    settableSynonym<"copyrightInfo", "movieCopyrightInfo">(),
    readableSynonym<"fileFreeSize", "movieFileFreeSize">(),
    readableSynonym<"fileVersion", "movieFileVersion">(),
    settableSynonym<"imageCompression", "movieImageCompression">(),
    settableSynonym<"imageQuality", "movieImageQuality">(),
    settableSynonym<"searchPathList", "searchPaths">(),
    readableSynonym<"version", "productVersion">(),
};

} // namespace

void addSynonyms(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Other spellings", lingo::Type::Void, {}, propertySynonyms});
}

} // namespace footlight::runtime
