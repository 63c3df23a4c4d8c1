#pragma once

#include "model/director/Charset.h"
#include "model/director/Config.h"

namespace footlight::director {

/// An open movie or cast file. `start` chooses among those of a projector. Making one throws Damage if it cannot be
/// imported.
struct SourceFile {
    SourceFile(std::shared_ptr<const std::string> contents, const QByteArray& encoding,
               std::optional<std::size_t> start = std::nullopt)
        : held(std::move(contents))
        , container(bytes, start)
        , charset(config.version, encoding)
    {
    }
    /// The container points into the bytes.
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    /// That of the system that made the file, which its paths are in, and text whose font does not say.
    int systemCodePage() const { return config.isFromWindows ? Charset::windowsLatin : Charset::macRoman; }

    const std::shared_ptr<const std::string> held;
    const std::string_view bytes = *held;
    const Container container;
    const Config config = readConfig(container);
    const Charset charset;
};

} // namespace footlight::director
