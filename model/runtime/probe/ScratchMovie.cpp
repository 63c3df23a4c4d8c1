#include "model/runtime/probe/ScratchMovie.h"

#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/play/World.h"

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
    lingo::Vm& vm = m_world->vm;
    try {
        if (m_source != movie || m_frame != frame || liveMovieOf(vm).name() != name)
            follow(movie, name, frame);
    } catch (const lingo::ScriptError& error) {
        hostOf(vm).warn({.severity = Severity::Warning, .message = error.what()});
    }
    TypedOutcome outcome = runTyped(vm, text, options);
    m_frame = timelineOf(vm).frame();
    return outcome;
}

void ScratchMovie::follow(const movie::Movie& movie, const std::string& name, Frame frame)
{
    lingo::Vm& vm = m_world->vm;
    m_source = movie;
    liveMovieOf(vm).setHome(movie, name);
    openMovie(vm, movie, name);
    std::vector<std::string> reported;
    for (const Diagnostic& error : scriptsOf(vm).errorsIn(movieOf(vm))) {
        if (std::ranges::count(m_reported, reported.emplace_back(toString(error))) == 0)
            hostOf(vm).warn(error);
    }
    m_reported = std::move(reported);
    variablesOf(vm).start(vm);
    timelineOf(vm).setFrame(frame);
    timelineOf(vm).setPuppetTempo(0);
    for (const Channel channel : spritesOf(vm).load(frame))
        makeInstances(vm, channel);
}

} // namespace footlight::runtime
