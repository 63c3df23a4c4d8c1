#include "views/stage/DrawTool.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/TextEdits.h"
#include "views/canvas/Motion.h"
#include "views/common/Legibility.h"
#include "views/document/Document.h"
#include "views/drops/Placing.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"
#include "views/stage/VectorLooks.h"

namespace footlight::views {

namespace {

/// None for a tool that draws shapes.
std::optional<movie::Text> textMadeBy(Tool tool, Color color, const StageScene& scene, QPointF position)
{
    using movie::TextKind;
    constexpr std::pair<Tool, TextKind> kinds[] = {{Tool::Text, TextKind::Text},
                                                   {Tool::Field, TextKind::Field},
                                                   {Tool::PushButton, TextKind::PushButton},
                                                   {Tool::CheckBox, TextKind::CheckBox},
                                                   {Tool::RadioButton, TextKind::RadioButton}};
    const auto* found = std::ranges::find(kinds, tool, &std::pair<Tool, TextKind>::first);
    if (found == std::end(kinds))
        return std::nullopt;
    // The color that the palette starts with is meant for shapes.
    if (color == DrawingStyle().color)
        color = legibleAt(scene.picture(), scene.media(), media::fromQt(scene.toStage(position).toPoint()));
    return standardText(found->second, color, scene.document().movie().settings().stageSize);
}

class DrawDrag : public Gesture {
public:
    DrawDrag(const StageScene& scene, Tool tool, DrawingStyle style, QPointF position, std::function<void()> drawn)
        : m_scene(scene)
        , m_tool(tool)
        , m_style(style)
        , m_text(textMadeBy(tool, style.color, scene, position))
        , m_snapper(scene)
        , m_from(pointAt(position))
        , m_drawn(std::move(drawn))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        Point extent = pointAt(position) - m_from;
        if (modifiers.testFlag(Qt::ShiftModifier))
            extent = media::fromQt(squaredOff(media::toQt(extent), m_tool == Tool::Line));
        const Result<movie::Placed> placed = withDrawing(extent);
        m_hasDrawn = placed && m_scene.document().preview(placed->movie, Selection{.spans = placed->spans});
        setHint(placed ? tr("%1 × %2").arg(std::abs(extent.x)).arg(std::abs(extent.y))
                       : QString::fromStdString(placed.error().message),
                !placed);
    }

    void click() override
    {
        m_fitsWidth = m_tool == Tool::Text;
        const Size size = m_text ? m_text->size : movie::Shape().size;
        if (const Result<movie::Placed> placed = withDrawing({size.width, size.height}))
            m_hasDrawn = m_scene.document().apply(title(), placed->movie, Selection{.spans = placed->spans});
        else
            m_scene.document().refuse(placed.error());
        finish();
    }

    void finish() override
    {
        if (m_hasDrawn)
            m_drawn();
    }

    QString title() const override { return tr("Draw %1").arg(kind().second); }
    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

private:
    Point pointAt(QPointF position)
    {
        return m_snapper.snapped({Point{}}, media::fromQt(m_scene.toStage(position).toPoint()));
    }

    std::pair<movie::ShapeKind, QString> kind() const
    {
        switch (m_tool) {
        case Tool::Line:
            return {movie::ShapeKind::Line, tr("Line")};
        case Tool::RoundedRectangle:
            return {movie::ShapeKind::RoundRect, tr("Rounded Rectangle")};
        case Tool::Oval:
            return {movie::ShapeKind::Oval, tr("Oval")};
        case Tool::Text:
            return {{}, tr("Text")};
        case Tool::Field:
            return {{}, tr("Field")};
        case Tool::PushButton:
            return {{}, tr("Button")};
        case Tool::CheckBox:
            return {{}, tr("Check Box")};
        case Tool::RadioButton:
            return {{}, tr("Radio Button")};
        default:
            return {movie::ShapeKind::Rect, tr("Rectangle")};
        }
    }

