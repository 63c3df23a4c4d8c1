#include "model/publish/Film.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/publish/Absences.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/replay/Tape.h"
#include "model/runtime/scene/SceneChanges.h"

#include <QPainter>

#include <climits>

namespace footlight::publish {

namespace {

/// `go to movie` may lead to a stage of another shape, which is then shown between bars.
QImage filmed(const runtime::DisplayList& picture, media::MediaCache& media, QSize size)
{
    const QSize shown = media::toQt(picture.size).scaled(size + QSize(1, 1), Qt::KeepAspectRatio);
    const bool fills = shown.width() >= size.width() && shown.height() >= size.height();
    const double across = 1.0 * size.width() / picture.size.width;
    const double down = 1.0 * size.height() / picture.size.height;
    QImage stage = media::renderStage(picture, media, fills ? std::max(across, down) : std::min(across, down));
    if (stage.size() == size)
        return stage;
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(Qt::black);
    QPainter(&frame).drawImage((size.width() - stage.width()) / 2, (size.height() - stage.height()) / 2, stage);
    return frame;
}

/// Small enough for a cancellation to be noticed at once.
constexpr int filmingBudget = 1 << 18;

/// Time spent in a delay counts as frames played, so it takes more of those to get through the score.
int framesToPlayScore(const movie::Movie& movie)
{
    std::int64_t frames = movie.score().lastFrame();
    for (const SpanId id : movie.score().spansIn(tempoChannel)) {
        const movie::Span& cue = *movie.span(id);
        if (cue.tempo.kind != movie::TempoCue::Kind::Delay || !movie.score().isChannelOn(tempoChannel))
            continue;
        const std::int64_t nearest = (std::int64_t{cue.tempo.delay} * movie.tempoAt(cue.start) + 499) / 1000;
        frames += std::max<std::int64_t>(nearest - 1, 0) * (cue.end - cue.start + 1);
    }
    return static_cast<int>(std::min<std::int64_t>(frames, movie::maxFrame));
}

int fastestVideoIn(std::span<const runtime::DisplayItem> items)
{
    int fastest = 0;
    for (const runtime::DisplayItem& item : items) {
        const auto* video = item.member->as<movie::Video>();
        fastest = std::max(fastest, video ? toCoordinate(video->frameRate) : fastestVideoIn(item.parts));
    }
    return fastest;
}

/// What keeps the playhead where it is, although frames go by. Empty for nothing.
std::string awaitedBy(const runtime::Timeline& timeline)
{
    if (timeline.isPaused())
        return translated("“continue”, after a “pause”");
    const movie::Span* cue = timeline.score().spanAt(tempoChannel, timeline.frame());
    if (!cue || timeline.hasExited() || timeline.hasJumped())
        return {};
    using enum movie::TempoCue::Kind;
    if (cue->tempo.kind == WaitForInput)
        return translated("a click or a key");
    return cue->tempo.kind == WaitForSound1 || cue->tempo.kind == WaitForSound2 ? translated("a sound to end") : "";
}

} // namespace

Size Film::size() const
{
    const Size stage = movie.settings().stageSize;
    return height > 0 ? Size{std::max(toCoordinate(1.0 * stage.width * height / stage.height), 1), height} : stage;
}

int Film::frameCount() const
{
    if (frames > 0 || options.tape)
        return frames > 0 ? frames : options.tape->frames;
    return std::max(framesToPlayScore(movie), input.empty() ? 0 : input.back().frame);
}

int Film::pictureCount() const
{
    return static_cast<int>(std::clamp<std::int64_t>((length.count() * rate + 499'999) / 1'000'000, 1, INT_MAX));
}

movie::Movie withoutScripts(const movie::Movie& movie)
{
    movie::Movie still = movie;
    for (const movie::Member* member : movie.members()) {
        if (!member->script)
            continue;
        movie::Member quiet = *member;
        quiet.script = movie::File::of(member->script->path, {});
        std::ignore = still.put(std::move(quiet));
    }
    for (const SpanId id : movie.score().spansIn(tempoChannel)) {
        if (movie.span(id)->tempo.kind == movie::TempoCue::Kind::WaitForInput)
            still = still.withoutSpan(id);
    }
    return still;
}

Result<Film> rehearse(Film film, const Advance& advance)
{
    if (film.size().width > movie::maxStageSide)
        return Error{
            translated("it would be %1 pixels wide, and the limit is %2", film.size().width, movie::maxStageSide)};
    bool isCancelled = false;
    int fastest = 1;
    const runtime::Timeline* timeline = nullptr;
    runtime::SimulationOptions options = film.options;
    options.budget = filmingBudget;
    options.isCancelled = [&] { return isCancelled = isCancelled || !advance(0); };
    options.onDraw = [&](const runtime::DisplayList& picture, runtime::Time) {
        fastest = std::max({fastest, timeline->tempo(), fastestVideoIn(picture.items)});
    };
    warnOfAbsencesOnTheWay(options);
    media::MediaCache media;
    runtime::Simulation simulation(film.movie, media, std::move(options));
    timeline = &simulation.playback().timeline();
    simulation.schedule(film.input);
    film.frames = film.frameCount();
    simulation.play(film.frames);
    if (isCancelled)
        return Error::cancellation();
    if (simulation.isStuck())
        return endlessFrame(simulation.errors().back(), simulation.framesPlayed());
    if (!simulation.errors().empty())
        return scriptFailure(simulation.errors().front());
    if (const std::string awaited = awaitedBy(*timeline);
        !awaited.empty() && film.options.onWarning && !film.options.tape) {
        film.options.onWarning({Severity::Warning, translated("The film ends while frame %1 is still waiting for %2.",
                                                              timeline->frame(), awaited)});
    }
    film.rate = film.rate > 0 ? film.rate : std::min(fastest, maxPictureRate);
    film.length = simulation.elapsed();
    // A run is the same every time, so the later ones are sure to end, however slow their painting.
    film.options.timeLimit = {};
    film.options.onPrint = [](std::string_view) {};
    film.options.onWarning = [](const Diagnostic&) {};
    film.options.onAlert = [](const std::string&) {};
    return film;
}

Result<void> shoot(const Film& film, const std::function<Result<void>(const QImage&)>& take, const Advance& advance)
{
    media::MediaCache media;
    const QSize size = media::toQt(film.size());
    const std::int64_t rate = film.rate;
    runtime::DisplayList shown = runtime::authoredPicture(film.movie, media, 1);
    QImage image;
    std::int64_t taken = 0;
    double done = 0;
    Result<void> outcome;
    const auto isOver = [&] {
        if (outcome && !advance(done))
            outcome = Error::cancellation();
        return !outcome;
    };
    const auto takeUntil = [&](runtime::Time end) {
        for (; take && (2 * taken + 1) * 500'000 < end.count() * rate && !isOver(); ++taken) {
            if (image.isNull())
                image = filmed(shown, media, size);
            outcome = take(image);
        }
    };

    runtime::SimulationOptions options = film.options;
    options.budget = filmingBudget;
    options.isCancelled = isOver;
    options.onDraw = [&](const runtime::DisplayList& picture, runtime::Time time) {
        takeUntil(time);
        if (!runtime::SceneChanges::between(shown, picture).isEmpty())
            image = {};
        shown = picture;
    };
    runtime::Simulation simulation(film.movie, media, std::move(options));
    simulation.schedule(film.input);
    const int frames = film.frameCount();
    while (simulation.framesPlayed() < frames && simulation.play(1))
        done = static_cast<double>(simulation.framesPlayed()) / frames;
    if (!simulation.errors().empty())
        return scriptFailure(simulation.errors().front());
    simulation.playback().mixSound();
    takeUntil(std::max(simulation.elapsed(), runtime::Time(1'000'000 / rate)));
    return outcome;
}

} // namespace footlight::publish
