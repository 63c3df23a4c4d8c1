#include "model/movie/PoseProperties.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberUses.h"
#include "model/movie/score/MaskEdits.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/Rigs.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanCommands.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/SoundProperties.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

#include <cmath>
#include <map>
#include <set>

namespace footlight::views {

namespace {

struct SpanAtFrame {
    SpanId id;
    movie::PoseScope scope;
};

class SpanTable {
    Q_DECLARE_TR_FUNCTIONS(SpanTable)

public:
    static PropertyTable<SpanAtFrame> rows(bool hasProportions)
    {
        PropertyTable<SpanAtFrame> table = leadingRows(hasProportions);
        std::map<int, Row> posedRows;
        movie::forEachPoseProperty([&]<typename T>(const movie::PoseProperty<T>& property, movie::PosePropertySet) {
            // Effects have a section of their own.
            if constexpr (!std::is_same_v<T, movie::SharedEffects>)
                posedRows.emplace(property.formPlace, posed(property.field, specOf(property)));
        });
        for (const auto& [place, row] : posedRows) {
            // The ink says what becomes of the background color.
            if (row.spec.key == "bgColor")
                table.push_back(own(&Span::ink, makeSpec("ink", tr("Ink"), Kind::Ink,
                                                         tr("How the sprite combines with what is behind it."),
                                                         toLiteral(Ink::Copy))));
            table.push_back(row.spec.key == "percentDrawn" ? drawn(row) : row);
        }
        std::ranges::transform(soundCueRows(), std::back_inserter(table), ofWholeSpan);
        std::ranges::move(trailingRows(), std::back_inserter(table));
        return table;
    }

private:
    template <typename T>
    static PropertySpec specOf(const movie::PoseProperty<T>& property)
    {
        PropertySpec spec
            = makeSpec(property.key, tr(property.label), std::is_same_v<T, Color> ? Kind::Color : Kind::Float,
                       tr(property.help), toLiteral(movie::Pose{}.*property.field));
        if constexpr (std::is_same_v<T, int>) {
            spec.kind = Kind::Integer;
            spec.range = PropertySpec::Range{0, 100};
        }
        return spec;
    }

    static PropertyTable<SpanAtFrame> leadingRows(bool hasProportions)
    {
        return {
            name(makeSpec("name", tr("Name"), Kind::String, tr("Names the sprite in the score and to scripts."))),
            member(isSpriteChannel, tr("Member"), tr("What the sprite shows."), movie::memberTypesFor(1)),
            member(isSoundChannel, tr("Sound"), tr("It plays while the playhead is in these frames."),
                   {MemberType::Sound}),
            member([](Channel channel) { return channel == transitionChannel; }, tr("Transition"),
                   tr("It runs on entering this frame."), {MemberType::Transition}),
            cue(&Cue::kind, {},
                withChoices(makeSpec("tempoKind", tr("Action"), Kind::Integer, {}),
                            {tr("Set the tempo"), tr("Wait a while"), tr("Wait for click or key"),
                             tr("Wait for sound 1"), tr("Wait for sound 2")})),
            cue(&Cue::rate, Cue::Kind::Rate,
                makeSpec("tempoRate", tr("Frames a second"), Kind::Frame, tr("From here until the next tempo."))),
            cue(&Cue::delay, Cue::Kind::Delay,
                makeSpec("tempoDelay", tr("Milliseconds"), Kind::Integer, tr("How long it waits."))),
            posed(&Pose::loc,
                  makeSpec("loc", tr("Position"), Kind::Point,
                           tr("Where the member’s registration point is, in pixels from the stage’s top left."))),
            size(hasProportions),
        };
    }

    static PropertyTable<SpanAtFrame> trailingRows()
    {
        return {
            parent(),
            isMask(),
            maskedBy(),
            own(&Span::flipH, makeSpec("flipH", tr("Flip across"), Kind::Boolean, tr("Swaps left and right."), {0})),
            own(&Span::flipV, makeSpec("flipV", tr("Flip down"), Kind::Boolean, tr("Swaps top and bottom."), {0})),
            own(&Span::moveable,
                makeSpec("moveable", tr("Moveable"), Kind::Boolean, tr("The player can drag it."), {0})),
            editable(makeSpec("spriteEditable", tr("Editable"), Kind::Boolean, tr("The player can type in it."), {0})),
            own(&Span::trails, makeSpec("trails", tr("Trails"), Kind::Boolean,
                                        tr("While playing, it leaves its earlier pictures on the stage."), {0})),
            own(&Span::description, makeSpec("description", tr("Description"), Kind::String,
                                             tr("What a screen reader says of it on a web page."))),
            lock(makeSpec("locked", tr("Locked"), Kind::Boolean,
                          tr("It cannot be changed, and clicks on the stage pass through it."), {0})),
            instant(makeSpec("frame", tr("Frame"), Kind::Frame, {})),
            timing(&Span::start, makeSpec("start", tr("Start frame"), Kind::Frame, {})),
            timing(&Span::end, makeSpec("end", tr("End frame"), Kind::Frame, {})),
            own(&Span::channel, makeSpec("channel", tr("Channel"), Kind::Frame, tr("Higher channels draw in front."))),
        };
    }

