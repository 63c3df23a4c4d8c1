#pragma once

#include "model/base/Result.h"

#include <QFile>
#include <QImage>

#include <memory>

struct GifFileType;

namespace footlight::publish {

/// Writes an animated GIF as its pictures come. Each stores only the pixels that changed, in a palette of their own.
class GifFile {
public:
    GifFile(const QString& path, int picturesPerSecond);

    /// Every picture has the first one's size, and is in Format_RGB32.
    Result<void> add(const QImage& picture);
    Result<void> finish();

private:
    bool begin(QSize size);
    Result<void> outcome(bool isGood) const;

    QFile m_file;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
    int m_rate;
    int m_count = 0;
    QImage m_last;
};

} // namespace footlight::publish
