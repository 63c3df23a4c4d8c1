#include "app/editor/commands/StageCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/TweeningDialog.h"
#include "model/media/MediaCache.h"
#include "views/document/Document.h"
#include "views/stage/Arranging.h"
#include "views/stage/StageView.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace footlight::app {

namespace {

class StageCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::StageCommands)

public:
    StageCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, Workspace& workspace,
                  QMainWindow& window)
        : QObject(&window)
        , m_actions(actions)
        , m_document(document)
        , m_media(media)
        , m_window(window)
        , m_stage(*workspace.panels().stage)
    {
        addSpriteCommands();
        addTransforms();
        addAlignments();
        connect(&m_document, &views::Document::changed, this, &StageCommands::refresh);
        connect(&m_document, &views::Document::selectionChanged, this, &StageCommands::refresh);
        connect(&m_document, &views::Document::frameChanged, this, &StageCommands::refresh);
        refresh();
    }

private:
    using Edit = std::function<Result<movie::Movie>()>;

    /// A command that is one undo step, and needs this many sprites selected and in the frame.
    QAction* addEdit(const QString& name, const QString& text, int sprites, const Edit& edit)
    {
        const QString title = QString(text).remove(u'&');
        QAction* action = m_actions.addOnSelection(this, m_document, name, text, {},
                                                   [this, title, edit] { m_document.apply(title, edit()); });
        m_spritesNeeded.emplace_back(action, sprites);
        return action;
    }

    void addSpriteCommands()
    {
        m_frameOnly = m_actions.addOnSelection(
            this, m_document, "frame-only", tr("Edit This Frame &Only"), {Qt::CTRL | Qt::ALT | Qt::Key_F}, [this] {
                m_document.select(
                    {.spans = m_document.selection().spans, .isFrameOnly = !m_document.selection().isFrameOnly});
            });
        m_frameOnly->setCheckable(true);
        m_frameOnly->setStatusTip(tr("A change makes a keyframe at the playhead. Alt-click a sprite for the same."));
        QAction* record = m_actions.add(this, "record-keyframes", tr("Recor&d Keyframes"), {},
                                        [this] { m_document.setRecording(!m_document.isRecording()); });
        record->setCheckable(true);
        record->setStatusTip(tr("Each change to a sprite makes a keyframe at the playhead."));
        connect(&m_document, &views::Document::recordingChanged, record,
                [this, record] { record->setChecked(m_document.isRecording()); });
        m_tweening = m_actions.addOnSelection(
            this, m_document, "tweening", tr("T&weening…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
            [this] { (new dialogs::TweeningDialog(m_document, m_media, &m_window))->open(); });
        m_lock = m_actions.addOnSelection(this, m_document, "lock-sprite", tr("&Lock"), {Qt::CTRL | Qt::Key_L}, [this] {
            const bool locks = !isSelectionLocked();
            m_document.apply(locks ? tr("Lock") : tr("Unlock"), withLocks(m_document.selection().spans, locks));
        });
        m_lock->setCheckable(true);
        m_lock->setStatusTip(tr("Clicks on the stage pass through a locked sprite, unless L is held."));
    }

    bool isSelectionLocked() const
    {
        const std::vector<SpanId>& spans = m_document.selection().spans;
        return !spans.empty()
               && std::ranges::all_of(spans, [this](SpanId id) { return m_document.movie().span(id)->locked; });
    }

    Result<movie::Movie> withLocks(const std::vector<SpanId>& spans, bool locks) const
    {
        Result<movie::Movie> edited = m_document.movie();
        for (const SpanId id : spans) {
            movie::Span span = *m_document.movie().span(id);
            span.locked = locks;
            if (edited)
                edited = edited->withSpan(std::move(span));
        }
        return edited;
    }

    void addTransforms()
    {
        const auto reposing = [this](const std::function<void(movie::Pose&)>& change) {
            return [this, change] { return views::reposedSelection(m_stage.scene(), change); };
        };
        addEdit("flip-across", tr("Flip &Horizontal"), 1,
                [this] { return views::flippedSelection(m_stage.scene(), true); });
        addEdit("flip-down", tr("Flip &Vertical"), 1,
                [this] { return views::flippedSelection(m_stage.scene(), false); });
        addEdit("turn-left", tr("Rotate &Left"), 1, [this] { return views::turnedSelection(m_stage.scene(), -90); });
        addEdit("turn-right", tr("Rotate &Right"), 1, [this] { return views::turnedSelection(m_stage.scene(), 90); });
        addEdit("straighten", tr("Reset Rotation and S&kew"), 1,
                reposing([](movie::Pose& pose) { pose.rotation = pose.skew = 0; }));
        addEdit("restore-size", tr("Restore &Size"), 1, reposing([](movie::Pose& pose) {
                    pose.size.reset();
                    pose.scale = 100;
                }));
    }

    void addAlignments()
    {
        const auto add = [&](const QString& name, const QString& text, bool isAcross, movie::BoxPart part) {
            QAction* action = addEdit(name, text, 1, [this, isAcross, part] {
                return views::alignedSelection(m_stage.scene(), isAcross, part);
            });
            action->setStatusTip(tr("Sprites line up with each other, and a single one with the stage."));
        };
        add("line-up-left", tr("Align &Left Edges"), true, movie::BoxPart::Start);
        add("line-up-center", tr("Align &Centers"), true, movie::BoxPart::Middle);
        add("line-up-right", tr("Align &Right Edges"), true, movie::BoxPart::End);
        add("line-up-top", tr("Align &Tops"), false, movie::BoxPart::Start);
        add("line-up-middle", tr("Align &Middles"), false, movie::BoxPart::Middle);
        add("line-up-bottom", tr("Align &Bottoms"), false, movie::BoxPart::End);
        addEdit("distribute-across", tr("Distribute &Horizontally"), 3,
                [this] { return views::distributedSelection(m_stage.scene(), true); });
        addEdit("distribute-down", tr("Distribute &Vertically"), 3,
                [this] { return views::distributedSelection(m_stage.scene(), false); });
    }

    void refresh()
    {
        const movie::Movie& movie = m_document.movie();
        const views::Selection& selection = m_document.selection();
        int sprites = 0;
        int inFrame = 0;
        for (const SpanId id : selection.spans) {
            const movie::Span& span = *movie.span(id);
            const bool isFree = span.isSprite() && !movie.score().isLocked(span);
            sprites += isFree ? 1 : 0;
            inFrame += isFree && span.covers(m_document.frame()) ? 1 : 0;
        }
        for (const auto& [action, needed] : m_spritesNeeded)
            action->setEnabled(inFrame >= needed);
        m_frameOnly->setEnabled(sprites > 0);
        m_frameOnly->setChecked(selection.isFrameOnly);
        m_tweening->setEnabled(sprites > 0);
        m_lock->setEnabled(!selection.spans.empty());
        m_lock->setChecked(isSelectionLocked());
    }

    ActionRegistry& m_actions;
    views::Document& m_document;
    media::MediaCache& m_media;
    QMainWindow& m_window;
    views::StageView& m_stage;
    std::vector<std::pair<QAction*, int>> m_spritesNeeded;
    QAction* m_frameOnly = nullptr;
    QAction* m_tweening = nullptr;
    QAction* m_lock = nullptr;
};

} // namespace

void addStageCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QMainWindow& window)
{
    new StageCommands(actions, document, media, workspace, window);
}

} // namespace footlight::app
