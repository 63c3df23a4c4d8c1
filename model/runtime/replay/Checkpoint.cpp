#include "model/runtime/replay/Checkpoint.h"

#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/VmCopy.h"
#include "model/runtime/play/World.h"
#include "model/runtime/playback/Playback.h"

#include <new>
#include <utility>

namespace footlight::runtime {

namespace {

void addTo(Footprint& footprint, const lingo::VmCopy& vm)
{
    constexpr std::size_t bytesOfUsualForeign = 128;
    footprint.add(vm.byteSize());
    const lingo::SymbolTable::Copy& symbols = vm.symbols();
    footprint.addShared(&symbols, symbols.letters.size() + symbols.ends.size() * sizeof(symbols.ends[0])
                                      + symbols.isSpelled.size() / 8);
    for (const auto& foreign : vm.heap().foreigns()) {
        const auto* image = dynamic_cast<const Image*>(foreign.get());
        footprint.add(bytesOfUsualForeign + (image ? 0 : foreign->byteSize()));
        footprint.addPixels(image ? &image->pixels() : nullptr);
    }
}

} // namespace

struct Checkpoint::Contents {
    explicit Contents(Playback& playback)
        : vm(playback.vm())
        , world(playback.m_world->state)
        , errors(playback.m_errors)
        , state(playback.m_state)
        , isStopping(playback.m_isStopping)
        , identity(playback.m_identity)
        , footprint(world.movies[0].movie.home())
    {
        footprint.add(sizeof(*this));
        addTo(footprint, vm);
        world.addTo(footprint);
    }

    lingo::VmCopy vm;
    WorldState world;
    std::vector<Diagnostic> errors;
    Playback::State state;
    bool isStopping;
    std::shared_ptr<const char> identity;
    Footprint footprint;
};

Checkpoint::Checkpoint(std::shared_ptr<const Contents> contents)
    : m_contents(std::move(contents))
{
}

Result<Checkpoint> Checkpoint::take(Playback& playback)
{
    lingo::Vm& vm = playback.vm();
    if (const lingo::Handler* running = vm.frames().empty() ? nullptr : vm.frames().back().handler)
        return Error{translated("The movie cannot be copied while its handler %1 is running.",
                                lingo::inQuotes(vm.symbols().name(running->name)))};
    try {
        return Checkpoint(std::make_shared<const Contents>(playback));
    } catch (const std::bad_alloc&) {
        return Error{translated("The computer has no memory for a copy of the playing movie.")};
    }
}

std::uint64_t Checkpoint::hashOf(Playback& playback)
{
    lingo::StateHash hash(playback.vm());
    hash.addVm();
    playback.m_world->state.addTo(hash);
    return hash.finish();
}

Result<void> Checkpoint::restore(Playback& playback) const
{
    if (playback.m_identity != m_contents->identity)
        return Error{translated("This checkpoint belongs to another play-through.")};
    m_contents->vm.restore(playback.vm());
    playback.m_world->state = m_contents->world;
    playback.m_errors = m_contents->errors;
    playback.m_state = m_contents->state;
    playback.m_isStopping = m_contents->isStopping;
    return {};
}

std::size_t Checkpoint::size(const Checkpoint* earlier) const
{
    return m_contents->footprint.beyond(earlier ? &earlier->m_contents->footprint : nullptr);
}

} // namespace footlight::runtime
