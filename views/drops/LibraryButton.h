#pragma once

#include "model/movie/cast/CastEdits.h"

class QString;

/// The Library's button: one member with a caption, behind which it shows a picture for each state.
namespace footlight::views {

/// Whether the Library's item with this path stands for it.
bool isLibraryButton(const QString& path);

/// Adds a new button at a size that suits the stage, and its pictures unless the movie has them. With no caption it
/// gets a plain one.
Result<movie::AddedMember> addLibraryButton(const movie::Movie& movie, std::string caption, Slot from = {1, 1});

} // namespace footlight::views