    using Row = PropertyRow<SpanAtFrame>;
    using Kind = PropertyKind;
    using Movie = movie::Movie;
    using Pose = movie::Pose;
    using Span = movie::Span;
    using Scope = movie::PoseScope;
    using Cue = movie::TempoCue;

    static Row ofWholeSpan(const PropertyRow<SpanId>& row)
    {
        return {row.spec, [get = row.get](const Movie& movie, const SpanAtFrame& at) { return get(movie, at.id); },
                [set = row.set](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
                    return set(movie, at.id, value);
                }};
    }

    /// `get` takes the span, and `change` a copy to change.
    template <typename Get, typename Set>
    static Row spanRow(PropertySpec spec, bool (*isFor)(Channel), Get get, Set change)
    {
        return {std::move(spec),
                [isFor, get](const Movie& movie, const SpanAtFrame& at) -> std::optional<Literal> {
                    const Span* span = movie.span(at.id);
                    if (!span || !isFor(span->channel))
                        return std::nullopt;
                    return get(movie, *span, at.scope);
                },
                [change](const Movie& movie, const SpanAtFrame& at, const Literal& value) -> Result<Movie> {
                    Span span = *movie.span(at.id);
                    if (movie.score().isLocked(span))
                        return movie::lockedError(span);
                    change(movie, span, at.scope, value);
                    return movie::withMorphsKept(movie.withSpan(std::move(span)), at.id, *movie.span(at.id));
                }};
    }

    template <typename T>
    static Row own(T Span::* field, PropertySpec spec)
    {
        return spanRow(
            std::move(spec), isSpriteChannel,
            [field](const Movie&, const Span& span, const Scope&) { return toLiteral(span.*field); },
            [field](const Movie&, Span& span, const Scope&, const Literal& value) {
                span.*field = fromLiteral<T>(value);
            });
    }

    /// A shape or a text that was drawn for this sprite alone takes the name too.
    static Row name(PropertySpec spec)
    {
        Row row = own(&Span::name, std::move(spec));
        row.set = [set = row.set](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
            const movie::Member* shown = shownMember(movie, at);
            const Result<Movie> named = set(movie, at, value);
            const auto name = fromLiteral<std::string>(value);
            const bool follows
                = named && shown
                  && (shown->as<movie::Shape>() || shown->as<movie::VectorShape>() || shown->as<movie::Text>())
                  && !name.empty() && !movie.memberNamed(name) && movie::usesOf(movie, shown->id).size() == 1;
            return follows ? movie::renameMember(*named, shown->id, name) : named;
        };
        return row;
    }

    static Row parent()
    {
        const PropertySpec spec
            = makeSpec("parent", tr("Parent"), Kind::Sprite, tr("It moves, turns and scales with that sprite."), {0});
        Row row = spanRow(
            withFormat(spec, oneSpriteFormat), isSpriteChannel,
            [](const Movie&, const Span& span, const Scope&) {
                return span.parent.sprite ? Literal{span.parent.sprite} : Literal{0};
            },
            [](const Movie&, Span&, const Scope&, const Literal&) {});
        row.set = [](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
            return movie::setParent(movie, at.id, fromLiteral<SpanId>(value), at.scope.frame);
        };
        return row;
    }

    static Row isMask()
    {
        Row row = own(&Span::isMask,
                      makeSpec("isMask", tr("Is a mask"), Kind::Boolean,
                               tr("It is not seen, and the sprites that it masks show only where it would be."), {0}));
        row.set = [](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
            return fromLiteral<bool>(value) ? movie::maskSprites(movie, {}, at.id)
                                            : movie::releaseMasks(movie, {&at.id, 1});
        };
        return row;
    }

    static Row maskedBy()
    {
        const PropertySpec spec = makeSpec("maskedBy", tr("Masked by"), Kind::Sprite,
                                           tr("It shows only where that sprite is, which becomes a mask."), {0});
        return {withFormat(spec, oneSpriteFormat),
                [](const Movie& movie, const SpanAtFrame& at) -> std::optional<Literal> {
                    const Span* span = movie.span(at.id);
                    if (!span || !span->isSprite() || span->isMask)
                        return std::nullopt;
                    return movie::takesPartInMasking(movie.score(), *span) ? Literal{span->maskedBy} : Literal{0};
                },
                [](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
                    const auto mask = fromLiteral<SpanId>(value);
                    return mask ? movie::maskSprites(movie, {&at.id, 1}, mask)
                                : movie::releaseMasks(movie, {&at.id, 1});
                }};
    }

