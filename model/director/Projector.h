#pragma once

#include "model/director/Reader.h"

#include <QString>

#include <optional>
#include <span>
#include <vector>

/// A projector is a program with movies and casts packed behind it. It is only ever read.
namespace footlight::director {

struct PackedFile {
    std::size_t start = 0; ///< In the projector.
    std::string_view path; ///< On the author's computer. It is not yet decoded, and may be empty.
};

/// The movie that plays comes first. None if it is no projector. Throws Damage.
std::vector<PackedFile> packedFilesOf(std::string_view program);

/// Of the one whose name is the path's, whatever their folders and extensions.
std::optional<std::size_t> startOfPacked(std::span<const PackedFile> files, const QString& path);

} // namespace footlight::director
