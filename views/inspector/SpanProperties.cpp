#include "model/movie/ScoreEdits.h"
#include "model/runtime/MediaSource.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

struct SpanAtFrame {
    SpanId id;
    Frame frame = 1;
    runtime::MediaSource* media = nullptr;
};

class SpanTable {
    Q_DECLARE_TR_FUNCTIONS(SpanTable)

public:
    static PropertyTable<SpanAtFrame> rows()
    {
        PropertySpec member = makeSpec("member", tr("Member"), Kind::Member, tr("What the sprite shows."));
        member.memberTypes
            = {MemberType::Bitmap, MemberType::Shape, MemberType::Text, MemberType::Field, MemberType::Button};
        return {
            own(&Span::name,
                makeSpec("name", tr("Name"), Kind::String, tr("Names the sprite in the score and to scripts."))),
            posed(&Pose::member, member),
            position(makeSpec("loc", tr("Position"), Kind::Point,
                              tr("Where the member’s registration point is, in pixels from the stage’s top left."))),
            size(withFormat(makeSpec("size", tr("Size"), Kind::Point, tr("In pixels.")), sizeFormat)),
            posed(&Pose::color,
                  makeSpec("color", tr("Color"), Kind::Color, tr("A shape’s color, or a picture’s tint."), {black})),
            posed(&Pose::blend,
                  makeSpec("blend", tr("Blend"), Kind::Integer, tr("Opacity, in percent."), {100}, {{0, 100}})),
            own(&Span::ink, makeSpec("ink", tr("Ink"), Kind::Ink, tr("How the sprite combines with what is behind it."),
                                     toLiteral(Ink::Copy))),
            posed(&Pose::bgColor, makeSpec("bgColor", tr("Background"), Kind::Color,
                                           tr("The color that the Background Transparent ink leaves out."), {white})),
            posed(&Pose::rotation,
                  makeSpec("rotation", tr("Rotation"), Kind::Float, tr("In degrees, clockwise."), {0.0})),
            posed(&Pose::skew, makeSpec("skew", tr("Skew"), Kind::Float, tr("In degrees."), {0.0})),
            own(&Span::flipH, makeSpec("flipH", tr("Flip across"), Kind::Boolean, tr("Swaps left and right."), {0})),
            own(&Span::flipV, makeSpec("flipV", tr("Flip down"), Kind::Boolean, tr("Swaps top and bottom."), {0})),
            own(&Span::moveable,
                makeSpec("moveable", tr("Moveable"), Kind::Boolean, tr("The player can drag it."), {0})),
            timing(&Span::start, makeSpec("start", tr("Start frame"), Kind::Frame, {})),
            timing(&Span::end, makeSpec("end", tr("End frame"), Kind::Frame, {})),
            own(&Span::channel, makeSpec("channel", tr("Channel"), Kind::Frame, tr("Higher channels draw in front."))),
        };
    }

private:
    using Row = PropertyRow<SpanAtFrame>;
    using Kind = PropertyKind;
    using Movie = movie::Movie;
    using Pose = movie::Pose;
    using Span = movie::Span;

    /// A row that only sprites have. `get` takes the span, and `change` a copy to change.
    template <typename Get, typename Set>
    static Row spriteRow(PropertySpec spec, Get get, Set change)
    {
        return {std::move(spec),
                [get](const Movie& movie, const SpanAtFrame& at) -> std::optional<Literal> {
                    const Span* span = movie.span(at.id);
                    if (!span || !span->isSprite())
                        return std::nullopt;
                    return get(movie, *span, at);
                },
                [change](const Movie& movie, const SpanAtFrame& at, const Literal& value) {
                    Span span = *movie.span(at.id);
                    change(movie, span, at, value);
                    return movie.withSpan(std::move(span));
                }};
    }

    template <typename T>
    static Row own(T Span::* field, PropertySpec spec)
    {
        return spriteRow(
            std::move(spec),
            [field](const Movie&, const Span& span, const SpanAtFrame&) { return toLiteral(span.*field); },
            [field](const Movie&, Span& span, const SpanAtFrame&, const Literal& value) {
                span.*field = fromLiteral<T>(value);
            });
    }