    static Row lock(PropertySpec spec)
    {
        Row row = own(&Span::locked, std::move(spec));
        row.set = [](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
            Span span = *movie.span(at.id);
            span.locked = fromLiteral<bool>(value);
            return movie.withSpan(std::move(span));
        };
        return row;
    }

    static Row drawn(Row row)
    {
        row.spec.range = PropertySpec::Range{0, 100, 1};
        row.get = [get = row.get](const Movie& movie, const SpanAtFrame& at) {
            const std::optional<Literal> value = get(movie, at);
            const movie::Member* shown = value ? shownMember(movie, at) : nullptr;
            return shown && shown->as<movie::VectorShape>() ? value : std::nullopt;
        };
        row.set = spanRow({}, isSpriteChannel, shownSize,
                          [](const Movie& movie, Span& span, const Scope& scope, const Literal& value) {
                              movie::repose(movie, span, scope,
                                            [&](Pose& pose) { pose.drawn = fromLiteral<double>(value); });
                          })
                      .set;
        return row;
    }

    static Row editable(PropertySpec spec)
    {
        Row row = own(&Span::editable, std::move(spec));
        row.get = [get = row.get](const Movie& movie, const SpanAtFrame& at) {
            const std::optional<Literal> value = get(movie, at);
            const movie::Member* shown = value ? shownMember(movie, at) : nullptr;
            return shown && (shown->type() == MemberType::Text || shown->type() == MemberType::Field) ? value
                                                                                                      : std::nullopt;
        };
        return row;
    }

    /// In a whole span that shows several members in turn, only the one now shown is replaced.
    static Row member(bool (*isFor)(Channel), const QString& label, const QString& help, std::vector<MemberType> types)
    {
        PropertySpec spec = makeSpec("member", label, Kind::Member, help);
        spec.memberTypes = std::move(types);
        return spanRow(
            std::move(spec), isFor,
            [](const Movie&, const Span& span, const Scope& scope) { return toLiteral(span.memberAt(scope.frame)); },
            [](const Movie& movie, Span& span, Scope scope, const Literal& value) {
                const MemberId shown = span.memberAt(scope.frame);
                scope.isFrameOnly = scope.isFrameOnly && span.isSprite();
                if (!scope.isFrameOnly)
                    span.sound.skipped = 0;
                movie::repose(movie, span, scope, [&](Pose& pose) {
                    if (pose.member == shown)
                        pose.member = fromLiteral<MemberId>(value);
                });
            });
    }

    /// A part of a tempo cue, which only cues of one kind may have.
    template <typename T>
    static Row cue(T Cue::* field, std::optional<Cue::Kind> kind, PropertySpec spec)
    {
        return spanRow(
            std::move(spec), [](Channel channel) { return channel == tempoChannel; },
            [field, kind](const Movie&, const Span& span, const Scope&) {
                return !kind || span.tempo.kind == kind ? std::optional(toLiteral(span.tempo.*field)) : std::nullopt;
            },
            [field](const Movie&, Span& span, const Scope&, const Literal& value) {
                span.tempo.*field = fromLiteral<T>(value);
                span.tempo.rate = std::clamp(span.tempo.rate, 1, movie::maxTempo);
                span.tempo.delay = std::clamp(span.tempo.delay, 0, movie::maxDelay);
            });
    }

    template <typename T>
    static Row posed(T Pose::* field, PropertySpec spec)
    {
        return spanRow(
            std::move(spec), isSpriteChannel,
            [field](const Movie&, const Span& span, const Scope& scope) {
                const T shown = span.poseAt(scope.frame, {}).*field;
                if constexpr (std::is_same_v<T, double>)
                    return toLiteral(std::round(shown * 100) / 100);
                else
                    return toLiteral(shown);
            },
            [field](const Movie& movie, Span& span, const Scope& scope, const Literal& value) {
                const Pose shown = scope.shownPose(movie, span);
                movie::repose(movie, span, scope,
                              [&](Pose& pose) { setPosed(pose.*field, shown.*field, fromLiteral<T>(value)); });
            });
    }

    /// Places and angles keep their distance from the one that was shown, and so the sprite keeps its motion.
    template <typename T>
    static void setPosed(T& value, const T& shown, const T& typed)
    {
        if constexpr (std::is_same_v<T, double>)
            value = typed + (value - shown);
        else if constexpr (std::is_same_v<T, PointF>)
            value = value - shown + typed.rounded();
        else
            value = typed;
    }

