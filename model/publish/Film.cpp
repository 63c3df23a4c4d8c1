#include "model/publish/Film.h"

#include "model/media/ChangedRegion.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/runtime/Tape.h"

#include <QPainter>

namespace footlight::publish {

namespace {

/// `go to movie` may lead to a stage of another size, which is then shown between bars.
QImage fitted(const QImage& stage, QSize size)
{
    if (stage.size() == size)
        return stage;
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(Qt::black);
    const QImage scaled = stage.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&frame).drawImage((size.width() - scaled.width()) / 2, (size.height() - scaled.height()) / 2, scaled);
    return frame;
}

} // namespace

int Film::frameCount() const
{
    return frames > 0 ? frames : options.tape ? options.tape->frames : movie.lastFrame();
}

int Film::picturesPerSecond() const
{
    return rate > 0 ? rate : movie.tempoAt(1);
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
    for (const SpanId id : movie.spansIn(tempoChannel)) {
        if (movie.span(id)->tempo.kind == movie::TempoCue::Kind::WaitForInput)
            still = still.withoutSpan(id);
    }
    return still;
}

Result<void> shoot(const Film& film, const std::function<Result<void>(const QImage&)>& take, const Advance& advance)
{
    media::MediaCache media;
    const QSize size = media::toQt(film.movie.settings().stageSize);
    const std::int64_t rate = film.picturesPerSecond();
    runtime::DisplayList shown = runtime::authoredPicture(film.movie, media, 1);
    QImage image;
    std::int64_t taken = 0;
    double done = 0;
    Result<void> outcome;
    const auto isOver = [&] {
        if (outcome && !advance(done))
            outcome = cancellation();
        return !outcome;
    };
    const auto takeUntil = [&](runtime::Time end) {
        for (; take && (2 * taken + 1) * 500'000 < end.count() * rate && !isOver(); ++taken) {
            if (image.isNull())
                image = fitted(media::renderStage(shown, media), size);
            outcome = take(image);
        }
    };

    runtime::SimulationOptions options = film.options;
    options.budget = 1 << 18;
    options.isCancelled = isOver;
    options.onDraw = [&](const runtime::DisplayList& picture, runtime::Time time) {
        takeUntil(time);
        if (!media::catchUp(shown, picture).isEmpty())
            image = {};
    };
    runtime::Simulation simulation(film.movie, media, std::move(options));
    simulation.schedule(film.input);
    const int frames = film.frameCount();
    while (simulation.framesPlayed() < frames && simulation.play(1))
        done = static_cast<double>(simulation.framesPlayed()) / frames;
    if (!simulation.errors().empty())
        return scriptFailure(simulation.errors().front());
    simulation.playback().mixSound();
    // Even the shortest film has a picture.
    takeUntil(std::max(simulation.elapsed(), runtime::Time(1'000'000 / rate)));
    return outcome;
}

} // namespace footlight::publish
