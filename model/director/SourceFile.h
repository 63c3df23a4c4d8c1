#pragma once

#include "model/director/Charset.h"
#include "model/director/Config.h"

namespace footlight::director {

/// An open movie or cast file. Making one throws Damage if it cannot be imported.
struct SourceFile {
    SourceFile(std::string contents, const QByteArray& encoding)
        : bytes(std::move(contents))
        , charset(config.version, encoding)
    {
    }
    /// The container points into the bytes.
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    /// That of the system that made the file, which its paths are in, and text whose font does not say.
    int systemCodePage() const { return config.isFromWindows ? Charset::windowsLatin : Charset::macRoman; }

    const std::string bytes;
    const Container container{bytes};
    const Config config = readConfig(container);
    const Charset charset;
};

} // namespace footlight::director
