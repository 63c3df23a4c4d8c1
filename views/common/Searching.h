#pragma once

#include <QString>

#include <optional>

namespace footlight::views {

/// How well a thing fits what was typed: the lower, the better. None if it lacks one of the words.
std::optional<int> searchRank(const QString& query, const QString& name, const QString& summary, const QString& more);

} // namespace footlight::views
