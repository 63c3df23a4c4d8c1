#pragma once

#include "model/movie/score/ScoreEdits.h"
#include "views/drops/Attaching.h"
#include "views/drops/DropImport.h"

#include <QObject>

#include <map>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// A place on the stage or in the score.
struct DropTarget {
    enum class Surface { Stage, Score, PlayingStage };

    Surface surface = Surface::Stage;
    movie::Cell cell; ///< In the score.
    Point point; ///< On the stage.
    SpanId span; ///< The one under the pointer.
    bool isAlternate = false; ///< Alt is held.
};

/// What a drop at some place would do.
struct DropPlan {
    enum class Action {
        Refuse,
        PlaceSprites,
        PlaceEffects,
        AttachToSpans,
        AttachToFrame,
        MakeSprite,
        SetFont,
        SetCaptions,
        AddToCast
    };

    Action action = Action::Refuse;
    QString hint; ///< What will happen, or why nothing will.
    std::vector<SpanId> spans; ///< To be outlined.
    std::vector<movie::Span> newSpans; ///< Where spans would appear. Only their channels and frames are known.

    bool isRefused() const { return action == Action::Refuse; }
    bool attaches() const
    {
        return action == Action::AttachToSpans || action == Action::AttachToFrame || action == Action::MakeSprite;
    }
};

/// Decides what dropping members, library items or files on the stage or the score means, and does it as one undo step.
class Drops : public QObject {
    Q_OBJECT

public:
    Drops(Document& document, media::MediaCache& media, QObject* parent = nullptr);

    media::MediaCache& media() const { return m_media; }

    /// Takes note of what is being dragged, for `plan` and `drop`. False when it is nothing that a movie can use.
    bool begin(const QMimeData& mime);
    DropPlan plan(const DropTarget& target);
    bool drop(const DropTarget& target);
    /// What dropping the behavior there would make of the movie, if every value kept its default.
    Result<movie::AttachedBehavior> foresee(const DropTarget& target);

    /// In place of a drag: pictures go to that place on the stage, and a behavior to the selected spans or the frame.
    /// A sound from outside the movie goes only to the cast, since it is as likely meant for a behavior.
    void use(const DragData& data, Point place);

signals:
    void behaviorDropped(const footlight::views::Attaching& attaching);
    /// The new sprites begin at this frame, and are not in the playhead's.
    void droppedOutOfSight(int frame);
    /// One picture was dropped whose file is named as a sprite sheet.
    void sheetDropped(footlight::MemberId picture);
    /// One summary, in plain text.
    void importFailed(const QString& problems);

private:
    void take(const DragData& data);
    /// Without Alt for a map, whose layers make no flip-book.
    DropTarget heeded(DropTarget target) const;
    int countOf(DragKind kind) const;
    DropPlan planSprites(const DropTarget& target) const;
    DropPlan planEffects(const DropTarget& target) const;
    DropPlan planFont(const DropTarget& target) const;
    void setFont(const std::vector<SpanId>& spans);
    DropPlan planCaptions(const DropTarget& target) const;
    void setCaptions(const DropTarget& target);
    /// The dragged member if it is a transition, and alone.
    const movie::Member* loneTransition() const;
    DropPlan planBehavior(const DropTarget& target);
    DropPlan planAttachment(const DropTarget& target);
    Result<Attaching> attaching(const DropImport& imported, const DropPlan& plan, const DropTarget& target);
    void attach(const DropPlan& plan, const DropTarget& target);
    DropPlan planSpanBehavior(SpanId target);
    DropPlan planFrameBehavior(Frame frame);
    QString behaviorName() const;
    /// Empty when the behavior is willing.
    QString vetoAt(movie::Cell cell);
    void bringIn(const DropTarget& target, DropPlan::Action action);
    /// Places the transition or the sounds among `members`. A null one is a sound that has not been read yet.
    Result<movie::Placed> placeEffects(const movie::Movie& movie, std::vector<const movie::Member*> members,
                                       const DropTarget& target) const;

    Document& m_document;
    media::MediaCache& m_media;
    DragData m_data;
    std::vector<DragKind> m_kinds;
    bool m_hasMap = false; ///< One of the files is from Tiled.
    bool m_hasVideoFile = false;
    std::optional<DropImport> m_behavior; ///< A lone behavior is brought in ahead of its drop, so that it can be asked.
    std::map<std::pair<Channel, Frame>, QString> m_vetoes;
    std::map<std::pair<Channel, Frame>, bool> m_offersSprite;
};

} // namespace footlight::views
