#pragma once

#include "model/base/Result.h"
#include "model/movie/Movie.h"

#include <QAbstractButton>
#include <QTimer>

#include <future>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

struct ListedMovie {
    QString path;
    QString title;
    QString note;

    bool operator==(const ListedMovie&) const = default;
};

/// A button with a movie's picture, title and a line about it. The movie is read on another thread, and pictured as it
/// is a moment after Play. One that cannot be read says so.
class MovieCard : public QAbstractButton {
    Q_OBJECT

public:
    MovieCard(ListedMovie listed, media::MediaCache& media, QWidget* parent);

    QSize sizeHint() const override;
    /// Null until the movie has been read.
    const QImage& picture() const { return m_picture; }
    const QString& note() const { return m_listed.note; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeMovie();

    ListedMovie m_listed;
    media::MediaCache& m_media;
    std::future<Result<movie::Movie>> m_loading;
    QTimer m_waiting;
    QImage m_picture;
    bool m_isUnreadable = false;
};

} // namespace footlight::views