    movie::Member drawnMember(Point extent) const
    {
        movie::Member member{.name
                             = movie::unusedMemberName(m_scene.document().settledMovie(), kind().second.toStdString())};
        const int least = m_tool == Tool::Line ? 0 : 1;
        const Size size{std::max(std::abs(extent.x), least), std::max(std::abs(extent.y), least)};
        const bool rises = m_tool == Tool::Line && (extent.x < 0) != (extent.y < 0);
        if (m_text) {
            movie::Text text = *m_text;
            text.text = kind().second.toStdString();
            // A button that is drawn tall stays tall.
            text.adjustsHeight = m_tool != Tool::PushButton || size.height <= text.size.height;
            text.size = {m_fitsWidth ? 0 : size.width, size.height};
            member.content = std::move(text);
        } else {
            member.content
                = movie::Shape{.kind = kind().first,
                               .size = size,
                               .filled = m_style.filled,
                               .lineSize = m_style.lineSize,
                               .lineDirection = rises ? movie::LineDirection::Rising : movie::LineDirection::Falling};
        }
        return member;
    }

    Result<movie::Placed> withDrawing(Point extent) const
    {
        const Document& document = m_scene.document();
        const Result<movie::AddedMember> added = movie::addMember(document.settledMovie(), drawnMember(extent));
        if (!added)
            return added.error();
        const movie::Pose pose{.member = added->id,
                               .loc = m_from + Point{std::min(extent.x, 0), std::min(extent.y, 0)},
                               .color = m_text ? black : m_style.color};
        const movie::Cell first = movie::frontCell(added->movie, document.frame());
        const int length = movie::lengthWithinScene(added->movie, first.frame, movie::defaultSpriteLength);
        return movie::addSpans(added->movie, {movie::stillSprite(pose, first, length)});
    }

    const StageScene& m_scene;
    Tool m_tool;
    DrawingStyle m_style;
    std::optional<movie::Text> m_text;
    Snapper m_snapper;
    Point m_from;
    std::function<void()> m_drawn;
    bool m_hasDrawn = false;
    bool m_fitsWidth = false;
};

Result<movie::Movie> restyledSprite(const movie::Movie& movie, SpanId id, const movie::PoseScope& scope,
                                    const DrawingStyle& before, const DrawingStyle& after)
{
    const movie::Span& span = *movie.span(id);
    const movie::Member* shown = movie.member(span.memberAt(scope.frame));
    if (!shown || movie.score().isLocked(span))
        return movie;
    movie::Member member = *shown;
    const bool recolors = before.color != after.color;
    if (auto* shape = member.as<movie::Shape>()) {
        if (recolors)
            return movie::reposeSprites(movie, std::vector{id}, scope,
                                        [&](movie::Pose& pose) { pose.color = after.color; });
        shape->filled = before.filled != after.filled ? after.filled : shape->filled;
        shape->lineSize = before.lineSize != after.lineSize ? after.lineSize : shape->lineSize;
    } else if (member.as<movie::VectorShape>()) {
        return movie::restyleShapes(movie, id, scope,
                                    [&](movie::VectorShape& each) { restyleVector(each, before, after); });
    } else if (auto* text = member.as<movie::Text>(); text && recolors) {
        text->color = after.color;
    }
    return movie.withMember(std::move(member));
}

} // namespace

std::unique_ptr<Gesture> drawGesture(const StageScene& scene, Tool tool, DrawingStyle style, QPointF position,
                                     std::function<void()> drawn)
{
    return std::make_unique<DrawDrag>(scene, tool, style, position, std::move(drawn));
}

void restyleSelection(const StageScene& scene, const DrawingStyle& before, const DrawingStyle& after)
{
    Document& document = scene.document();
    Result<movie::Movie> edited = document.settle();
    for (const SpanId id : document.selection().spans) {
        if (edited)
            edited = restyledSprite(*edited, id, scene.scope(), before, after);
    }
    document.apply(Gesture::tr("Change Style"), edited);
}

} // namespace footlight::views
