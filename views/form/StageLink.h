#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "views/form/Places.h"

#include <QPointer>
#include <QWidget>

namespace footlight::views {

class Document;

/// How forms and the stage of one document reach each other: a form asks for a place to be pointed at, and a dialog
/// lends the stage its gesture. The stage makes it, and the document owns it.
class StageLink : public QObject {
    Q_OBJECT

public:
    struct Pick {
        std::shared_ptr<const Place> place;
        QPointer<QWidget> asker;
        std::function<void(const Literal&)> answer;
    };

    /// Gives the part of the screen that shows these sprites, or with none the whole movie.
    using AreaFinder = std::function<QRect(const std::vector<SpanId>&)>;

    StageLink(Document& document, QWidget& stage, AreaFinder areaOf);
    /// Null for a document without a stage.
    static StageLink* of(const Document& document);

    bool isOnStage(const QWidget* widget) const;
    /// Empty while the stage is hidden.
    QRect areaOf(const std::vector<SpanId>& sprites) const;

    /// Escape, a press elsewhere than on the stage, another selection or the asker's hiding cancels it.
    void startPick(Pick pick);
    /// Null unless a form is waiting for one.
    const Pick* pick() const { return m_pick ? &*m_pick : nullptr; }
    void finishPick(const Literal& value);
    void cancelPick();

    /// While there are any, the stage edits only their places, as previews of the dialog's gesture.
    const std::vector<movie::AttachmentRef>& dialogAttachments() const { return m_dialogAttachments; }
    void setDialogAttachments(std::vector<movie::AttachmentRef> attachments);

signals:
    void changed();
    /// The stage is needed, and another page hides it.
    void stageWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void revealStage();

    QPointer<QWidget> m_stage;
    AreaFinder m_areaOf;
    std::optional<Pick> m_pick;
    std::vector<movie::AttachmentRef> m_dialogAttachments;
};

} // namespace footlight::views