    static Row size(bool hasProportions)
    {
        PropertySpec spec = withFormat(makeSpec("size", tr("Size"), Kind::Point, tr("In pixels.")),
                                       hasProportions ? proportionalSizeFormat : sizeFormat);
        Row row = spanRow(std::move(spec), isSpriteChannel, shownSize,
                          [](const Movie& movie, Span& span, const Scope& scope, const Literal& value) {
                              const auto shown = fromLiteral<Size>(*shownSize(movie, span, scope));
                              const auto typed = fromLiteral<Size>(value);
                              movie::repose(movie, span, scope, [&](Pose& pose) {
                                  movie::scalePose(pose, scope.naturalSizeOf(movie, pose.member), shown,
                                                   {std::max(typed.width, 0), std::max(typed.height, 0)});
                              });
                          });
        row.getDefault = [](const Movie& movie, const SpanAtFrame& at) {
            return toLiteral(ownSize(movie, *movie.span(at.id), at.scope));
        };
        return row;
    }

    /// None when the sprite cannot be resized: a text's box is its member's.
    static std::optional<Literal> shownSize(const Movie& movie, const Span& span, const Scope& scope)
    {
        const movie::Member* shown = movie.member(span.memberAt(scope.frame));
        if (!shown || shown->as<movie::Text>())
            return std::nullopt;
        return toLiteral(scope.shownPose(movie, span).size.value_or(ownSize(movie, span, scope)));
    }

    /// In a morph it is that of the shape which is seen.
    static Size ownSize(const Movie& movie, const Span& span, const Scope& scope)
    {
        const auto shape = movie::vectorShapeAt(movie, span, scope.frame);
        return shape ? shape->box().size() : scope.naturalSizeOf(movie, span.memberAt(scope.frame));
    }

    /// A tempo or a transition belongs to one frame, so it moves instead of stretching.
    static bool isInstant(const Span& span)
    {
        return (span.channel == tempoChannel || span.channel == transitionChannel) && span.length() == 1;
    }

    static Row timing(Frame Span::* field, PropertySpec spec)
    {
        return {std::move(spec),
                [field](const Movie& movie, const SpanAtFrame& at) {
                    const Span* span = movie.span(at.id);
                    return span && !isInstant(*span) ? std::optional(toLiteral(span->*field)) : std::nullopt;
                },
                [field](const Movie& movie, const SpanAtFrame& at, const Literal& value) -> Result<Movie> {
                    Span wanted = *movie.span(at.id);
                    wanted.*field = fromLiteral<Frame>(value);
                    if (movie.score().isLocked(wanted))
                        return movie::lockedError(wanted);
                    if (wanted.end < wanted.start)
                        return Error{tr("The end frame cannot come before the start frame.").toStdString()};
                    const auto edge = field == &Span::start ? movie::SpanEdge::Start : movie::SpanEdge::End;
                    return movie::stretchSpans(movie, {&at.id, 1}, edge, wanted.*field - movie.span(at.id)->*field);
                }};
    }

    static Row instant(PropertySpec spec)
    {
        return spanRow(
            std::move(spec), [](Channel) { return true; },
            [](const Movie&, const Span& span, const Scope&) {
                return isInstant(span) ? std::optional(toLiteral(span.start)) : std::nullopt;
            },
            [](const Movie&, Span& span, const Scope&, const Literal& value) {
                span.start = span.end = fromLiteral<Frame>(value);
            });
    }

    static const movie::Member* shownMember(const Movie& movie, const SpanAtFrame& at)
    {
        return movie.member(movie.span(at.id)->memberAt(at.scope.frame));
    }
};

} // namespace

Subject spanSubject(const movie::Movie& movie, const std::vector<SpanId>& spans, Frame frame,
                    runtime::MediaSource& media, bool isFrameOnly)
{
    const movie::PoseScope scope{frame, isFrameOnly,
                                 [&media](const movie::Member& member) { return media.naturalSize(member); }};
    std::vector<SpanAtFrame> items;
    items.reserve(spans.size());
    for (const SpanId id : spans)
        items.push_back({id, scope});
    const auto shows = [&](MemberType type) {
        return [&movie, frame, type](SpanId id) {
            const movie::Member* shown = movie.member(movie.span(id)->memberAt(frame));
            return shown && shown->type() == type;
        };
    };
    PropertyTable<SpanAtFrame> rows = SpanTable::rows(std::ranges::none_of(spans, shows(MemberType::Shape)));
    // A camera is never seen, so it has no looks.
    if (std::ranges::all_of(spans, shows(MemberType::Camera))) {
        const std::set<std::string> looks{"color",    "blend",  "ink",      "bgColor",    "isMask",
                                          "maskedBy", "trails", "moveable", "description"};
        std::erase_if(rows, [&](const PropertyRow<SpanAtFrame>& row) { return looks.contains(row.spec.key); });
    }
    return tableSubject(std::move(rows), items);
}

} // namespace footlight::views
