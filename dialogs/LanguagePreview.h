#pragma once

#include "model/movie/Movie.h"
#include "model/runtime/scene/DisplayList.h"

#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::dialogs {

/// A frame of the movie in one of its languages, with one sprite marked.
class LanguagePreview : public QWidget {
public:
    LanguagePreview(media::MediaCache& media, QWidget* parent);

    void showFrame(const movie::Movie& movie, const std::string& language, Frame frame, SpanId marked);

    QSize sizeHint() const override { return {340, 255}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    media::MediaCache& m_media;
    runtime::DisplayList m_picture;
    SpanId m_marked;
};

} // namespace footlight::dialogs
