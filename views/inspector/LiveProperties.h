#pragma once

#include "model/movie/Span.h"

#include <QTimer>
#include <QTreeWidget>

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::runtime {
struct LiveBehavior;
class MediaSource;
} // namespace footlight::runtime

namespace footlight::views {

class Document;

/// The properties of the selected sprite's behaviors in the movie that is playing or paused.
class LiveProperties : public QTreeWidget {
    Q_OBJECT

public:
    LiveProperties(Document& document, runtime::MediaSource& media, player::PreviewPlayer& player, QWidget* parent);

signals:
    /// There is something to show only while a movie runs and one sprite with behaviors is selected.
    void availabilityChanged(bool isAvailable);

private:
    void refresh();
    void showBehaviors(const movie::Span& span, const std::vector<runtime::LiveBehavior>& behaviors);
    void showNote(const QString& note);
    void fitHeight(int rows);

    Document& m_document;
    runtime::MediaSource& m_media;
    player::PreviewPlayer& m_player;
    QTimer m_timer;
};

} // namespace footlight::views
