#include "model/runtime/replay/Checkpoint.h"

#include "model/lingo/Suggestion.h"
#include "model/runtime/playback/Playback.h"
#include "model/runtime/replay/WorldCopy.h"
#include "model/runtime/replay/WorldHash.h"

#include <new>
#include <utility>

namespace footlight::runtime {

struct Checkpoint::Contents {
    explicit Contents(const Playback& playback)
        : world(*playback.m_world)
        , errors(playback.m_errors)
        , state(playback.m_state)
        , isStopping(playback.m_isStopping)
        , identity(playback.m_identity)
    {
    }

    WorldCopy world;
    std::vector<Diagnostic> errors;
    Playback::State state;
    bool isStopping;
    std::shared_ptr<const char> identity;
};

Checkpoint::Checkpoint(std::shared_ptr<const Contents> contents)
    : m_contents(std::move(contents))
{
}

Result<Checkpoint> Checkpoint::take(Playback& playback)
{
    lingo::Vm& vm = playback.m_world->vm;
    if (const lingo::Handler* running = vm.frames().empty() ? nullptr : vm.frames().back().handler)
        return Error{"The movie cannot be copied while its handler " + lingo::inQuotes(vm.symbols().name(running->name))
                     + " is running."};
    try {
        return Checkpoint(std::make_shared<const Contents>(playback));
    } catch (const std::bad_alloc&) {
        return Error{"The computer has no memory for a copy of the playing movie."};
    }
}

std::uint64_t Checkpoint::hashOf(Playback& playback)
{
    return WorldHash::of(*playback.m_world);
}

Result<void> Checkpoint::restore(Playback& playback) const
{
    if (playback.m_identity != m_contents->identity)
        return Error{"This checkpoint belongs to another play-through."};
    m_contents->world.restore(*playback.m_world);
    playback.m_errors = m_contents->errors;
    playback.m_state = m_contents->state;
    playback.m_isStopping = m_contents->isStopping;
    return {};
}

std::size_t Checkpoint::size(const Checkpoint* earlier) const
{
    return m_contents->world.byteSize(earlier ? &earlier->m_contents->world : nullptr);
}

} // namespace footlight::runtime
