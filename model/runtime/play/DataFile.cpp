#include "model/runtime/play/DataFile.h"

#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/StateHash.h"

#include <utility>

namespace footlight::runtime {

void DataFile::addTo(lingo::StateHash& hash) const
{
    hash.add(name, mode, contents, position, status);
}

void saveDataFiles(World& world)
{
    for (const lingo::Value value : std::exchange(world.unsavedFiles, {})) {
        auto& file = lingo::foreignOf<DataFile>(value);
        world.vm.spend(file.contents.size() + 10'000);
        if (const Result<void> saved = world.host.writeData(file.name, file.contents); !saved) {
            file.status = DataFile::Status::Full;
            world.warn(lingo::inQuotes(file.name) + " was not saved: " + saved.error().message);
        }
    }
}

} // namespace footlight::runtime
