#include "app/editor/commands/VectorCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "model/movie/score/MaskEdits.h"
#include "model/movie/score/VectorEdits.h"
#include "views/document/Document.h"
#include "views/stage/StageView.h"
#include "views/stage/VectorCombining.h"

#include <QAction>

#include <ranges>

namespace footlight::app {

namespace {

class VectorCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::VectorCommands)

public:
    VectorCommands(ActionRegistry& actions, views::Document& document, const views::StageScene& scene, QWidget& window)
        : QObject(&window)
        , m_actions(actions)
        , m_document(document)
        , m_scene(scene)
    {
        addShapeCommands();
        addMaskCommands();
        connect(&document, &views::Document::changed, this, &VectorCommands::enableCommands);
        connect(&document, &views::Document::selectionChanged, this, &VectorCommands::enableCommands);
        connect(&document, &views::Document::frameChanged, this, &VectorCommands::enableCommands);
        enableCommands();
    }

private:
    using Test = std::function<bool()>;

    const movie::Movie& movie() const { return m_document.movie(); }

    void add(const char* id, const QString& text, const QList<QKeySequence>& keys, const QString& advice, Test applies,
             const std::function<void()>& run)
    {
        QAction* action = m_actions.addOnSelection(this, m_document, id, text, keys, run);
        action->setStatusTip(advice);
        m_conditions.emplace_back(action, std::move(applies));
    }

    void enableCommands()
    {
        for (const auto& [action, applies] : m_conditions)
            action->setEnabled(applies());
    }

    /// The selected sprites that show one of these at the playhead, or with none given anything, from back to front.
    std::vector<SpanId> selected(const std::vector<MemberType>& types = {}) const
    {
        std::vector<SpanId> sprites = m_document.selection().spans;
        std::erase_if(sprites, [&](SpanId id) {
            const movie::Span& span = *movie().span(id);
            const movie::Member* member = movie().member(span.memberAt(m_document.frame()));
            return !span.isSprite() || !member || (!types.empty() && std::ranges::count(types, member->type()) == 0);
        });
        std::ranges::sort(sprites, {}, [this](SpanId id) { return movie().span(id)->channel; });
        return sprites;
    }

    std::vector<SpanId> shapes() const { return selected({MemberType::Shape, MemberType::VectorShape}); }

    void addShapeCommands()
    {
        const Test areSeveral = [this] { return shapes().size() > 1; };
        add(
            "make-vector-shape", tr("Make &Vector Shape"), {},
            tr("Gives a rectangle, an oval or a line points, gradients and dashes."),
            [this] { return !selected({MemberType::Shape}).empty(); },
            [this] {
                m_document.apply(tr("Make Vector Shape"),
                                 movie::makeVectorShapes(movie(), selected({MemberType::Shape})));
            });
        add("union-shapes", tr("&Union"), {Qt::CTRL | Qt::ALT | Qt::Key_U},
            tr("Joins the shapes into one, which looks like the one at the back."), areSeveral, [this] {
                m_document.apply(tr("Union"), views::combinedShapes(m_scene, shapes(), views::Combination::Union));
            });
        add("subtract-shapes", tr("&Subtract"), {}, tr("Cuts the shapes in front out of the one at the back."),
            areSeveral, [this] {
                m_document.apply(tr("Subtract"),
                                 views::combinedShapes(m_scene, shapes(), views::Combination::Subtraction));
            });
        add(
            "draw-on", tr("&Draw On"), {},
            tr("The shape draws itself from its first frame to the playhead, or in a second."),
            [this] { return !shapes().empty(); }, [this] { drawOn(); });
    }

    void addMaskCommands()
    {
        add(
            "make-mask", tr("&Use as Mask"), {Qt::CTRL | Qt::ALT | Qt::Key_M},
            tr("The other selected sprites, or the one under it, show only where the frontmost is."),
            [this] { return !selected().empty(); }, [this] { mask(); });
        add(
            "release-mask", tr("&Release Mask"), {}, tr("Shows the sprites whole, and their mask again."),
            [this] {
                return std::ranges::any_of(m_document.selection().spans, [this](SpanId id) {
                    return movie::takesPartInMasking(movie().score(), *movie().span(id));
                });
            },
            [this] {
                m_document.apply(tr("Release Mask"), movie::releaseMasks(movie(), m_document.selection().spans));
            });
    }

    void drawOn()
    {
        const std::vector<SpanId> sprites = shapes();
        if (!m_document.apply(tr("Draw On"), movie::drawOn(movie(), sprites, m_scene.scope())))
            return;
        // On its first frame there is now nothing of it to see.
        const movie::Span& sprite = *movie().span(sprites.front());
        const auto whole = std::ranges::find_if(sprite.keyframes,
                                                [](const movie::Keyframe& each) { return each.pose.drawn >= 100; });
        m_document.setFrame(sprite.start + whole->offset);
    }

    /// The nearest sprite behind it that it overlaps, or failing that the nearest of all.
    SpanId spriteUnder(SpanId sprite) const
    {
        const runtime::DisplayItem* over = m_scene.item(sprite);
        SpanId nearest;
        for (const runtime::DisplayItem& item : std::views::reverse(m_scene.picture().items)) {
            if (!over || item.channel >= over->channel || item.masking.own != 0 || item.member->as<movie::Camera>())
                continue;
            if (item.bounds().overlaps(over->bounds()))
                return item.span;
            nearest = nearest ? nearest : item.span;
        }
        return nearest;
    }

    void mask()
    {
        std::vector<SpanId> sprites = selected();
        const SpanId front = sprites.back();
        sprites.pop_back();
        if (sprites.empty())
            sprites.push_back(spriteUnder(front));
        if (!sprites.front())
            return m_document.refuse(
                tr("There is nothing under that sprite to mask. Put it in front of another one first."));
        m_document.apply(tr("Use as Mask"), movie::maskSprites(movie(), sprites, front),
                         views::Selection{.spans = {front}});
    }

    ActionRegistry& m_actions;
    views::Document& m_document;
    const views::StageScene& m_scene;
    std::vector<std::pair<QAction*, Test>> m_conditions;
};

} // namespace

void addVectorCommands(ActionRegistry& actions, views::Document& document, media::MediaCache&, Workspace& workspace,
                       QWidget& window)
{
    new VectorCommands(actions, document, workspace.panels().stage->scene(), window);
}

} // namespace footlight::app
