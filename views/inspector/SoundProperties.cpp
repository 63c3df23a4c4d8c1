#include "views/inspector/SoundProperties.h"

#include "model/movie/score/SoundEdits.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class SoundCueTable {
    Q_DECLARE_TR_FUNCTIONS(SoundCueTable)

public:
    static PropertyTable<SpanId> rows()
    {
        using Cue = movie::SoundCue;
        return {
            row(&Cue::skipped,
                seconds("skipped", tr("Skip first (s)"), tr("Seconds that are trimmed from its beginning."))),
            row(&Cue::volume, makeSpec("volume", tr("Volume"), PropertyKind::Integer,
                                       tr("In percent. At 100 it is as loud as it was recorded."), {100},
                                       PropertySpec::Range{0, movie::maxVolume})),
            row(&Cue::fadeIn,
                seconds("fadeIn", tr("Fade in (s)"), tr("Seconds over which its sound rises from silence."))),
            row(&Cue::fadeOut, seconds("fadeOut", tr("Fade out (s)"),
                                       tr("Seconds over which its sound falls to silence, at the end of its frames."))),
        };
    }

private:
    static PropertySpec seconds(const char* key, const QString& label, const QString& help)
    {
        return makeSpec(key, label, PropertyKind::Float, help, {0.0});
    }

    static PropertyRow<SpanId> row(int movie::SoundCue::* field, PropertySpec spec)
    {
        const bool isTime = spec.kind == PropertyKind::Float;
        return {std::move(spec),
                [field, isTime](const movie::Movie& movie, SpanId id) -> std::optional<Literal> {
                    const movie::Span* span = movie.span(id);
                    if (!span || !movie::playsSoundOrVideo(movie, *span))
                        return std::nullopt;
                    const int value = movie::heardCue(movie, movie.score(), *span).*field;
                    return isTime ? Literal{value / 1000.0} : Literal{value};
                },
                [field, isTime](const movie::Movie& movie, SpanId id, const Literal& value) {
                    movie::SoundCue cue = movie::heardCue(movie, movie.score(), *movie.span(id));
                    cue.*field = toCoordinate(fromLiteral<double>(value) * (isTime ? 1000 : 1));
                    return movie::withHeardCue(movie, id, cue);
                }};
    }
};

} // namespace

PropertyTable<SpanId> soundCueRows()
{
    return SoundCueTable::rows();
}

} // namespace footlight::views
