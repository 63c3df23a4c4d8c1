#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <QWidget>

class QVariantAnimation;

namespace footlight::media {
class MediaCache;
}

namespace footlight::dialogs {

/// Plays a transition over and over while it is shown, with a rest at each end.
class TransitionPreview : public QWidget {
    Q_OBJECT

public:
    /// It shows the way into `frame`; with no frame, or one that looks like the frame before, two pictures of its own.
    TransitionPreview(const movie::Movie& movie, std::optional<Frame> frame, media::MediaCache& media, QWidget* parent);

    bool showsMovie() const { return m_showsMovie; }
    /// Starts again from the first picture.
    void setTransition(const movie::Transition& transition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    media::MediaCache& m_media;
    QVariantAnimation* m_progress;
    runtime::DisplayList m_picture; ///< With its transition.
    bool m_showsMovie = false;
};

} // namespace footlight::dialogs
