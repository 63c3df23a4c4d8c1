#pragma once

#include <QString>

/// Where a published folder keeps things, as the publisher and the player must agree. Places are relative to it.
namespace footlight::storage::published {

/// Holds the player with its libraries, its settings and its icon.
inline constexpr QLatin1String runtimeFolder("runtime");
inline constexpr QLatin1String moviesFolder("movies");
inline constexpr QLatin1String licensesFolder("licenses");
inline constexpr QLatin1String iconName("icon.png");

inline QString inRuntime(const QString& name)
{
    return runtimeFolder + u'/' + name;
}

inline QString inLicenses(const QString& name)
{
    return licensesFolder + u'/' + name;
}

inline QString placeOfMovie(const QString& name)
{
    return moviesFolder + u'/' + name + QLatin1String(".footlight");
}

} // namespace footlight::storage::published
