#include "model/runtime/probe/ScratchMovie.h"

#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Instances.h"

namespace footlight::runtime {

ScratchMovie::ScratchMovie(Host& host, MediaSource& media, std::uint32_t seed)
    : m_world(std::make_unique<World>(movie::Movie(), host, media, PlaybackOptions{.seed = seed, .isPreview = true},
                                      addAllWords))
{
}

ScratchMovie::~ScratchMovie() = default;

TypedOutcome ScratchMovie::run(const movie::Movie& movie, const std::string& name, Frame frame, std::string_view text,
                               const TypedOptions& options)
{
    try {
        if (m_source != movie || m_frame != frame || m_world->options.movieName != name)
            follow(movie, name, frame);
    } catch (const lingo::ScriptError& error) {
        m_world->host.warn({.severity = Severity::Warning, .message = error.what()});
    }
    TypedOutcome outcome = runTyped(*m_world, text, options);
    m_frame = m_world->playhead.frame;
    return outcome;
}

void ScratchMovie::follow(const movie::Movie& movie, const std::string& name, Frame frame)
{
    World& world = *m_world;
    m_source = movie;
    world.tuning = {name, movie};
    world.open(movie, name);
    std::vector<std::string> reported;
    for (const Diagnostic& error : world.compileAll()) {
        if (std::ranges::count(m_reported, reported.emplace_back(toString(error))) == 0)
            world.host.warn(error);
    }
    m_reported = std::move(reported);
    world.playhead.frame = frame;
    world.playhead.tempo = movie.tempoAt(frame);
    for (const Channel channel : world.sprites.load(frame))
        makeInstances(world, channel);
}

} // namespace footlight::runtime
