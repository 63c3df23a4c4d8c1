#pragma once

#include "model/movie/Movie.h"

#include <QLineEdit>

#include <functional>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// The box in which markers and channels are named, in place. Enter or leaving it makes the edit, and Escape gives it
/// up. A name that is refused on Enter stays, with the reason, to be mended.
class ScoreTyping : public QLineEdit {
    Q_OBJECT

public:
    ScoreTyping(Document& document, media::MediaCache& media, QWidget* parent);

    /// Renames the frame's marker, or else adds one, offering `suggestion`.
    void nameMarker(Frame frame, const QRect& place, const QString& suggestion);
    void nameChannel(Channel channel, const QRect& place);
    void finish();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    using Edit = std::function<Result<movie::Movie>(const movie::Movie&, const std::string& name)>;

    void begin(const QString& title, const QRect& place, const QString& text, const QString& prompt, Edit edit);
    void end(bool keeps, bool mayStay);
    Result<movie::Movie> withMarkerRenamed(const movie::Movie& movie, Frame frame, const std::string& name) const;

    Document& m_document;
    media::MediaCache& m_media;
    QString m_title;
    Edit m_edit; ///< Empty while the box is closed.
};

} // namespace footlight::views