    template <typename T>
    static Row posed(T Pose::* field, PropertySpec spec)
    {
        return spriteRow(
            std::move(spec),
            [field](const Movie&, const Span& span, const SpanAtFrame& at) {
                return toLiteral(span.keyframes[keyframeInForce(span, at.frame)].pose.*field);
            },
            [field](const Movie&, Span& span, const SpanAtFrame& at, const Literal& value) {
                setPosed(span, at.frame, field, fromLiteral<T>(value));
            });
    }

    static Row position(PropertySpec spec)
    {
        return spriteRow(
            std::move(spec),
            [](const Movie&, const Span& span, const SpanAtFrame& at) {
                return toLiteral(span.poseAt(at.frame, {}).loc);
            },
            [](const Movie&, Span& span, const SpanAtFrame& at, const Literal& value) {
                const Point shift = fromLiteral<Point>(value) - span.poseAt(at.frame, {}).loc;
                for (movie::Keyframe& keyframe : span.keyframes)
                    keyframe.pose.loc = keyframe.pose.loc + shift;
            });
    }

    static Row size(PropertySpec spec)
    {
        Row row = spriteRow(
            std::move(spec),
            [](const Movie& movie, const Span& span, const SpanAtFrame& at) -> std::optional<Literal> {
                const std::optional<Size> natural = naturalSize(movie, at);
                if (!natural)
                    return std::nullopt;
                return toLiteral(span.keyframes[keyframeInForce(span, at.frame)].pose.size.value_or(*natural));
            },
            [](const Movie& movie, Span& span, const SpanAtFrame& at, const Literal& value) {
                const auto typed = fromLiteral<Size>(value);
                const Size size{std::max(typed.width, 0), std::max(typed.height, 0)};
                setPosed(span, at.frame, &Pose::size,
                         size == naturalSize(movie, at) ? std::nullopt : std::optional(size));
            });
        row.getDefault = [](const Movie& movie, const SpanAtFrame& at) {
            return toLiteral(naturalSize(movie, at).value_or(Size{}));
        };
        return row;
    }

    static Row timing(Frame Span::* field, PropertySpec spec)
    {
        return {std::move(spec),
                [field](const Movie& movie, const SpanAtFrame& at) {
                    return movie.span(at.id) ? std::optional(toLiteral(movie.span(at.id)->*field)) : std::nullopt;
                },
                [field](const Movie& movie, const SpanAtFrame& at, const Literal& value) -> Result<Movie> {
                    Span wanted = *movie.span(at.id);
                    wanted.*field = fromLiteral<Frame>(value);
                    if (wanted.end < wanted.start)
                        return Error{tr("The end frame cannot come before the start frame.").toStdString()};
                    const auto edge = field == &Span::start ? movie::SpanEdge::Start : movie::SpanEdge::End;
                    return movie::stretchSpans(movie, {&at.id, 1}, edge, wanted.*field - movie.span(at.id)->*field);
                }};
    }

    /// None when the sprite cannot be resized: a text's box is its member's.
    static std::optional<Size> naturalSize(const Movie& movie, const SpanAtFrame& at)
    {
        const movie::Member* member = movie.member(movie.span(at.id)->memberAt(at.frame));
        return member && !member->as<movie::Text>() ? std::optional(at.media->naturalSize(*member)) : std::nullopt;
    }

    static std::size_t keyframeInForce(const Span& span, Frame frame)
    {
        const auto next
            = std::ranges::upper_bound(span.keyframes, std::max(frame - span.start, 0), {}, &movie::Keyframe::offset);
        return next - span.keyframes.begin() - 1;
    }

    template <typename T>
    static void setPosed(Span& span, Frame frame, T Pose::* field, const T& value)
    {
        T& inForce = span.keyframes[keyframeInForce(span, frame)].pose.*field;
        const auto agrees = [&](const movie::Keyframe& keyframe) { return keyframe.pose.*field == inForce; };
        if (std::ranges::all_of(span.keyframes, agrees)) {
            for (movie::Keyframe& keyframe : span.keyframes)
                keyframe.pose.*field = value;
        }
        inForce = value;
    }
};

} // namespace

Subject spanSubject(const std::vector<SpanId>& spans, Frame frame, runtime::MediaSource& media)
{
    std::vector<SpanAtFrame> items;
    items.reserve(spans.size());
    for (const SpanId id : spans)
        items.push_back({id, frame, &media});
    return tableSubject(SpanTable::rows(), items);
}

} // namespace footlight::views
