#include "app/editor/commands/WorldCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/NewTileMaps.h"
#include "app/editor/commands/ScoreEditing.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/ControlsDialog.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "views/document/Document.h"
#include "views/drops/LibraryNeeds.h"
#include "views/drops/Placing.h"
#include "views/inspector/Inspector.h"
#include "views/inspector/SceneryProperties.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"

#include <QAction>

namespace footlight::app {

namespace {

class WorldCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::WorldCommands)

public:
    WorldCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, Workspace& workspace,
                  QWidget& window)
        : QObject(&window)
        , m_document(document)
        , m_media(media)
        , m_workspace(workspace)
    {
        actions.add(this, "tile-map", tr("&Tile Map"), {}, [this] { insertTileMap(); })
            ->setStatusTip(
                tr("Its tiles come from the picture that is selected in the Cast, or else from the Library."));
        const char* ids[] = {"sparks", "smoke", "rain", "confetti"};
        const QStringList titles = views::particlePresetTitles();
        for (int index = 0; index < titles.size(); ++index) {
            actions.add(this, QStringLiteral("particles-") + ids[index], titles[index], {},
                        [this, index, title = titles[index]] {
                            insertParticles(static_cast<movie::Emitter::Preset>(index), title);
                        });
        }
        actions.add(this, "camera", tr("&Camera"), {}, [this] { insertCamera(); })
            ->setStatusTip(tr("With a camera, a scene can be larger than the stage."));
        actions
            .add(this, "controls", tr("Co&ntrols…"), {},
                 [&] { (new dialogs::ControlsDialog(document, media, &window))->open(); })
            ->setStatusTip(tr("The keys and game pad buttons for Left, Right, Jump and the rest."));
    }

private:
    /// The frames of the playhead's scene, and at least as many as any new sprite has.
    movie::Period framesToFill(const movie::Movie& movie) const
    {
        const Frame frame = m_document.frame();
        const movie::Period scene = movie::sceneAt(movie, frame);
        const Frame first = scene.covers(frame) ? scene.first : frame;
        return {first,
                std::max(scene.last, first + movie::lengthWithinScene(movie, first, movie::defaultSpriteLength) - 1)};
    }

    template <typename Content>
    bool insert(const QString& title, const movie::Movie& before, const QString& name, Content content, Point loc)
    {
        const Result<movie::AddedMember> added = movie::addMember(
            before, {.name = movie::unusedMemberName(before, name.toStdString()), .content = std::move(content)});
        if (!added) {
            m_document.refuse(added.error());
            return false;
        }
        const movie::Period frames = framesToFill(before);
        const Channel channel = std::max(movie::frontCell(before, frames.first).channel,
                                         movie::frontCell(before, m_document.frame()).channel);
        const movie::Span sprite
            = movie::stillSprite({.member = added->id, .loc = loc}, {channel, frames.first}, frames.length());
        if (!applyOutcome(m_document, title, selecting(movie::addSpans(added->movie, {sprite}))))
            return false;
        Workspace::reveal(m_workspace.panels().inspector);
        m_workspace.panels().tools->pick(views::Tool::Select);
        return true;
    }

    void insertTileMap()
    {
        const movie::Movie before = m_document.settle();
        const std::vector<MemberId>& selected = m_document.selection().members;
        const Result<movie::AddedMember> picture
            = selected.size() == 1 && before.member(selected.front())->as<movie::Bitmap>()
                  ? Result(movie::AddedMember{before, selected.front()})
                  : views::fetchFromLibrary(before, usualTileSet, MemberType::Bitmap);
        if (!picture)
            return m_document.refuse(picture.error());
        movie::TileMap map = newTileMap(picture->movie, m_media, *picture->movie.member(picture->id));
        m_workspace.panels().tools->chooseTile(0);
        if (insert(tr("Insert Tile Map"), picture->movie, tr("Tile Map"), std::move(map), {}))
            m_workspace.panels().tools->pick(views::Tool::TileBrush);
    }

    void insertParticles(movie::Emitter::Preset preset, const QString& name)
    {
        const movie::Movie before = m_document.settle();
        const Size stage = before.settings().stageSize;
        movie::Emitter emitter = movie::Emitter::of(preset);
        Point loc = m_workspace.panels().stage->middleOfView();
        if (preset == movie::Emitter::Preset::Rain) {
            emitter.size.width = stage.width * 9 / 8;
            loc.y -= stage.height / 2;
        }
        insert(tr("Insert Particles"), before, name, emitter, loc);
    }

    void insertCamera()
    {
        const movie::Movie before = m_document.settle();
        if (m_document.isInClip())
            return m_document.refuse(tr("A camera belongs in a scene. Leave the clip first."));
        for (const movie::Span* span : before.score().spans()) {
            const movie::Member* shown
                = span->covers(m_document.frame()) ? before.member(span->memberAt(m_document.frame())) : nullptr;
            if (shown && shown->as<movie::Camera>()) {
                m_document.select({.spans = {span->id}});
                return m_document.refuse(tr("This scene has a camera already. It is selected now."));
            }
        }
        insert(tr("Insert Camera"), before, tr("Camera"), movie::Camera{before.settings().stageSize},
               views::stageCenter(before));
    }

    views::Document& m_document;
    media::MediaCache& m_media;
    Workspace& m_workspace;
};

} // namespace

void addWorldCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QWidget& window)
{
    new WorldCommands(actions, document, media, workspace, window);
}

} // namespace footlight::app
