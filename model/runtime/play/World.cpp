#include "model/runtime/play/World.h"

#include "model/runtime/imaging/Image.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Timeout.h"

namespace footlight::runtime {

World::World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords)
    : host(host)
    , media(media)
    , addWords(addWords)
{
    this->options = std::move(options);
    addWords(vm.vocabulary());
    vm.state().randomSeed = static_cast<std::int32_t>(this->options.seed);
    vm.setCollectsAtEverySafepoint(this->options.collectsAtEverySafepoint);
    actorList = lingo::Value::object(vm.heap().list());
    tuning = {this->options.movieName, movie};
    open(std::move(movie), this->options.movieName);
}

World::~World() = default;

void World::open(movie::Movie next, std::string name)
{
    movie = std::move(next);
    opened = movie;
    movieSettings = {};
    options.movieName = std::move(name);
    defaults = std::make_unique<Defaults>(movie, media, addWords);
    m_membersByName.clear();
    memberImages.clear();
    canvas = {};
    trails = {};
    scoreSounds = {};
    std::erase_if(timeouts, [](lingo::Value timeout) { return !lingo::foreignOf<Timeout>(timeout).isPersistent; });
    scripts.open(movie, options.movieName);
    sprites.reset();
    playhead = {.lastFrame = movie.score().lastFrame(),
                .tempo = movie.settings().tempo,
                .transition = playhead.transition,
                .frameEnd = playhead.frameEnd,
                .movieSerial = playhead.movieSerial + 1};
    input.focus = -1;
    input.pressed = input.hovered = 0;
    // The next movie's first transition leads from this one's last picture.
    if (picture.size != movie.settings().stageSize)
        picture = {movie.settings().stageSize, movie.settings().stageColor};
}

std::vector<Diagnostic> World::compileAll()
{
    std::vector<Diagnostic> errors;
    for (const movie::Member* member : movie.members()) {
        if (member->script) {
            std::ranges::copy_if(scripts.diagnostics(*member), std::back_inserter(errors),
                                 [](const Diagnostic& each) { return each.severity == Severity::Error; });
        }
    }
    return errors;
}

void World::traceRoots(lingo::Heap& heap)
{
    sprites.trace(heap);
    heap.mark(actorList);
    heap.mark(timeouts);
    heap.mark(unsavedFiles);
    canvas.trace(heap);
    settings.trace(heap);
    movieSettings.trace(heap);
    for (const auto& [member, image] : memberImages)
        heap.mark(image);
}

void World::pause(Pause reason)
{
    pauseReason = reason;
    vm.pause();
}

Diagnostic World::placed(Diagnostic diagnostic) const
{
    diagnostic.frame = playhead.frame;
    diagnostic.channel = currentChannel(*this);
    return diagnostic;
}

void World::warn(const std::string& message)
{
    constexpr std::size_t mostWarnings = 1000;
    const Diagnostic warning = vm.diagnosticHere(Severity::Warning, message);
    if (m_warnings.size() < mostWarnings && m_warnings.insert(toString(warning)).second)
        host.warn(placed(warning));
}

void World::takeInput(const InputEvent& event)
{
    using enum InputEvent::Kind;
    const Time now = host.now();
    input.take(event, now);
    const bool isClick = event.kind == Down || event.kind == Up || event.kind == RightDown || event.kind == RightUp;
    if (isClick ? inactivity.endsOnClick : event.kind == KeyDown && inactivity.endsOnKey)
        inactivity.since = now;
}

void World::poll(Poll what)
{
    const unsigned bit = 1U << static_cast<unsigned>(what);
    if ((polled & bit) == 0) {
        polled |= bit;
        return;
    }
    host.notePoll();
    if (what != Poll::Input)
        return;
    // One change of a button or key at a time, or a loop that waits for a click would miss a quick one.
    while (const std::optional<InputEvent> event = host.nextInput(Host::Moment::InsideHandler)) {
        takeInput(*event);
        if (event->kind != InputEvent::Kind::Move)
            break;
    }
}

Mixer& World::sound()
{
    m_mixer.advance(host.now(), host);
    return m_mixer;
}

const movie::Member* World::memberNamed(std::string_view name, int cast)
{
    std::pair key(cast, std::string(name));
    if (const auto known = m_membersByName.find(key); known != m_membersByName.end())
        return movie.member(known->second);
    vm.spend(movie.nextMemberId().value);
    const movie::Member* found = movie.memberNamed(name, cast);
    if (found)
        m_membersByName.emplace(std::move(key), found->id);
    else
        missingName = name;
    return found;
}

void World::putMember(movie::Member member)
{
    const movie::Member* old = movie.member(member.id);
    if (old && *old == member)
        return;
    if (!old || old->name != member.name || old->slot != member.slot)
        m_membersByName.clear();
    vm.spend(1000);
    Result<movie::Movie> changed = movie.withMember(std::move(member));
    if (!changed)
        throw lingo::ScriptError(changed.error().message);
    movie = *std::move(changed);
    sprites.noteMembersChanged();
}

void World::eraseMember(MemberId id)
{
    movie = movie.withoutMember(id);
    sprites.noteMembersChanged();
    memberImages.erase(id);
    m_membersByName.clear();
}

void World::noteMovieEdited()
{
    m_membersByName.clear();
    sprites.noteScoreChanged();
    sprites.noteMembersChanged();
    playhead.lastFrame = movie.score().lastFrame();
}

void World::publishImages()
{
    for (const auto& [id, value] : memberImages) {
        auto& image = lingo::foreignOf<Image>(value);
        const movie::Member* member = movie.member(id);
        if (!image.takeChange() || !member || !member->as<movie::Bitmap>())
            continue;
        movie::Member drawn = *member;
        drawn.as<movie::Bitmap>()->drawn = image.shown();
        putMember(std::move(drawn));
    }
}

void World::drawInto(DisplayList& current)
{
    publishImages();
    sprites.draw(current, &current == &picture);
    trails.addTo(current, sprites);
    canvas.addTo(current);
    if (const Channel focus = focusedChannel(*this); focus > 0) {
        if (const auto item = std::ranges::find(current.items, focus, &DisplayItem::channel);
            item != current.items.end())
            item->selection = clampedSelection(*this, focus);
    }
}

void World::draw()
{
    sound().startPending();
    if (isUpdateLocked)
        return;
    drawInto(picture);
    if (sprites.showsTrails())
        trails.stamp(picture, sprites, media);
}

} // namespace footlight::runtime
